//! Composition of packed operators: byte shuffles where the processor has them, else a loop.
//!
//! An operator is two lanes of 16 bytes: the edges, then the corners and centres. A byte holds its
//! cubie's new place within the lane in the low half, and the twist in the high half.

pub type Packed = [u8; 32];

pub const PLACE: u8 = 0x0f;
pub const TWIST: u8 = 0x30;
pub const LANE: usize = 16;

/// The twist, in its half of the byte, at which each lane wraps to none.
const FULL_TWIST: [u8; 2] = [0x20, 0x30];

/// `first`, and then each of `rest`.
#[inline]
#[allow(unsafe_code)]
pub fn product<'a>(first: &Packed, rest: impl Iterator<Item = &'a Packed>) -> Packed {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, which is all that the function asks.
        return unsafe { shuffled(first, rest) };
    }
    portable(first, rest)
}

#[inline(never)]
fn portable<'a>(first: &Packed, rest: impl Iterator<Item = &'a Packed>) -> Packed {
    rest.fold(*first, |done, next| {
        std::array::from_fn(|slot| {
            let lane = slot / LANE;
            let sum = next[lane * LANE + usize::from(done[slot] & PLACE)] + (done[slot] & TWIST);
            sum.min(sum.wrapping_sub(FULL_TWIST[lane]))
        })
    })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn shuffled<'a>(first: &Packed, rest: impl Iterator<Item = &'a Packed>) -> Packed {
    use bytemuck::cast;
    use std::arch::x86_64::{
        __m256i, _mm256_add_epi8, _mm256_and_si256, _mm256_min_epu8, _mm256_shuffle_epi8, _mm256_sub_epi8,
    };

    let twist: __m256i = cast([TWIST; 32]);
    let full_twist: __m256i = cast(FULL_TWIST.map(|full| [full; LANE]));
    let mut done: __m256i = cast(*first);
    for next in rest {
        let sum = _mm256_add_epi8(_mm256_shuffle_epi8(cast(*next), done), _mm256_and_si256(done, twist));
        done = _mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_twist));
    }
    cast(done)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::{collection::vec, prelude::*};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_chosen_path_agrees_with_the_portable_one(first in any_operator(), rest in vec(any_operator(), 0..8)) {
            let rest = || rest.iter().map(|operator| &operator.0);
            prop_assert_eq!(product(&first.0, rest()), portable(&first.0, rest()));
        }
    }
}
