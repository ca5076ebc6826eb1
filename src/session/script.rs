//! Text on its way to a session, cut into statements as it arrives.

use std::fmt;
use std::sync::Arc;

use super::haste::Reluctance;
use crate::commands::language;
use crate::error::Remark;
use crate::syntax::{LineBreak, Source, Splitter, Token, tokens, with_permutations_rejoined};
use crate::text::snippet;

/// A file, a pipe or a prompt. As an iterator it gives the statements that have fully arrived, and it
/// may give more once it has been fed again.
///
/// ```
/// let mut script = cube::Script::new("mine.cube");
/// script.push(b"R U; [R,");
/// assert_eq!(script.by_ref().count(), 1);
/// assert!(script.is_open());
/// script.push(b" U]");
/// script.finish();
/// assert_eq!(script.next().unwrap().text(), "[R, U]");
/// ```
pub struct Script {
    name: Arc<str>,
    takes_lines: bool,
    decoder: encoding_rs::Decoder,
    pub(super) splitter: Splitter,
    pub(super) reluctance: Reluctance,
}

impl Script {
    /// An empty script, in which a line break is a space. Errors and notes will give `name` as their file.
    pub fn new(name: &str) -> Script {
        let decoder = encoding_rs::UTF_8.new_decoder();
        Script {
            name: name.into(),
            takes_lines: false,
            decoder,
            splitter: Splitter::new(LineBreak::Space),
            reluctance: Reluctance::default(),
        }
    }

    /// An empty script in which each line is a statement, as with `--lines`.
    ///
    /// ```
    /// let mut list = cube::Script::of_lines("list.txt");
    /// list.push(b"1. R U\n2. F\n");
    /// assert_eq!(list.count(), 2);
    /// ```
    pub fn of_lines(name: &str) -> Script {
        Script { takes_lines: true, splitter: Splitter::new(LineBreak::Ends), ..Script::new(name) }
    }

    pub(super) fn whole(text: &str) -> Script {
        let mut script = Script::new("<script>");
        script.splitter.push(text);
        script.splitter.finish();
        script
    }

    /// Adds the next bytes of a stream, which is in UTF-8, or in UTF-16 with a byte order mark.
    ///
    /// Bytes that do not decode spoil only the statement that they are in.
    pub fn push(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(1 << 20) {
            self.decode(chunk, false);
        }
    }

    /// Ends the input, and with it the last statement.
    pub fn finish(&mut self) {
        self.decode(&[], true);
        // A decoder that has seen the end may not be used again.
        self.decoder = encoding_rs::UTF_8.new_decoder();
        self.splitter.finish();
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) {
        // With this much room, the decoder takes all of the bytes.
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).expect("the chunk is small");
        let mut text = String::with_capacity(room);
        let _ = self.decoder.decode_to_string(bytes, &mut text, is_last);
        self.splitter.push(&text);
    }

    /// Adds what was typed or pasted at a prompt before Enter was pressed.
    ///
    /// Enter ends a statement, unless a bracket or a comment is open. A paste of several lines is a script
    /// if it has a `;`, and is otherwise read line by line.
    ///
    /// ```
    /// let mut prompt = cube::Script::new("<prompt>");
    /// prompt.enter("R\nU");
    /// assert_eq!(prompt.by_ref().count(), 2);
    /// prompt.enter("R\nU;");
    /// assert_eq!(prompt.by_ref().count(), 1);
    /// ```
    pub fn enter(&mut self, text: &str) {
        let is_script = !self.takes_lines && tokens(text).any(|(token, _)| token == Token::Semicolon);
        self.splitter.line_break = if is_script { LineBreak::Space } else { LineBreak::EndsIfClosed };
        self.splitter.push(&with_permutations_rejoined(text));
        self.splitter.line_break = LineBreak::EndsIfClosed;
        self.splitter.push("\n");
        if !is_script && !self.takes_lines {
            self.note_a_split_algorithm();
        }
    }

    /// Adds a note where `sol =` or a command is followed by a line of nothing but an operator.
    fn note_a_split_algorithm(&mut self) {
        let [first, second, ..] = self.splitter.ready.make_contiguous() else { return };
        if let (Some(head), None) = (head(&first.text), head(&second.text)) {
            let note = format!(
                "each pasted line is a statement, so `{}` takes only the first; to join the lines, end the last with `;`",
                snippet(head)
            );
            first.notes.push(Remark::new(0..head.len(), note));
        }
    }

    /// Whether a statement or a comment has begun and not ended.
    pub fn is_open(&self) -> bool {
        self.splitter.is_open()
    }
}

/// The `NAME =` or the word of the language that a statement starts with.
fn head(text: &str) -> Option<&str> {
    match text.find('=') {
        Some(sign) => Some(&text[..=sign]),
        None => text.split([' ', '(']).next().filter(|word| language().find(word).is_some()),
    }
}

impl Iterator for Script {
    type Item = Statement;

    fn next(&mut self) -> Option<Statement> {
        Some(Statement { source: self.splitter.ready.pop_front()?, file: self.name.clone() })
    }
}

/// One statement of a [`Script`], for [`Session::execute`](crate::Session::execute).
///
/// [`Display`](fmt::Display) gives its start and its place, in a form that is safe to show.
///
/// ```
/// let mut script = cube::Script::new("mine.cube");
/// script.push(b"\nsave \"a.sym\"; quit;");
/// let save = script.next().unwrap();
/// assert_eq!(save.to_string(), "`save \"a.sym\"` at mine.cube:2");
/// assert!(save.may_write_a_file() && !save.quits());
/// assert!(script.next().unwrap().quits());
/// ```
#[derive(Debug)]
pub struct Statement {
    pub(crate) source: Source,
    pub(super) file: Arc<str>,
}

impl Statement {
    /// Its text, from its first character of code up to its `;`.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        tokens(self.text()).filter(|(token, _)| *token == Token::Word).map(|(_, span)| &self.text()[span])
    }

    /// Whether running it could write a file. This is judged by its words alone, so it can be asked of
    /// statements that will never run.
    pub fn may_write_a_file(&self) -> bool {
        let writes = |word: &str| language().find(word).is_some_and(|entry| entry.action.writes_a_file());
        // The command is the first word, or the second after `each`.
        self.text().contains(['"', '“', '”', '„']) && self.words().take(2).any(writes)
    }

    /// Whether it is `quit` or `exit`, after which nothing more should run.
    pub fn quits(&self) -> bool {
        ["quit", "exit"].into_iter().any(|word| self.text().starts_with(word) && self.words().eq([word]))
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("`{}` at {}:{}", snippet(self.text()), self.file, self.source.start.line);
        f.write_str(&crate::text::printable(&text))
    }
}
