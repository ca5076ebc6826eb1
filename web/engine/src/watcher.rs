//! Shows the progress of long work on the page, and stops it when the page says so.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use cube::{Halt, Progress, Watcher};

use crate::browser::{clock, flush, pause, send};
use crate::protocol::Event;

/// How often the work pauses, to send its progress and to hear of Stop.
const INTERVAL: Duration = Duration::from_millis(40);
/// A search asks so often that reading the clock each time would slow it.
const CHECKS_FOR_A_READING: u32 = 8;

pub struct PageWatcher(Mutex<Watch>);

struct Watch {
    checks_to_skip: u32,
    next_pause: Duration,
    /// The latest progress, until it has been sent.
    progress: Option<Progress>,
    is_stopped: bool,
    deadline: Duration,
}

impl PageWatcher {
    /// The work stops by itself once it has taken `allowed`, if that is given.
    pub fn new(allowed: Option<Duration>) -> PageWatcher {
        PageWatcher(Mutex::new(Watch {
            checks_to_skip: 0,
            next_pause: clock() + INTERVAL,
            progress: None,
            is_stopped: false,
            deadline: allowed.map_or(Duration::MAX, |allowed| clock() + allowed),
        }))
    }

    pub fn has_stopped_work(&self) -> bool {
        self.watch().is_stopped
    }

    fn watch(&self) -> MutexGuard<'_, Watch> {
        self.0.lock().expect("a panic ends the worker")
    }
}

impl Watch {
    fn pause(&mut self) {
        if let Some(progress) = self.progress.take() {
            let done = match progress {
                Progress::Building { done, .. }
                | Progress::Counting { done, .. }
                | Progress::Working { done, .. } => Some(done),
                _ => None,
            };
            send(&Event::Progress { text: progress.to_string(), done });
        }
        flush();
        self.is_stopped |= pause() || clock() >= self.deadline;
        self.next_pause = clock() + INTERVAL;
    }
}

impl Watcher for PageWatcher {
    fn check(&self) -> Result<(), Halt> {
        let mut watch = self.watch();
        if watch.checks_to_skip > 0 {
            watch.checks_to_skip -= 1;
        } else if clock() >= watch.next_pause {
            watch.pause();
        } else {
            watch.checks_to_skip = CHECKS_FOR_A_READING - 1;
        }
        if watch.is_stopped { Err(Halt::Interrupted) } else { Ok(()) }
    }

    fn report(&self, progress: Progress) {
        match progress {
            Progress::Note(text) => {
                send(&Event::Message { is_error: false, text, hint: None, excerpt: None, puzzle: None })
            }
            Progress::NextName => {}
            _ => self.watch().progress = Some(progress),
        }
    }
}
