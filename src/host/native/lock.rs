//! Makes programs that replace one file take turns.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::system::clock;
use crate::host::wait::Wait;
use crate::watch::Watcher;

/// A lock that is held this long, with no change to the file, is not held for a save.
const PATIENCE: Duration = Duration::from_secs(2);

/// Other writers wait until this is dropped.
pub struct Lock {
    _held: Option<File>,
    /// The file that was made to be locked, where the system does not remove it.
    marker: Option<PathBuf>,
}

impl Lock {
    /// Locks the folder, which leaves nothing behind in a crash. Where another program keeps that lock, or
    /// as on Windows there is none, it locks a hidden file. Where that fails too, it goes on without.
    pub fn take(path: &Path, watcher: &dyn Watcher) -> io::Result<Lock> {
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        let mut wait = Wait::new(
            format!("another program's lock on the folder of `{}`", path.display()),
            clock,
            watcher,
        );
        #[cfg(unix)]
        if let Some(held) = patiently(|| try_lock(File::open(&folder), &folder), path, &mut wait)? {
            return Ok(Lock { _held: Some(held), marker: None });
        }
        let marker = folder.join(".cube-lock");
        let held = patiently(|| try_marker(&marker), path, &mut wait)?;
        Ok(Lock { marker: (cfg!(unix) && held.is_some()).then_some(marker), _held: held })
    }
}

type LockAttempt = Result<File, TryLockError>;

/// Tries again for as long as another program seems to be saving `guarded`.
fn patiently(attempt: impl Fn() -> LockAttempt, guarded: &Path, wait: &mut Wait) -> io::Result<Option<File>> {
    let age = || fs::metadata(guarded).ok()?.modified().ok()?.elapsed().ok();
    let since = Instant::now();
    // The file is left alone at first: on Windows a look at it can keep the lock's holder from replacing it.
    while since.elapsed() < PATIENCE || age().is_some_and(|age| age < PATIENCE) {
        match attempt() {
            Ok(file) => return Ok(Some(file)),
            Err(TryLockError::WouldBlock) => wait.sleep()?,
            Err(TryLockError::Error(_)) => break,
        }
    }
    Ok(None)
}

#[cfg(unix)]
fn try_lock(opened: io::Result<File>, place: &Path) -> LockAttempt {
    use std::os::unix::fs::MetadataExt;
    let file = opened.map_err(TryLockError::Error)?;
    file.try_lock()?;
    // The last holder of a marker removes it, perhaps after another has opened it.
    let is_still_there =
        file.metadata().is_ok_and(|open| fs::metadata(place).is_ok_and(|there| there.ino() == open.ino()));
    if is_still_there { Ok(file) } else { Err(TryLockError::WouldBlock) }
}

#[cfg(unix)]
fn try_marker(marker: &Path) -> LockAttempt {
    let created = File::options().write(true).create(true).truncate(false).open(marker);
    try_lock(created.or_else(|_| File::open(marker)), marker)
}

/// Here a file that is open and not shared is a lock, and the system removes it even after a crash.
#[cfg(windows)]
fn try_marker(marker: &Path) -> LockAttempt {
    use std::os::windows::fs::OpenOptionsExt;
    use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_DELETE_ON_CLOSE;
    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    // A file that is being removed cannot be told from one that is forbidden, so both are waited for.
    options.open(marker).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => TryLockError::Error(error),
        _ => TryLockError::WouldBlock,
    })
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A marker that is left behind does no harm.
        let _ = self.marker.take().map(fs::remove_file);
    }
}
