//! Which words are moves of a puzzle other than the 3×3×3.

use super::words::split_power;
use crate::puzzle::{MoveName, Puzzle};

/// A longer word is no run of moves, which keeps the work on it small.
const LONGEST: usize = 200;

/// A move within a word.
#[derive(Clone, Copy)]
pub struct MoveWord<'a> {
    pub name: &'a str,
    pub meaning: MoveName,
    /// The count after its name, which may be empty.
    pub digits: &'a str,
}

pub enum WordReading<'a> {
    NoMoves,
    Moves(Vec<MoveWord<'a>>),
    /// It can be cut into moves in more than one way, as `R2R` can on a big cube.
    Several,
}

/// A word that is one move is that. Otherwise moves may touch if the word has a capital, as on the 3×3×3.
pub fn read_word<'a>(puzzle: &Puzzle, word: &'a str) -> WordReading<'a> {
    if let Some(only) = one_move(puzzle, word) {
        return WordReading::Moves(vec![only]);
    }
    if word.len() > LONGEST || !word.contains(char::is_uppercase) {
        return WordReading::NoMoves;
    }
    // For each offset, in how many ways the rest can be cut, up to two, and the first move of one way with its end.
    let mut ways: Vec<(u8, Option<(MoveWord, usize)>)> = vec![(0, None); word.len() + 1];
    ways[word.len()].0 = 1;
    for start in (0..word.len()).rev() {
        for end in start + 1..=word.len() {
            if ways[end].0 > 0
                && let Some(first) = word.get(start..end).and_then(|part| one_move(puzzle, part))
            {
                ways[start] = ((ways[start].0 + ways[end].0).min(2), Some((first, end)));
            }
        }
    }
    match ways[0] {
        (0, _) => WordReading::NoMoves,
        (1, first) => {
            let cuts = std::iter::successors(first, |&(_, end)| ways[end].1);
            WordReading::Moves(cuts.map(|(turn, _)| turn).collect())
        }
        _ => WordReading::Several,
    }
}

pub fn reads_as_moves(puzzle: &Puzzle, word: &str) -> bool {
    !matches!(read_word(puzzle, word), WordReading::NoMoves)
}

fn one_move<'a>(puzzle: &Puzzle, word: &'a str) -> Option<MoveWord<'a>> {
    // An editor may have turned the signs of `R--` into dashes.
    let named = |name: &str| match name.is_ascii() {
        true => puzzle.moves.named(name),
        false => puzzle.moves.named(&name.replace(['−', '–'], "-")),
    };
    let readings = [(word, ""), split_power(word)];
    readings.into_iter().find_map(|(name, digits)| Some(MoveWord { name, meaning: named(name)?, digits }))
}
