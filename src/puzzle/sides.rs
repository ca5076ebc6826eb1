//! Moves of which some are done on the inverse of the scramble, as fewest-moves solvers do them.

use std::fmt;

use serde::Serialize;

use super::permutation::Turning;
use super::{Move, Operator, Sequence};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Sides<M = Move> {
    pub normal: Sequence<M>,
    pub inverse: Sequence<M>,
}

impl Default for Sides {
    fn default() -> Sides {
        Sequence::default().into()
    }
}

impl Sides {
    pub fn len(&self) -> usize {
        self.normal.len() + self.inverse.len()
    }

    /// How many of its moves are no rotations.
    pub fn steps(&self) -> usize {
        self.normal.lengths()[2] + self.inverse.lengths()[2]
    }

    /// Each side, and then the same side of `next`.
    pub fn then(self, next: &Sides) -> Sides {
        Sides { normal: self.normal.then(&next.normal), inverse: self.inverse.then(&next.inverse) }
    }

    /// The same moves for the inverse scramble.
    pub fn swapped(self) -> Sides {
        Sides { normal: self.inverse, inverse: self.normal }
    }

    pub fn map(&self, change: impl Fn(&Sequence) -> Sequence) -> Sides {
        Sides { normal: change(&self.normal), inverse: change(&self.inverse) }
    }

    /// The moves in one row: those on the inverse are undone at the end.
    pub fn joined(&self) -> Sequence {
        self.normal.clone().then(&self.inverse.inverse())
    }

    /// The same row for a `scramble` that may move the centres. The moves from the inverse then come when the cube
    /// is held in another way, so they take other names.
    pub fn joined_after(&self, scramble: Operator) -> Sequence {
        self.normal.clone().then(&self.inverse.inverse().without(self.after(scramble).hold().inverse()))
    }

    /// Takes moves that were found for the cube as it is held after a scramble, which turns it by `hold`, and gives
    /// those for the scramble itself. The inverse side goes before that, where the cube is not yet turned.
    pub fn for_scramble(self, hold: Operator) -> Sides {
        Sides { inverse: self.inverse.without(hold), ..self }
    }

    /// The state that these moves leave after `scramble`.
    pub fn after(&self, scramble: Operator) -> Operator {
        self.inverse.operator().inverse() * scramble * self.normal.operator()
    }
}

impl From<Sequence> for Sides {
    fn from(normal: Sequence) -> Sides {
        Sides { normal, inverse: Sequence::default() }
    }
}

/// Twizzle's notation, such as `F R ^(U B)`.
impl<M: Turning> fmt::Display for Sides<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.normal.is_empty(), self.inverse.is_empty()) {
            (_, true) => write!(f, "{}", self.normal),
            (true, false) => write!(f, "^({})", self.inverse),
            (false, false) => write!(f, "{} ^({})", self.normal, self.inverse),
        }
    }
}
