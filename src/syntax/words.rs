//! What a word means: moves, a reserved word, or a name.

use pest::Parser;

use super::commands;
use super::grammar::{Grammar, Rule};
use crate::puzzle::Move;
use crate::text::snippet;

/// The moves of a `run` that the grammar has matched.
pub(super) fn read_run(run: &str) -> Vec<Move> {
    let mut moves = Vec::with_capacity(run.len() / 2 + 1);
    let mut rest = run;
    while !rest.is_empty() {
        let (turn, length) = read_common_turn(rest.as_bytes()).unwrap_or_else(|| read_turn(rest));
        moves.extend(turn);
        rest = &rest[length..];
    }
    moves
}

/// A letter, perhaps `2` or `'`, and a space, with no branch on which: that could not be predicted.
fn read_common_turn(bytes: &[u8]) -> Option<(Option<Move>, usize)> {
    let &[letter, second, ..] = bytes else { return None };
    let (half, prime) = (u8::from(second == b'2'), u8::from(second == b'\''));
    let length = usize::from(2 + half + prime);
    let turn = Move::from_letter(letter.into()).filter(|_| bytes.get(length - 1) == Some(&b' '))?;
    Some((Some(turn.times(1 + half + 2 * prime)), length))
}

/// The move that `text` starts with, if any, and the bytes up to the next one.
fn read_turn(text: &str) -> (Option<Move>, usize) {
    let mut characters = text.chars();
    let turn = characters.next().and_then(Move::from_letter);
    let rest = characters.as_str();
    let suffixes = &rest[..rest.find(|next| Move::from_letter(next).is_some()).unwrap_or(rest.len())];
    let length = text.len() - rest.len() + suffixes.len();
    let (turn, suffixes) = match suffixes.strip_prefix('w') {
        Some(suffixes) => (turn.map(Move::widened), suffixes),
        None => (turn, suffixes),
    };
    // All that is left is numbers with signs of inversion between them.
    let numbers = suffixes.trim_end().split(|sign: char| !sign.is_ascii_digit()).enumerate();
    let apply = |turn: Move, (place, number): (usize, &str)| {
        let quarters =
            number.bytes().map(|digit| digit - b'0').reduce(|count, digit| (count * 10 + digit) % 4);
        if place == 0 { turn } else { turn.inverse() }.times(quarters.unwrap_or(1))
    };
    (turn.map(|turn| numbers.fold(turn, apply)), length)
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
