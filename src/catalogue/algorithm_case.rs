//! The case that an algorithm solves, with its title and its picture.

use super::titles::{Title, title, usual_title};
use crate::cases::{CaseGoal, Sighting, Stage, is_in_last_layer, powers, sight, state_solved_by, turns_of_u};
use crate::picture::{self, Angle};
use crate::puzzle::{Cubicle, Face, HOLDS, Move, Operator, Pattern, Sticker};

#[derive(Clone, Debug)]
pub struct AlgorithmCase {
    /// There is none where the algorithm solves no case.
    pub title: Option<Title>,
    /// The state that the algorithm solves.
    pub state: Operator,
    /// The turn of the cube that brings an open slot to the front right.
    pub view: Operator,
    /// Stickers that are alike in this do not matter to the case.
    pub pattern: Pattern,
    pub stage: Option<Stage>,
}

impl AlgorithmCase {
    /// Without a goal, it is for the step of CFOP that the algorithm does.
    pub fn new(algorithm: Operator, goal: Option<&CaseGoal>) -> AlgorithmCase {
        let state = state_solved_by(algorithm).unwrap_or(algorithm.inverse());
        let none = AlgorithmCase {
            title: None,
            state,
            view: Operator::IDENTITY,
            pattern: Pattern::exact(),
            stage: None,
        };
        match (goal, usual_title(state)) {
            (None, Some((title, Sighting { stage, view }))) => AlgorithmCase {
                title: Some(title.clone()),
                view,
                pattern: stage.goal().pattern,
                stage: Some(stage),
                ..none
            },
            (Some(goal), _) if state.check_reachable().is_ok() => {
                let (stage, pattern) = (Stage::of(goal), goal.pattern);
                let state = stage.and_then(|stage| with_free_centres(algorithm, stage)).unwrap_or(state);
                AlgorithmCase { title: Some(title(state, goal)), state, pattern, stage, ..none }
            }
            _ => none,
        }
    }

    /// The picture in SVG.
    pub fn diagram(&self, caption: &str) -> String {
        let mut state = self.state.seen_after(self.view);
        let angle = match (&self.title, self.stage.filter(|stage| stage.is_next_for(state))) {
            (None, _) | (_, Some(Stage::F2l)) => Angle::Corner,
            (_, None) => {
                let (view, angle) = self.best_view();
                return picture::diagram(self.state.seen_after(view), view, &self.pattern, angle, caption);
            }
            (_, Some(Stage::Solved)) if sight(state).is_some_and(|next| next.stage == Stage::Solved) => {
                // The last turn of U is not part of the case, so take the one that leaves the fewest pieces to move.
                let turned = turns_of_u().map(|turn| turn * state);
                state = turned.min_by_key(|state| (state.disturbed(), state.order())).unwrap_or(state);
                Angle::TopWithArrows
            }
            (_, Some(_)) => Angle::Top,
        };
        picture::diagram(state, self.view, &self.pattern, angle, caption)
    }

    /// The turn of the cube and the angle that show all that looks wrong to the goal, with as little else as can be.
    fn best_view(&self) -> (Operator, Angle) {
        let is_wrong_only = |view: Operator, may_be_wrong: &dyn Fn(Cubicle) -> bool| {
            let undone = self.state.seen_after(view).inverse();
            let colour = |sticker: Sticker| self.pattern.colour(sticker);
            Cubicle::all()
                .all(|place| may_be_wrong(place) || colour(undone.image(place)) == colour(place.sticker(0)))
        };
        if is_wrong_only(Operator::IDENTITY, &is_in_last_layer) {
            return (Operator::IDENTITY, Angle::Top);
        }
        let mut views = powers(Move::rotation_like(Face::U)).filter(|view| self.pattern.suits(view));
        let of_a_last_slot = views.find(|&view| is_wrong_only(view, &|place| !Stage::F2l.needs_home(place)));
        of_a_last_slot.map_or((Operator::IDENTITY, Angle::Unfolded), |view| (view, Angle::CornerWithRim))
    }
}

/// A state of this stage that the algorithm solves, though it may leave the free centres elsewhere.
///
/// Roux's algorithms often do, and then the centres do not show how they leave the cube held.
pub(super) fn with_free_centres(algorithm: Operator, stage: Stage) -> Option<Operator> {
    let mut states = HOLDS.iter().map(|hold| hold.operator() * algorithm.inverse());
    let state = states.find(|&state| stage.is_next_for(state))?;
    // Turns of the free slice, before the state, bring its centres home and change no case.
    let mut turned =
        (0..4).filter_map(|quarters| Some(Move::from_letter('M')?.times(quarters).operator() * state));
    turned.find(|state| !state.moves_centres())
}
