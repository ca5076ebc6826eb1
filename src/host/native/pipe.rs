//! Opening a file that may be a pipe or a terminal, and so may keep its reader waiting.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::watch::Watcher;

/// Opens a file to be read. A pipe or a terminal is read only when it has something.
#[cfg(unix)]
pub fn open<'a>(path: &Path, watcher: &'a dyn Watcher) -> io::Result<impl Read + use<'a>> {
    use nix::poll::{PollFd, PollFlags, poll};
    use std::os::{fd::AsFd, unix::fs::OpenOptionsExt};

    use super::system::clock;
    use crate::host::wait::{MOMENT, Wait};

    struct PatientReader<'a> {
        file: File,
        wait: Wait<'a>,
    }

    impl Read for PatientReader<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            loop {
                self.wait.go_on()?;
                // A pipe that has had no writer yet would read as empty.
                let watched = &mut [PollFd::new(self.file.as_fd(), PollFlags::POLLIN)];
                if poll(watched, MOMENT.as_millis() as u8).is_ok_and(|ready| ready > 0) {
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

#[cfg(not(unix))]
pub fn open(path: &Path, _: &dyn Watcher) -> io::Result<impl Read + use<>> {
    File::open(path)
}
