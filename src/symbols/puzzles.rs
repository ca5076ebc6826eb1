//! How a symbol file says which puzzle a name belongs to.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Origin, Puzzle};
use crate::shelf;

#[derive(Deserialize, Serialize)]
#[serde(
    untagged,
    expecting = "`puzzle` must be the name of a built-in puzzle, or the number of a definition"
)]
pub enum PuzzleRecord {
    BuiltIn(String),
    /// This is its place among the file's definitions, counted from 1.
    Defined(usize),
}

/// The puzzles whose definitions a file holds.
#[derive(Default)]
pub struct DefinedPuzzles(Vec<&'static Puzzle>);

impl DefinedPuzzles {
    pub fn among(puzzles: impl Iterator<Item = &'static Puzzle>) -> DefinedPuzzles {
        let mut defined =
            Vec::from_iter(puzzles.filter(|puzzle| matches!(puzzle.origin, Origin::Definition(_))));
        defined.sort();
        defined.dedup();
        DefinedPuzzles(defined)
    }

    pub fn read(texts: &[String]) -> Result<DefinedPuzzles, String> {
        let read = |(number, text): (usize, &String)| {
            shelf::defined_by("puzzle", text.as_bytes())
                .map_err(|fault| format!("definition {number}: {fault}"))
        };
        (1..).zip(texts).map(read).collect::<Result<_, _>>().map(DefinedPuzzles)
    }

    pub fn texts(&self) -> Vec<String> {
        let text = |puzzle: &&Puzzle| {
            if let Origin::Definition(text) = &puzzle.origin { Some(text.clone()) } else { None }
        };
        self.0.iter().filter_map(text).collect()
    }

    /// The 3×3×3 needs no record.
    pub fn record(&self, puzzle: &'static Puzzle) -> Option<PuzzleRecord> {
        match self.0.binary_search(&puzzle) {
            Ok(place) => Some(PuzzleRecord::Defined(place + 1)),
            Err(_) => (!puzzle.is_the_cube()).then(|| PuzzleRecord::BuiltIn(puzzle.name.clone())),
        }
    }

    pub fn puzzle(&self, record: &Option<PuzzleRecord>) -> Result<&'static Puzzle, String> {
        match record {
            None => Ok(Puzzle::cube()),
            Some(PuzzleRecord::BuiltIn(name)) => shelf::named(name).map_err(|fault| fault.to_string()),
            Some(PuzzleRecord::Defined(number)) => self
                .0
                .get(number.wrapping_sub(1))
                .copied()
                .ok_or_else(|| format!("the file has no definition {number}")),
        }
    }
}
