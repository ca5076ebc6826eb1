//! One statement's text, and where it came from.

use crate::error::{Error, Position, Remark};
use crate::syntax::grammar::skip_gap;

/// A statement from its first character of code up to its `;`, with every line break as `\n`.
#[derive(Debug)]
pub struct Source {
    pub text: String,
    pub start: Position,
    /// What the splitter found wrong with it.
    pub fault: Option<Error>,
    /// Where a `\` and the line break after it were taken out.
    pub joins: Vec<usize>,
    /// What else its layout may have meant.
    pub notes: Vec<Remark>,
}

impl Source {
    pub fn position(&self, offset: usize) -> Position {
        let (before, joins) =
            (&self.text[..offset], &self.joins[..self.joins.partition_point(|&join| join <= offset)]);
        let line_start = before.rfind('\n').map(|newline| newline + 1).max(joins.last().copied());
        Position {
            line: self.start.line + before.matches('\n').count() + joins.len(),
            column: line_start.map_or(self.start.column, |_| 1)
                + before[line_start.unwrap_or(0)..].chars().count(),
        }
    }

    /// Adds the note for a whole script of several lines and no `;`.
    pub(super) fn note_list(&mut self) {
        let note = "with no `;`, these lines are one statement; to run each line by itself, use `--lines`";
        self.notes.push(Remark::new(0..self.text.len(), note));
    }

    /// Adds a note if the line has a tab between two parts, as a row from a spreadsheet would.
    pub(super) fn note_columns(&mut self) {
        let (start, code) = (self.text.len() - self.text.trim_start().len(), self.text.trim());
        if let Some(tab) = code
            .find('\t')
            .filter(|&tab| !skip_gap(&code[tab..]).is_empty() && !code[..tab].contains(['#', '/', '"']))
        {
            let note = Remark::new(
                start + tab..start + tab + 1,
                "this tab is read as a space, so the line is one algorithm",
            );
            let hint = "to read columns as labels and algorithms, use `load \"FILE\"`";
            self.notes.push(note.with_hint(hint).with_topic("columns"));
        }
    }

    /// Drops a leading list number: `12.` or `12)`.
    pub(super) fn skip_list_number(&mut self) {
        let after_digits = self.text.trim_start_matches(|character: char| character.is_ascii_digit());
        if after_digits.len() < self.text.len() && after_digits.starts_with(['.', ')']) {
            let number = self.text.len() - after_digits.len() + 1;
            self.start.column += number;
            self.text.drain(..number);
            for join in &mut self.joins {
                *join = join.saturating_sub(number);
            }
            for Remark { span, .. } in &mut self.notes {
                *span = span.start - number..span.end - number;
            }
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

    /// The line without what a spreadsheet writes for empty cells after it.
    fn first_cell(&self) -> &str {
        let mut line = self.text.trim_end();
        while let Some(rest) = line.strip_suffix(",\"\"").or(line.strip_suffix(',')) {
            line = rest.trim_end();
        }
        line
    }
}
