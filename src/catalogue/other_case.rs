//! The case that an algorithm solves on any puzzle but the 3×3×3.

use super::titles::{Title, corner_title};
use crate::cases::{CaseGoal, Stage};
use crate::puzzle::{
    Cubicle, Hold, Kind, Operator, Pattern, Permutation, Place, Puzzle, Spot, Sticker, Wide,
};

#[derive(Clone, Debug)]
pub struct OtherCase {
    /// There is none where the algorithm solves no case.
    pub title: Option<Title>,
    /// The state that the algorithm solves.
    pub state: Wide,
    /// Stickers that are alike in this do not matter to the case.
    pub pattern: Pattern<Wide>,
}

impl OtherCase {
    /// Without a goal, it is for the step of the last layer that the algorithm does: to orient it, or else to solve it.
    pub fn new(algorithm: &Wide, goal: Option<&CaseGoal<Wide>>) -> OtherCase {
        let (puzzle, state) = (algorithm.puzzle(), plainest_hold(algorithm).then(&algorithm.inverse()));
        let of_goal = |goal: &CaseGoal<Wide>| OtherCase {
            title: Some(other_title(&state, goal)),
            state: state.clone(),
            pattern: goal.pattern.clone(),
        };
        match goal {
            Some(goal) => of_goal(goal),
            None if puzzle.top.is_some() && unsolved_below(&state).next().is_none() => {
                let oll = CaseGoal::of_pattern(oriented(puzzle));
                of_goal(&if oll.is_solved(state.clone()) {
                    CaseGoal::of_pattern(solved(puzzle))
                } else {
                    oll
                })
            }
            None => OtherCase { title: None, state, pattern: solved(puzzle) },
        }
    }
}

/// The rotation that an algorithm is taken to end in. No centres need show it, so it is the one that leaves the
/// most solved below the top layer.
pub fn plainest_hold(algorithm: &Wide) -> Wide {
    let (undone, holds) = (algorithm.inverse(), Hold::<Wide>::all(algorithm.puzzle()));
    let rotations = holds.into_iter().map(|hold| hold.effect);
    rotations.min_by_key(|hold| unsolved_below(&hold.then(&undone)).count()).expect("the identity is a hold")
}

/// The places that look wrong, but for those of the top layer.
pub fn unsolved_below(state: &Wide) -> impl Iterator<Item = Place> {
    let (puzzle, undone) = (state.puzzle(), state.inverse());
    let looks_wrong =
        move |spot: Spot| puzzle.colours[undone.carry(spot).point()] != puzzle.colours[spot.point()];
    let places = puzzle.layout.places.iter().copied();
    places.filter(move |place| on_top(puzzle, place.spot(0)).is_none() && looks_wrong(place.spot(0)))
}

fn on_top(puzzle: &Puzzle, spot: Spot) -> Option<u8> {
    puzzle.top.as_ref()?[spot.point()]
}

fn solved(puzzle: &'static Puzzle) -> Pattern<Wide> {
    Pattern::painted_on(puzzle, |spot| puzzle.colours[spot.point()])
}

fn oriented(puzzle: &'static Puzzle) -> Pattern<Wide> {
    Pattern::painted_on(puzzle, |spot| on_top(puzzle, spot).ok_or(puzzle.colours[spot.point()]))
}

/// The 2×2×2 has only the corners of the 3×3×3, so its last layer borrows their names. No other has any.
pub fn other_title(state: &Wide, goal: &CaseGoal<Wide>) -> Title {
    if goal.is_solved(state.clone()) {
        return Title::Solved;
    }
    let borrowed = as_corners(state).filter(|&corners| Stage::Oll.is_next_for(corners)).and_then(|corners| {
        let is_oll = goal.is(&oriented(state.puzzle()));
        (is_oll || goal.is(&solved(state.puzzle()))).then(|| corner_title(corners, is_oll))
    });
    borrowed.unwrap_or_else(|| Title::Other(goal.case(state.clone()).number()))
}

/// The same state of the 3×3×3's corners, if the puzzle has just those pieces.
fn as_corners(state: &Wide) -> Option<Operator> {
    let layout = &state.puzzle().layout;
    if state.puzzle().top.is_none() || layout.places.len() != Kind::Corner.cubicles().count() {
        return None;
    }
    let image = |corner: Cubicle| {
        let spot = state.carry(layout.spot_spelled(corner.name())?);
        Some((corner.sticker(0).into(), Sticker::spelled(layout.spelling(spot)?)?.into()))
    };
    let images: Option<Vec<(Spot, Spot)>> = Kind::Corner.cubicles().map(image).collect();
    Some(Operator::taking(Puzzle::cube(), images?))
}
