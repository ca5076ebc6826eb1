//! Gives a new file all that says who may use the old one.
//!
//! `copy` keeps what the system allows, and gives the words for what it does not.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::copy;
#[cfg(windows)]
pub use windows::copy;
