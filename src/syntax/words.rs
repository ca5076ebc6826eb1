//! What a word means: moves, a reserved word, or a name.

use std::hint::select_unpredictable;

use pest::Parser;

use super::commands;
use super::grammar::{Grammar, Rule};
use crate::puzzle::Move;
use crate::text::snippet;

/// The moves of a `run` that the grammar has matched.
pub(super) fn read_run(run: &str) -> Vec<Move> {
    let mut moves = Vec::with_capacity(run.len() / 2 + 1);
    let mut done = 0;
    while done < run.len() {
        let (turn, length) =
            read_common_turn(&run.as_bytes()[done..]).unwrap_or_else(|| read_turn(&run[done..]));
        moves.push(turn);
        done += length;
    }
    moves
}

/// A letter, perhaps `2` or `'`, and one space, with no branch on which: that could not be predicted.
fn read_common_turn(bytes: &[u8]) -> Option<(Move, usize)> {
    /// By a move's second byte, its quarter turns and its length with the space.
    static AFTER_LETTER: [(u8, u8); 256] = {
        let mut table = [(1, 2); 256];
        (table[b'2' as usize], table[b'\'' as usize]) = ((2, 3), (3, 3));
        table
    };
    let &[letter, second, third, fourth, ..] = bytes else { return None };
    let (count, length) = AFTER_LETTER[usize::from(second)];
    let [space, next] = select_unpredictable(length == 2, [second, third], [third, fourth]);
    let turn = Move::from_letter(letter.into()).filter(|_| space == b' ' && (b'A'..=b'z').contains(&next))?;
    Some((turn.times(count), length.into()))
}

/// The move that `text` starts with, and the bytes up to the next one.
#[inline(never)]
fn read_turn(text: &str) -> (Move, usize) {
    let (letter, rest) = text.split_at(1);
    let turn = letter.chars().find_map(Move::from_letter).expect("a run has only moves and their suffixes");
    let suffixes = &rest[..rest.find(|next| Move::from_letter(next).is_some()).unwrap_or(rest.len())];
    let length = letter.len() + suffixes.len();
    let (turn, suffixes) = match suffixes.strip_prefix('w') {
        Some(suffixes) => (turn.widened(), suffixes),
        None => (turn, suffixes),
    };
    // All that is left is numbers with signs of inversion between them.
    let numbers = suffixes.trim_end().split(|sign: char| !sign.is_ascii_digit()).enumerate();
    let apply = |turn: Move, (place, number): (usize, &str)| {
        let quarters =
            number.bytes().map(|digit| digit - b'0').reduce(|count, digit| (count * 10 + digit) % 4);
        if place == 0 { turn } else { turn.inverse() }.times(quarters.unwrap_or(1))
    };
    (numbers.fold(turn, apply), length)
}

/// The moves of a text that holds nothing else, as in a symbol file.
pub fn plain_moves(text: &str) -> Option<Vec<Move>> {
    let mut run = Grammar::parse(Rule::plain_moves, text).ok()?;
    Some(run.next().map_or(Vec::new(), |run| read_run(run.as_str())))
}

/// The rule that reads all of `text` as one word.
fn reading(text: &str) -> Option<Rule> {
    let pair = Grammar::parse(Rule::lone_word, text).ok()?.next()?;
    (pair.as_str().len() == text.len()).then_some(pair.as_rule())
}

pub fn is_moves(word: &str) -> bool {
    reading(word) == Some(Rule::run)
}

/// A word without the digits at its end, and those digits.
pub fn split_power(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(|last: char| last.is_ascii_digit()).len())
}

pub(super) fn is_cubicle(word: &str) -> bool {
    word.len() <= 3 && reading(word) == Some(Rule::cubicle)
}

/// Why a word cannot be a name.
#[derive(Debug, thiserror::Error)]
#[error("`{word}` cannot be a name: {reason}")]
pub struct BadName {
    word: String,
    reason: String,
    /// A name like it that would do.
    pub instead: String,
}

pub fn check_name(word: &str) -> Result<(), BadName> {
    let (reason, instead) = match reading(word) {
        Some(Rule::word) if commands::find(word).is_none() => return Ok(()),
        Some(Rule::word) => ("it is a word of the language".to_owned(), format!("my_{}", snippet(word))),
        Some(Rule::cubicle) => ("it is a cubicle".to_owned(), format!("{word}_alg")),
        Some(_) => {
            let moves: Vec<String> = read_run(word).iter().take(50).map(Move::to_string).collect();
            let noun = if moves.len() == 1 { "move" } else { "moves" };
            (
                format!("it reads as the {noun} `{}`", snippet(&moves.join(" "))),
                format!("{}_perm", snippet(word)),
            )
        }
        None => (
            "a name is letters, digits and `_`, and starts with no digit".to_owned(),
            format!("alg_{}", snippet(word)),
        ),
    };
    Err(BadName { word: snippet(word), reason, instead })
}
