//! From the clauses of a search to a query, and from its answers back to text.

mod aim;
mod generators;
mod holding;
mod inquiry;
pub mod options;
mod refusal;
mod request;
mod running;
mod spelling;

pub use aim::aim;
pub use generators::{
    compared, distinct_generators, generators_as_given, group_of, group_without, halted, ignored_by,
    orbits_of, same_group_without, seen_without, states_meeting, whole_group,
};
pub use inquiry::{Inquiry, moves_to};
pub use request::{Request, goal_of, goal_without};
pub use running::{at_once, unfinished};
pub use spelling::Spelling;
