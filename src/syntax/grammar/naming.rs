//! Which words can be the user's names.

use super::move_words::reads_as_moves;
use super::pieces::{Rule, matched_length};
use super::words::{is_plainly_a_word, plain_moves, reading};
use crate::puzzle::{Move, Puzzle};
use crate::text::snippet;

/// The words that cannot be names. This list is frozen: a word that the language gains is an ordinary
/// name wherever the user has defined it, so that no script or symbol file ever stops working.
pub const RESERVED: [&str; 24] = [
    "Identity", "last", "mirror", "upright", "state", "exact", "moves", "show", "facelets", "draw", "list",
    "forget", "load", "save", "group", "in", "solve", "scramble", "shortest", "fold", "unfold", "help",
    "quit", "exit",
];

/// Why a word cannot be a name.
#[derive(Debug, thiserror::Error)]
#[error("`{word}` cannot be a name: {reason}")]
pub struct BadName {
    word: String,
    reason: String,
    /// A name like it that would do.
    pub instead: String,
}

pub fn check_name(puzzle: &Puzzle, word: &str) -> Result<(), BadName> {
    let (reason, instead) = match reading_on(puzzle, word) {
        Some(Rule::word) if !RESERVED.contains(&word) => return Ok(()),
        Some(Rule::word) => ("it is a word of the language".to_owned(), format!("my_{}", snippet(word))),
        Some(Rule::cubicle) => ("it is a cubicle".to_owned(), format!("{word}_alg")),
        Some(_) => (format!("it reads as {}", as_moves(puzzle, word)), format!("{}_perm", snippet(word))),
        None => (
            "a name is letters, digits and `_`, and starts with no digit".to_owned(),
            format!("alg_{}", snippet(word)),
        ),
    };
    Err(BadName { word: snippet(word), reason, instead })
}

/// Whether all of `text` is letters, digits and `_`, and starts with no digit.
pub fn is_a_word(text: &str) -> bool {
    !text.is_empty() && matched_length(Rule::word, text) == text.len()
}

fn reading_on(puzzle: &Puzzle, word: &str) -> Option<Rule> {
    if puzzle.is_the_cube() {
        if is_plainly_a_word(word) { Some(Rule::word) } else { reading(word) }
    } else if reads_as_moves(puzzle, word) {
        Some(Rule::moves)
    } else {
        let is_cubicle = puzzle.layout.spot_spelled(word).is_some();
        is_a_word(word).then_some(if is_cubicle { Rule::cubicle } else { Rule::word })
    }
}

fn as_moves(puzzle: &Puzzle, word: &str) -> String {
    if !puzzle.is_the_cube() {
        return format!("moves of the puzzle `{}`", puzzle.name);
    }
    let moves: Vec<String> =
        plain_moves(word).unwrap_or_default().iter().take(50).map(Move::to_string).collect();
    let noun = if moves.len() == 1 { "move" } else { "moves" };
    format!("the {noun} `{}`", snippet(&moves.join(" ")))
}
