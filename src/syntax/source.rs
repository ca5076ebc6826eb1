//! One statement's text, and where it came from.

use crate::error::{Error, Position};

/// A statement from its first character of code up to its `;`, with every line break as `\n`.
#[derive(Debug)]
pub struct Source {
    pub text: String,
    pub start: Position,
    /// What the splitter found wrong with it.
    pub fault: Option<Error>,
    /// It is a whole script, of several lines and no `;`.
    pub may_be_a_list: bool,
}

impl Source {
    pub fn position(&self, offset: usize) -> Position {
        let before = &self.text[..offset];
        let (line_start, column) =
            before.rfind('\n').map_or((0, self.start.column), |newline| (newline + 1, 1));
        Position {
            line: self.start.line + before.matches('\n').count(),
            column: column + before[line_start..].chars().count(),
        }
    }

    /// Gives an error in this statement its line and column.
    pub fn place(&self, error: Error) -> Error {
        let position = self.position(error.remark().span.start);
        error.placed_at(position)
    }

    /// Drops a leading list number: `12.` or `12)`.
    pub(super) fn skip_list_number(&mut self) {
        let after_digits = self.text.trim_start_matches(|character: char| character.is_ascii_digit());
        if after_digits.len() < self.text.len() && after_digits.starts_with(['.', ')']) {
            let number = self.text.len() - after_digits.len() + 1;
            self.start.column += number;
            self.text.drain(..number);
        }
    }

    /// What is inside the quotes, where the line is one quoted spreadsheet cell.
    pub(super) fn quoted_cell(&self) -> Option<String> {
        let inside = self.first_cell().strip_prefix('"')?.strip_suffix('"')?;
        (!inside.replace("\"\"", "").contains('"')).then(|| inside.replace("\"\"", "\""))
    }

    pub(super) fn drop_empty_cells(&mut self) {
        self.text.truncate(self.first_cell().len());
    }

    /// The line without the commas that a spreadsheet writes for empty cells after it.
    fn first_cell(&self) -> &str {
        self.text.trim_end_matches(|character: char| character == ',' || character.is_whitespace())
    }
}
