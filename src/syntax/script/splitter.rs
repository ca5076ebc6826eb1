//! Cuts text into statements as it arrives, and holds each to the limits.
//!
//! This knows only what can hide or forbid a statement's end: strings, comments and brackets.

use std::collections::VecDeque;

use super::markers::note_on_hidden_moves;
use super::source::Source;
use crate::error::{Error, Position, Remark, Span};
use crate::syntax::grammar::is_word_char;
use crate::text::is_invisible;

/// The most bytes in a statement.
const MAX_STATEMENT: usize = 64 << 20;
/// The most brackets inside one another.
pub const MAX_NESTING: usize = 200;
/// How much is kept of text that only an error will show.
const SAMPLE: usize = 60;
/// One statement needs no more notes on its comments.
const MAX_NOTES: usize = 3;

/// The error for the bracket at `opener`, which is one too many.
pub fn too_deep(opener: Span) -> Error {
    Error::limit(opener, format!("brackets are nested too deeply: the limit is {MAX_NESTING}"))
}

/// What a line break does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineBreak {
    /// In a script it is a space.
    Space,
    /// In a list it ends the statement.
    Ends,
    /// At the prompt it ends a statement that has no open bracket.
    EndsIfClosed,
}

/// What the next character stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Surrounding {
    Code,
    String,
    LineComment,
    BlockComment,
    /// This is within a link, where `//` and `#` start no comment.
    Address,
}

/// The statement being gathered.
#[derive(Default)]
struct Draft {
    text: String,
    /// How many brackets are open.
    depth: usize,
    /// Where the string or comment now open began.
    opened: usize,
    fault: Option<Error>,
    /// It was refused already, so the rest is only searched for its end.
    refused: bool,
    last_line_of_code: usize,
    joins: Vec<usize>,
    notes: Vec<Remark>,
}

impl Draft {
    /// Whether the open string is that of `state`, which may go on over several lines, as a net does.
    fn has_open_stickers(&self) -> bool {
        const LONGEST: usize = 500;
        let (before, string) = self.text.split_at(self.opened.min(self.text.len()));
        let call = before.trim_end().strip_suffix('(');
        call.is_some_and(|call| call.trim_end().ends_with("state"))
            && string.len() < LONGEST
            && !string.contains([';', ')'])
    }

    fn ends_in_a_scheme(&self) -> bool {
        let before = self.text.strip_suffix("https:/").or(self.text.strip_suffix("http:/"));
        before.is_some_and(|before| !before.ends_with(is_word_char))
    }
}

pub struct Splitter {
    pub line_break: LineBreak,
    surrounding: Surrounding,
    /// The previous character, unless it was used up in opening or closing a comment.
    previous: char,
    /// Where the next character stands.
    position: Position,
    /// Where the draft began.
    start: Position,
    draft: Draft,
    seen_semicolon: bool,
    /// The statements that are complete, for the caller to take.
    pub ready: VecDeque<Source>,
}

impl Splitter {
    pub fn new(line_break: LineBreak) -> Splitter {
        Splitter {
            line_break,
            surrounding: Surrounding::Code,
            previous: ' ',
            position: Position::START,
            start: Position::START,
            draft: Draft::default(),
            seen_semicolon: false,
            ready: VecDeque::new(),
        }
    }

    /// All the statements of a whole script.
    pub fn split(script: &str) -> VecDeque<Source> {
        let mut splitter = Splitter::new(LineBreak::Space);
        splitter.push(script);
        splitter.finish();
        splitter.ready
    }

    /// Whether a statement or comment has begun and not ended.
    pub fn is_open(&self) -> bool {
        !self.draft.text.is_empty()
    }

    pub fn push(&mut self, text: &str) {
        let mut characters = self.take_plain_code(text).chars();
        while let Some(character) = characters.next() {
            match character {
                '\n' if self.previous == '\r' => self.previous = '\n',
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                    self.break_line();
                    self.previous = character;
                    self.position = Position { line: self.position.line + 1, column: 1 };
                }
                _ if is_invisible(character) && self.surrounding != Surrounding::String => {}
                _ => {
                    self.take(character);
                    self.position.column += 1;
                }
            }
            characters = self.take_plain_code(characters.as_str()).chars();
        }
    }

    /// Takes in one piece what `take` would only copy, and gives the rest.
    fn take_plain_code<'a>(&mut self, text: &'a str) -> &'a str {
        static PLAIN: [bool; 256] = {
            let mut plain = [false; 256];
            let mut byte = 0;
            while byte < 128 {
                plain[byte as usize] =
                    matches!(byte, b' ' | b'\'' | b',' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z');
                byte += 1;
            }
            plain
        };
        if self.surrounding != Surrounding::Code || !self.is_open() || self.draft.refused {
            return text;
        }
        let fitting = &text.as_bytes()[..text.len().min(MAX_STATEMENT - self.draft.text.len())];
        let (plain, rest) = text
            .split_at(fitting.iter().position(|&byte| !PLAIN[usize::from(byte)]).unwrap_or(fitting.len()));
        if !plain.trim_ascii_start().is_empty() {
            self.draft.last_line_of_code = self.position.line;
        }
        if !plain.is_empty() {
            self.draft.text.push_str(plain);
            self.position.column += plain.len();
            self.previous = ' ';
        }
        rest
    }

    /// Ends the input, and with it the last statement.
    pub fn finish(&mut self) {
        match self.surrounding {
            Surrounding::BlockComment => self.refuse_open("this comment is never closed", "end it with `*/`"),
            _ => self.close_line(),
        }
        self.end_statement();
    }

    #[inline]
    fn take(&mut self, character: char) {
        let previous = std::mem::replace(&mut self.previous, character);
        let is_quote = matches!(character, '"' | '“' | '”' | '„');
        let offset = self.draft.text.len();
        if self.surrounding == Surrounding::Address && (character == ';' || character.is_whitespace()) {
            self.surrounding = Surrounding::Code;
        }
        match (self.surrounding, character) {
            (Surrounding::Code, ';') => {
                self.seen_semicolon = true;
                return self.end_statement();
            }
            (Surrounding::Code, _) if offset == 0 && character.is_whitespace() => return,
            (Surrounding::Code, '(' | '[') => self.open_bracket(offset),
            (Surrounding::Code, ')' | ']') => self.draft.depth = self.draft.depth.saturating_sub(1),
            (Surrounding::Code, '#') => self.open(Surrounding::LineComment, offset),
            (Surrounding::Code, '/') if previous == '/' && self.draft.ends_in_a_scheme() => {
                self.surrounding = Surrounding::Address
            }
            (Surrounding::Code, '/') if previous == '/' => self.open(Surrounding::LineComment, offset - 1),
            (Surrounding::Code, '*') if previous == '/' => self.open(Surrounding::BlockComment, offset - 1),
            (Surrounding::Code, _) if is_quote => self.open(Surrounding::String, offset),
            (Surrounding::String, _) if is_quote => self.surrounding = Surrounding::Code,
            (Surrounding::BlockComment, '/') if previous == '*' => {
                self.keep(character);
                return self.close_comment();
            }
            _ => {}
        }
        self.keep(character);
    }

    #[inline]
    fn keep(&mut self, character: char) {
        let length = self.draft.text.len();
        if length == 0 {
            self.start = self.position;
        } else if length >= SAMPLE && (self.draft.refused || self.is_in_leading_comment()) {
            return;
        }
        self.draft.text.push(character);
        if self.draft.text.len() > MAX_STATEMENT {
            self.refuse_length();
        }
    }

    /// Comments between statements belong to none, so they may be of any length.
    fn is_in_leading_comment(&self) -> bool {
        matches!(self.surrounding, Surrounding::LineComment | Surrounding::BlockComment)
            && self.draft.opened == 0
    }

    fn open(&mut self, surrounding: Surrounding, offset: usize) {
        self.surrounding = surrounding;
        self.draft.opened = offset;
        self.previous = ' ';
    }

    fn close_comment(&mut self) {
        if self.is_in_leading_comment() {
            self.draft.text.clear();
        } else if !self.draft.refused && self.draft.notes.len() < MAX_NOTES {
            self.draft.notes.extend(note_on_hidden_moves(&self.draft.text, self.draft.opened));
        }
        self.surrounding = Surrounding::Code;
        self.previous = ' ';
    }

    fn open_bracket(&mut self, offset: usize) {
        self.draft.depth += 1;
        if self.draft.depth > MAX_NESTING && self.draft.fault.is_none() {
            self.draft.fault = Some(too_deep(offset..offset + 1));
        }
    }

    fn break_line(&mut self) {
        let code = self.draft.text.trim_end_matches([' ', '\t']);
        if let Some(before) =
            code.strip_suffix('\\').filter(|_| self.surrounding == Surrounding::Code && !self.draft.refused)
        {
            // GAP breaks a long line anywhere, even within a number, so nothing takes the place of the break.
            self.draft.text.truncate(before.len());
            if self.is_open() {
                self.draft.joins.push(self.draft.text.len());
            }
            return;
        }
        if self.surrounding == Surrounding::String
            && self.line_break != LineBreak::Ends
            && self.draft.has_open_stickers()
        {
            self.keep(' ');
            return self.draft.joins.push(self.draft.text.len());
        }
        // A `;` in a string that was never closed was surely meant to end the statement.
        let swallowed_end =
            self.surrounding == Surrounding::String && self.draft.text[self.draft.opened..].contains(';');
        self.close_line();
        let ends = match self.line_break {
            LineBreak::Space => false,
            LineBreak::Ends => true,
            LineBreak::EndsIfClosed => self.draft.depth == 0 || self.draft.fault.is_some(),
        };
        if self.surrounding == Surrounding::Code && (ends || swallowed_end) {
            self.end_statement();
        } else if self.is_open() {
            self.keep('\n');
        }
    }

    fn close_line(&mut self) {
        match self.surrounding {
            Surrounding::LineComment => self.close_comment(),
            Surrounding::String => {
                self.refuse_open("this string is not closed on its line", "end it with `\"`")
            }
            Surrounding::Address => self.surrounding = Surrounding::Code,
            Surrounding::Code | Surrounding::BlockComment => {}
        }
    }

    fn refuse_open(&mut self, message: &str, hint: &str) {
        let span = self.draft.opened..self.draft.text.len();
        self.draft.fault.get_or_insert_with(|| Error::syntax(span, message).with_hint(hint));
        self.surrounding = Surrounding::Code;
    }

    /// Refuses at once, as the statement's end may never come.
    #[cold]
    fn refuse_length(&mut self) {
        let text = self.draft.text[..self.draft.text.ceil_char_boundary(SAMPLE)].to_owned();
        let fault = Some(Error::limit(0..text.len(), "this statement is too long: the limit is 64 MiB"));
        self.ready.push_back(Source {
            text: text.clone(),
            start: self.start,
            joins: Vec::new(),
            fault,
            notes: Vec::new(),
        });
        self.draft = Draft { opened: text.len(), text, refused: true, ..Draft::default() };
    }

    fn end_statement(&mut self) {
        let next = Draft { text: String::with_capacity(2 * SAMPLE), ..Draft::default() };
        let Draft { text, fault, refused, last_line_of_code, joins, notes, .. } =
            std::mem::replace(&mut self.draft, next);
        if refused || text.is_empty() {
            return;
        }
        let is_whole_script = self.line_break == LineBreak::Space && !self.seen_semicolon && fault.is_none();
        let may_be_a_list = is_whole_script && last_line_of_code > self.start.line + joins.len();
        let mut source = Source { text, start: self.start, joins, fault, notes };
        if may_be_a_list {
            source.note_list();
        }
        if source.fault.is_none() && self.line_break == LineBreak::Ends {
            if let Some(cell) = source.quoted_cell() {
                return self.split_cell(&cell);
            }
            source.drop_empty_cells();
        }
        if source.fault.is_none() && self.line_break != LineBreak::Space {
            source.skip_list_number();
        }
        if self.line_break == LineBreak::Ends {
            source.note_columns();
        }
        self.ready.push_back(source);
    }

    /// Splits the line that a spreadsheet wrapped in quotes, as if it stood bare.
    fn split_cell(&mut self, cell: &str) {
        let mut inner = Splitter::new(LineBreak::EndsIfClosed);
        inner.position = Position { column: self.start.column + 1, ..self.start };
        inner.push(cell);
        inner.finish();
        self.ready.append(&mut inner.ready);
    }
}
