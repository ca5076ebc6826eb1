//! Rows of bytes that are longer than a lane, and shuffles of them that are known in advance.

use super::packed::{LANE, fingerprint};

/// A byte with this bit is never twisted. Any other is less than the `full_twist` of its place.
pub const NO_TWIST: u8 = 0x80;
/// Every processor's lookup gives zero for this index.
const ELSEWHERE: u8 = 0x80;

/// The number of lanes is even, and the bytes that are not given are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<const LANES: usize>(pub(super) [[u8; LANE]; LANES]);

impl<const LANES: usize> Row<LANES> {
    const ZERO: Self = Row([[0; LANE]; LANES]);

    #[inline(always)]
    pub(super) fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()
    }

    /// A well-mixed hash that is the same on every run.
    #[inline(always)]
    pub fn fingerprint(&self) -> u64 {
        let mut hash = 0_u64;
        for pair in self.bytes().as_chunks().0 {
            hash = hash.rotate_left(23) ^ fingerprint(pair);
        }
        hash
    }
}

impl<const LANES: usize> FromIterator<u8> for Row<LANES> {
    fn from_iter<I: IntoIterator<Item = u8>>(bytes: I) -> Self {
        let mut row = Row::ZERO;
        for (slot, byte) in bytes.into_iter().enumerate() {
            row.bytes_mut()[slot] = byte;
        }
        row
    }
}

/// How a shuffle makes one byte: it takes that in `slot`, and adds `twist` modulo `full_twist`.
#[derive(Clone, Copy, Debug)]
pub struct LaneSource {
    pub slot: usize,
    pub twist: u8,
    /// This is at most [`NO_TWIST`].
    pub full_twist: u8,
}

/// A processor looks bytes up within one lane. So each lane is looked up by itself, and the results are joined.
#[repr(align(32))]
pub struct Shuffle<const LANES: usize> {
    /// For each lane of the source, where in it each byte of the result is, or else [`ELSEWHERE`].
    // A processor without vectors needs only the slots.
    #[cfg_attr(
        not(any(target_arch = "x86_64", target_feature = "neon", target_feature = "simd128")),
        allow(dead_code)
    )]
    pub(super) lookups: [Row<LANES>; LANES],
    pub(super) slots: Row<LANES>,
    pub(super) twists: Row<LANES>,
    pub(super) full_twists: Row<LANES>,
}

impl<const LANES: usize> FromIterator<LaneSource> for Shuffle<LANES> {
    fn from_iter<I: IntoIterator<Item = LaneSource>>(sources: I) -> Self {
        // The bytes after the last source stay where they are, and so stay zero.
        let (mut sources, mut slots, mut twists, mut full_twists) =
            (sources.into_iter().fuse(), Row::ZERO, Row::ZERO, Row::ZERO);
        let mut lookups = [Row([[ELSEWHERE; LANE]; LANES]); LANES];
        for own in 0..LANES * LANE {
            let LaneSource { slot, twist, full_twist } =
                sources.next().unwrap_or(LaneSource { slot: own, twist: 0, full_twist: 0 });
            lookups[slot / LANE].bytes_mut()[own] = (slot % LANE) as u8;
            slots.bytes_mut()[own] = slot as u8;
            twists.bytes_mut()[own] = twist;
            full_twists.bytes_mut()[own] = full_twist;
        }
        Shuffle { lookups, slots, twists, full_twists }
    }
}
