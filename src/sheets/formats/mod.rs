//! Turns a file into tables of text. Its contents say what format it has, and its name says nothing.

mod decoding;
mod delimited;
mod json;
mod markdown;
mod ods;
mod script;
mod timers;
mod workbook;
mod xlsx;

use super::error::SheetError;
use super::reader::Reader;
use super::table::{Headings, Notes, Table};

/// The most cells that are not empty, counting each line of one.
const MAX_CELLS: usize = 2_000_000;
const TOO_MANY_CELLS: SheetError = SheetError::TooLarge("2,000,000 cells");

pub fn tables(
    bytes: &[u8],
    headings: Option<Headings>,
    reader: &Reader,
    notes: &mut Notes,
) -> Result<Vec<Table>, SheetError> {
    let tables = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::tables(bytes, reader, notes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(SheetError::OldOffice),
        _ => of_text(&decoding::text(bytes, notes)?, headings, reader, notes)?,
    };
    let lines = tables.iter().flat_map(|table| &table.cells).flat_map(|cell| cell.text.lines());
    if lines.count() > MAX_CELLS { Err(TOO_MANY_CELLS) } else { Ok(tables) }
}

fn of_text(
    text: &str,
    headings: Option<Headings>,
    reader: &Reader,
    notes: &mut Notes,
) -> Result<Vec<Table>, SheetError> {
    if text.lines().filter(|line| !line.is_empty()).nth(MAX_CELLS).is_some() {
        return Err(TOO_MANY_CELLS);
    }
    if let Some(json) = json::parse(text)? {
        return Ok(vec![timers::cs_timer_backup(&json).unwrap_or_else(|| json::table(&json, headings))]);
    }
    if text.lines().any(markdown::is_rule) {
        return markdown::tables(text);
    }
    let stated = match headings {
        Some(_) => None,
        None => timers::twisty_timer_backup(text).or_else(|| timers::time_list(text)),
    };
    Ok(vec![match stated {
        Some(table) => table,
        None if let Some(table) = script::table(text)? => table,
        None => delimited::table(text, reader, notes)?,
    }])
}
