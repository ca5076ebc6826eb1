//! From the clauses of a search to a query, and from its answers back to text.

mod aim;
mod generators;
mod holding;
mod ignoring;
mod inquiry;
pub mod options;
mod refusal;
mod request;
mod running;
mod spelling;
mod whole_group;

pub use aim::aim;
pub use generators::{
    compared, distinct_generators, generators_as_given, group_of, no_subgroup, orbits_of, quotient_of,
    subgroup_and_whole,
};
pub use ignoring::{group_without, ignored_by, ignored_by_either, same_group_without, seen_without};
pub use inquiry::{Inquiry, moves_to};
pub use request::{Request, goal_of, goal_without};
pub use running::{at_once, unfinished};
pub use spelling::{Spelling, raised};
pub use whole_group::{check_size, halted, states_meeting, whole_group};
