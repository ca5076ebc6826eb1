//! Loading and saving symbol files.

use std::io;

use super::backup::{self, Stored};
use super::format::{self, FormatError, MAX_FILE};
use super::{Symbol, Symbols, library};
use crate::files::{Destination, Files};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("it is not a symbol file that can be read, so it will not be overwritten ({0})")]
    Occupied(FormatError),
}

pub enum Loaded {
    Symbols(Vec<Symbol>),
    /// The file is not meant as a symbol file.
    Other(Vec<u8>),
}

/// The file as given, or else the built-in file of that name.
pub fn load(files: Files, name: &str) -> Result<Loaded, StoreError> {
    let bytes = match (files.read(name, MAX_FILE + 1), library::file(name)) {
        (Err(error), Some(bytes)) if error.kind() == io::ErrorKind::NotFound => bytes.to_vec(),
        (bytes, _) => bytes?,
    };
    let start = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1 << 16)]).0.trim_start().chars().next();
    match start {
        _ if start == Some('{') || name.to_ascii_lowercase().ends_with(".sym") => {
            Ok(Loaded::Symbols(format::read(&bytes)?))
        }
        Some('[') | None if let Ok(symbols) = format::read(&bytes) => Ok(Loaded::Symbols(symbols)),
        _ => Ok(Loaded::Other(bytes)),
    }
}

/// Gives notes on any backup, and on what the new file could not keep of the old.
pub fn save(files: Files, name: &str, symbols: &Symbols) -> Result<Vec<String>, StoreError> {
    let bytes = format::write(&symbols.newest_first())?;
    let path = files.path(name)?;
    let file = Destination::new(&path)?;
    // Another process must not save between the look at the old names and their replacement.
    let _lock = file.lock(files.watcher)?;
    let old = Stored::read(&file)?.map_err(StoreError::Occupied)?;
    let (replacement, remarks) = file.prepare(&bytes, file.path())?;
    let notes = backup::keep(&old, &file, &path, symbols)?;
    replacement.commit()?;
    Ok([notes, remarks].concat())
}
