//! The answer that says which puzzle is chosen.

use std::fmt;

use serde::Serialize;

use crate::puzzle::{Origin, Puzzle};

#[derive(Clone, Debug, Serialize)]
pub struct PuzzleFacts {
    name: &'static str,
    /// The moves that a search or `group` has unless others are listed.
    generators: Vec<&'static str>,
    #[serde(skip)]
    puzzle: &'static Puzzle,
}

impl From<&'static Puzzle> for PuzzleFacts {
    fn from(puzzle: &'static Puzzle) -> PuzzleFacts {
        let generators = puzzle.generators.iter().map(|&family| &puzzle.moves.families[family].name[..]);
        PuzzleFacts { name: &puzzle.name, generators: generators.collect(), puzzle }
    }
}

impl fmt::Display for PuzzleFacts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, layout) = (self.name, &self.puzzle.layout);
        if self.puzzle.origin == Origin::Points {
            return write!(f, "{name}: the permutations of the numbers 1 to {}", layout.places.len());
        }
        let counted = |word: &str| {
            let count = layout.places.iter().filter(|&&place| layout.kind_of(place).word == word).count();
            format!("{count} {word}")
        };
        let kinds: Vec<String> = layout.words().into_iter().map(counted).collect();
        write!(f, "{name}: {}; generators {}", kinds.join(", "), self.generators.join(" "))
    }
}
