//! Waiting for another program or thread: never in silence for long, and never past Ctrl-C.

use std::io;
use std::time::Duration;

use crate::error::{ErrorKind, FileError};
use crate::watch::{Halt, Progress, Watcher};

/// How often a wait looks at its watcher.
pub const MOMENT: Duration = Duration::from_millis(20);
/// A wait that has taken this long gets a note.
const QUIET: Duration = Duration::from_secs(1);

pub fn unless_interrupted(watcher: &dyn Watcher, message: &str) -> io::Result<()> {
    if watcher.check() != Err(Halt::Interrupted) {
        return Ok(());
    }
    // The kind `Interrupted` will not do, as the standard library would try again.
    Err(io::Error::other(FileError { kind: ErrorKind::Stopped, message: message.into() }))
}

pub struct Wait<'a> {
    watcher: &'a dyn Watcher,
    clock: fn() -> Duration,
    start: Duration,
    /// What the wait is for, until a note has said so.
    purpose: Option<String>,
}

impl<'a> Wait<'a> {
    pub fn new(purpose: String, clock: fn() -> Duration, watcher: &'a dyn Watcher) -> Wait<'a> {
        Wait { watcher, clock, start: clock(), purpose: Some(purpose) }
    }

    /// Fails if the user has interrupted the wait. A timeout is for searches, and ends no wait.
    pub fn go_on(&mut self) -> io::Result<()> {
        let waited = (self.clock)().saturating_sub(self.start);
        if let Some(purpose) = self.purpose.take_if(|_| waited >= QUIET) {
            self.watcher.report(Progress::Note(format!("waiting for {purpose}")));
        }
        unless_interrupted(self.watcher, "the wait was interrupted")
    }

    pub fn sleep(&mut self) -> io::Result<()> {
        std::thread::sleep(MOMENT);
        self.go_on()
    }
}
