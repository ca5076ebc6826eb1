//! What the tables have told of a node: how far each side is, and which faces may be turned next.

use crate::puzzle::{Axis, Face};

/// One bit for each face, by its place in [`Face::ALL`].
pub type Faces = u64;
const ALL_FACES: Faces = 0b111_111;
/// The two faces of axis 0.
const AXIS: Faces = 0b001_001;

/// The bits that one side takes, the place of its distances among them, and the bits in one distance.
const SIDE: usize = 32;
const DISTANCES: usize = 8;
const DIGIT: usize = 4;

/// A node has two sides, its state and the inverse of that. Solving either solves the node.
///
/// Each half of the word is for one side. It has the faces that may not be turned next, and then for each axis a
/// lower bound on the turns to go, or 0. So news only ever sets bits.
#[derive(Clone, Copy)]
pub struct Bounds(u64);

/// These bits on both sides.
const fn twice(bits: u64) -> u64 {
    bits << SIDE | bits
}

impl Bounds {
    /// Nothing is known but that side 0 must start with one of these faces.
    pub fn starting_with(faces: Faces) -> Bounds {
        Bounds(ALL_FACES & !faces)
    }

    /// What a table's distance for one side and axis tells of a node that is to be solved in `left` turns.
    #[inline(always)]
    pub fn told(side: usize, axis: Axis, distance: u8, left: u8) -> Bounds {
        let closed = match distance.cmp(&left) {
            std::cmp::Ordering::Less => 0,
            std::cmp::Ordering::Equal => AXIS << axis,
            std::cmp::Ordering::Greater => ALL_FACES,
        };
        Bounds(
            closed << (SIDE * (1 - side)) | u64::from(distance) << (SIDE * side + DISTANCES + DIGIT * axis),
        )
    }

    /// What both say. They never both have one distance: a second table is asked only where the first gave 0.
    #[inline(always)]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds(self.0 | other.0)
    }

    #[inline(always)]
    fn open(self, side: usize) -> Faces {
        !self.0 >> (SIDE * side) & ALL_FACES
    }

    #[inline(always)]
    fn distance(self, side: usize, axis: Axis) -> u8 {
        (self.0 >> (SIDE * side + DISTANCES + DIGIT * axis)) as u8 % (1 << DIGIT)
    }

    #[inline(always)]
    pub fn may_turn(self, side: usize) -> bool {
        self.open(side) != 0
    }

    /// Whether U or D is open on side 0.
    #[inline(always)]
    pub fn may_turn_upright(self) -> bool {
        self.open(0) & AXIS != 0
    }

    /// What still holds after a turn of U or D on side 0, if that is open.
    #[inline(always)]
    pub fn after(self, face: Face, left: u8) -> Option<Bounds> {
        // Opposite faces commute, so only one of their orders is tried.
        let closed = if face == Face::U { 1 << face as usize } else { AXIS };
        let bounds =
            Bounds(self.0 & ALL_FACES << SIDE | closed).and(Bounds::told(1, 0, self.distance(1, 0), left));
        (self.open(0) >> face as usize & 1 == 1 && bounds.may_turn(0)).then_some(bounds)
    }

    /// The side that has fewer turns open or, in a tie, that is further from solved.
    #[inline(always)]
    pub fn better_side(self) -> usize {
        let cost = |side: usize| {
            let sum = self.distance(side, 0) + self.distance(side, 1) + self.distance(side, 2);
            64 * self.open(side).count_ones() as i32 - i32::from(sum)
        };
        usize::from(cost(1) < cost(0))
    }

    #[inline(always)]
    pub fn with_first(self, side: usize) -> Bounds {
        Bounds(self.0.rotate_right((SIDE * side) as u32))
    }

    /// The same bounds, with each axis in the place of the one before it.
    #[inline(always)]
    pub fn rotated(self) -> Bounds {
        let rotate = |all: u64, first: u64, width: usize| {
            (self.0 & twice(all & !first)) >> width | (self.0 & twice(first)) << (2 * width)
        };
        Bounds(rotate(ALL_FACES, AXIS, 1) | rotate(0xfff << DISTANCES, 0xf << DISTANCES, DIGIT))
    }
}
