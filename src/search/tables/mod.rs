//! Keeps pruning tables between searches, within a budget of memory, and the slow ones between sessions.

mod cache;
mod lease;
mod store;

pub use lease::Lease;
pub use store::{Claim, Tables};
