//! Shows the progress of long work on the page, and stops it when the page says so.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use cube::{Halt, Progress, Watcher};

use crate::browser::{clock, flush, pause, send};
use crate::protocol::Event;

/// How often the work pauses, to send its progress and to hear of Stop.
const INTERVAL: Duration = Duration::from_millis(40);
/// A search asks so often that reading the clock each time would slow it.
const CHECKS_FOR_A_READING: u32 = 8;

pub struct PageWatcher {
    news: Mutex<News>,
    is_stopped: AtomicBool,
    deadline: Duration,
}

/// What has not been sent yet.
#[derive(Default)]
struct News {
    progress: Option<Progress>,
    notes: Vec<String>,
}

#[derive(Clone, Copy)]
struct Pace {
    checks_to_skip: u32,
    next_pause: Duration,
}

thread_local! {
    /// Only the thread that made the watcher has one, as its helpers cannot talk to the page.
    static PACE: Cell<Option<Pace>> = const { Cell::new(None) };
}

fn start_an_interval() {
    PACE.set(Some(Pace { checks_to_skip: 0, next_pause: clock() + INTERVAL }));
}

impl PageWatcher {
    /// The work stops by itself once it has taken `allowed`, if that is given.
    pub fn new(allowed: Option<Duration>) -> PageWatcher {
        start_an_interval();
        PageWatcher {
            news: Mutex::default(),
            is_stopped: false.into(),
            deadline: allowed.map_or(Duration::MAX, |allowed| clock() + allowed),
        }
    }

    pub fn has_stopped_work(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    pub fn send_notes(&self) {
        for text in std::mem::take(&mut self.news().notes) {
            send(&Event::Message { is_error: false, text, hint: None, excerpt: None, puzzle: None });
        }
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().expect("a panic ends the worker")
    }

    fn pause(&self) {
        self.send_notes();
        if let Some(progress) = self.news().progress.take() {
            let done = match progress {
                Progress::Building { done, .. }
                | Progress::Counting { done, .. }
                | Progress::Working { done, .. } => Some(done),
                _ => None,
            };
            send(&Event::Progress { text: progress.to_string(), done });
        }
        flush();
        self.is_stopped.fetch_or(pause() || clock() >= self.deadline, Relaxed);
        start_an_interval();
    }
}

impl Watcher for PageWatcher {
    fn check(&self) -> Result<(), Halt> {
        match PACE.get() {
            Some(Pace { checks_to_skip: 0, next_pause }) if clock() >= next_pause => self.pause(),
            Some(pace) => {
                let checks_to_skip = pace.checks_to_skip.checked_sub(1).unwrap_or(CHECKS_FOR_A_READING - 1);
                PACE.set(Some(Pace { checks_to_skip, ..pace }));
            }
            None => {}
        }
        if self.has_stopped_work() { Err(Halt::Interrupted) } else { Ok(()) }
    }

    fn report(&self, progress: Progress) {
        match progress {
            Progress::Note(text) => self.news().notes.push(text),
            Progress::NextName => {}
            _ => self.news().progress = Some(progress),
        }
    }
}
