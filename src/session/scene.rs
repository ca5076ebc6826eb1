//! Moves for a picture of any puzzle to play.

use serde::Serialize;

use crate::answer::Passage;
use crate::picture::solid::Mesh;
use crate::puzzle::{
    Algorithm, AnyAlgorithm, AnyOperator, AnySequence, Either, Face, Move, Permutation, Twist, for_either,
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
    /// The same turns in stretches, if there is something to say of them.
    pub(super) passages: Vec<Passage>,
    pub(super) is_a_whole_solve: bool,
}

/// Some turns in a row of a [`Scene`], such as one stage of a solve.
///
/// ```
/// let parts = cube::Session::new().run("shortest R U to cross on white").remove(0)?.scene().unwrap().parts();
/// assert_eq!((parts[0].title.as_str(), parts[0].turns, parts[0].cross), ("white cross", 2, Some('U')));
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ScenePart {
    /// What the turns are for. It may be empty.
    pub title: String,
    /// What else there is to say of them, such as `on the inverse of the scramble`. It is mostly empty.
    pub remark: String,
    /// How many they are.
    pub turns: usize,
    /// The stickers that they are made on, as in [`Scene::paints`], if those are not what the part before has left.
    /// That is so where a solve goes from the inverse of the scramble to the scramble itself.
    pub start: Option<Vec<usize>>,
    /// The letter of the face on which they leave a cross, if they are for one.
    pub cross: Option<char>,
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
        let (start, turns) =
            match turns.filter(|turns| for_either!(turns, own => own.len()) <= Scene::MOST_TURNS) {
                Some(turns) => (start.clone(), turns),
                None => (end.clone(), AnySequence::empty(end.puzzle()).as_written()),
            };
        Scene { start, turns, end, passages: Vec::new(), is_a_whole_solve: false }
    }

    /// There must be one at least.
    pub(super) fn of_passages(passages: Vec<Passage>) -> Scene {
        let turns = Algorithm::from_iter(passages.iter().flat_map(|passage| passage.turns.turns()));
        let (start, end) = (passages[0].start.into(), passages[passages.len() - 1].end().into());
        match turns.len() <= Scene::MOST_TURNS {
            true => Scene { start, turns: Either::Cube(turns), end, passages, is_a_whole_solve: false },
            false => Scene::from_solved(&end, None),
        }
    }

    pub(super) fn from_solved(effect: &AnyOperator, turns: Option<AnyAlgorithm>) -> Scene {
        Scene::new(&AnyOperator::identity(effect.puzzle()), effect, turns)
    }

    pub(super) fn of(moves: &Spelled) -> Scene {
        let (cross, turns) =
            (moves.base.and_then(|base| base.cross), moves.turns.as_ref().map(AnySequence::as_written));
        let mut passages = match (&moves.sides, turns) {
            (Some(sides), _) => Passage::of_sides("", *moves.start.get(), sides),
            (None, Some(Either::Cube(turns))) if cross.is_some() => {
                vec![Passage::new("", *moves.start.get(), turns)]
            }
            (None, turns) => return Scene::new(&moves.start, &moves.operator, turns),
        };
        if let Some(face) = cross {
            let mut last = passages.pop().expect("there is one at least");
            last.heading.title = "cross".into();
            passages.push(last.with_cross(face));
        }
        Scene::of_passages(passages)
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

    /// The turns in stretches, which together have them all. There are none if there is nothing to say of them.
    pub fn parts(&self) -> Vec<ScenePart> {
        let mut state = self.start.cube().copied();
        let part = |passage: &Passage| ScenePart {
            title: passage.heading.title.clone(),
            remark: passage.heading.remark.into(),
            turns: passage.turns.len(),
            start: (state.replace(passage.end()) != Some(passage.start))
                .then(|| Mesh::paints(&passage.start.into()))
                .flatten(),
            cross: passage.cross.map(Face::letter),
        };
        let has_a_heading = self.passages.iter().any(|passage| passage.heading != Default::default());
        self.passages.iter().filter(|_| has_a_heading).map(part).collect()
    }

    /// Says whether it is the last line of a solve in stages, of insertions or of a reconstruction, which has all the turns.
    pub fn is_a_whole_solve(&self) -> bool {
        self.is_a_whole_solve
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
