//! Insertions: finishing a solution that leaves a few pieces, by short algorithms between its moves.
//!
//! [`algorithms`] has every short algorithm that moves few pieces. [`skeleton`] knows where one can go and what
//! cancels there, and [`beam`] chooses among the ways to insert several. [`slices`] inserts single slice turns,
//! and [`finishing`] compares all of those.

mod algorithms;
mod beam;
#[cfg(test)]
mod discovery;
mod finishing;
mod leftover;
mod skeleton;
mod slices;

pub use algorithms::AlgorithmStore;
pub use finishing::{MOST_LEFT, Unfinished};
pub use skeleton::Insertion;
