//! An .xlsx or .ods file as tables. Its size is measured before calamine may unpack it.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::{Cell, MAX_CELLS, SheetError, TOO_MANY_CELLS, Table};

const MAX_UNPACKED: u64 = 256 << 20;
const TOO_MUCH_UNPACKED: SheetError = SheetError::TooLarge("256 MiB when it is unpacked");
/// calamine holds all the cells of an .ods file's worksheets up to the last that is filled.
const MAX_AREA: u64 = 4_000_000;

fn unreadable(error: impl ToString) -> SheetError {
    SheetError::Workbook(error.to_string())
}

pub fn tables(bytes: &[u8]) -> Result<Vec<Table>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let mut cells = Cells::default();
    if let Ok(content) = archive.by_name("content.xml") {
        check_repeats(content)?;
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
        (self.count, self.bytes) = (self.count + 1, self.bytes + text.len() as u64);
        table.cells.push(Cell { row: row as usize + 1, column: column as usize, text });
        match () {
            () if self.count > MAX_CELLS => Err(TOO_MANY_CELLS),
            () if self.bytes > MAX_UNPACKED => Err(TOO_MUCH_UNPACKED),
            () => Ok(()),
        }
    }
}

/// By the sizes that the archive states, which is quick, and then by the real ones.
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

/// An .ods file says how often each row, cell and space repeats, so a few bytes can stand for gigabytes.
fn check_repeats(content: impl Read) -> Result<(), SheetError> {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    // The area of earlier worksheets; the rows and columns passed, and how often the latest of each repeats.
    let (mut area, mut rows, mut columns, mut repeats) = (0u64, 0u64, 0u64, [1u64; 2]);
    let (mut filled, mut bytes) = ([0u64; 2], 0u64);
    loop {
        buffer.clear();
        let size = match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => text.trim().len() as u64,
            Event::Start(tag) | Event::Empty(tag) => {
                let field = |name: &str| tag.try_get_attribute(name).ok().flatten().map(|field| field.value);
                let count = |name: &str| {
                    field(name).map_or(1, |count| count.parse().unwrap_or(u64::MAX).min(1 << 21))
                };
                match tag.name().0 {
                    "table:table" => (area, rows, filled) = (area + filled[0] * filled[1], 0, [0; 2]),
                    "table:table-row" => {
                        (repeats[0], rows, columns) = (
                            count("table:number-rows-repeated"),
                            rows + count("table:number-rows-repeated"),
                            0,
                        )
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        repeats[1] = count("table:number-columns-repeated");
                        columns += repeats[1];
                    }
                    _ => {}
                }
                let has_value = tag.name().0.ends_with("table-cell")
                    && tag.attributes().flatten().any(|field| {
                        field.key.0.ends_with("value")
                            || field.key.0.ends_with("value-type")
                            || field.key.0.ends_with("formula")
                    });
                if has_value {
                    tag.len() as u64 / 2
                } else if tag.name().0 == "text:s" {
                    count("text:c")
                } else {
                    0
                }
            }
            _ => 0,
        };
        if size > 0 {
            filled = [rows, filled[1].max(columns)];
            bytes = bytes.saturating_add(size.saturating_mul(repeats[0] * repeats[1]));
        }
        if area.saturating_add(filled[0].saturating_mul(filled[1])) > MAX_AREA {
            return Err(SheetError::TooLarge(
                "4,000,000 cells in an .ods file, counting the empty ones between",
            ));
        }
        if bytes > MAX_UNPACKED {
            return Err(TOO_MUCH_UNPACKED);
        }
    }
}
