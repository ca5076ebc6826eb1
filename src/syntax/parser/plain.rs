//! The fast path: plain runs such as `R U2 (F' D)`, and `name = ` before them, read without pest.
//!
//! Scripts consist of little else. A property test and the fuzzer check that pest gives the same tree.

use super::cursor::Parser;
use crate::error::Span;
use crate::syntax::grammar::read_run;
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
            let (first, is_bracketed) = (self.tree.moves.len(), self.tree.text[at..].starts_with('('));
            let start = at + usize::from(is_bracketed);
            let end = start + read_run(&self.tree.text[start..], &mut self.tree.moves);
            // This is how many bytes close the term, if what follows cannot change it.
            let length = match self.tree.text.as_bytes()[end..] {
                _ if end == start => None,
                _ if !is_bracketed => Some(0),
                [b')'] | [b')', b'(' | b')', ..] => Some(1),
                // `(A) x3` is refused, so a rotation is left to pest.
                [b')', b' ', b'(' | b'B' | b'D' | b'F' | b'L' | b'R' | b'U', ..] => Some(2),
                _ => None,
            };
            let Some(length) = length else {
                self.tree.moves.truncate(first);
                return at;
            };
            if is_bracketed {
                self.push(Node::Open);
                self.push_moves(first);
                self.push(Node::Close);
                self.bare_bracket = Some(at..end + 1);
            } else {
                self.push_moves(first);
            }
            at = end + length;
            self.term_end = self.tree.text[..at].trim_end().len();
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
