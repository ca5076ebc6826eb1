//! The shortest solutions, as an iterator that makes a pass for each length in turn.
//!
//! Both kinds of pass find the same words in the same order, and tables only prune. So the choice between
//! them may depend on the budget and on what is cached, and the answers do not.

mod easiest;
mod forecast;
mod general_pass;
mod pass;
mod passes;
mod search;
mod solutions;
mod whole_cube_pass;

pub use easiest::{Lengths, easiest};
pub use solutions::Solutions;
