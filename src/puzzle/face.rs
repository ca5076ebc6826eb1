//! The six faces and the three axes through them.

use super::Colour;

/// A face of the cube, in the order of a facelet string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

use Face::{B, D, F, L, R, U};

impl Face {
    pub const ALL: [Face; 6] = [U, R, F, D, L, B];

    /// The face with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Face> {
        let capital = letter.to_ascii_uppercase();
        Face::ALL.into_iter().find(|face| face.letter() == capital)
    }

    pub fn letter(self) -> char {
        char::from(b"URFDLB"[self as usize])
    }

    /// The usual colours have white on top and green in front.
    pub fn colour(self) -> Colour {
        use Colour::*;
        [White, Red, Green, Yellow, Orange, Blue][self as usize]
    }

    pub fn opposite(self) -> Face {
        Face::ALL[(self as usize + 3) % 6]
    }

    pub fn axis(self) -> Axis {
        self as usize % 3
    }

    /// The four faces around this one, clockwise from the one above it in the net.
    pub fn neighbours(self) -> [Face; 4] {
        match self {
            U => [B, R, F, L],
            R => [U, B, D, F],
            F => [U, R, D, L],
            D => [F, R, B, L],
            L => [U, F, D, B],
            B => [U, L, D, R],
        }
    }

    /// Where this face goes when the cube turns clockwise about `pivot`.
    pub fn turned_about(self, pivot: Face) -> Face {
        let ring = pivot.neighbours();
        let place = ring.iter().position(|&face| face == self);
        place.map_or(self, |place| ring[(place + 1) % 4])
    }

    /// This face in a mirror that swaps `swapped` with its opposite.
    pub fn mirrored(self, swapped: Face) -> Face {
        if self.axis() == swapped.axis() { self.opposite() } else { self }
    }

    /// The column and row of this face in the unfolded cube.
    pub fn place_in_net(self) -> (usize, usize) {
        match self {
            U => (1, 0),
            L => (0, 1),
            F => (1, 1),
            R => (2, 1),
            B => (3, 1),
            D => (1, 2),
        }
    }
}

/// 0 through U and D, 1 through R and L, 2 through F and B.
pub type Axis = usize;
