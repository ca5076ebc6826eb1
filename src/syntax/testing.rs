//! What the fuzzer and the property tests ask of the parser.

use super::{Parser, Vocabulary};
use crate::error::{Error, Span};

/// No names and no commands.
struct Empty;

impl Vocabulary for Empty {
    fn defines(&self, _: &str) -> bool {
        false
    }

    fn is_command(&self, _: &str) -> bool {
        false
    }

    fn misplaced(&self, _: &str, _: &Span) -> Option<Error> {
        None
    }

    fn usage(&self, word: &str, span: &Span) -> Error {
        Error::new(span.clone(), word)
    }

    fn advice(&self, _: &str, _: &Span) -> Option<String> {
        None
    }
}

/// A list of expressions gives the same tree or the same error, with the fast path and without.
pub fn fast_path_agrees_with_pest(text: &str) {
    let read = |uses_fast_path| {
        let mut parser = Parser::new(text, &Empty);
        parser.uses_fast_path = uses_fast_path;
        let list = parser.list(&[]);
        let tree = list.and_then(|list| Ok((list, parser.finish()?)));
        format!("{tree:?}")
    };
    assert_eq!(read(true), read(false), "{text:?}");
}
