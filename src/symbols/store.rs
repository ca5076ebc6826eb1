//! Loading and saving symbol files.

use std::io;

use super::format::{self, FormatError, MAX_FILE};
use super::library;
use super::workspace::Contents;
use crate::error::{ErrorKind, FileError};
use crate::host::{FileKind, Fingerprint, Job, Ledger, Part};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Format(#[from] FormatError),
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
    Symbols(Contents),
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
    let contents = format::read(&bytes)?;
    job.go_on()?;
    Ok(Loaded::Symbols(contents))
}

/// Gives notes on any backup, and on what the new file could not keep of the old.
pub fn save(
    name: &str,
    contents: &Contents,
    ledger: &mut Ledger,
    job: Job,
) -> Result<Vec<String>, StoreError> {
    let parts_of = |bytes: &[u8]| match format::read(bytes) {
        Ok(old) => Ok(old.parts()),
        Err(FormatError::Empty) => Ok(Vec::new()),
        Err(fault) => Err(format!("it is not a symbol file that can be read ({fault})")),
    };
    let kind = FileKind { parts_of: &parts_of, guards_names: true };
    Ok(kind.write(name, &format::write(contents)?, &contents.parts(), ledger, job)?)
}

impl Contents {
    /// What a file holds by holding these.
    pub fn parts(&self) -> Vec<Part> {
        let lettering =
            self.lettering.iter().map(|own| Part::other("another lettering", Fingerprint::of(own)));
        self.symbols.iter().map(|symbol| symbol.as_part()).chain(lettering).collect()
    }
}
