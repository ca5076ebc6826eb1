//! Commutators: the one that some moves spell, and the shortest for a three-cycle.
//!
//! Turns about one axis commute, so moves are a word in the free product of three groups of 64 turns.
//! Two algorithms have the very same moves when they are one word there.

mod easiest;
mod form;
mod listing;
mod table;
mod word;

pub use form::CommutatorForm;
pub use table::{CommutatorTable, is_three_cycle};
pub use word::Alphabet;
