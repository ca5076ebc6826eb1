//! Waiting for another program: never in silence for long, and never past Ctrl-C.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::watch::{Halt, Progress, Watcher};

/// How often a wait looks at its watcher.
pub const MOMENT: Duration = Duration::from_millis(20);

pub struct Wait<'a> {
    watcher: &'a dyn Watcher,
    start: Instant,
    /// What it is for, until that has been said.
    purpose: Option<String>,
}

impl<'a> Wait<'a> {
    pub fn new(purpose: String, watcher: &'a dyn Watcher) -> Wait<'a> {
        Wait { watcher, start: Instant::now(), purpose: Some(purpose) }
    }

    /// Says what the wait is for, once it has taken a second. The timeout is for searches, and ends no wait.
    pub fn go_on(&mut self) -> io::Result<()> {
        if let Some(purpose) = self.purpose.take_if(|_| self.start.elapsed() >= Duration::from_secs(1)) {
            self.watcher.report(Progress::Note(format!("waiting for {purpose}")));
        }
        match self.watcher.check() {
            Err(Halt::Interrupted) => Err(io::Error::other(Interrupted)),
            _ => Ok(()),
        }
    }

    pub fn sleep(&mut self) -> io::Result<()> {
        std::thread::sleep(MOMENT);
        self.go_on()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the wait was interrupted")]
struct Interrupted;

/// Opens a file to be read. A pipe or a terminal is read only when it has something.
#[cfg(unix)]
pub fn open<'a>(path: &Path, watcher: &'a dyn Watcher) -> io::Result<impl Read + use<'a>> {
    use nix::poll::{PollFd, PollFlags, poll};
    use std::os::{fd::AsFd, unix::fs::OpenOptionsExt};

    struct Patient<'a>(File, Wait<'a>);

    impl Read for Patient<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            loop {
                self.1.go_on()?;
                // A pipe that has had no writer yet would read as empty.
                let ready =
                    poll(&mut [PollFd::new(self.0.as_fd(), PollFlags::POLLIN)], MOMENT.as_millis() as u8);
                match ready.is_ok_and(|count| count > 0).then(|| self.0.read(buffer)) {
                    Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => {}
                    Some(result) => return result,
                    None => {}
                }
            }
        }
    }

    let file = File::options().read(true).custom_flags(nix::libc::O_NONBLOCK).open(path)?;
    Ok(Patient(file, Wait::new(format!("another program to write to `{}`", path.display()), watcher)))
}

#[cfg(not(unix))]
pub fn open(path: &Path, _: &dyn Watcher) -> io::Result<impl Read + use<>> {
    File::open(path)
}
