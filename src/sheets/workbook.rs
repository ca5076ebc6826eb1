//! An .xlsx or .ods file as tables. Its size is measured before calamine may unpack it.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::{
    Cell, MAX_CELLS, MAX_UNPACKED, SheetError, TOO_MANY_CELLS, TOO_MUCH_UNPACKED, Table, ods, unreadable,
};

pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let mut cells = Cells::default();
    if let Ok(content) = archive.by_name("content.xml") {
        ods::check_size(content)?;
        let mut book = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
        for name in book.sheet_names() {
            let range = book.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            cells.tables.push(Table { name: Some(name), ..Table::default() });
            range.used_cells().try_for_each(|(row, column, value)| {
                cells.add((top + row as u32, left + column as u32), value)
            })?;
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let sheets =
            book.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
        for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
            // One cell at a time, so that one far corner costs nothing.
            let mut reader = book.worksheet_cells_reader(&name).map_err(unreadable)?;
            cells.tables.push(Table { name: Some(name), ..Table::default() });
            while let Some(cell) = reader.next_cell().map_err(unreadable)? {
                cells.add(cell.get_position(), &cell.get_value().clone().into())?;
            }
        }
    }
    let is_alone = cells.tables.len() == 1;
    for table in &mut cells.tables {
        table.name.take_if(|_| is_alone);
        table.cells.sort_by_key(|cell| (cell.row, cell.column));
    }
    Ok(cells.tables)
}

/// Shared strings let a small file hold much text, so that is counted too.
#[derive(Default)]
struct Cells {
    tables: Vec<Table>,
    count: usize,
    bytes: u64,
}

impl Cells {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), SheetError> {
        let text = value.to_string().replace("_x000D_", "").replace("\r\n", "\n").replace('\r', "\n");
        let Some(table) = self.tables.last_mut().filter(|_| !text.trim().is_empty()) else { return Ok(()) };
        self.count += 1;
        self.bytes += text.len() as u64;
        table.cells.push(Cell { row: row as usize + 1, column: column as usize, text });
        if self.count > MAX_CELLS {
            return Err(TOO_MANY_CELLS);
        }
        if self.bytes > MAX_UNPACKED { Err(TOO_MUCH_UNPACKED) } else { Ok(()) }
    }
}

/// Checks the sizes that the archive states, which is quick, and then the real ones.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), SheetError> {
    if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED.into()) {
        return Err(TOO_MUCH_UNPACKED);
    }
    let mut room = MAX_UNPACKED;
    for index in 0..archive.len() {
        let size =
            io::copy(&mut archive.by_index(index).map_err(unreadable)?.take(room + 1), &mut io::sink())
                .map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(TOO_MUCH_UNPACKED)?;
    }
    Ok(())
}
