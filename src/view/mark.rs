//! What a stretch of text means, so that each program can colour it in its own way.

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
    /// A sticker in the colour of the face that has this letter, one of `URFDLB`.
    Sticker(char),
}
