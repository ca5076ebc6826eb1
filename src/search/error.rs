//! Why a search gives no answer.

use crate::error::ErrorKind;
use crate::text::megabytes;
use crate::watch::Halt;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum SearchError {
    #[error("these steps cannot reach the goal")]
    Unreachable,
    /// Every length below `at_least` is ruled out, or has had its answers.
    #[error("{cause}")]
    Stopped { cause: Halt, at_least: usize },
    #[error("these generators have too many different powers: the limit is 65,536")]
    TooManySteps,
    #[error("these generators have too many different powers for `all` or `top`: the limit is 1,448")]
    TooManyToList,
    #[error(
        "neither this goal nor these generators' group is near a pattern of stickers, and their cosets are too many to list: the limit is 524,288"
    )]
    TooManyCosets,
    #[error(
        "the group of these generators is too large to solve piece by piece: the limit is 2,000,000,000 operations"
    )]
    TooLargeToSpell,
    #[error("there are {states} states, which at two bits each do not fit in {} MB", megabytes(*.budget))]
    TooManyStates { states: u128, budget: usize },
    #[error("there are more than 10^{digits} states, which at two bits each do not fit in {} MB", megabytes(*.budget))]
    CountlessStates { digits: usize, budget: usize },
    #[error("the states up to distance {distance} are too many to tell apart in {} MB", megabytes(*.budget))]
    TooFar { distance: usize, budget: usize },
    #[error("this much effort does not fit in {} MB", megabytes(*.budget))]
    TooMuchEffort { budget: usize },
    #[error("no state is so far from this goal: the greatest distance is {greatest}")]
    NoneSoFar { greatest: usize },
    #[error("to prove such a distance would take too long: for this goal, the limit is {farthest}")]
    TooFarToProve { farthest: usize },
    #[error("it found no state so far from this goal, and the states are too many to count")]
    TooRare,
    /// The number is counted from 1.
    #[error("with this effort, no way was found to do stage {0} within its `max`")]
    NoStage(usize),
    #[error("with this effort, no state was found from which the steps of stage {0} reach its goal")]
    DeadEnd(usize),
    #[error("the search gave moves that do not have this effect, which is a bug in cube")]
    Wrong,
}

impl From<Halt> for SearchError {
    fn from(cause: Halt) -> SearchError {
        SearchError::Stopped { cause, at_least: 0 }
    }
}

impl SearchError {
    pub fn kind(self) -> ErrorKind {
        match self {
            SearchError::Unreachable
            | SearchError::NoStage(_)
            | SearchError::DeadEnd(_)
            | SearchError::NoneSoFar { .. }
            | SearchError::Wrong => ErrorKind::Impossible,
            SearchError::Stopped { cause, .. } => cause.kind(),
            SearchError::TooManySteps
            | SearchError::TooManyToList
            | SearchError::TooManyCosets
            | SearchError::TooLargeToSpell
            | SearchError::CountlessStates { .. }
            | SearchError::TooFar { .. }
            | SearchError::TooFarToProve { .. }
            | SearchError::TooRare
            | SearchError::TooMuchEffort { .. }
            | SearchError::TooManyStates { .. } => ErrorKind::Limit,
        }
    }

    /// The same error, with the length that the search had come to when it was stopped.
    pub fn at_length(self, at_least: usize) -> SearchError {
        match self {
            SearchError::Stopped { cause, .. } => SearchError::Stopped { cause, at_least },
            other => other,
        }
    }
}
