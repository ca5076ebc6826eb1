//! Composition by plain loops. Every vector path is tested against these.

// Where vectors are always there, only that test uses them.
#![cfg_attr(not(test), allow(dead_code))]

use super::packed::{FULL_TWIST, LANE, PLACE, Packed, TWIST};
use super::row::{NO_TWIST, Row, Shuffle};

#[cfg_attr(target_arch = "x86_64", cold)]
pub fn compose(first: Packed, next: Packed) -> Packed {
    std::array::from_fn(|slot| {
        let lane = slot / LANE;
        let sum = next[lane * LANE + usize::from(first[slot] & PLACE)] + (first[slot] & TWIST);
        sum.min(sum.wrapping_sub(FULL_TWIST[lane][0]))
    })
}

#[inline(always)]
pub fn masked(bytes: Packed, masks: Packed) -> Packed {
    std::array::from_fn(|slot| bytes[slot] & masks[slot & LANE | usize::from(bytes[slot] & PLACE)])
}

pub fn shuffled<const LANES: usize>(row: &Row<LANES>, shuffle: &Shuffle<LANES>) -> Row<LANES> {
    let mut result = shuffle.slots;
    for (own, byte) in result.bytes_mut().iter_mut().enumerate() {
        let moved = row.bytes()[usize::from(*byte)];
        let sum = moved.wrapping_add(shuffle.twists.bytes()[own]);
        *byte = if moved >= NO_TWIST {
            moved
        } else {
            sum.min(sum.wrapping_sub(shuffle.full_twists.bytes()[own]))
        };
    }
    result
}
