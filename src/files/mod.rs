//! Reading and replacing users' files without losing anything, and without waiting in silence.

mod destination;
mod lock;
mod metadata;
mod wait;

use std::fs::DirBuilder;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::watch::Watcher;
pub use destination::Destination;
pub use wait::Wait;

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
    pub watcher: &'a dyn Watcher,
}

impl Files<'_> {
    pub fn path(self, name: &str) -> io::Result<PathBuf> {
        if self.denied {
            return Err(io::Error::new(io::ErrorKind::NotFound, "this session may use no files"));
        }
        Ok(expand(name))
    }

    /// The first `limit` bytes of a file, or of a pipe.
    pub fn read(self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        read_up_to(wait::open(&self.path(name)?, self.watcher)?, limit)
    }

    /// Replaces a file, but only one that is empty or whose first `start` bytes show it to be `ours`. Gives notes for the user.
    pub fn replace(
        self,
        name: &str,
        bytes: &[u8],
        kind: &str,
        start: usize,
        ours: &dyn Fn(&str) -> bool,
    ) -> io::Result<Vec<String>> {
        let file = Destination::new(&self.path(name)?)?;
        let old = file.contents(start)?;
        if !old.is_empty() && !ours(&encoding_rs::UTF_8.decode(&old).0) {
            return Err(io::Error::other(format!("it is not {kind}, so it will not be overwritten")));
        }
        let (replacement, notes) = file.prepare(bytes, file.path())?;
        replacement.commit().map(|()| notes)
    }
}

fn read_up_to(file: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Makes a folder and any above it, for their owner alone, as the XDG specification asks.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
