//! From the clauses of a search to a problem, and from a solution back to text.

mod generators;
mod listing;
pub mod options;
mod request;
mod spelling;

pub use generators::{distinct_generators, group_of, ignoring, orbits_of, states_meeting};
pub use listing::{Listing, MAX_ANSWERS};
pub use request::{Aim, Request, goal_of, refusal};
