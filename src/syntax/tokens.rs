//! The pieces of any text, complete or not, for colouring and completion.

use pest::Parser;

use super::commands;
use super::grammar::{Grammar, Rule, span};
use super::tree::Spanned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Comment,
    String,
    /// A string that lacks its closing quote.
    OpenString,
    Moves,
    Cubicle,
    Reserved,
    Name,
    Bracket,
    Semicolon,
}

/// The tokens in order. Spaces, numbers and signs lie between them.
pub fn tokens(text: &str) -> impl Iterator<Item = Spanned<Token>> {
    Grammar::parse(Rule::tokens, text).into_iter().flatten().map(|pair| {
        let value = match pair.as_rule() {
            Rule::comment => Token::Comment,
            Rule::string => Token::String,
            Rule::open_string => Token::OpenString,
            Rule::run => Token::Moves,
            Rule::cubicle => Token::Cubicle,
            Rule::bracket => Token::Bracket,
            Rule::semicolon => Token::Semicolon,
            _ if commands::find(pair.as_str()).is_some() => Token::Reserved,
            _ => Token::Name,
        };
        Spanned { value, span: span(&pair) }
    })
}
