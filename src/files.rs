//! Reading and replacing users' files without losing anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::watch::Watcher;

/// The path that the user means: a leading `~` is the home folder.
pub fn expand(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// The way to users' files, which a library's caller may close.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    pub denied: bool,
    #[allow(dead_code)]
    pub watcher: &'a dyn Watcher,
}

impl Files<'_> {
    pub fn path(self, name: &str) -> io::Result<PathBuf> {
        if self.denied {
            Err(io::Error::new(io::ErrorKind::NotFound, "this session may use no files"))
        } else {
            Ok(expand(name))
        }
    }
}

/// The first `limit` bytes of a file.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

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
    pub fn lock_folder(&self) -> Option<File> {
        let folder = File::open(Path::new(".").join(self.path.parent()?)).ok()?;
        folder.lock().is_ok().then_some(folder)
    }

    /// The first `limit` bytes that are there now: none where there is no file.
    pub fn contents(&self, limit: usize) -> io::Result<Vec<u8>> {
        match read_up_to(&self.path, limit) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            other => other,
        }
    }

    /// Writes `bytes` beside the file, with its permissions; `commit` puts them in its place.
    pub fn prepare(&self, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
        let mut file = AtomicWriteFile::open(&self.path)?;
        file.write_all(bytes)?;
        Ok(file)
    }
}
