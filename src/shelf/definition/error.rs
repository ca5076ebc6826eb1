//! Why a definition is refused, and where.

use std::fmt;

use crate::text::{printable, snippet};

/// A place in a definition.
#[derive(Clone, Debug)]
pub enum FilePart {
    Line(usize),
    /// The path of a field of JSON, such as `moves.U.EDGES`.
    Field(String),
}

#[derive(Debug)]
pub struct DefinitionError {
    cause: String,
    at: Option<FilePart>,
    is_limit: bool,
}

impl DefinitionError {
    pub(super) fn new(cause: impl Into<String>) -> DefinitionError {
        DefinitionError { cause: cause.into(), at: None, is_limit: false }
    }

    pub(super) fn limit(cause: String) -> DefinitionError {
        DefinitionError { is_limit: true, ..DefinitionError::new(cause) }
    }

    /// The first place that an error is given is the most exact, so that one stays.
    pub(super) fn at(mut self, at: &FilePart) -> DefinitionError {
        self.at.get_or_insert_with(|| at.clone());
        self
    }

    /// The definition may be sound, but it is too large.
    pub fn is_limit(&self) -> bool {
        self.is_limit
    }
}

impl fmt::Display for DefinitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.at {
            Some(FilePart::Line(line)) => write!(f, "line {line}: ")?,
            Some(FilePart::Field(path)) => write!(f, "at `{}`: ", printable(&snippet(path)))?,
            None => {}
        }
        f.write_str(&printable(&self.cause))
    }
}

impl std::error::Error for DefinitionError {}

/// Returns an error whose cause is written as for `format!`.
macro_rules! refuse {
    ($($cause:tt)+) => {
        return Err(DefinitionError::new(format!($($cause)+)))
    };
}
pub(super) use refuse;
