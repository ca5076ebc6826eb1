//! Moves for a picture of any puzzle to play.

use serde::Serialize;

use crate::picture::solid::Mesh;
use crate::puzzle::{
    AnyAlgorithm, AnyOperator, AnySequence, Either, Move, Permutation, Sides, Twist, for_either,
};
use crate::spelled::Spelled;

/// A state of any puzzle, and some turns to play on its [`Mesh`].
///
/// ```
/// let scene = cube::Session::new().run("puzzle skewb; R U'").remove(1)?.scene().unwrap();
/// assert_eq!((scene.puzzle(), scene.paints().unwrap().len()), ("skewb", 30));
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) start: AnyOperator,
    pub(super) turns: AnyAlgorithm,
    pub(super) end: AnyOperator,
}

/// One turn of a [`Scene`]. See [`Session::preview_scene`](crate::Session::preview_scene) for an example.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SceneTurn {
    /// Its notation.
    pub name: String,
    /// The name of the mesh's move that it repeats.
    pub family: String,
    /// How many times it makes that move. It is negative where it goes the other way round.
    pub amount: i32,
}

impl Scene {
    /// More turns than this are not worth watching.
    pub(super) const MOST_TURNS: usize = 1000;

    /// `turns` must have the `effect`, if they are known.
    pub(super) fn new(start: &AnyOperator, effect: &AnyOperator, turns: Option<AnyAlgorithm>) -> Scene {
        let end = start.then(effect);
        match turns.filter(|turns| for_either!(turns, own => own.len()) <= Scene::MOST_TURNS) {
            Some(turns) => Scene { start: start.clone(), turns, end },
            None => Scene { start: end.clone(), turns: AnySequence::empty(end.puzzle()).as_written(), end },
        }
    }

    pub(super) fn from_solved(effect: &AnyOperator, turns: Option<AnyAlgorithm>) -> Scene {
        Scene::new(&AnyOperator::identity(effect.puzzle()), effect, turns)
    }

    pub(super) fn of(moves: &Spelled) -> Scene {
        match &moves.sides {
            // What is done on the inverse comes before the scramble.
            Some(Sides { normal, inverse }) => Scene::new(
                &Either::Cube(inverse.operator().inverse()).then(&moves.start),
                &normal.operator().into(),
                Some(Either::Cube(normal.into())),
            ),
            None => {
                Scene::new(&moves.start, &moves.operator, moves.turns.as_ref().map(AnySequence::as_written))
            }
        }
    }

    /// The name of the puzzle.
    pub fn puzzle(&self) -> &str {
        &self.end.puzzle().name
    }

    /// For each tile of the puzzle's [`Mesh`], the number of the face whose colour it has before the turns.
    /// There is none for a puzzle without faces.
    pub fn paints(&self) -> Option<Vec<usize>> {
        Mesh::paints(&self.start)
    }

    /// The turns, in order. If they are not known, or are more than 1,000, there are none, and it starts at its end.
    pub fn turns(&self) -> Vec<SceneTurn> {
        match &self.turns {
            Either::Cube(moves) => Vec::from_iter(moves.turns().map(|turn| SceneTurn {
                name: turn.to_string(),
                family: Move::from(turn).with_quarters(1).to_string(),
                amount: turn.amount().into(),
            })),
            Either::Wide(moves) => Vec::from_iter(moves.turns().map(|turn| SceneTurn {
                name: turn.to_string(),
                family: Twist::from(turn).family().name.clone(),
                amount: turn.amount(),
            })),
        }
    }

    /// The order of the state after the turns, in decimal digits, as it may be of any size.
    pub fn order(&self) -> String {
        for_either!(&self.end, own => Permutation::order(own)).to_string()
    }

    /// Says whether every piece is at home before the turns.
    pub fn starts_solved(&self) -> bool {
        for_either!(&self.start, own => Permutation::is_identity(own))
    }

    /// Says whether both leave the same state of the same puzzle.
    pub fn ends_like(&self, other: &Scene) -> bool {
        self.end == other.end
    }
}
