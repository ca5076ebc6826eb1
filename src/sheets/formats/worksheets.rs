//! Gathers the cells of an .xlsx or .ods file, within the limits.

use super::limits::{MAX_CELLS, MAX_UNPACKED, TOO_MANY_CELLS, TOO_MUCH_UNPACKED};
use crate::sheets::error::SheetError;
use crate::sheets::notes::Note;
use crate::sheets::reader::Reader;
use crate::sheets::table::{RowNames, Table};

pub fn unreadable(error: impl ToString) -> SheetError {
    SheetError::Workbook(error.to_string())
}

/// The worksheets as they are read. Rows and columns count from 0 here.
pub struct Worksheets<'a> {
    pub reader: &'a Reader<'a>,
    tables: Vec<Table>,
    /// The worksheet and the row of each formula that has never been worked out.
    without_values: Vec<(usize, usize)>,
    cells: usize,
    bytes: usize,
}

impl<'a> Worksheets<'a> {
    pub fn new(reader: &'a Reader) -> Worksheets<'a> {
        Worksheets { reader, tables: Vec::new(), without_values: Vec::new(), cells: 0, bytes: 0 }
    }

    pub fn into_tables(self, notes: &mut Vec<Note>) -> Vec<Table> {
        let Worksheets { mut tables, without_values, .. } = self;
        if let [only] = &mut tables[..] {
            only.places = RowNames::Rows;
        }
        for table in &mut tables {
            table.cells.sort_by_key(|cell| (cell.row, cell.column));
        }
        let note = "a formula here has no value; open the file in a spreadsheet program, and save it again";
        let places = without_values.into_iter().map(|(table, row)| tables[table].place(row, 0));
        notes.extend(places.map(|place| Note::new("formula", place, note)));
        tables
    }

    pub fn start_worksheet(&mut self, name: String) -> Result<(), SheetError> {
        self.count(name.len())?;
        self.tables.push(Table::new(RowNames::Worksheet(name)));
        Ok(())
    }

    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), SheetError> {
        self.count(text.len())?;
        if let Some(table) = self.tables.last_mut() {
            table.add(row.saturating_add(1), column, &text.replace("\r\n", "\n").replace('\r', "\n"));
        }
        Ok(())
    }

    pub fn add_formula_without_value(&mut self, row: usize) -> Result<(), SheetError> {
        self.without_values
            .extend(self.tables.len().checked_sub(1).map(|table| (table, row.saturating_add(1))));
        self.count(0)
    }

    /// Shared strings and repeated cells let a small file hold much text, so that is counted as it comes.
    fn count(&mut self, bytes: usize) -> Result<(), SheetError> {
        self.cells += 1;
        self.bytes += bytes;
        if self.cells > MAX_CELLS {
            return Err(TOO_MANY_CELLS);
        }
        if self.bytes > MAX_UNPACKED { Err(TOO_MUCH_UNPACKED) } else { self.reader.go_on() }
    }
}
