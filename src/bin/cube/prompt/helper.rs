//! What rustyline asks while a line is typed: completions, colours and the preview.

use std::borrow::Cow;
use std::cell::RefCell;

use anstyle::Style;
use cube::{Session, printable};
use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use unicode_width::UnicodeWidthStr;

use crate::console::style::{marked, painted};

/// A longer entry is neither coloured nor previewed, as that is done again for every key.
const LONGEST: usize = 10_000;

#[derive(Clone)]
pub struct Helper<'a> {
    session: &'a RefCell<Session>,
    colour: bool,
    /// The lines of the entry that came before the one that is being typed.
    pub earlier_lines: String,
}

impl<'a> Helper<'a> {
    pub fn new(session: &'a RefCell<Session>, colour: bool) -> Helper<'a> {
        Helper { session, colour, earlier_lines: String::new() }
    }

    fn colours(&self, line: &str) -> bool {
        self.colour && self.earlier_lines.len() + line.len() <= LONGEST
    }

    /// The earlier lines are coloured with it, as they may have opened a comment.
    fn coloured(&self, line: &str, cursor: usize) -> String {
        let text = [&self.earlier_lines, line].concat();
        let (mut shown, mut done) = (String::new(), self.earlier_lines.len());
        for (mark, span) in self.session.borrow().colour(&text, done + cursor) {
            if span.end > done {
                let start = span.start.max(done);
                shown.extend([&text[done..start], &marked(&text[start..span.end], mark)]);
                done = span.end;
            }
        }
        shown + &text[done..]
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
        // Without colour it could not be dim, and would look like part of the line.
        if !self.colours(line) || !self.earlier_lines.is_empty() || line.contains('\n') {
            return None;
        }
        let scene = self.session.borrow().preview_scene(line)?;
        Some(Preview(format!("  [{}]", scene.order())))
    }
}

impl Highlighter for Helper<'_> {
    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        let shown: String = line.chars().filter_map(stand_in).collect();
        if self.colours(line) { self.coloured(&shown, cursor).into() } else { shown.into() }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        painted(hint, Style::new().dimmed()).into()
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        line.len() <= LONGEST && (self.colour || printable(line) != line)
    }
}

/// What is shown for a character of the line. It is as wide as the character, but cannot steer the terminal.
fn stand_in(character: char) -> Option<char> {
    let text = character.to_string();
    if matches!(character, '\n' | '\t') || printable(&text) == text {
        Some(character)
    } else {
        (text.width() > 0).then_some('?')
    }
}

impl Completer for Helper<'_> {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, words) = self.session.borrow().complete(&line[..cursor]);
        let pair = |word: String| Pair { display: word.trim_end_matches('"').to_owned(), replacement: word };
        Ok((start, words.into_iter().map(pair).collect()))
    }
}

impl Validator for Helper<'_> {}

impl rustyline::Helper for Helper<'_> {}
