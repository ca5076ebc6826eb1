//! Finding moves: from a start, by some steps, into a goal.
//!
//! A goal is a subgroup, and a search moves among its cosets. `docs/how-search-works.md` explains the ideas.
//! Each part uses only those that are listed after it.
//!
//! | Part | Its job |
//! |---|---|
//! | `stages` | one goal after another, for a short total |
//! | `both_sides` | words that are done partly on the inverse of the scramble |
//! | `quick` | an answer at once, which need not be the shortest |
//! | `shortest` | the iterator of shortest answers, and the table of engines that serve it |
//! | `nearby` | the states within a few steps |
//! | `census` | how many states lie at each distance |
//! | `tables` | keeps pruning tables between searches, within a budget |
//! | `whole_cube` | the special engine for the whole cube in face turns |
//! | `general` | the engine for any goal and any steps |
//! | `problem` | what is asked, and what follows from that without searching |

mod both_sides;
mod census;
mod error;
mod general;
mod nearby;
mod problem;
pub mod quick;
mod shortest;
mod stages;
mod tables;
#[cfg(test)]
mod tests;
mod whole_cube;

pub use both_sides::{could_go_on_both_sides, on_both_sides};
pub use census::{Census, census};
pub use error::SearchError;
pub use nearby::{all_words, census_within};
pub use problem::{Generator, Goal, MAX_STEPS, Rules, Solution, Step};
pub use shortest::{Solutions, Wanted, easiest};
pub use stages::{Chain, StageGoal, StagedSolution, solve_in_stages};
pub use tables::Tables;
