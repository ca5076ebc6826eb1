//! What rustyline asks while a line is typed: completions, colours and the preview.

use std::borrow::Cow;
use std::cell::RefCell;

use anstyle::Style;
use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use unicode_width::UnicodeWidthStr;

use super::{complete, highlight};
use crate::cli::console::screen::painted;
use crate::session::Session;
use crate::text::could_steer;

/// A longer line is neither coloured nor previewed, as that is done again for every key.
const LONGEST: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Helper<'a> {
    session: &'a RefCell<Session>,
    colour: bool,
    /// The line continues a statement.
    continues: bool,
    /// The line starts inside a comment.
    in_comment: bool,
}

impl<'a> Helper<'a> {
    pub fn new(session: &'a RefCell<Session>, colour: bool) -> Helper<'a> {
        Helper { session, colour, continues: false, in_comment: false }
    }

    pub fn begin_line(&mut self, continues: bool, in_comment: bool) {
        (self.continues, self.in_comment) = (continues, in_comment);
    }
}

/// Text after the line that, unlike an ordinary hint, the right arrow does not insert.
pub struct Preview(String);

impl Hint for Preview {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Helper<'_> {
    type Hint = Preview;

    fn hint(&self, line: &str, _: usize, _: &Context) -> Option<Preview> {
        // If it were not dim, it would look like part of the line.
        let wanted = self.colour && !self.continues && line.len() <= LONGEST && !line.contains('\n');
        let operator = wanted.then(|| self.session.borrow().preview(line))??;
        Some(Preview(format!("  [{}]", operator.order())))
    }
}

impl Highlighter for Helper<'_> {
    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        let shown: String = line.chars().filter_map(stand_in).collect();
        if self.colour && line.len() <= LONGEST {
            highlight::coloured(&shown, cursor, self.in_comment, self.session.borrow().symbols()).into()
        } else {
            shown.into()
        }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        painted(hint, Style::new().dimmed(), true).into()
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        line.len() <= LONGEST && (self.colour || line.chars().any(could_steer))
    }
}

/// What is shown for a character of the line: as wide as it is, but harmless.
fn stand_in(character: char) -> Option<char> {
    match character {
        '\n' | '\t' => Some(character),
        _ if could_steer(character) => (character.encode_utf8(&mut [0; 4]).width() > 0).then_some('?'),
        _ => Some(character),
    }
}

impl Completer for Helper<'_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(complete::candidates(&line[..cursor], self.session.borrow().symbols()))
    }
}

impl Validator for Helper<'_> {}

impl rustyline::Helper for Helper<'_> {}
