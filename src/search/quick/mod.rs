//! An answer at once: the shortest where that is cheap to prove, and otherwise a short one.
//!
//! All effort is counted in words, never in time or in what is cached, so the answers never vary.

mod effort;
mod solve;
mod two_phase;
mod two_stages;

pub use solve::{Proof, any, face_turns, solve};
