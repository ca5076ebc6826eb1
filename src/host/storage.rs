//! Files that a caller of the library supplies, where there is no disk or it should not be used.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::files::Files;
use crate::watch::Watcher;

/// A flat set of named files. A map from names to bytes, in a [`Mutex`], is one.
///
/// ```
/// use std::collections::BTreeMap;
/// use std::sync::{Arc, Mutex};
///
/// let files = Arc::new(Mutex::new(BTreeMap::from([("algs.csv".into(), b"sexy,R U R' U'".to_vec())])));
/// let mut session = cube::Session::with_host(cube::Host::in_memory().with_files(files.clone()));
/// session.run(r#"load "algs.csv"; draw sexy, "sexy.svg""#);
/// assert!(files.lock().unwrap()["sexy.svg"].starts_with(b"<svg"));
/// ```
pub trait Storage: Send + Sync {
    /// The names of all the files.
    fn names(&self) -> Vec<String>;

    /// Fills `buffer` from a file, starting at `offset`. It gives the number of bytes, which is less than
    /// the buffer holds only at the end of the file.
    ///
    /// # Errors
    ///
    /// The file cannot be read. The kind is [`io::ErrorKind::NotFound`] if there is none of that name.
    fn read(&self, name: &str, offset: usize, buffer: &mut [u8]) -> io::Result<usize>;

    /// Makes or replaces a file, whose contents are the `parts` one after another.
    ///
    /// # Errors
    ///
    /// The file cannot be written. Any old one must then be left as it was.
    fn write(&self, name: &str, parts: &[&[u8]]) -> io::Result<()>;

    /// Removes a file.
    ///
    /// # Errors
    ///
    /// The file cannot be removed.
    fn remove(&self, name: &str) -> io::Result<()>;
}

fn unlocked<T>(map: &Mutex<T>) -> MutexGuard<'_, T> {
    map.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Storage for Mutex<BTreeMap<String, Vec<u8>>> {
    fn names(&self) -> Vec<String> {
        unlocked(self).keys().cloned().collect()
    }

    fn read(&self, name: &str, offset: usize, buffer: &mut [u8]) -> io::Result<usize> {
        match unlocked(self).get(name) {
            Some(bytes) => bytes.get(offset..).unwrap_or_default().read(buffer),
            None => Err(io::Error::new(io::ErrorKind::NotFound, "there is no such file")),
        }
    }

    fn write(&self, name: &str, parts: &[&[u8]]) -> io::Result<()> {
        unlocked(self).insert(name.to_owned(), parts.concat());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unlocked(self).remove(name);
        Ok(())
    }
}

/// The storage of a session that may use no files.
pub struct Denied;

impl Denied {
    /// The kind lets `load` go on to the files that are built in.
    fn refusal() -> io::Error {
        io::Error::new(io::ErrorKind::NotFound, "this session may use no files")
    }
}

impl Storage for Denied {
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn read(&self, _: &str, _: usize, _: &mut [u8]) -> io::Result<usize> {
        Err(Denied::refusal())
    }

    fn write(&self, _: &str, _: &[&[u8]]) -> io::Result<()> {
        Err(Denied::refusal())
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        Err(Denied::refusal())
    }
}

/// The first `limit` bytes of a file.
fn read_up_to(storage: &dyn Storage, name: &str, limit: usize) -> io::Result<Vec<u8>> {
    const FIRST_READ: usize = 1 << 16;
    let mut bytes = Vec::new();
    loop {
        let start = bytes.len();
        bytes.resize(limit.min(FIRST_READ + 2 * start), 0);
        let end = start + storage.read(name, start, &mut bytes[start..])?;
        if end < bytes.len() || end == limit {
            bytes.truncate(end);
            return Ok(bytes);
        }
    }
}

impl Files for Arc<dyn Storage> {
    fn read(&self, name: &str, limit: usize, _: &dyn Watcher) -> io::Result<Vec<u8>> {
        read_up_to(&**self, name, limit)
    }

    fn exists(&self, name: &str) -> bool {
        self.names().iter().any(|own| own == name)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.names().iter().filter_map(|name| name.strip_prefix(folder)).map(str::to_owned).collect()
    }

    fn old_contents(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        if name.is_empty() {
            return Err(io::Error::other("that is not the name of a file"));
        }
        if self.exists(name) { read_up_to(&**self, name, limit) } else { Ok(Vec::new()) }
    }

    fn lock(&self, _: &str, _: &dyn Watcher) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn replace(
        &self,
        name: &str,
        bytes: &[u8],
        before: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Vec<String>> {
        before()?;
        self.write(name, &[bytes])?;
        Ok(Vec::new())
    }

    fn copy(&self, _: &str, bytes: &[u8], copy: &str) -> io::Result<()> {
        self.write(copy, &[bytes])
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &[&read_up_to(&**self, from, usize::MAX)?])?;
        self.remove(from)
    }
}
