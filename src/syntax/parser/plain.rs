//! The fast path: plain runs such as `R U2 (F' D)`, and `name = ` before them, read without pest.
//!
//! Scripts consist of little else. A property test and the fuzzer check that pest gives the same tree.

use super::cursor::Parser;
use crate::error::Span;
use crate::syntax::grammar::read_plain_term;
use crate::syntax::script::MAX_NESTING;
use crate::syntax::tree::Node;

impl Parser<'_, '_> {
    /// Moves past a plain `name = `, and gives the name.
    pub(super) fn plain_target(&mut self) -> Option<Span> {
        let length =
            self.rest().bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        let name = self.at..self.at + length;
        if !self.uses_fast_path || length == 0 || !self.rest()[length..].starts_with(" = ") {
            return None;
        }
        self.move_to(name.end + " = ".len());
        Some(name)
    }

    /// Reads the plain runs from `at` on, bare or in round brackets, and gives the place where they end.
    pub(super) fn plain_terms(&mut self, mut at: usize) -> usize {
        loop {
            let (first, rest) = (self.tree.moves.len(), &self.tree.text[at..]);
            // The error for one bracket too many is left to the other path.
            if self.depth == MAX_NESTING {
                return at;
            }
            let Some(length) = read_plain_term(rest, &mut self.tree.moves) else { return at };
            self.term_end = at + rest[..length].trim_end().len();
            if rest.starts_with('(') {
                self.push(Node::Open);
                self.push_moves(first);
                self.push(Node::Close);
                self.bare_bracket = Some(at..self.term_end);
            } else {
                self.push_moves(first);
            }
            at += length;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::testing::seeded;
    use crate::syntax::testing::fast_path_agrees_with_pest;
    use proptest::{collection::vec, prelude::*, sample::select};

    const PLAIN: &[&str] = &["R ", "U' ", "F2 ", "d ", "M' ", "x2 ", "Z\n", "b ", "u2\n", "(R U) ", "(F)"];
    const OTHER: &[&str] = &[
        "R", "U'", "f2", "3", "2", "'", " ", ",", "w", "i", "(", ")", "joe", "^2", ":", "x3", "_", "’",
        "# U\n", "joe = ", " = ", "=", " after ",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

        #[test]
        fn it_agrees_with_pest(parts in vec(prop_oneof![3 => select(PLAIN), 1 => select(OTHER)], 0..8)) {
            fast_path_agrees_with_pest(parts.concat().trim());
        }
    }
}
