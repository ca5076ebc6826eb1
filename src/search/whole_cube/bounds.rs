//! What the tables have told of a node: how far each side is, and which faces may be turned next.

use crate::puzzle::{Axis, Face};

/// One bit for each face, by its place in [`Face::ALL`].
pub type Faces = u8;
pub const ALL_FACES: Faces = 0b111_111;
/// The two faces of axis 0.
const AXIS: Faces = 0b001_001;

/// The bits in one digit of the distances.
const DIGIT: usize = 4;

/// A node has two sides, its state and the inverse of that. Solving either solves the node.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// For each side, the faces that may be turned next.
    open: [Faces; 2],
    /// For each side, a digit for each axis that is a lower bound on the turns to go.
    distances: [u16; 2],
}

impl Bounds {
    pub fn new(open: [Faces; 2]) -> Bounds {
        Bounds { open, distances: [0; 2] }
    }

    /// Whether U or D is open on side 0.
    #[inline(always)]
    pub fn may_turn_upright(self) -> bool {
        self.open[0] & AXIS != 0
    }

    #[inline(always)]
    fn distance(self, side: usize, axis: Axis) -> u8 {
        (self.distances[side] >> (DIGIT * axis)) as u8 % (1 << DIGIT)
    }

    /// What still holds after a turn of U or D on side 0, if that is open.
    #[inline(always)]
    pub fn after(self, face: Face, left: u8) -> Option<Bounds> {
        // Opposite faces commute, so only one of their orders is tried.
        let closed = if face == Face::U { 1 << face as usize } else { AXIS };
        let mut bounds = Bounds::new([ALL_FACES & !closed, self.open[1]]);
        (self.open[0] >> face as usize & 1 == 1 && bounds.learn(1, 0, self.distance(1, 0), left))
            .then_some(bounds)
    }

    /// Takes in a table's distance, and says whether the node may still be solved in `left` turns.
    ///
    /// A digit is still 0 here: a second table is asked only where the first gave nothing.
    #[inline(always)]
    pub fn learn(&mut self, side: usize, axis: Axis, distance: u8, left: u8) -> bool {
        self.distances[side] |= u16::from(distance) << (DIGIT * axis);
        self.open[1 - side] &= !((AXIS << axis) * u8::from(distance == left));
        (distance <= left) & (self.open[1 - side] != 0)
    }

    /// The side that has fewer turns open or, in a tie, that is further from solved.
    #[inline(always)]
    pub fn better_side(self) -> usize {
        let cost = |side: usize| {
            let sum = self.distance(side, 0) + self.distance(side, 1) + self.distance(side, 2);
            64 * self.open[side].count_ones() as i32 - i32::from(sum)
        };
        usize::from(cost(1) < cost(0))
    }

    #[inline(always)]
    pub fn with_first(self, side: usize) -> Bounds {
        Bounds {
            open: [self.open[side], self.open[1 - side]],
            distances: [self.distances[side], self.distances[1 - side]],
        }
    }

    /// The same bounds, with each axis in the place of the one before it.
    #[inline(always)]
    pub fn rotated(self) -> Bounds {
        let open = |side: usize| (self.open[side] & !AXIS) >> 1 | (self.open[side] & AXIS) << 2;
        let distances =
            |side: usize| self.distances[side] >> DIGIT | u16::from(self.distance(side, 0)) << (2 * DIGIT);
        Bounds { open: [open(0), open(1)], distances: [distances(0), distances(1)] }
    }
}
