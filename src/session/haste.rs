//! Which searches are worth running side by side. A slow one is not, as it uses all cores by itself.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::host::Host;
use crate::watch::{Halt, Progress, Watcher};

const PATIENCE: Duration = Duration::from_millis(10);

/// Stops a statement that takes long, or that has something to tell the user.
pub struct Haste {
    clock: fn() -> Duration,
    deadline: Duration,
    has_news: AtomicBool,
}

impl Haste {
    pub fn from_now(host: &Host) -> Haste {
        Haste { clock: host.clock, deadline: (host.clock)() + PATIENCE, has_news: false.into() }
    }

    pub fn has_news(&self) -> bool {
        self.has_news.load(Relaxed)
    }
}

impl Watcher for Haste {
    fn check(&self) -> Result<(), Halt> {
        if self.has_news() || (self.clock)() > self.deadline { Err(Halt::Interrupted) } else { Ok(()) }
    }

    fn report(&self, progress: Progress) {
        self.has_news.fetch_or(!matches!(progress, Progress::Searching { .. }), Relaxed);
    }
}

/// A try that is stopped has wasted some time. So after each in a row, more searches go by before the next.
#[derive(Default)]
pub struct Reluctance {
    to_let_pass: usize,
    after_a_failure: usize,
}

impl Reluctance {
    pub fn allows_a_try(&mut self) -> bool {
        let was_waiting = self.to_let_pass > 0;
        self.to_let_pass -= usize::from(was_waiting);
        !was_waiting
    }

    pub fn note(&mut self, was_worth_it: bool) {
        self.after_a_failure = if was_worth_it { 0 } else { 2 * self.after_a_failure + 1 };
        self.to_let_pass = self.after_a_failure / 2;
    }
}
