//! Watches a search for the user: progress, Ctrl-C and the timeout.

use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use cube::{Halt, Progress, Watcher};
use indicatif::{ProgressBar, ProgressStyle};

use super::diagnostic::{Severity, announce};
use super::interrupt::{Output, is_interrupted};

/// Searches this short are over before a display of their progress could be read.
const QUIET_LENGTH: usize = 2;

pub struct Monitor {
    /// Stdout is held here so that earlier results can be sent before a long search.
    out: Mutex<BufWriter<Output>>,
    /// The time that a statement may take, and a moment to count from.
    timeout: Option<(Duration, Instant)>,
    /// When the current statement's time is up, in nanoseconds from that moment.
    deadline: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Monitor {
    pub fn new(timeout: Option<Duration>) -> Monitor {
        let out = Mutex::new(BufWriter::with_capacity(64 << 10, Output));
        Monitor {
            out,
            timeout: timeout.map(|timeout| (timeout, Instant::now())),
            deadline: AtomicU64::new(0),
            bar: OnceLock::new(),
        }
    }

    pub fn out(&self) -> MutexGuard<'_, BufWriter<Output>> {
        self.out.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether this statement has worked long enough to report.
    pub fn shows_progress(&self) -> bool {
        self.bar.get().is_some()
    }

    /// Takes the progress line off the screen while `print` writes there.
    pub fn without_progress(&self, print: impl FnOnce()) {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Starts the time for a statement.
    pub fn start_statement(&self) {
        if let Some((timeout, since)) = self.timeout {
            let end = since.elapsed().saturating_add(timeout).as_nanos();
            self.deadline.store(end.try_into().unwrap_or(u64::MAX), Relaxed);
        }
    }

    pub fn clear_progress(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// The bar draws itself only on a terminal that can erase it.
    fn show(&self, template: &str, message: String, percent: u64) {
        let style = ProgressStyle::with_template(template).expect("a valid template").progress_chars("=> ");
        let bar = self.bar.get_or_init(|| {
            // The ticker draws at once, so the bar must have its looks before that starts.
            let bar = ProgressBar::new(100).with_style(style.clone()).with_message(message.clone());
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(250));
            }
            bar
        });
        bar.set_style(style);
        bar.set_message(message);
        bar.set_position(percent);
    }
}

impl Watcher for Monitor {
    fn check(&self) -> Result<(), Halt> {
        if is_interrupted() {
            Err(Halt::Interrupted)
        } else if self
            .timeout
            .is_some_and(|(_, since)| since.elapsed().as_nanos() >= self.deadline.load(Relaxed).into())
        {
            Err(Halt::TimedOut)
        } else {
            Ok(())
        }
    }

    fn report(&self, progress: Progress) {
        if progress == Progress::NextName {
            return self.start_statement();
        }
        // A failure here comes again when the answer is written.
        let _ = self.out().flush();
        match progress {
            Progress::Searching { length: ..=QUIET_LENGTH } => {}
            Progress::Building { done, .. }
            | Progress::Counting { done, .. }
            | Progress::Working { done, .. } => {
                self.show("{msg} [{bar:30}] {pos}%", progress.to_string(), (done * 100.0) as u64);
            }
            Progress::Note(note) => self.without_progress(|| announce(Severity::Note, &note)),
            _ => self.show("{msg} ({elapsed})", progress.to_string(), 0),
        }
    }
}
