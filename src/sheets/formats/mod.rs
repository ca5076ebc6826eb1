//! Turns a file into tables of text. Its contents say what format it has. Only YAML may need its name too.
//!
//! JSON and YAML are both read as a `tree`. Its `arrays` of moves are joined, its `fields` are judged, and each
//! `object` labels its `strings`.

mod arrays;
mod decoding;
mod delimited;
mod fields;
mod json;
mod limits;
mod markdown;
mod object;
mod ods;
mod script;
mod strings;
mod timers;
mod tree;
mod workbook;
mod worksheets;
mod xlsx;
mod yaml;

use super::error::SheetError;
use super::notes::Note;
use super::reader::Reader;
use super::table::{Headings, Table};
use limits::{MAX_CELLS, TOO_MANY_CELLS};
use tree::DataTree;

pub fn tables(
    name: &str,
    bytes: &[u8],
    headings: Option<Headings>,
    reader: &Reader,
    notes: &mut Vec<Note>,
) -> Result<Vec<Table>, SheetError> {
    let tables = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::tables(bytes, reader, notes)?,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(SheetError::OldOffice),
        _ => of_text(name, &decoding::text(bytes, notes)?, headings, reader, notes)?,
    };
    let lines = tables.iter().flat_map(|table| &table.cells).flat_map(|cell| cell.text.lines());
    if lines.count() > MAX_CELLS { Err(TOO_MANY_CELLS) } else { Ok(tables) }
}

fn of_text(
    name: &str,
    text: &str,
    headings: Option<Headings>,
    reader: &Reader,
    notes: &mut Vec<Note>,
) -> Result<Vec<Table>, SheetError> {
    if text.lines().filter(|line| !line.is_empty()).nth(MAX_CELLS).is_some() {
        return Err(TOO_MANY_CELLS);
    }
    if let Some(mut tree) = tree_of(name, text, reader, notes)? {
        return Ok(vec![match timers::cs_timer_backup(&tree) {
            Some(table) => table,
            None => {
                arrays::join_moves(&mut tree, reader.puzzle);
                strings::table(&tree, headings, reader)?
            }
        }]);
    }
    if text.lines().any(markdown::is_rule) {
        return markdown::tables(text);
    }
    let stated = match headings {
        Some(_) => None,
        None => timers::twisty_timer_backup(text).or_else(|| timers::time_list(text, reader.puzzle)),
    };
    Ok(vec![match stated {
        Some(table) => table,
        None if let Some(table) = script::table(text, reader.puzzle)? => table,
        None => delimited::table(text, reader, notes)?,
    }])
}

/// The tree of a text that is JSON or YAML.
fn tree_of(
    name: &str,
    text: &str,
    reader: &Reader,
    notes: &mut Vec<Note>,
) -> Result<Option<DataTree>, SheetError> {
    let is_named_yaml = [".yml", ".yaml"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
    match json::parse(text) {
        Ok(None) => yaml::parse(text, is_named_yaml, reader, notes),
        Err(SheetError::Json(_)) if is_named_yaml => yaml::parse(text, is_named_yaml, reader, notes),
        json => json,
    }
}
