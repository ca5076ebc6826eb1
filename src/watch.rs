//! How long work tells of its progress, and is told to stop.

use std::fmt;

use crate::error::ErrorKind;
use crate::text::megabytes;

/// What long work is doing now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// A search has ruled out every length below this one.
    Searching {
        /// The number of steps that it is trying.
        length: usize,
    },
    /// A table is being built.
    Building {
        /// The size of the table.
        bytes: usize,
        /// The share of the work that is done, from 0 to 1.
        done: f64,
    },
    /// `distances` is counting the states at one distance.
    Counting {
        /// That distance.
        distance: usize,
        /// The share of all states that are nearer.
        done: f64,
    },
    /// Some other work is under way, whose end can be foreseen.
    Working {
        /// What it is, such as `inserting`.
        what: &'static str,
        /// The share of it that is done, from 0 to 1.
        done: f64,
    },
    /// `each` goes on to its next name, which may be given a time of its own.
    NextName,
    /// Something that the user should know, though the work goes on.
    Note(String),
}

/// The words for a line of progress.
///
/// ```
/// assert_eq!(cube::Progress::Searching { length: 9 }.to_string(), "ruled out depth 8, searching depth 9");
/// ```
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Progress::Searching { length: 0 } => f.write_str("searching depth 0"),
            Progress::Searching { length } => {
                write!(f, "ruled out depth {}, searching depth {length}", length - 1)
            }
            Progress::Building { bytes, .. } => write!(f, "building a {} MB table", megabytes(*bytes)),
            Progress::Counting { distance, .. } => write!(f, "counting at distance {distance}"),
            Progress::Working { what, .. } => f.write_str(what),
            Progress::NextName => f.write_str("going on to the next name"),
            Progress::Note(note) => f.write_str(note),
        }
    }
}

/// Why work ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// The user asked for it.
    #[error("the search was interrupted")]
    Interrupted,
    /// Its time was up.
    #[error("the search reached its timeout")]
    TimedOut,
    /// The system refused this many bytes.
    #[error("the search found too little memory for a table of {} MB", megabytes(*.0))]
    NoMemory(usize),
    /// A group needs more memory than any group may have.
    #[error(
        "this group is too large: its table would pass the limit of {} MB",
        megabytes(Halt::MOST_GROUP_BYTES)
    )]
    GroupTooLarge,
}

impl Halt {
    pub(crate) const MOST_GROUP_BYTES: usize = 512_000_000;

    pub(crate) fn kind(self) -> ErrorKind {
        match self {
            Halt::Interrupted | Halt::TimedOut => ErrorKind::Stopped,
            Halt::NoMemory(_) | Halt::GroupTooLarge => ErrorKind::Limit,
        }
    }
}

/// Whoever waits for a search, and may stop it.
///
/// ```
/// struct Impatient;
///
/// impl cube::Watcher for Impatient {
///     fn check(&self) -> Result<(), cube::Halt> {
///         Err(cube::Halt::Interrupted)
///     }
/// }
///
/// let error = cube::Session::new().run_watched("shortest (R U F)7", &Impatient).remove(0).unwrap_err();
/// assert_eq!(error.kind(), cube::ErrorKind::Stopped);
/// ```
pub trait Watcher: Sync {
    /// Every thread of a search asks this many times a millisecond.
    ///
    /// # Errors
    ///
    /// The work should stop.
    fn check(&self) -> Result<(), Halt>;

    /// Tells how the work goes.
    fn report(&self, _progress: Progress) {}
}

/// `&()` lets work run to its end in silence.
impl Watcher for () {
    fn check(&self) -> Result<(), Halt> {
        Ok(())
    }
}
