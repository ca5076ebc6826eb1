//! The bytes of an operator.
//!
//! An operator is two lanes of 16 bytes: the edges, then the corners and centres. A byte holds its
//! cubie's new place within the lane in the low half, and the twist in the high half.

pub type Packed = [u8; 32];

pub const PLACE: u8 = 0x0f;
pub const TWIST: u8 = 0x30;
pub const LANE: usize = 16;

/// The twist, in its half of the byte, at which each lane wraps to none.
pub const FULL_TWIST: [u8; 2] = [0x20, 0x30];
