//! Notices a sheet whose moves belong to another puzzle.

use std::cmp::Reverse;

use super::notes::Note;
use super::survey::Seen;
use super::table::{Role, Table};
use super::text::{Certainty, has_the_move, is_like_a_turn, words};
use crate::puzzle::Puzzle;
use crate::shelf;
use crate::text::snippet;

/// So many cells decide which puzzle is named.
const SAMPLE: usize = 20;

/// Names the first built-in puzzle of those that have the moves of the most cells that this one cannot read.
pub fn note(table: &Table, cells: &[Seen], roles: &[Role], present: &Puzzle) -> Option<Note> {
    let reads = |seen: &Seen, puzzle: &Puzzle| turns(seen).all(|word| has_the_move(word, puzzle));
    let is_foreign = |seen: &&Seen| {
        !matches!(roles[seen.index], Role::Omitted(_) | Role::OtherPuzzle(_))
            && !seen.has(Certainty::Wordlike)
            && turns(seen).nth(2).is_some()
            && !reads(seen, present)
    };
    let sample: Vec<&Seen> = cells.iter().filter(is_foreign).take(SAMPLE).collect();
    // The built-in puzzles are derived on demand, and most sheets need none of them.
    if sample.is_empty() {
        return None;
    }
    let count = |puzzle: &Puzzle| sample.iter().filter(|seen| reads(seen, puzzle)).count();
    let puzzles = shelf::names().filter_map(|name| shelf::named(name).ok());
    let puzzle = puzzles.min_by_key(|puzzle| Reverse(count(puzzle)))?;
    let first = sample.iter().find(|seen| reads(seen, puzzle))?;
    let lacked = turns(first).find(|word| !has_the_move(word, present))?;
    let text = format!("`{}` is a move of another puzzle", snippet(lacked));
    Some(Note { puzzle: Some(&puzzle.name), ..Note::new("puzzle", table.place(first.cell.row, 0), text) })
}

/// The words of a cell that could be moves of a built-in puzzle.
fn turns<'a>(seen: &Seen<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    words(seen.text()).filter(|word| is_like_a_turn(word.trim_start_matches(['2', '3', '4', '5', '6'])))
}
