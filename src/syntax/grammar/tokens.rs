//! The pieces of any text, complete or not, for colouring and completion.

use super::pieces::{Piece, Rule, matched_length, pieces};
use crate::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Comment,
    String,
    /// A string that lacks its closing quote.
    OpenString,
    Moves,
    Cubicle,
    Word,
    Bracket,
    Semicolon,
}

/// The tokens in order. Spaces, numbers and signs lie between them.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, Span)> {
    let mut done = 0;
    // The text is read a window at a time, so that long text takes little memory.
    let windows = std::iter::from_fn(move || {
        let start = done;
        done += matched_length(Rule::window, &text[start..]);
        (done > start).then_some(start..done)
    });
    windows.flat_map(|window| {
        let pieces = pieces(Rule::tokens, &text[window.clone()]).into_iter().flatten().skip(1);
        pieces.map(move |Piece { rule, span }| {
            let token = match rule {
                Rule::comment => Token::Comment,
                Rule::string | Rule::address => Token::String,
                Rule::open_string => Token::OpenString,
                Rule::turns => Token::Moves,
                Rule::cubicle => Token::Cubicle,
                Rule::bracket => Token::Bracket,
                Rule::semicolon => Token::Semicolon,
                _ => Token::Word,
            };
            (token, window.start + span.start..window.start + span.end)
        })
    })
}
