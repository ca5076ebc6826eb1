//! Finding moves: from a start, by some steps, into a goal.
//!
//! A goal is a subgroup, and a search moves among its cosets. `docs/how-search-works.md` explains the ideas.
//! Each part uses only those that are listed after it.
//!
//! | Part | Its job |
//! |---|---|
//! | `quick` | an answer at once, which need not be the shortest |
//! | `shortest` | the iterator of shortest answers, and the table of engines that serve it |
//! | `census` | how many states lie at each distance |
//! | `tables` | keeps pruning tables between searches, within a budget |
//! | `whole_cube` | the special engine for the whole cube in face turns |
//! | `general` | the engine for any goal and any steps |
//! | `problem` | what is asked, and what follows from that without searching |

mod census;
mod error;
mod general;
mod problem;
pub mod quick;
mod shortest;
mod tables;
#[cfg(test)]
mod tests;
mod whole_cube;

pub use census::{Census, census};
pub use error::SearchError;
pub use problem::{Generator, Goal, MAX_STEPS, Rules, Solution, Step};
pub use shortest::{Solutions, Wanted};
pub use tables::Tables;
