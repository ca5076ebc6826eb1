//! Composition with the vectors of 16 bytes that ARM's NEON and WebAssembly always have.

// Only NEON's functions are unsafe to call.
#![allow(unsafe_code, unused_unsafe)]

#[cfg(target_feature = "neon")]
use std::arch::aarch64::{
    uint8x16_t as Lane, vaddq_u8 as add, vandq_u8 as and, vminq_u8 as min, vorrq_u8 as or, vcltq_u8 as is_less, vqtbl1q_u8 as look_up,
    vsubq_u8 as sub,
};
#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{
    u8x16_add as add, u8x16_min as min, u8x16_sub as sub, u8x16_swizzle as look_up, v128 as Lane,
    v128_and as and, v128_or as or, u8x16_lt as is_less,
};

use bytemuck::cast;

use super::packed::{FULL_TWIST, LANE, PLACE, Packed, TWIST};
use super::row::{NO_TWIST, Row, Shuffle};

#[inline(always)]
pub fn compose(first: Packed, next: Packed) -> Packed {
    let (first, next): ([Lane; 2], [Lane; 2]) = (cast(first), cast(next));
    // SAFETY: this module is compiled only for processors that have these instructions.
    let lane = |lane: usize| unsafe {
        let sum = add(at_places(next[lane], first[lane]), and(first[lane], cast([TWIST; LANE])));
        min(sum, sub(sum, cast(FULL_TWIST[lane])))
    };
    cast([lane(0), lane(1)])
}

#[inline(always)]
pub fn masked(bytes: Packed, masks: Packed) -> Packed {
    let (bytes, masks): ([Lane; 2], [Lane; 2]) = (cast(bytes), cast(masks));
    // SAFETY: as for `compose`.
    let lane = |lane: usize| unsafe { and(bytes[lane], at_places(masks[lane], bytes[lane])) };
    cast([lane(0), lane(1)])
}

#[inline(always)]
pub fn shuffled<const LANES: usize>(row: &Row<LANES>, shuffle: &Shuffle<LANES>) -> Row<LANES> {
    let mut result = *row;
    for (lane, bytes) in result.0.iter_mut().enumerate() {
        let mut moved: Lane = cast([0_u8; LANE]);
        // SAFETY: as for `compose`.
        *bytes = cast(unsafe {
            for (&source, lookup) in row.0.iter().zip(&shuffle.lookups) {
                moved = or(moved, look_up(cast(source), cast(lookup.0[lane])));
            }
            let shows_twist = is_less(moved, cast([NO_TWIST; LANE]));
            let sum = add(moved, and(cast(shuffle.twists.0[lane]), shows_twist));
            min(sum, sub(sum, and(cast(shuffle.full_twists.0[lane]), shows_twist)))
        });
    }
    result
}

/// The byte of `table` at the place that each of `codes` names. Unlike x86, these would heed the twist too.
#[inline(always)]
fn at_places(table: Lane, codes: Lane) -> Lane {
    // SAFETY: as for `compose`.
    unsafe { look_up(table, and(codes, cast([PLACE; LANE]))) }
}
