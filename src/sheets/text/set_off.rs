//! Labels with no colon after them, which only spaces, a full stop or brackets set off from the algorithm.

use super::algorithm::{self, Certainty, Commas};
use super::words::{is_case_number, is_move_word, words};
use crate::puzzle::{Puzzle, Sticker};
use crate::sheets::reader::Reader;
use crate::syntax::is_prime;

/// No label is longer than this many bytes.
const LONGEST: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LabelMark {
    Spaces,
    FullStop,
    Brackets,
}

/// The marks that set off labels in some list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LabelMarks([bool; 3]);

impl LabelMarks {
    pub const NONE: LabelMarks = LabelMarks([false; 3]);

    pub fn of(is_used: impl Fn(LabelMark) -> bool) -> LabelMarks {
        LabelMarks([LabelMark::Spaces, LabelMark::FullStop, LabelMark::Brackets].map(is_used))
    }

    pub fn accept(self, set_off: &SetOff) -> bool {
        self.0[set_off.mark as usize]
    }
}

/// A line, as a label and an algorithm.
pub struct SetOff<'a> {
    pub mark: LabelMark,
    pub label: &'a str,
    pub rest: &'a str,
    /// The label could also be the first moves.
    pub reads_as_moves: bool,
}

impl<'a> SetOff<'a> {
    pub fn find(text: &'a str, reader: &Reader) -> Option<SetOff<'a>> {
        let is_algorithm =
            |rest: &str| algorithm::read(rest, Commas::Unknown, reader).is_at_least(Certainty::Short);
        let (mark, label, rest) =
            splits(text).find(|&(_, label, rest)| is_label(label, reader.puzzle) && is_algorithm(rest))?;
        let reads_as_moves = is_move_word(label, reader.puzzle) || is_case_number(label);
        Some(SetOff { mark, label, rest, reads_as_moves })
    }
}

/// The first few ways to cut a text in two at a mark.
fn splits(text: &str) -> impl Iterator<Item = (LabelMark, &str, &str)> {
    let start = &text[..text.floor_char_boundary(LONGEST)];
    let in_brackets = start.find([')', ']']).filter(|_| text.starts_with(['(', '[']));
    let in_brackets = in_brackets.map(|end| (LabelMark::Brackets, &text[1..end], &text[end + 1..]));
    let others = start.char_indices().filter_map(move |(at, sign)| {
        let (label, rest) = (&text[..at], &text[at + sign.len_utf8()..]);
        let is_before_space = rest.starts_with(char::is_whitespace);
        match sign {
            _ if label.ends_with(char::is_whitespace) => None,
            '.' if is_before_space => Some((LabelMark::FullStop, label, rest)),
            _ if sign == '\t' || sign.is_whitespace() && is_before_space => {
                Some((LabelMark::Spaces, label, rest))
            }
            _ => None,
        }
    });
    in_brackets.into_iter().chain(others).take(3).map(|(mark, label, rest)| (mark, label, rest.trim_start()))
}

/// A label has at most one word of notation, and that is none of the turns that often stand before an algorithm.
fn is_label(text: &str, puzzle: &Puzzle) -> bool {
    let is_notation = |word: &&str| is_move_word(word, puzzle) || Sticker::spelled(word).is_some();
    let is_first_turn = matches!(text.trim_matches(['(', ')', '[', ']', '2']), "U" | "d" | "x" | "y" | "z");
    text.contains(char::is_alphanumeric)
        && !text.contains(|sign: char| ":=,".contains(sign) || is_prime(sign))
        && !is_first_turn
        && words(text).filter(is_notation).count() < 2
}
