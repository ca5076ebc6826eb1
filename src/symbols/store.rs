//! Loading and saving symbol files.

use std::io;

use super::backup::{self, Stored};
use super::format::{self, FormatError, MAX_FILE};
use super::{Symbol, Symbols, library};
use crate::error::{ErrorKind, FileError};
use crate::host::Job;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("it is not a symbol file that can be read, so it will not be overwritten ({0})")]
    Occupied(FormatError),
}

impl From<StoreError> for FileError {
    fn from(error: StoreError) -> FileError {
        match error {
            StoreError::Io(error) => error.into(),
            StoreError::Format(FormatError::TooLarge) => {
                FileError { kind: ErrorKind::Limit, message: error.to_string() }
            }
            _ => FileError { kind: ErrorKind::File, message: error.to_string() },
        }
    }
}

pub enum Loaded {
    Symbols(Vec<Symbol>),
    /// The file is not meant as a symbol file.
    Other(Vec<u8>),
}

/// The file as given, or else the built-in file of that name.
pub fn load(name: &str, job: Job) -> Result<Loaded, StoreError> {
    let bytes = match (job.host.files.read(name, MAX_FILE + 1, job.watcher), library::file(name)) {
        (Err(error), Some(bytes)) if error.kind() == io::ErrorKind::NotFound => bytes.to_vec(),
        (bytes, _) => bytes?,
    };
    if !name.to_ascii_lowercase().ends_with(".sym") && !format::is_claimed_by(&bytes) {
        return Ok(Loaded::Other(bytes));
    }
    let symbols = format::read(&bytes, job.threads())?;
    job.go_on()?;
    Ok(Loaded::Symbols(symbols))
}

/// Gives notes on any backup, and on what the new file could not keep of the old.
pub fn save(name: &str, symbols: &Symbols, job: Job) -> Result<Vec<String>, StoreError> {
    let bytes = format::write(&symbols.newest_first())?;
    // Another process must not save between the look at the old names and their replacement.
    let _lock = job.host.files.lock(name, job.watcher)?;
    let old = Stored::read(name, job)?.map_err(StoreError::Occupied)?;
    let mut notes = Vec::new();
    let losses = job.host.files.replace(name, &bytes, &mut || {
        job.go_on()?;
        notes = backup::keep(&old, name, symbols, job)?;
        Ok(())
    })?;
    Ok([notes, losses].concat())
}
