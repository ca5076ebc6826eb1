//! Watches a search for the user: progress, Ctrl-C and the timeout.

use std::io::{self, BufWriter, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::interrupt::{Output, is_interrupted};
use super::{Severity, announce};
use crate::text::megabytes;
use crate::watch::{Halt, Progress, Watcher};

/// Searches this short are over before a display of their progress could be read.
const QUIET_LENGTH: usize = 2;

pub struct Monitor {
    /// Held here so that earlier results can be sent before a long search.
    out: Mutex<BufWriter<Output>>,
    timeout: Option<Duration>,
    deadline: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Monitor {
    pub fn new(timeout: Option<Duration>) -> Monitor {
        let out = Mutex::new(BufWriter::with_capacity(64 << 10, Output));
        Monitor { out, timeout, deadline: None, bar: OnceLock::new() }
    }

    pub fn out(&self) -> MutexGuard<'_, BufWriter<Output>> {
        self.out.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes part of an answer. It is sent at once to a terminal, or where the next may be long in coming.
    pub fn write_early(
        &self,
        is_terminal: bool,
        write: impl FnOnce(&mut BufWriter<Output>) -> io::Result<()>,
    ) -> io::Result<()> {
        let bar = self.bar.get();
        let write = || {
            let out = &mut *self.out();
            write(out).and_then(|()| if is_terminal || bar.is_some() { out.flush() } else { Ok(()) })
        };
        match bar.filter(|_| is_terminal) {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn start_statement(&mut self) {
        self.deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    }

    pub fn clear_progress(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// The bar draws itself only on a terminal that can erase it.
    fn show(&self, template: &str, message: String, percent: u64) {
        let bar = self.bar.get_or_init(|| {
            let bar = ProgressBar::new(100);
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(250));
            }
            bar
        });
        bar.set_style(
            ProgressStyle::with_template(template).expect("a valid template").progress_chars("=> "),
        );
        bar.set_message(message);
        bar.set_position(percent);
    }
}

impl Watcher for Monitor {
    fn check(&self) -> Result<(), Halt> {
        if is_interrupted() {
            Err(Halt::Interrupted)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Halt::TimedOut)
        } else {
            Ok(())
        }
    }

    fn report(&self, progress: Progress) {
        // A failure here comes again when the answer is written.
        let _ = self.out().flush();
        match progress {
            Progress::Searching { length: ..=QUIET_LENGTH } => {}
            Progress::Searching { length } => {
                self.show(
                    "{msg} ({elapsed})",
                    format!("ruled out depth {}, searching depth {length}", length - 1),
                    0,
                );
            }
            Progress::Building { bytes, done } => {
                let message = format!("building a {} MB table", megabytes(bytes));
                self.show("{msg} [{bar:30}] {pos}%", message, (done * 100.0) as u64);
            }
            Progress::Note(note) => match self.bar.get() {
                Some(bar) => bar.suspend(|| announce(Severity::Note, &note)),
                None => announce(Severity::Note, &note),
            },
        }
    }
}
