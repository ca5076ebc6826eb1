//! What .xlsx and .ods files have in common: a zip archive of worksheets, which a few bytes can make huge.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{MAX_CELLS, TOO_MANY_CELLS, ods, xlsx};
use crate::sheets::error::SheetError;
use crate::sheets::reader::Reader;
use crate::sheets::table::{Notes, RowNames, Table};

/// The most bytes in a workbook, and in all its cells.
pub const MAX_UNPACKED: usize = 256 << 20;
pub const TOO_MUCH_UNPACKED: SheetError = SheetError::TooLarge("256 MiB when it is unpacked");

pub fn unreadable(error: impl ToString) -> SheetError {
    SheetError::Workbook(error.to_string())
}

pub fn tables(bytes: &[u8], reader: &Reader, notes: &mut Notes) -> Result<Vec<Table>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive, reader)?;
    let mut book = Workbook { reader, tables: Vec::new(), without_values: Vec::new(), cells: 0, bytes: 0 };
    match archive.by_name("content.xml") {
        Ok(content) => ods::read(content, &mut book)?,
        Err(_) => xlsx::read(bytes, &mut book)?,
    }
    let Workbook { mut tables, without_values, .. } = book;
    if let [only] = &mut tables[..] {
        only.places = RowNames::Rows;
    }
    for table in &mut tables {
        table.cells.sort_by_key(|cell| (cell.row, cell.column));
    }
    let note = "a formula here has no value; open the file in a spreadsheet program, and save it again";
    notes.extend(without_values.into_iter().map(|(table, row)| (tables[table].place(row, 0), note.into())));
    Ok(tables)
}

/// The worksheets as they are read. Rows and columns count from 0 here.
pub struct Workbook<'a> {
    pub reader: &'a Reader<'a>,
    tables: Vec<Table>,
    /// The worksheet and the row of each formula that has never been worked out.
    without_values: Vec<(usize, usize)>,
    cells: usize,
    bytes: usize,
}

impl Workbook<'_> {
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

/// Checks the sizes that the archive states, which is quick, and then the real ones.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>, reader: &Reader) -> Result<(), SheetError> {
    let mut room = MAX_UNPACKED as u64;
    if archive.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(TOO_MUCH_UNPACKED);
    }
    for index in 0..archive.len() {
        reader.go_on()?;
        let mut file = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(TOO_MUCH_UNPACKED)?;
    }
    Ok(())
}
