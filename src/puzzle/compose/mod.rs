//! Composition of packed operators, and shuffles of packed keys: byte shuffles where the processor has them, else a loop.

mod packed;
mod portable;
mod row;
// This is what serves where the processor need not be asked.
cfg_select! {
    any(all(target_arch = "aarch64", target_feature = "neon"), target_feature = "simd128") => {
        mod lanes;
        use lanes as usual;
    }
    _ => {
        use portable as usual;
    }
}

#[cfg(target_arch = "x86_64")]
use {bytemuck::cast, std::arch::x86_64 as x86};

#[cfg(target_arch = "x86_64")]
use packed::FULL_TWIST;
pub use packed::{LANE, PLACE, Packed, TWIST, fingerprint};
pub use row::{LaneSource, NO_TWIST, Row, Shuffle};

/// The operator that does `first`, and then `next`.
#[inline(always)]
#[allow(unsafe_code)]
pub fn compose(first: Packed, next: Packed) -> Packed {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("ssse3") {
        // SAFETY: the processor has SSSE3.
        return unsafe { compose_by_lanes(first, next) };
    }
    usual::compose(first, next)
}

/// A shuffle, an add and a minimum for each lane.
///
/// The shuffle is assembly because its intrinsic cannot be inlined into code built for any x86-64,
/// and a call for each composition costs more than the composition.
///
/// # Safety
///
/// The processor must have SSSE3.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unsafe_code)]
unsafe fn compose_by_lanes(first: Packed, next: Packed) -> Packed {
    use std::arch::asm;
    use std::arch::x86_64::{__m128i, _mm_add_epi8, _mm_and_si128, _mm_min_epu8, _mm_sub_epi8};

    let (first, next): ([__m128i; 2], [__m128i; 2]) = (cast(first), cast(next));
    let lane = |lane: usize| {
        let (first, mut moved) = (first[lane], next[lane]);
        // SAFETY: the caller vouches for `pshufb`, every x86-64 has the rest, and all work on registers.
        unsafe {
            asm!("pshufb {}, {}", inout(xmm_reg) moved, in(xmm_reg) first, options(nomem, nostack, preserves_flags));
            let sum = _mm_add_epi8(moved, _mm_and_si128(first, cast([TWIST; LANE])));
            _mm_min_epu8(sum, _mm_sub_epi8(sum, cast(FULL_TWIST[lane])))
        }
    };
    cast([lane(0), lane(1)])
}

/// Which instructions a hot loop may use. [`vectorised`] asks the processor once for the whole loop.
#[derive(Clone, Copy)]
pub struct Vector {
    /// The processor has AVX2, which shuffles both lanes at once.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    is_wide: bool,
}

/// Runs `work`, compiled for the widest vectors that the processor has.
///
/// That takes effect only in code that is inlined into it, so mark `work` as `#[inline(always)]`. Use the
/// [`Vector`] in no other closure: in a build that leaves one out of line, each instruction becomes a call.
/// The builds for the tests and for the page also leave `sum` and an array's `map` out of line, so the innermost
/// loops do without those.
#[inline(always)]
#[allow(unsafe_code)]
pub fn vectorised<T>(work: impl FnOnce(Vector) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi2,popcnt")]
        fn wide<T>(work: impl FnOnce(Vector) -> T) -> T {
            work(Vector { is_wide: true })
        }
        // SAFETY: the processor has all three.
        return unsafe { wide(work) };
    }
    work(Vector::NARROW)
}

#[allow(unsafe_code)]
impl Vector {
    pub const NARROW: Vector = Vector { is_wide: false };

    /// The same as [`compose`].
    #[inline(always)]
    pub(super) fn compose_packed(self, first: Packed, next: Packed) -> Packed {
        #[cfg(target_arch = "x86_64")]
        if self.is_wide {
            // SAFETY: only `vectorised` sets `is_wide`, having found AVX2.
            return cast(unsafe {
                let moved = x86::_mm256_shuffle_epi8(cast(next), cast(first));
                let sum = x86::_mm256_add_epi8(moved, x86::_mm256_and_si256(cast(first), cast([TWIST; 32])));
                x86::_mm256_min_epu8(sum, x86::_mm256_sub_epi8(sum, cast(FULL_TWIST)))
            });
        }
        compose(first, next)
    }

    /// Each byte with only the bits that `masks` has for the piece that it names.
    #[inline(always)]
    pub(super) fn masked(self, bytes: Packed, masks: Packed) -> Packed {
        #[cfg(target_arch = "x86_64")]
        if self.is_wide {
            // SAFETY: only `vectorised` sets `is_wide`, having found AVX2.
            return cast(unsafe {
                x86::_mm256_and_si256(cast(bytes), x86::_mm256_shuffle_epi8(cast(masks), cast(bytes)))
            });
        }
        usual::masked(bytes, masks)
    }

    #[inline(always)]
    pub fn shuffled<const LANES: usize>(self, row: &Row<LANES>, shuffle: &Shuffle<LANES>) -> Row<LANES> {
        #[cfg(target_arch = "x86_64")]
        if self.is_wide {
            let mut result = *row;
            for (pair, bytes) in result.0.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let of = |row: &Row<LANES>| -> x86::__m256i { cast(row.0.as_chunks::<2>().0[pair]) };
                // SAFETY: only `vectorised` sets `is_wide`, having found AVX2.
                *bytes = cast(unsafe {
                    let mut moved = x86::_mm256_setzero_si256();
                    for (&source, lookup) in row.0.iter().zip(&shuffle.lookups) {
                        let in_both_lanes = x86::_mm256_broadcastsi128_si256(cast(source));
                        moved =
                            x86::_mm256_or_si256(moved, x86::_mm256_shuffle_epi8(in_both_lanes, of(lookup)));
                    }
                    let sum = x86::_mm256_add_epi8(moved, of(&shuffle.twists));
                    let twisted =
                        x86::_mm256_min_epu8(sum, x86::_mm256_sub_epi8(sum, of(&shuffle.full_twists)));
                    // The choice is by the high bit, which is `NO_TWIST`.
                    x86::_mm256_blendv_epi8(twisted, moved, moved)
                });
            }
            return result;
        }
        usual::shuffled(row, shuffle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_chosen_path_agrees_with_the_portable_one(first in any_operator(), next in any_operator()) {
            prop_assert_eq!(compose(first.0, next.0), portable::compose(first.0, next.0));
            prop_assert_eq!(vectorised(|vector| vector.compose(first, next)).0, portable::compose(first.0, next.0));
            prop_assert_eq!(vectorised(|vector| vector.masked(first.0, next.0)), portable::masked(first.0, next.0));
        }

        #[test]
        fn a_shuffle_agrees_with_the_portable_one(bytes in any::<[(u8, u8, u8); 30]>(), full_twist in 1..=NO_TWIST) {
            shuffle_both_ways::<2>(&bytes, full_twist);
            shuffle_both_ways::<4>(&bytes.repeat(2), full_twist);
        }
    }

    /// Each item gives a byte of the row, and the slot and the twist of a source.
    fn shuffle_both_ways<const LANES: usize>(items: &[(u8, u8, u8)], full_twist: u8) {
        let row: Row<LANES> =
            items.iter().map(|&(byte, ..)| if byte < NO_TWIST { byte % full_twist } else { byte }).collect();
        let source = |&(_, slot, twist): &(u8, u8, u8)| LaneSource {
            slot: usize::from(slot) % items.len(),
            twist: twist % full_twist,
            full_twist,
        };
        let shuffle = items.iter().map(source).collect();
        assert_eq!(vectorised(|vector| vector.shuffled(&row, &shuffle)), portable::shuffled(&row, &shuffle));
    }
}
