//! The cells of an .xlsx file.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, Xlsx};

use super::worksheets::{Worksheets, unreadable};
use crate::sheets::error::SheetError;

pub fn read(bytes: &[u8], book: &mut Worksheets) -> Result<(), SheetError> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let worksheets = file.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for name in worksheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        // Taking one cell at a time means that one far corner costs nothing.
        let mut cells = file.worksheet_cells_reader(&name).map_err(unreadable)?;
        book.start_worksheet(name)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
            match Data::from(cell.value) {
                Data::Empty if cell.formula.is_some() => book.add_formula_without_value(row)?,
                // A picture within a cell is stored as an error.
                Data::Empty | Data::Error(_) => {}
                value => book.add(row, column, &value.to_string().replace("_x000D_", ""))?,
            }
        }
    }
    Ok(())
}
