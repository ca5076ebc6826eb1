//! A goal that is written as a list of conditions.

mod cube;
mod list;
mod other_puzzles;
mod words;

pub use cube::Conditions;
pub use list::{read_ignored, respelled};
pub use other_puzzles::OtherConditions;
pub use words::{GOAL_WORDS, word_without};

use crate::error::{Error, Span};
use crate::puzzle::{Permutation, Puzzle, recast};
use crate::search::Goal;

/// The goal whose conditions are at `list`.
pub fn read_goal<P: Permutation>(puzzle: &'static Puzzle, text: &str, list: Span) -> Result<Goal<P>, Error> {
    Ok(match P::IS_OF_THE_CUBE {
        true => recast(Conditions::read(text, list)?.goal()),
        false => OtherConditions::read(puzzle, text, list)?.goal(),
    })
}
