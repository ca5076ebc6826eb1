//! The bytes of an operator.
//!
//! An operator is two lanes of 16 bytes: the edges, then the corners and centres. A byte holds its
//! cubie's new place within the lane in the low half, and the twist in the high half.

pub type Packed = [u8; 32];

pub const PLACE: u8 = 0x0f;
pub const TWIST: u8 = 0x30;
pub const LANE: usize = 16;

/// For each lane and each of its bytes, the twist that wraps to none, in its half of the byte.
pub const FULL_TWIST: [[u8; LANE]; 2] = [[0x20; LANE], [0x30; LANE]];

/// A well-mixed hash that is the same on every run.
#[inline(always)]
pub fn fingerprint(bytes: &Packed) -> u64 {
    const MIXERS: [u64; 4] =
        [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb, 0xd6e8_feb8_6659_fd93];
    let word = |place: usize| u64::from_le_bytes(bytes.as_chunks().0[place]);
    if cfg!(target_pointer_width = "64") {
        let fold = |a: u64, b: u64| {
            let wide = u128::from(a) * u128::from(b);
            wide as u64 ^ (wide >> 64) as u64
        };
        let word = |place: usize| word(place) ^ MIXERS[place];
        return fold(fold(word(0), word(1)), fold(word(2), word(3)));
    }
    // Where a product of 128 bits is slow, a shift brings the high bits down after each product of 64.
    let mix = |value: u64, place: usize| {
        let product = value.wrapping_mul(MIXERS[place]);
        product ^ product >> 32
    };
    mix(mix(mix(word(0), 0) ^ word(1), 2) ^ mix(mix(word(2), 1) ^ word(3), 3), 0)
}
