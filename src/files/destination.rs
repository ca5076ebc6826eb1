//! Replacing a file, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::lock::Lock;
use super::{metadata, read_up_to};
use crate::watch::Watcher;

/// A file that is about to be replaced, whole or not at all.
pub struct Destination {
    path: PathBuf,
}

impl Destination {
    /// Follows symbolic links, also to a file that is not there yet, and refuses what may not be written.
    pub fn new(path: &Path) -> io::Result<Destination> {
        const MOST_LINKS: usize = 40;
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain = std::iter::successors(Some(path.to_owned()), follow);
        let path = chain.take(MOST_LINKS).last().unwrap_or_default();
        let names_a_file =
            path.file_name().is_some() && !path.to_string_lossy().ends_with(std::path::is_separator);
        match fs::metadata(&path) {
            // Renaming over a file asks only the folder's permission, so ask the file's too.
            Ok(found) if found.is_file() => drop(File::options().append(true).open(&path)?),
            Ok(_) => return Err(io::Error::other("it is a folder or a device, not a file")),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) if !names_a_file => return Err(io::Error::other("that is not the name of a file")),
            Err(_) => {}
        }
        Ok(Destination { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes other writers in the same folder wait until the result is dropped, where the system can.
    pub fn lock(&self, watcher: &dyn Watcher) -> io::Result<Lock> {
        Lock::take(&self.path, watcher)
    }

    /// The first `limit` bytes that are there now: none where there is no file.
    pub fn contents(&self, limit: usize) -> io::Result<Vec<u8>> {
        match File::open(&self.path).and_then(|file| read_up_to(file, limit)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            other => other,
        }
    }

    /// Writes `bytes` beside the file, open to whoever may use `model`; `commit` puts them in its place.
    ///
    /// Also gives a note if the system would not let it keep something.
    pub fn prepare(&self, bytes: &[u8], model: &Path) -> io::Result<(AtomicWriteFile, Vec<String>)> {
        let mut file = AtomicWriteFile::open(&self.path)?;
        let lost = metadata::copy(model, file.as_file());
        file.write_all(bytes)?;
        let note = (!lost.is_empty()).then(|| format!("the file could not keep {}", lost.join(", or ")));
        Ok((file, Vec::from_iter(note)))
    }
}
