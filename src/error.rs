//! What went wrong, or deserves a remark, and where.

use std::fmt;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use crate::advice::Advice;
use crate::puzzle::Puzzle;
use crate::spelled::Found;
use crate::text::{abridged, printable};

/// A range of bytes in a statement's text.
pub type Span = Range<usize>;

/// A place in a script, counted from 1 in lines and characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1 };
}

/// What an error or a note says, and the place that it is about. All of its text is safe to show.
///
/// ```
/// let outcome = cube::Session::new().run("U;\nF (UF UR UB)").remove(1)?;
/// let note = outcome.placed_notes().next().unwrap();
/// assert_eq!(note.to_string(), "`(UF UR UB)` is read as moves");
/// assert_eq!(note.hint(), Some("for the cycle, write `(uf ur ub)`"));
/// assert_eq!((note.file(), note.line(), note.column()), ("<script>", 2, 3));
/// assert_eq!(note.excerpt(), ["F ", "(UF UR UB)", ""]);
/// assert!(note.topic().is_some());
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Remark {
    pub(crate) message: String,
    hint: Option<String>,
    pub(crate) span: Span,
    topic: Option<&'static str>,
    /// The messages of the notes that this one sums up, as they are too many to show.
    summed_up: Vec<String>,
    /// The watcher was told of this note while the statement ran.
    pub(crate) was_reported: bool,
    /// The session works this out from the span, once the statement has run.
    pub(crate) place: Option<Box<Whereabouts>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Whereabouts {
    pub file: Arc<str>,
    pub position: Position,
    pub excerpt: [String; 3],
}

fn presentable(text: impl fmt::Display) -> String {
    printable(&abridged(&text.to_string(), 600))
}

impl Remark {
    pub(crate) fn new(span: Span, message: impl fmt::Display) -> Remark {
        Remark {
            message: presentable(message),
            hint: None,
            span,
            topic: None,
            summed_up: Vec::new(),
            was_reported: false,
            place: None,
        }
    }

    pub(crate) fn with_hint(self, hint: impl fmt::Display) -> Remark {
        Remark { hint: Some(presentable(hint)), ..self }
    }

    /// Puts the hint in a front end's own words, if it has any for it.
    pub(crate) fn reword(&mut self, advice: &Advice) {
        if let Some(own) = self.hint.as_deref().and_then(|hint| advice.in_place_of(hint)) {
            self.hint = Some(own.to_owned());
        }
    }

    pub(crate) fn with_topic(self, topic: &'static str) -> Remark {
        Remark { topic: Some(topic), ..self }
    }

    pub(crate) fn standing_for(self, messages: impl Iterator<Item = String>) -> Remark {
        Remark { summed_up: messages.map(presentable).collect(), ..self }
    }

    /// Its message for a program, which wants every note and no summary of them.
    pub(crate) fn messages(&self) -> impl Iterator<Item = &str> {
        let own = self.summed_up.is_empty().then_some(&self.message);
        own.into_iter().chain(&self.summed_up).map(String::as_str)
    }

    /// The same remark, said of one of several names.
    pub(crate) fn about(&self, name: &str) -> Remark {
        Remark { message: presentable(format!("{name}: {self}")), ..self.clone() }
    }

    fn position(&self) -> Position {
        self.place.as_ref().map_or(Position::START, |place| place.position)
    }

    /// What to try instead, where there is something to say.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The name of the [`Script`](crate::Script).
    pub fn file(&self) -> &str {
        self.place.as_ref().map_or("", |place| &place.file)
    }

    /// The line of the place, from 1.
    pub fn line(&self) -> usize {
        self.position().line
    }

    /// The column of the place, from 1, in characters.
    pub fn column(&self) -> usize {
        self.position().column
    }

    /// The text before the place on its line, the place itself, and the text after it. Each is cut short if need be.
    pub fn excerpt(&self) -> [&str; 3] {
        self.place.as_ref().map_or([""; 3], |place| place.excerpt.each_ref().map(String::as_str))
    }

    /// A word that notes of one sort share, where a script may give so many that only a few are worth showing.
    pub fn topic(&self) -> Option<&'static str> {
        self.topic
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Why a statement failed.
///
/// ```
/// let mut session = cube::Session::new();
/// let error = session.run("joe = R;\nU jeo;").remove(1).unwrap_err();
/// assert_eq!(error.to_string(), "unknown name `jeo`");
/// assert_eq!(error.hint(), Some("did you mean `joe`?"));
/// assert_eq!((error.line(), error.column()), (2, 3));
/// assert_eq!(error.remark().excerpt(), ["U ", "jeo", ""]);
/// ```
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Box<Details>);

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub kind: ErrorKind,
    pub remark: Remark,
    pub notes: Vec<Remark>,
    /// The answers that a search had given when it was stopped.
    pub answers: Option<Vec<Found>>,
    /// The best sequence that was known then.
    pub best: Option<String>,
    /// The puzzle on which the statement would have made sense.
    pub puzzle: Option<&'static str>,
}

/// The sort of thing that went wrong.
///
/// ```
/// let error = cube::Session::new().run("solve (uf)+").remove(0).unwrap_err();
/// assert_eq!(error.kind(), cube::ErrorKind::Impossible);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a statement, or has two readings.
    Syntax,
    /// A name is not defined.
    UnknownName,
    /// The question has no answer, as for a state that no turning reaches.
    Impossible,
    /// A file cannot be read or written, or files are denied.
    File,
    /// One of the manual's limits was passed, or the memory ran out.
    Limit,
    /// The [`Watcher`](crate::Watcher) stopped the work.
    Stopped,
}

/// Why a file could not be read or written. The kind is not always `File`: it may have passed one of our
/// limits, or the user may have stopped the wait for it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct FileError {
    pub kind: ErrorKind,
    pub message: String,
}

/// An error of the system is one of a file, unless it says otherwise or memory ran out.
impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        error.downcast().unwrap_or_else(|error| {
            let is_limit = error.kind() == io::ErrorKind::OutOfMemory;
            FileError {
                kind: if is_limit { ErrorKind::Limit } else { ErrorKind::File },
                message: error.to_string(),
            }
        })
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, span: Span, message: impl fmt::Display) -> Error {
        let remark = Remark::new(span, message);
        Error(Box::new(Details { kind, remark, notes: Vec::new(), answers: None, best: None, puzzle: None }))
    }

    pub(crate) fn syntax(span: Span, message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Syntax, span, message)
    }

    pub(crate) fn unknown_name(span: Span, message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::UnknownName, span, message)
    }

    pub(crate) fn impossible(span: Span, message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Impossible, span, message)
    }

    pub(crate) fn limit(span: Span, message: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Limit, span, message)
    }

    pub(crate) fn with_hint(mut self, hint: impl fmt::Display) -> Error {
        self.0.remark.hint = Some(presentable(hint));
        self
    }

    pub(crate) fn with_any_hint(self, hint: Option<impl fmt::Display>) -> Error {
        match hint {
            Some(hint) => self.with_hint(hint),
            None => self,
        }
    }

    /// Gives the best known sequence as the hint. It is meant to be typed back, and so is not abridged.
    pub(crate) fn with_best_known(mut self, length: &str, moves: String) -> Error {
        self.0.remark.hint = Some(printable(&format!("the best known has {length}: {moves}")));
        self.0.best = Some(moves);
        self
    }

    /// Says that the statement is for another puzzle, which is built in.
    pub(crate) fn for_puzzle(mut self, puzzle: &'static Puzzle) -> Error {
        self.0.puzzle = Some(&puzzle.name);
        self.with_hint(format!("`puzzle {}` chooses that one", puzzle.name))
    }

    /// The name of the puzzle on which the statement would have made sense, as for a link to another.
    ///
    /// ```
    /// let error = cube::Session::new().run("https://alg.cubing.net/?puzzle=2x2x2&alg=R").remove(0).unwrap_err();
    /// assert_eq!(error.puzzle(), Some("2x2x2"));
    /// ```
    pub fn puzzle(&self) -> Option<&str> {
        self.0.puzzle
    }

    pub(crate) fn with_answers(mut self, answers: Vec<Found>) -> Error {
        if let Some(Found(first)) = answers.first() {
            self.0.best = Some(first.text.clone());
        }
        self.0.answers = Some(answers);
        self
    }

    /// The same error, said of one of several names.
    pub(crate) fn about(mut self, name: &str) -> Error {
        self.0.remark = self.0.remark.about(name);
        self
    }

    /// The sort of thing that went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The message and the hint, with all that is known of their place.
    pub fn remark(&self) -> &Remark {
        &self.0.remark
    }

    /// What to try instead, where there is something to say.
    pub fn hint(&self) -> Option<&str> {
        self.remark().hint()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.remark().line()
    }

    /// The column of the fault, from 1, in characters.
    pub fn column(&self) -> usize {
        self.remark().column()
    }

    /// The notes that the statement had before it failed, but for those that the watcher was told of.
    ///
    /// ```
    /// let error = cube::Session::new().run("(UF UR UB) nobody").remove(0).unwrap_err();
    /// assert_eq!(error.placed_notes().count(), 1);
    /// ```
    pub fn placed_notes(&self) -> impl Iterator<Item = &Remark> {
        self.0.notes.iter().filter(|note| !note.was_reported)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.remark().fmt(f)
    }
}

impl std::error::Error for Error {}
