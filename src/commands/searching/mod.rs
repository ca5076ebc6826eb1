//! From the clauses of a search to a problem, and from a solution back to text.

mod generators;
pub mod options;
mod request;
mod spelling;

pub use generators::{distinct_generators, group_of};
pub use request::{Aim, Request};
