//! Insertions: finishing a solution that leaves a few pieces, by short algorithms between its moves.
//!
//! [`algorithms`] has every short algorithm that moves few pieces. [`skeleton`] knows where one can go and what
//! cancels there, and [`beam`] chooses among the ways to insert several.

mod algorithms;
mod beam;
#[cfg(test)]
mod discovery;
mod leftover;
mod skeleton;

pub use algorithms::AlgorithmStore;
pub use beam::insert;
pub use skeleton::Insertion;

/// The most pieces that a skeleton may leave.
pub const MOST_LEFT: u32 = 10;
