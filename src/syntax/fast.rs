//! Plain runs such as `R U2 F'`, and `name = ` before them, read without pest. Scripts consist of little else.

use std::hint::select_unpredictable;

use super::{Node, Parser};
use crate::error::Span;
use crate::puzzle::Move;

impl Parser<'_, '_> {
    /// Moves past a plain `name = `, and gives the name.
    pub(super) fn plain_target(&mut self) -> Option<Span> {
        let length =
            self.rest().bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        let name = self.at..self.at + length;
        (self.uses_fast_path && length > 0 && self.rest()[length..].starts_with(" = "))
            .then(|| self.move_to(name.end + " = ".len()))
            .map(|()| name)
    }

    /// Reads the plain runs from `at` on, bare or in round brackets, and gives the place where they end.
    pub(super) fn plain_terms(&mut self, mut at: usize) -> usize {
        loop {
            let (first, is_bracketed) = (self.tree.moves.len(), self.tree.text[at..].starts_with('('));
            let start = at + usize::from(is_bracketed);
            let end = start + read_run(&self.tree.text[start..], &mut self.tree.moves);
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
            } else {
                self.push_moves(first);
            }
            at = end + length;
            self.term_end = self.tree.text[..at].trim_end().len();
        }
    }
}

/// Appends the moves that `text` starts with, and gives the bytes that they take.
///
/// It takes a move only where one space and another term follow, or a comma, a closing bracket or
/// the end. Nothing that comes after that could change the move.
pub fn read_run(text: &str, moves: &mut Vec<Move>) -> usize {
    /// By a move's second byte, its quarter turns and its length.
    static AFTER_LETTER: [(u8, u8); 256] = {
        let mut table = [(1, 1); 256];
        (table[b'2' as usize], table[b'\'' as usize]) = ((2, 2), (3, 2));
        table
    };
    static STARTS_TERM: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            // `i` may start `in`, which is no term.
            table[byte as usize] = matches!(byte, b'(' | b'A'..=b'Z' | b'a'..=b'h' | b'j'..=b'z');
            byte += 1;
        }
        table
    };
    let mut rest = text.as_bytes();
    loop {
        let [letter, second, third, fourth] = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
        let (quarters, length) = AFTER_LETTER[usize::from(second)];
        // Whether a move has a suffix cannot be predicted, so nothing branches on it.
        let [space, next] = select_unpredictable(length == 1, [second, third], [third, fourth]);
        let Some(turn) = Move::from_letter(letter.into()) else { break };
        let goes_on = matches!(space, b' ' | b'\n') && STARTS_TERM[usize::from(next)];
        if !goes_on && !matches!(space, b',' | b')') {
            break;
        }
        moves.push(turn.times(quarters));
        rest = &rest[usize::from(length) + usize::from(goes_on)..];
    }
    text.len() - rest.len()
}

/// The last few bytes, with the end of the text as a comma.
fn padded(rest: &[u8]) -> [u8; 4] {
    std::array::from_fn(|place| rest.get(place).copied().unwrap_or(b','))
}

#[cfg(test)]
mod tests {
    use crate::puzzle::testing::seeded;
    use crate::syntax::testing::fast_path_agrees_with_pest;
    use proptest::{collection::vec, prelude::*, sample::select};

    const PLAIN: &[&str] = &["R ", "U' ", "F2 ", "d ", "M' ", "x2 ", "Z\n", "b ", "u2\n", "(R U) ", "(F)"];
    const OTHER: &[&str] = &[
        "R", "U'", "f2", "3", "2", "'", " ", ",", "w", "i", "(", ")", "joe", "^2", ":", "x3", "_", "’",
        "# U\n", "joe = ", " = ", "=",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

        #[test]
        fn it_agrees_with_pest(parts in vec(prop_oneof![3 => select(PLAIN), 1 => select(OTHER)], 0..8)) {
            fast_path_agrees_with_pest(parts.concat().trim());
        }
    }
}
