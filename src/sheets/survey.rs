//! What each cell looks like by itself, before it is known what the sheet is.

use super::error::SheetError;
use super::reader::Reader;
use super::table::{Cell, Table};
use super::text::{self, Certainty, Glance};

pub struct Seen<'a> {
    pub cell: &'a Cell,
    /// Its place among the cells of its table.
    pub index: usize,
    pub glance: Glance,
}

/// The cells of a row that are not empty, from left to right.
pub type SeenRow<'a> = &'a [Seen<'a>];

pub fn of<'a>(table: &'a Table, reader: &Reader) -> Result<Vec<Seen<'a>>, SheetError> {
    let see =
        |(index, cell): (usize, &'a Cell)| Ok(Seen { cell, index, glance: Glance::at(&cell.text, reader)? });
    table.cells.iter().enumerate().map(see).collect()
}

pub fn cell_in(row: SeenRow<'_>, column: usize) -> Option<&Seen<'_>> {
    row.binary_search_by_key(&column, Seen::column).ok().map(|place| &row[place])
}

/// Whether no empty row stands between two rows.
pub fn are_adjacent(above: SeenRow, below: SeenRow) -> bool {
    above[0].cell.row + 1 == below[0].cell.row
}

impl<'a> Seen<'a> {
    pub fn column(&self) -> usize {
        self.cell.column
    }

    pub fn text(&self) -> &'a str {
        &self.cell.text
    }

    pub fn has(&self, least: Certainty) -> bool {
        self.glance.has(least)
    }

    pub fn has_moves(&self) -> bool {
        self.glance.has_moves()
    }

    pub fn is_one_of(&self, headings: &[&str]) -> bool {
        text::is_one_of(self.text(), headings)
    }
}
