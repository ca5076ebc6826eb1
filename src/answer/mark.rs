//! What a stretch of text means, so that each program can colour it in its own way.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::puzzle::Colour;

/// The meaning of a stretch of text, in a line that is being typed or in an answer.
///
/// [`Session::colour`](crate::Session::colour) and [`Outcome::write_text`](crate::Outcome::write_text) have examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing in particular.
    Plain,
    /// Moves, such as `R U'`.
    Moves,
    /// A word of the language.
    Keyword,
    /// Any other word.
    Name,
    /// A place for a piece, such as `urf`.
    Cubicle,
    /// A string, or a link.
    Quoted,
    /// A comment.
    Comment,
    /// The bracket at the cursor, or its partner.
    MatchingBracket,
    /// A sticker of this colour.
    Sticker(Colour),
    /// The `@1` that shows where an insertion goes.
    Insertion,
    /// A paragraph or an empty line of `help`. A narrow screen may break its lines elsewhere.
    Prose,
    /// The first cell of a row in a table of `help`.
    Term,
    /// Another cell of that row. A narrow screen may wrap these beside the first.
    Cell,
}

/// Text in stretches, each with its meaning. Its JSON is the text alone.
#[derive(Clone, Debug, Default)]
pub struct MarkedText(pub Vec<(Mark, String)>);

impl MarkedText {
    pub fn and(mut self, mark: Mark, text: impl Into<String>) -> MarkedText {
        self.0.push((mark, text.into()));
        self
    }
}

impl From<String> for MarkedText {
    fn from(text: String) -> MarkedText {
        MarkedText(vec![(Mark::Plain, text)])
    }
}

impl fmt::Display for MarkedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}

impl Serialize for MarkedText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
