//! What long work is handed: the host that it runs on, and whoever watches it.

use std::io;
use std::time::Duration;

use bytemuck::Pod;

use super::wait::unless_interrupted;
use super::{Host, Pages, Threads};
use crate::watch::{Halt, Progress, Watcher};

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub host: &'a Host,
    pub watcher: &'a dyn Watcher,
}

impl<'a> Job<'a> {
    /// The same job, for work that is too short to be worth stopping.
    pub fn unwatched(self) -> Job<'a> {
        Job { watcher: &(), ..self }
    }

    /// Fails if the work should stop.
    #[inline]
    pub fn check(self) -> Result<(), Halt> {
        self.watcher.check()
    }

    /// Fails if the user has interrupted work on a file. A timeout is for searches, and ends no such work.
    pub fn go_on(self) -> io::Result<()> {
        unless_interrupted(self.watcher, "it was interrupted")
    }

    pub fn report(self, progress: Progress) {
        self.watcher.report(progress);
    }

    /// The time since some fixed moment.
    pub fn now(self) -> Duration {
        (self.host.clock)()
    }

    pub fn threads(self) -> Threads {
        self.host.threads
    }

    /// Zeroed memory for a table of `len` items.
    pub fn pages<T: Pod>(self, len: usize) -> Result<Pages<T>, Halt> {
        Pages::zeroed(self.host.pages, len)
    }
}

#[cfg(test)]
impl Job<'static> {
    pub fn for_tests() -> Job<'static> {
        static HOST: std::sync::LazyLock<Host> = std::sync::LazyLock::new(Host::default);
        Job { host: &HOST, watcher: &() }
    }
}
