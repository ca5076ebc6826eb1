//! From the clauses of a search to a problem, and from a solution back to text.

mod generators;
mod listing;
pub mod options;
mod request;
mod spelling;

pub use generators::{
    compared, distinct_generators, generators_as_given, group_of, group_without, ignored_by, orbits_of,
    seen_without, states_meeting,
};
pub use listing::{Listing, MAX_ANSWERS};
pub use request::{Aim, Request, goal_of, refusal};
