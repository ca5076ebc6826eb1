//! Why a file gives no names at all.

use crate::error::{ErrorKind, FileError};
use crate::symbols::TooManyMoves;

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("it is larger than the limit of {0}")]
    TooLarge(&'static str),
    #[error(transparent)]
    TooManyMoves(#[from] TooManyMoves),
    #[error("it was interrupted")]
    Interrupted,
    /// The `puzzles` are the built-in ones for which it has some.
    #[error("it has no algorithm{cause}")]
    NoAlgorithm { cause: String, puzzles: Vec<&'static str> },
    #[error("it has no cells under the headings `{labels}` and `{algorithms}`, which must stand in one row")]
    NoColumns { labels: String, algorithms: String },
    #[error(
        "it is a script, in which `{0}` is used after it is defined; run `cube FILE -e 'save \"NEW.sym\"'` to get \
         its names as a file that `load` reads"
    )]
    Script(String),
    #[error("it is in an old or locked Office format; save it as .xlsx or as CSV")]
    OldOffice,
    #[error("it is not text, an .xlsx file or an .ods file")]
    Foreign,
    #[error("it cannot be read as a workbook: {0}")]
    Workbook(String),
    #[error("it starts as JSON does, but cannot be read as JSON: {0}")]
    Json(serde_json::Error),
    #[error("it cannot be read as YAML: {0}")]
    Yaml(String),
}

impl From<SheetError> for FileError {
    fn from(error: SheetError) -> FileError {
        let kind = match error {
            SheetError::TooLarge(_) | SheetError::TooManyMoves(_) => ErrorKind::Limit,
            SheetError::Interrupted => ErrorKind::Stopped,
            _ => ErrorKind::File,
        };
        FileError { kind, message: error.to_string() }
    }
}
