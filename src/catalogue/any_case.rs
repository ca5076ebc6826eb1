//! The case that an algorithm solves, on whichever puzzle it is of.

use super::algorithm_case::AlgorithmCase;
use super::other_case::{OtherCase, other_title, plainest_hold};
use super::titles::{Title, title};
use crate::cases::{AnyCaseGoal, CaseGoal};
use crate::picture;
use crate::puzzle::{AnyOperator, Either, Operator, Permutation, cast_ref, for_either, recast};

pub type AnyCase = Either<AlgorithmCase, OtherCase>;

impl AnyCase {
    /// Without a goal, it is for the step of the usual method that the algorithm does.
    pub fn solved_by(algorithm: &AnyOperator, goal: Option<&AnyCaseGoal>) -> AnyCase {
        match algorithm {
            Either::Cube(own) => Either::Cube(AlgorithmCase::new(*own, goal.map(Either::get))),
            Either::Wide(own) => Either::Wide(OtherCase::new(own, goal.map(Either::get))),
        }
    }

    /// There is none where the algorithm solves no case.
    pub fn title(&self) -> Option<&Title> {
        for_either!(self, own => own.title.as_ref())
    }

    /// Such as `OLL 27`, `solved` or `no case`.
    pub fn name(&self) -> String {
        self.title().map_or("no case".into(), Title::to_string)
    }

    /// The state that the algorithm solves.
    pub fn state(&self) -> AnyOperator {
        match self {
            Either::Cube(own) => Either::Cube(own.state),
            Either::Wide(own) => Either::Wide(own.state.clone()),
        }
    }

    /// The picture in SVG, if the puzzle has faces.
    pub fn diagram(&self, caption: &str) -> Option<String> {
        match self {
            Either::Cube(own) => Some(own.diagram(caption)),
            Either::Wide(own) => picture::solid::diagram(&own.state, &own.pattern, caption),
        }
    }
}

/// The case of a state that turning reaches.
pub fn title_of<P: Permutation>(state: &P, goal: &CaseGoal<P>) -> Title {
    let of_the_cube = cast_ref(state).zip(cast_ref(goal)).map(|(&state, goal)| title(state, goal));
    let of_another = || cast_ref(state).zip(cast_ref(goal)).map(|(state, goal)| other_title(state, goal));
    of_the_cube.or_else(of_another).expect("a value is of the 3x3x3 or of another puzzle")
}

/// The rotation in which an algorithm leaves the puzzle.
pub fn hold_after<P: Permutation>(algorithm: &P) -> P {
    match AnyOperator::new(algorithm.clone()) {
        Either::Cube(own) => recast(own.rotation().map_or(Operator::IDENTITY, |hold| hold.operator())),
        Either::Wide(own) => recast(plainest_hold(&own)),
    }
}
