//! The user's files, as the commands need them: read in full, and replaced whole or not at all.

use std::any::Any;
use std::io;

use crate::watch::Watcher;

/// A file is named as the user wrote it. Where a method gives texts, they are notes for the user.
pub trait Files: Send + Sync {
    /// The first `limit` bytes of a file. The watcher can end a wait for a pipe.
    fn read(&self, name: &str, limit: usize, watcher: &dyn Watcher) -> io::Result<Vec<u8>>;

    /// Whether anything has this name, be it only a link to nothing.
    fn exists(&self, name: &str) -> bool;

    /// The names in a folder. Those of folders end in `/`.
    fn list(&self, folder: &str) -> Vec<String>;

    /// The first `limit` bytes that writing to `name` would replace, which are none for a new file.
    /// It fails for what may not be written.
    fn old_contents(&self, name: &str, limit: usize) -> io::Result<Vec<u8>>;

    /// Makes other writers of this file wait until the result is dropped.
    fn lock(&self, name: &str, watcher: &dyn Watcher) -> io::Result<Box<dyn Any>>;

    /// Replaces a file. `before` runs once the new bytes are safe, while the old ones are still in place.
    fn replace(
        &self,
        name: &str,
        bytes: &[u8],
        before: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Vec<String>>;

    /// Makes `copy` a copy of the file `original`, which holds `bytes`, and open to the same users.
    fn copy(&self, original: &str, bytes: &[u8], copy: &str) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
}
