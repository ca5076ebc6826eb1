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
    /// The file that was made to be locked.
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
        if let Some(held) = locked(|| File::open(&folder), &folder, path, &mut wait)? {
            return Ok(Lock { _held: Some(held), marker: None });
        }
        let marker = folder.join(".cube-lock");
        // Windows locks only a file that is open for reading or writing, and appending is neither.
        let create = || File::options().read(true).write(true).create(true).truncate(false).open(&marker);
        let open = || create().or_else(|_| File::open(&marker));
        let held = locked(open, &marker, path, &mut wait)?;
        Ok(Lock { marker: held.is_some().then_some(marker), _held: held })
    }
}

/// What `open` opens at `place`, once it is locked.
fn locked(
    open: impl Fn() -> io::Result<File>,
    place: &Path,
    guarded: &Path,
    wait: &mut Wait,
) -> io::Result<Option<File>> {
    let version = || fs::metadata(guarded).and_then(|file| file.modified()).ok();
    let (mut seen, mut since) = (version(), Instant::now());
    while since.elapsed() < PATIENCE {
        let Ok(file) = open() else { break };
        match file.try_lock() {
            Ok(()) if is_still_at(&file, place) => return Ok(Some(file)),
            Ok(()) | Err(TryLockError::WouldBlock) => wait.sleep()?,
            Err(TryLockError::Error(_)) => break,
        }
        if version() != seen {
            seen = version();
            since = Instant::now();
        }
    }
    Ok(None)
}

/// The last holder of a marker removes it, perhaps after another has opened it.
#[cfg(unix)]
fn is_still_at(file: &File, place: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|open| fs::metadata(place).is_ok_and(|there| there.ino() == open.ino()))
}

#[cfg(not(unix))]
fn is_still_at(file: &File, place: &Path) -> bool {
    let created = |metadata: io::Result<fs::Metadata>| metadata.and_then(|file| file.created()).ok();
    place.exists() && created(file.metadata()) == created(fs::metadata(place))
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A marker that is left behind does no harm.
        let _ = self.marker.take().map(fs::remove_file);
    }
}
