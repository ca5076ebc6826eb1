//! How long work tells of its progress, and is told to stop.

/// What a search is doing now.
#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    /// Trying this length: all shorter ones are ruled out.
    Searching { length: usize },
    /// Building a table of this many bytes; `done` runs from 0 to 1.
    Building { bytes: usize, done: f64 },
    /// Something that the user should know, though the search goes on.
    Note(String),
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("the search was interrupted")]
    Interrupted,
    #[error("the search reached its timeout")]
    TimedOut,
    #[error("the search found too little memory for a table of {} MB", .0 / 1_000_000)]
    NoMemory(usize),
}

/// Whoever waits for a search.
pub trait Watcher: Sync {
    /// Fails once the work should stop. Every thread asks many times a millisecond.
    fn check(&self) -> Result<(), Halt>;

    fn report(&self, progress: Progress);
}

/// Lets work run to its end in silence.
pub struct Unwatched;

impl Watcher for Unwatched {
    fn check(&self) -> Result<(), Halt> {
        Ok(())
    }

    fn report(&self, _: Progress) {}
}
