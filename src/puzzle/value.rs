//! A puzzle as a value: its places, its moves, and which pieces look alike.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::families::MoveTable;
use super::layout::Layout;
use super::shape::Geometry;

/// Each puzzle is made once, and lasts as long as the program. So a move or an operator can point to its own.
pub struct Puzzle {
    pub name: String,
    pub origin: Origin,
    pub layout: Layout,
    pub moves: MoveTable,
    /// The families that a search or a group has unless the user lists others.
    pub generators: Vec<usize>,
    /// For each point, a number that it shares with those that look the same on the solved puzzle.
    pub colours: Vec<u16>,
    /// This is there if the puzzle has a top layer. For each point of that layer, it says which of the piece's
    /// stickers is on the top face, counted clockwise from the point's own.
    pub top: Option<Vec<Option<u8>>>,
    /// This is there if it is derived from a solid.
    pub shape: Option<Geometry>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// The 3×3×3, whose permutations are [`Operator`](super::Operator)s. Every other has [`Wide`](super::Wide) ones.
    Cube,
    /// It is derived from a solid and its cuts.
    Solid,
    /// Its pieces are the numbers from 1 on.
    Points,
    /// This is its definition in our own spelling, which is the same for files that differ only in their layout.
    Definition(String),
}

impl Puzzle {
    pub fn is_the_cube(&self) -> bool {
        matches!(self.origin, Origin::Cube)
    }

    /// A sentence for a user who has tried a move that it lacks.
    pub fn moves_in_words(&self) -> String {
        const MOST: usize = 48;
        let names: Vec<&str> = self.moves.families.iter().take(MOST).map(|family| &family.name[..]).collect();
        match self.moves.families.len() {
            0 => "it has no moves; its operators are cycles of numbers, such as `(1,2)`".into(),
            1..=MOST => format!("its moves are {}", names.join(" ")),
            count => format!("its moves are {} and {} more", names.join(" "), count - MOST),
        }
    }
}

/// Two definitions can share a name, so their texts tell them apart. The 3×3×3 comes first.
impl Ord for Puzzle {
    fn cmp(&self, other: &Puzzle) -> Ordering {
        if std::ptr::eq(self, other) {
            return Ordering::Equal;
        }
        (&self.origin, &self.name).cmp(&(&other.origin, &other.name))
    }
}

impl PartialOrd for Puzzle {
    fn partial_cmp(&self, other: &Puzzle) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Puzzle) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
