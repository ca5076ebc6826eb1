//! From the clauses of a search to a query, and from its answers back to text.

mod generators;
mod inquiry;
pub mod options;
mod refusal;
mod request;
mod spelling;

pub use generators::{
    compared, distinct_generators, generators_as_given, group_of, group_without, ignored_by, orbits_of,
    seen_without, states_meeting,
};
pub use inquiry::{Inquiry, face_turns};
pub use request::{Request, goal_of};
