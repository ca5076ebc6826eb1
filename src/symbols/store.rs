//! Finding symbol files, and replacing them without losing a name.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::format::{self, FormatError, MAX_FILE};
use super::{Symbol, Symbols};
use crate::files::{self, Destination, Files};

/// The files of `sym/`, which are part of the program.
pub const LIBRARY: [(&str, &[u8]); 3] = [
    ("patterns.sym", include_bytes!("../../sym/patterns.sym")),
    ("pll.sym", include_bytes!("../../sym/pll.sym")),
    ("test.sym", include_bytes!("../../sym/test.sym")),
];

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("`{path}` is not a symbol file that can be read, so it will not be overwritten ({1})", path = .0.display())]
    Occupied(PathBuf, FormatError),
}

/// The names in the file as given, or else in the built-in file of that name.
pub fn load(files: Files, name: &str) -> Result<Vec<Symbol>, StoreError> {
    let built_in = LIBRARY.iter().find(|(own, _)| *own == name.strip_prefix("sym/").unwrap_or(name));
    match (files.path(name).and_then(|path| files::read_up_to(&path, MAX_FILE + 1)), built_in) {
        (Err(error), Some((_, bytes))) if error.kind() == io::ErrorKind::NotFound => Ok(format::read(bytes)?),
        (bytes, _) => Ok(format::read(&bytes?)?),
    }
}

/// An old file that was kept, and the names that only it has.
pub struct Backup {
    pub path: PathBuf,
    pub dropped: Vec<String>,
}

pub fn save(files: Files, name: &str, symbols: &Symbols) -> Result<Option<Backup>, StoreError> {
    let bytes = format::write(&symbols.newest_first())?;
    let path = files.path(name)?;
    let file = Destination::new(&path)?;
    // Another process must not save between the look at the old names and their replacement.
    let _lock = file.lock_folder();
    let (old_bytes, old_symbols) = replaceable(&file)?;
    let dropped: Vec<String> =
        old_symbols.into_iter().map(|old| old.name).filter(|old| symbols.get(old).is_none()).collect();
    let replacement = file.prepare(&bytes)?;
    let backup = (!dropped.is_empty()).then(|| Backup { path: path.with_added_extension("bak"), dropped });
    if let Some(backup) = &backup {
        keep_copy(&old_bytes, file.path(), &backup.path)?;
    }
    replacement.commit()?;
    Ok(backup)
}

fn keep_copy(bytes: &[u8], original: &Path, path: &Path) -> Result<(), StoreError> {
    let file = Destination::new(path)?;
    replaceable(&file)?;
    let copy = file.prepare(bytes)?;
    copy.set_permissions(fs::metadata(original)?.permissions())?;
    Ok(copy.commit()?)
}

/// The bytes and the names that are there now, provided that they are a symbol file or nothing.
fn replaceable(file: &Destination) -> Result<(Vec<u8>, Vec<Symbol>), StoreError> {
    let bytes = file.contents(MAX_FILE + 1)?;
    match format::read(&bytes) {
        Ok(symbols) => Ok((bytes, symbols)),
        Err(FormatError::Empty) => Ok((bytes, Vec::new())),
        Err(fault) => Err(StoreError::Occupied(file.path().to_owned(), fault)),
    }
}
