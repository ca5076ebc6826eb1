//! Matches the rules for a term by hand, where the text is in the notation that nearly all scripts keep to:
//! moves, names, brackets and powers, in ASCII and without comments. That is many times as fast as pest.
//!
//! It gives pest's pieces, except that a run of plain moves is one piece. Wherever it is not sure, it leaves the
//! term to pest. A property test and the fuzzer check that both lead to the same tree.

use std::collections::VecDeque;

use super::pieces::{Piece, Rule};
use super::plain_run::read_run;
use super::words::is_plainly_a_word;
use crate::puzzle::{Move, Puzzle};

/// Appends the pieces that `rule` matches at `start`, and gives their end. If it is not sure, it appends nothing.
pub fn match_by_hand(
    rule: Rule,
    text: &str,
    start: usize,
    puzzle: &Puzzle,
    pieces: &mut VecDeque<Piece>,
) -> Option<usize> {
    let (before, mut matcher) =
        (pieces.len(), Matcher { text, at: start, is_the_cube: puzzle.is_the_cube(), pieces });
    let end = matcher.read(rule).map(|()| matcher.at);
    if end.is_none() {
        pieces.truncate(before);
    }
    end
}

struct Matcher<'a> {
    text: &'a str,
    at: usize,
    is_the_cube: bool,
    pieces: &'a mut VecDeque<Piece>,
}

impl<'a> Matcher<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.rest().trim_ascii_start().len();
    }

    fn take(&mut self, rule: Rule, length: usize) {
        self.pieces.push_back(Piece { rule, span: self.at..self.at + length });
        self.at += length;
    }

    fn read(&mut self, rule: Rule) -> Option<()> {
        self.skip_spaces();
        match (rule, self.rest().as_bytes()) {
            (Rule::round_end, [b')', ..]) => self.closer(Rule::close),
            (Rule::square_end, [b']', ..]) => self.closer(Rule::close_square),
            (Rule::round_end | Rule::square_end, _) => None,
            (Rule::first_term, _) => self.term(),
            (_, [b':', ..]) => self.link(Rule::colon),
            (Rule::next_in_square, [b',', ..]) => self.link(Rule::comma),
            // No term follows, so the match is empty.
            (_, [] | [b')' | b']' | b',' | b'=' | b'>', ..]) => Some(()),
            _ => self.term(),
        }
    }

    fn link(&mut self, rule: Rule) -> Option<()> {
        self.take(rule, 1);
        self.skip_spaces();
        self.term()
    }

    fn closer(&mut self, rule: Rule) -> Option<()> {
        self.take(rule, 1);
        self.suffixes(rule)
    }

    fn term(&mut self) -> Option<()> {
        match self.rest().as_bytes() {
            [b'(', inside @ ..] if holds_terms(inside) => self.take(Rule::open, 1),
            [b'[', inside @ ..] if holds_terms(inside) => self.take(Rule::open_square, 1),
            _ if self.is_the_cube => return self.run().or_else(|| self.word()),
            _ => return self.word(),
        }
        Some(())
    }

    fn run(&mut self) -> Option<()> {
        // In `(A)3x` the move gets a note, and so needs a piece of its own.
        let follows_a_number = self.text[..self.at].ends_with(|last: char| last.is_ascii_digit());
        let length = self.rest()[..read_run(self.rest(), |_| {})].trim_ascii_end().len();
        (length > 0 && !follows_a_number).then(|| self.take(Rule::moves, length))
    }

    fn word(&mut self) -> Option<()> {
        let length =
            self.rest().bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
        let rule = match &self.rest()[..length] {
            "in" | "http" | "https" => return None,
            word if !self.is_the_cube => {
                word.contains(|sign: char| !sign.is_ascii_digit()).then_some(Rule::token)?
            }
            word if is_one_move(word) => Rule::moves,
            word if is_plainly_a_word(word) => Rule::word,
            _ => return None,
        };
        self.take(rule, length);
        self.suffixes(rule)
    }

    /// Reads any digits and primes, and then any `^2` or `^-1`, after a piece of this rule.
    fn suffixes(&mut self, after: Rule) -> Option<()> {
        let mut rest = self.rest().trim_start_matches(|next: char| next.is_ascii_digit() || next == '\'');
        if let Some(power) = rest.strip_prefix("^-").or(rest.strip_prefix('^'))
            && power.starts_with(|next: char| next.is_ascii_digit())
        {
            rest = power.trim_start_matches(|next: char| next.is_ascii_digit());
        }
        let length = self.rest().len() - rest.len();
        if length > 0 {
            self.take(Rule::suffixes, length);
        }
        let ends_the_term = match rest.trim_ascii_start().as_bytes() {
            // After anything but a move, `x3` is refused.
            [b'x' | b'X', ..] => matches!(after, Rule::moves | Rule::token),
            [next, ..] => next.is_ascii_alphabetic() || b"()[],:=>".contains(next),
            [] => true,
        };
        ends_the_term.then_some(())
    }
}

/// Whether a bracket with this text after it is surely no cycle, count or string.
fn holds_terms(inside: &[u8]) -> bool {
    let is_of_a_cubicle = |letter: &u8| b"udlrfbc".contains(&letter.to_ascii_lowercase());
    match inside {
        [first, second, ..] if is_of_a_cubicle(first) && is_of_a_cubicle(second) => false,
        [first, ..] => first.is_ascii_alphabetic() || matches!(first, b'(' | b'['),
        [] => false,
    }
}

fn is_one_move(word: &str) -> bool {
    match word.trim_end_matches(|last: char| last.is_ascii_digit()).as_bytes() {
        [letter] => Move::from_letter(char::from(*letter)).is_some(),
        [face, b'w'] => b"URFDLB".contains(face),
        _ => false,
    }
}
