//! Loads a sheet, and passes its notes on.

use crate::commands::cells::read_cell;
use crate::commands::context::Context;
use crate::error::Span;
use crate::sheets::{self, Headings, Reader, SheetError};
use crate::symbols::Symbol;
use crate::text::abridged;

/// How many of a sheet's notes are given in full.
const FULL_NOTES: usize = 20;

/// The names of a sheet. Its notes are placed at the file's name, which is at `span`.
pub fn load_sheet(
    context: &mut Context,
    bytes: &[u8],
    headings: Option<Headings>,
    span: &Span,
) -> Result<Vec<Symbol>, SheetError> {
    let evaluate = |cell: &str| read_cell(cell, context.language);
    let sheet = sheets::read(bytes, headings, &Reader::new(&evaluate, context.job.watcher))?;
    let file = context.file_name(span);
    let (first, rest) = sheet.notes.split_at(sheet.notes.len().min(FULL_NOTES));
    for (place, note) in first {
        context.note(span, format!("{file}:{place}: {note}"));
    }
    if !rest.is_empty() {
        let places: Vec<&str> = rest.iter().map(|(place, _)| place.as_str()).collect();
        let places = abridged(&places.join(", "), 400);
        context.note(span, format!("{file} has {} more such notes, at {places}", rest.len()));
    }
    Ok(sheet.symbols)
}
