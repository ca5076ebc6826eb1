//! What each cell looks like by itself, before it is known what the sheet is.

use super::error::SheetError;
use super::reader::Reader;
use super::table::{Cell, Table};
use super::text::{self, Certainty, Content, Setting};

pub struct Seen<'a> {
    pub cell: &'a Cell,
    /// Its place among the cells of its table.
    pub index: usize,
    /// This is of the line that is most surely an algorithm.
    certainty: Option<Certainty>,
    /// A line starts like an algorithm, but cannot be read.
    pub is_broken: bool,
    pub is_commutator: bool,
    /// A line has a label of its own.
    pub has_label: bool,
}

/// The cells of a row that are not empty, from left to right.
pub type Row<'a> = &'a [Seen<'a>];

pub fn of<'a>(table: &'a Table, reader: &Reader) -> Result<Vec<Seen<'a>>, SheetError> {
    table.cells.iter().enumerate().map(|(index, cell)| Seen::new(cell, index, reader)).collect()
}

pub fn cell_in(row: Row<'_>, column: usize) -> Option<&Seen<'_>> {
    row.binary_search_by_key(&column, Seen::column).ok().map(|place| &row[place])
}

impl<'a> Seen<'a> {
    fn new(cell: &'a Cell, index: usize, reader: &Reader) -> Result<Seen<'a>, SheetError> {
        let mut seen =
            Seen { cell, index, certainty: None, is_broken: false, is_commutator: false, has_label: false };
        for line in cell.text.lines() {
            reader.go_on()?;
            let line = text::read(line, Setting::UNKNOWN, reader);
            match line.content {
                Content::Algorithm(algorithm) => {
                    seen.certainty = seen.certainty.max(Some(algorithm.certainty));
                    seen.is_commutator |= algorithm.is_commutator;
                    seen.has_label |= line.label.is_some();
                }
                Content::Broken(_) => seen.is_broken = true,
                Content::Other => {}
            }
        }
        Ok(seen)
    }

    pub fn column(&self) -> usize {
        self.cell.column
    }

    pub fn text(&self) -> &'a str {
        &self.cell.text
    }

    /// Whether a line is at least so certainly an algorithm.
    pub fn has(&self, least: Certainty) -> bool {
        self.certainty >= Some(least)
    }

    /// Whether it has more of an algorithm than a word could.
    pub fn has_moves(&self) -> bool {
        self.has(Certainty::Short) || self.is_broken
    }

    pub fn is_one_of(&self, headings: &[&str]) -> bool {
        text::is_one_of(self.text(), headings)
    }
}
