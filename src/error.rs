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
}

impl Remark {
    pub fn new(span: Span, message: impl fmt::Display) -> Remark {
        Remark { message: presentable(message), hint: None, span }
    }
}

fn presentable(text: impl fmt::Display) -> String {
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
pub struct Error(Box<(Remark, Position)>);

impl Error {
    pub(crate) fn new(span: Span, message: impl fmt::Display) -> Error {
        Error(Box::new((Remark::new(span, message), Position::START)))
    }

    pub(crate) fn with_hint(mut self, hint: impl fmt::Display) -> Error {
        self.0.0.hint = Some(presentable(hint));
        self
    }

    pub(crate) fn with_any_hint(self, hint: Option<impl fmt::Display>) -> Error {
        hint.into_iter().fold(self, Error::with_hint)
    }

    /// The same error, where the text that it was found in starts at `offset`.
    pub(crate) fn shifted(mut self, offset: usize) -> Error {
        let span = &mut self.0.0.span;
        *span = span.start + offset..span.end + offset;
        self
    }

    pub(crate) fn placed_at(mut self, position: Position) -> Error {
        self.0.1 = position;
        self
    }

    pub(crate) fn remark(&self) -> &Remark {
        &self.0.0
    }

    /// What to try instead, where there is something to say.
    pub fn hint(&self) -> Option<&str> {
        self.remark().hint.as_deref()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.0.1.line
    }

    /// The column of the fault, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.1.column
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
