//! What the fuzzer and the property tests ask of the parser.

use std::fmt::Debug;

use super::cursor::{Parser, Until};
use super::vocabulary::Vocabulary;
use crate::error::{Error, Span};
use crate::puzzle::{Kind, Operator, Puzzle};
use crate::shelf;
use crate::syntax::tree::{Clause, Function};

/// A vocabulary with no names and no words of the language.
struct Empty(&'static Puzzle);

impl Vocabulary for Empty {
    fn puzzle(&self) -> &'static Puzzle {
        self.0
    }

    fn defines(&self, _: &str) -> bool {
        false
    }

    fn names_a_group(&self, _: &str) -> bool {
        false
    }

    fn is_condition(&self, _: &str) -> bool {
        false
    }

    fn is_command(&self, _: &str) -> bool {
        false
    }

    fn is_infix(&self, word: &str) -> bool {
        word == "after"
    }

    fn exchanges(&self, _: Kind, letters: &str) -> Result<Operator, String> {
        Err(letters.into())
    }

    fn function(&self, _: &str) -> Option<Function> {
        None
    }

    fn clause(&self, _: &str) -> Option<&'static Clause> {
        None
    }

    fn commands_taking(&self, _: &Clause) -> Vec<&'static str> {
        Vec::new()
    }

    fn misplaced(&self, _: &str, _: &Span) -> Option<Error> {
        None
    }

    fn usage(&self, word: &str, span: &Span) -> Error {
        Error::syntax(span.clone(), word)
    }

    fn advice(&self, _: &str, _: &Span) -> Option<String> {
        None
    }
}

/// A statement, and a list of expressions, give the same tree or the same error with the fast path and without.
pub fn fast_path_agrees_with_pest(text: &str) {
    fn outcome<T: Debug>(
        text: &str,
        words: &Empty,
        is_fast: bool,
        read: fn(&mut Parser) -> Result<T, Error>,
    ) -> String {
        let mut parser = Parser::new(text, words);
        parser.stream.knows_common_notation = is_fast;
        format!("{:?}", read(&mut parser).and_then(|read| Ok((read, parser.finish()?))))
    }
    for name in ["3x3x3", "5x5x5"] {
        let words = Empty(shelf::named(name).expect("it is built in"));
        let both = |is_fast| {
            [
                outcome(text, &words, is_fast, |parser| parser.statement()),
                outcome(text, &words, is_fast, |parser| parser.list(Until::End)),
            ]
        };
        assert_eq!(both(true), both(false), "{text:?} on the {name}");
    }
}
