//! The puzzles that timers make scrambles for.

use crate::puzzle::Puzzle;
use crate::shelf;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scrambled {
    /// It has so many layers, from 2 to 7.
    Cube(u8),
    Pyraminx,
    Skewb,
    Megaminx,
    Octahedron,
    Clock,
    SquareOne,
    Other,
}

impl Scrambled {
    /// The word that chooses it after `puzzle`, if it is built in.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Scrambled::Cube(layers) => shelf::names().find(|name| name.as_bytes()[0] == b'0' + layers),
            Scrambled::Pyraminx => Some("pyraminx"),
            Scrambled::Skewb => Some("skewb"),
            Scrambled::Megaminx => Some("megaminx"),
            Scrambled::Octahedron => Some("fto"),
            Scrambled::Clock | Scrambled::SquareOne | Scrambled::Other => None,
        }
    }

    /// The supercube takes the scrambles of the 3×3×3, as it takes its links.
    pub fn is_for(self, puzzle: &Puzzle) -> bool {
        self.name().is_some_and(|name| shelf::name_in_link(puzzle) == Some(name))
    }

    /// What a note says of its scrambles where they are left out.
    pub fn words(self) -> &'static str {
        match self {
            Scrambled::Cube(2) => "for another puzzle, the 2×2×2",
            Scrambled::Cube(3) => "for another puzzle, the 3×3×3",
            Scrambled::Cube(_) => "for another puzzle, a larger cube",
            Scrambled::Pyraminx => "for another puzzle, the Pyraminx",
            Scrambled::Skewb => "for another puzzle, the Skewb",
            Scrambled::Megaminx => "for another puzzle, the Megaminx",
            Scrambled::Octahedron => "for another puzzle, the FTO",
            Scrambled::Clock => "for another puzzle, the Clock",
            Scrambled::SquareOne => "for another puzzle, Square-1",
            Scrambled::Other => "for another puzzle",
        }
    }
}
