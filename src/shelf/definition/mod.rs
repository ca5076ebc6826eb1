//! Puzzles from definitions: the text of twsearch and ksolve, and the KPuzzle JSON of cubing.js.
//!
//! | Part | Its job |
//! |---|---|
//! | `assembly` | makes the [`Puzzle`] from a draft |
//! | `spelling` | writes the puzzle in our own spelling, which `twsearch` reads |
//! | `families` | decides which moves are families, and which are other names for those |
//! | `derivation` | works out the moves that are written as sequences of others |
//! | `twsearch`, `kpuzzle` | each read one format into a draft |
//! | `draft` | holds what a file says, and checks each part against the limits as it arrives |
//! | `sets`, `effect`, `names`, `error` | have sets of pieces, what a move does, the rules for names, and the error |

mod assembly;
mod derivation;
mod draft;
mod effect;
mod error;
mod families;
mod kpuzzle;
mod names;
mod sets;
mod spelling;
#[cfg(test)]
mod tests;
mod twsearch;

use crate::puzzle::{Origin, Puzzle};
use crate::text::megabytes;
pub use error::DefinitionError;

pub const MOST_BYTES: usize = 16_000_000;

/// The contents decide the format. The name of the file serves only a puzzle that has no name of its own.
pub fn read(file_name: &str, bytes: &[u8]) -> Result<Puzzle, DefinitionError> {
    check_size(bytes.len())?;
    // Only comments and the puzzle's name can be other than ASCII, so bytes that do not decode are harmless.
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let is_json = text.trim_start().starts_with(['{', '[']);
    let draft = if is_json { kpuzzle::read(&text)? } else { twsearch::read(&text)? };
    let puzzle = assembly::assembled(draft, file_name)?;
    // What is saved must load again.
    if let Origin::Definition(spelling) = &puzzle.origin {
        check_size(spelling.len())?;
    }
    Ok(puzzle)
}

fn check_size(bytes: usize) -> Result<(), DefinitionError> {
    if bytes <= MOST_BYTES {
        return Ok(());
    }
    let most = megabytes(MOST_BYTES);
    Err(DefinitionError::limit(format!(
        "a definition may have at most {most} MB, with its moves written out"
    )))
}
