//! What a word means: moves, a reserved word, or a name.

use pest::Parser;

use super::commands;
use super::grammar::{Grammar, Rule};
use crate::puzzle::Move;
use crate::text::snippet;

/// The moves of a `run` that the grammar has matched.
pub(super) fn read_run(run: &str) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::with_capacity(run.len() / 2 + 1);
    let mut characters = run.chars().peekable();
    while let Some(character) = characters.next() {
        match (Move::from_letter(character), moves.last_mut()) {
            (Some(turn), _) => moves.push(turn),
            (None, Some(last)) if !character.is_whitespace() => {
                *last = match character {
                    'w' => last.widened(),
                    '0'..='9' => {
                        let digits = std::iter::from_fn(|| characters.next_if(char::is_ascii_digit));
                        let quarters = |count: u8, digit: char| (count * 10 + (digit as u8 - b'0')) % 4;
                        last.times(digits.fold(quarters(0, character), quarters))
                    }
                    _ => last.inverse(),
                }
            }
            _ => {}
        }
    }
    moves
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
