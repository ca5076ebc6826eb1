//! What went wrong, or deserves a remark, and where.

use std::fmt;
use std::ops::Range;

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

/// A message about a place in a statement. Its text is safe to show.
#[derive(Clone, Debug)]
pub struct Remark {
    pub message: String,
    pub hint: Option<String>,
    pub span: Span,
    /// Only a few notes of one kind are shown, and then their count.
    pub kind: Option<&'static str>,
}

impl Remark {
    pub fn new(span: Span, message: impl fmt::Display) -> Remark {
        Remark { message: presentable(message), hint: None, span, kind: None }
    }
}

pub fn presentable(text: impl fmt::Display) -> String {
    printable(&abridged(&text.to_string(), 600))
}

/// Why a statement failed.
///
/// ```
/// let mut session = cube::Session::new();
/// let error = session.run("joe = R;\nU jeo;").remove(1).unwrap_err();
/// assert_eq!(error.to_string(), "unknown name `jeo`");
/// assert_eq!(error.hint(), Some("did you mean `joe`?"));
/// assert_eq!((error.line(), error.column()), (2, 3));
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    remark: Remark,
    position: Position,
    kind: ErrorKind,
    /// What a search had found when it was stopped, as a list in JSON.
    answers: Option<String>,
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

impl Error {
    pub(crate) fn new(span: Span, message: impl fmt::Display) -> Error {
        let remark = Remark::new(span, message);
        Error(Box::new(Details {
            remark,
            position: Position::START,
            kind: ErrorKind::Impossible,
            answers: None,
        }))
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Error {
        self.0.kind = kind;
        self
    }

    pub(crate) fn with_hint(mut self, hint: impl fmt::Display) -> Error {
        self.0.remark.hint = Some(presentable(hint));
        self
    }

    pub(crate) fn with_any_hint(self, hint: Option<impl fmt::Display>) -> Error {
        hint.into_iter().fold(self, Error::with_hint)
    }

    /// With a hint that is meant to be typed back, and so is not abridged.
    pub(crate) fn with_whole_hint(mut self, hint: Option<String>) -> Error {
        self.0.remark.hint = hint.as_deref().map(printable);
        self
    }

    pub(crate) fn with_answers(mut self, answers: String) -> Error {
        self.0.answers = Some(answers).filter(|_| self.kind() == ErrorKind::Stopped);
        self
    }

    pub(crate) fn answers(&self) -> Option<&str> {
        self.0.answers.as_deref()
    }

    /// The same error, said of one of several names.
    pub(crate) fn named(mut self, name: &str) -> Error {
        self.0.remark.message = presentable(format!("{name}: {self}"));
        self
    }

    pub(crate) fn placed_at(mut self, position: Position) -> Error {
        self.0.position = position;
        self
    }

    pub(crate) fn remark(&self) -> &Remark {
        &self.0.remark
    }

    /// The sort of thing that went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What to try instead, where there is something to say.
    pub fn hint(&self) -> Option<&str> {
        self.remark().hint.as_deref()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.0.position.line
    }

    /// The column of the fault, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.position.column
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.remark().message)
    }
}

impl std::error::Error for Error {}

/// Gives a lower layer's error its place in the statement.
pub trait At<T> {
    fn at(self, span: &Span) -> Result<T, Error>;
}

impl<T, E: fmt::Display> At<T> for Result<T, E> {
    fn at(self, span: &Span) -> Result<T, Error> {
        self.map_err(|cause| Error::new(span.clone(), cause))
    }
}
