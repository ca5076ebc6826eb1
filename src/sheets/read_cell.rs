//! A cell together with what each of its lines seems to be.

use super::Cell;
use super::line::{Certainty, Content, Line};

pub struct ReadCell<'a> {
    pub cell: &'a Cell,
    pub lines: Box<[Line]>,
}

impl ReadCell<'_> {
    pub fn has(&self, least: Certainty) -> bool {
        self.lines
            .iter()
            .any(|line| matches!(line.content, Content::Algorithm(_, certainty) if certainty >= least))
    }

    pub fn is_broken(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.content, Content::Broken(_)))
    }

    pub fn is_one_of(&self, headings: &[&str]) -> bool {
        let text = self.cell.text.trim_matches(|sign: char| !sign.is_alphanumeric());
        headings.iter().any(|heading| heading.eq_ignore_ascii_case(text))
    }
}

/// The cells that are not empty, from left to right.
pub type Row<'a> = [ReadCell<'a>];

pub fn cell_in<'r, 'a>(row: &'r Row<'a>, column: usize) -> Option<&'r ReadCell<'a>> {
    row.binary_search_by_key(&column, |read| read.cell.column).ok().map(|place| &row[place])
}
