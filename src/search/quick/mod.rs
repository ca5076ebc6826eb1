//! Answers at once: the shortest where that is cheap to prove, and otherwise short ones.
//!
//! All effort is counted in words, never in time or in what is cached, so the answers never vary.

mod answers;
mod effort;
mod solve;
mod supercube;
mod two_phase;
mod two_stages;

pub use answers::{best_known, one, several, whole_cube};
pub use effort::longest_within;
pub use solve::{any, solve};
