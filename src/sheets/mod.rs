//! Other people's tables of algorithms, and ours for them.
//!
//! A file becomes tables of text (`text`, `workbook`), each line of a cell is read by itself (`line`),
//! the columns get their roles from what is in them (`layout`), and the rows become names (`rows`, `naming`).

pub mod export;
mod layout;
mod line;
mod markdown;
mod naming;
mod ods;
mod read_cell;
mod rows;
mod text;
mod workbook;

use crate::error::{ErrorKind, FileError};
use crate::puzzle::{Operator, Sequence};
use crate::symbols::Symbol;

/// The most bytes in a file.
pub const MAX_FILE: usize = 64 << 20;
/// The most bytes in a workbook, and in all its cells.
const MAX_UNPACKED: u64 = 256 << 20;
/// The most cells that are not empty, counting each line of one.
const MAX_CELLS: usize = 2_000_000;

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("it is larger than the limit of {0}")]
    TooLarge(&'static str),
    #[error("it has no algorithm{0}")]
    NoAlgorithm(String),
    #[error("it is in an old or locked Office format; save it as .xlsx or as CSV")]
    OldOffice,
    #[error("it is not text, an .xlsx file or an .ods file")]
    Foreign,
    #[error("it cannot be read as a workbook: {0}")]
    Workbook(String),
}

impl From<SheetError> for FileError {
    fn from(error: SheetError) -> FileError {
        let kind = if matches!(error, SheetError::TooLarge(_)) { ErrorKind::Limit } else { ErrorKind::File };
        FileError { kind, message: error.to_string() }
    }
}

const TOO_MANY_CELLS: SheetError = SheetError::TooLarge("2,000,000 cells");
const TOO_MUCH_UNPACKED: SheetError = SheetError::TooLarge("256 MiB when it is unpacked");

fn unreadable(error: impl ToString) -> SheetError {
    SheetError::Workbook(error.to_string())
}

/// What the language makes of a cell.
#[derive(Clone)]
pub struct CellValue {
    pub operator: Operator,
    pub moves: Option<Sequence>,
    pub notes: Vec<String>,
}

/// Reads one expression without names, or says why it cannot.
pub type Reader<'a> = &'a dyn Fn(&str) -> Result<CellValue, String>;

struct Cell {
    /// The line of a text file, or the row of a worksheet, from 1.
    row: usize,
    column: usize,
    text: String,
}

/// Cells that are not empty, row by row.
#[derive(Default)]
struct Table {
    /// The name of the worksheet, where there are several.
    name: Option<String>,
    cells: Vec<Cell>,
    /// Its cells with several lines take several lines of the file.
    is_text: bool,
}

impl Table {
    /// The place of a line of a cell, such as `3` or `OLL:3`.
    fn place(&self, cell: &Cell, line: usize) -> String {
        let row = cell.row + if self.is_text { line } else { 0 };
        self.name.as_ref().map_or(row.to_string(), |name| format!("{name}:{row}"))
    }
}

/// Each note comes after its place.
type Notes = Vec<(String, String)>;

pub struct Sheet {
    pub symbols: Vec<Symbol>,
    pub notes: Notes,
}

pub fn read(bytes: &[u8], reader: Reader) -> Result<Sheet, SheetError> {
    let mut notes = Vec::new();
    let tables = match bytes {
        _ if bytes.len() > MAX_FILE => return Err(SheetError::TooLarge("64 MiB")),
        [b'P', b'K', 3, 4, ..] => workbook::tables(bytes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(SheetError::OldOffice),
        _ => text::tables(bytes, reader, &mut notes)?,
    };
    if tables.iter().flat_map(|table| &table.cells).map(|cell| cell.text.lines().count()).sum::<usize>()
        > MAX_CELLS
    {
        return Err(TOO_MANY_CELLS);
    }
    let sheet = rows::sheet(&tables, reader, notes);
    if sheet.symbols.is_empty() {
        return Err(SheetError::NoAlgorithm(
            sheet
                .notes
                .first()
                .map_or(String::new(), |(place, note)| format!(" that can be read; at {place}, {note}")),
        ));
    }
    Ok(sheet)
}
