//! Opening a file that may be a pipe or a terminal, and so may keep its reader waiting.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::watch::Watcher;

/// Opens a file to be read. A pipe or a terminal is read only when it has something.
#[cfg(unix)]
pub fn open<'a>(path: &Path, watcher: &'a dyn Watcher) -> io::Result<impl Read + use<'a>> {
    use std::os::unix::fs::OpenOptionsExt;

    use super::system::clock;
    use crate::host::wait::Wait;

    struct PatientReader<'a> {
        file: File,
        wait: Wait<'a>,
    }

    impl Read for PatientReader<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            loop {
                self.wait.go_on()?;
                // A pipe that has had no writer yet would read as empty.
                if becomes_ready(&self.file) {
                    match self.file.read(buffer) {
                        Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                        result => return result,
                    }
                }
            }
        }
    }

    let file = File::options().read(true).custom_flags(nix::libc::O_NONBLOCK).open(path)?;
    let purpose = format!("another program to write to `{}`", path.display());
    Ok(PatientReader { file, wait: Wait::new(purpose, clock, watcher) })
}

/// Waits a moment for the file to have bytes, or for its writer to close it.
#[cfg(unix)]
fn becomes_ready(file: &File) -> bool {
    use nix::poll::{PollFd, PollFlags, poll};
    use nix::sys::select::{FD_SETSIZE, FdSet, select};
    use nix::sys::time::{TimeVal, TimeValLike};
    use std::os::fd::{AsFd, AsRawFd};

    let milliseconds = crate::host::wait::MOMENT.as_millis() as u8;
    // On macOS only `select` reports that a named pipe's writer has closed, but it takes no high descriptor.
    let ready = if (file.as_raw_fd() as usize) < FD_SETSIZE {
        let mut watched = FdSet::new();
        watched.insert(file.as_fd());
        select(None, &mut watched, None, None, &mut TimeVal::milliseconds(milliseconds.into()))
    } else {
        poll(&mut [PollFd::new(file.as_fd(), PollFlags::POLLIN)], milliseconds)
    };
    ready.is_ok_and(|count| count > 0)
}

#[cfg(not(unix))]
pub fn open(path: &Path, _: &dyn Watcher) -> io::Result<impl Read + use<>> {
    File::open(path)
}
