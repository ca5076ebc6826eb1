//! Other people's tables of algorithms, and ours for them.
//!
//! A sheet is read in four steps, and each uses only those before it.
//!
//! | Step | Its job |
//! |---|---|
//! | `formats` | turns a file into tables of text |
//! | `survey` | notes what each cell looks like by itself, with the help of `text` |
//! | `kinds` | decides from all the cells what a table is, and so gives each cell a role |
//! | `collect` | takes a name or a note from every line that holds moves, whatever its role |

mod collect;
mod error;
pub mod export;
mod foreign;
mod formats;
mod grid_check;
mod kinds;
mod naming;
mod notes;
mod reader;
mod scrambled;
mod survey;
mod table;
mod text;
mod wrapping;

use collect::Collector;
pub use collect::Sheet;
pub use error::SheetError;
pub use notes::Note;
pub use reader::{CellValue, Reader};
pub use table::Headings;
use text::Certainty;

/// The most bytes in a file.
pub const MAX_FILE: usize = 64 << 20;

/// Reads the contents of the file called `name`. With `headings`, only the two columns that they name are read.
pub fn read(
    name: &str,
    bytes: &[u8],
    headings: Option<Headings>,
    reader: &Reader,
) -> Result<Sheet, SheetError> {
    if bytes.len() > MAX_FILE {
        return Err(SheetError::TooLarge("64 MiB"));
    }
    let mut notes = Vec::new();
    let tables = formats::tables(name, bytes, headings, reader, &mut notes)?;
    let surveys = tables.iter().map(|table| survey::of(table, reader)).collect::<Result<Vec<_>, _>>()?;
    let has_algorithms = surveys.iter().flatten().any(|seen| seen.has(Certainty::Sure));

    let mut collector = Collector::new(reader, notes);
    let (mut found_the_headings, mut foreign_moves) = (false, None);
    for (table, cells) in tables.iter().zip(&surveys) {
        let roles = kinds::roles(table, cells, headings, has_algorithms, reader);
        found_the_headings |= roles.iter().any(table::Role::is_algorithm);
        collector.table(table, cells, &roles)?;
        foreign_moves = foreign_moves.or_else(|| foreign::note(table, cells, &roles, reader.puzzle));
    }
    if let Some(Headings { labels, algorithms }) = headings.filter(|_| !found_the_headings) {
        return Err(SheetError::NoColumns { labels: labels.into(), algorithms: algorithms.into() });
    }
    let Sheet { symbols, sources, mut notes } = collector.finish();
    notes.extend(foreign_moves);
    if symbols.is_empty() {
        let cause = notes.first().map(|note| format!(" that can be read; at {}, {}", note.place, note.text));
        let puzzles = notes.iter().filter_map(|note| note.puzzle).collect();
        return Err(SheetError::NoAlgorithm { cause: cause.unwrap_or_default(), puzzles });
    }
    Ok(Sheet { symbols, sources, notes })
}
