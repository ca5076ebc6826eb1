//! Finding moves: from a start, by some steps, into a goal.
//!
//! A goal is a subgroup, and a search moves among its cosets. The `README.md` beside this file explains the ideas.
//! A command builds a [`Query`], and reads the answers of the [`Engine`] that serves it.
//! Each part uses only those that are listed after it.
//!
//! | Part | Its job |
//! |---|---|
//! | `engines` | the table that says which engine serves which goals, steps and options |
//! | `listing` | the engines of `shortest`, and the adapters for `any`, `niss` and `clockwise` |
//! | `stages` | the engine that does one goal after another, for a short total |
//! | `distant` | a random state at a given distance |
//! | `both_sides` | words that are done partly on the inverse of the scramble |
//! | `quick` | the engines that answer at once, though not always with the fewest steps |
//! | `shortest` | the iterator of shortest solutions, and the search for the easiest |
//! | `query` | all that a command asks |
//! | `nearby` | the states within a few steps |
//! | `census` | how many states lie at each distance |
//! | `tables` | keeps pruning tables between searches, within a budget |
//! | `whole_cube` | the special tables for the whole cube in face turns |
//! | `general` | the search for any goal and any steps |
//! | `problem` | a goal and steps, and what follows from that without searching |

mod both_sides;
mod census;
mod distant;
mod engines;
mod error;
mod general;
mod listing;
mod nearby;
mod problem;
mod query;
mod quick;
mod shortest;
mod stages;
mod tables;
#[cfg(test)]
mod tests;
mod whole_cube;

pub use census::census;
pub use distant::distant_state;
pub use engines::{Engine, Need, Refusal};
pub use error::SearchError;
pub use nearby::{all_words, census_within};
pub use problem::{
    Census, Generator, Goal, MAX_STEPS, Moveset, Problem, Proof, Route, Rules, Solution, Space, Step, Way,
};
pub use query::{Choice, MAX_ANSWERS, Purpose, Query, StageGoal, Wanted};
pub use quick::best_known;
pub use tables::Tables;
