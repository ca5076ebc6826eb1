//! The operator: where every cubie goes, and how it turns on the way.

use std::ops::Mul;

use super::compose::{LANE, PLACE, Packed, Vector, compose};
use super::{Cubicle, Exponent, Kind, Permutation, Sticker};

/// A rearrangement of the cube's 26 pieces, whether or not turning can reach it.
///
/// `a * b` does `a` first. [`Display`](std::fmt::Display) gives the cycles and the order.
///
/// ```
/// use cube::Operator;
///
/// let (r, u): (Operator, Operator) = ("R".parse()?, "U".parse()?);
/// assert_eq!(r.to_string(), "(ur br dr fr) (urf urb drb drf)  [4]");
/// assert_eq!((u * r).order(), 105);
/// assert_eq!((u * r).pow(-1), r.inverse() * u.inverse());
/// assert_eq!(r.pow(4), Operator::IDENTITY);
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Operator(pub(super) Packed);

/// Unused bytes between the edges and the second lane.
const PADDING: u8 = 4;

#[inline]
pub(super) fn slot(cubicle: Cubicle) -> usize {
    usize::from(if cubicle.0 < 12 { cubicle.0 } else { cubicle.0 + PADDING })
}

impl Operator {
    /// The operator that moves nothing.
    pub const IDENTITY: Operator = {
        let mut packed = [0; 32];
        let mut slot = 0;
        while slot < packed.len() {
            packed[slot] = (slot % LANE) as u8;
            slot += 1;
        }
        Operator(packed)
    };

    /// The operator that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Operator {
        let mut places = [0; 32];
        for (slot, &byte) in self.0.iter().enumerate() {
            places[slot & LANE | usize::from(byte & PLACE)] = (slot % LANE) as u8;
        }
        // With the pieces put back, only twists are left, and five more of any twist undo it.
        let twists = self * Operator(places);
        let twice = twists * twists;
        Operator(places) * (twice * twice * twists)
    }

    /// This operator repeated; a negative `exponent` repeats its inverse.
    #[must_use]
    pub fn pow(self, exponent: i64) -> Operator {
        self.power(Exponent::from(exponent))
    }

    pub(crate) fn power(self, exponent: Exponent) -> Operator {
        let (mut result, mut square, mut bits) = (Operator::IDENTITY, self, exponent.residue());
        while bits != 0 {
            if bits & 1 == 1 {
                result = result * square;
            }
            square = square * square;
            bits >>= 1;
        }
        if exponent.is_negative() { result.inverse() } else { result }
    }

    /// Builds an operator from where each principal sticker goes, which must be a permutation within each kind.
    pub(crate) fn from_fn(mut image: impl FnMut(Cubicle) -> Sticker) -> Operator {
        let mut packed = Operator::IDENTITY.0;
        for cubicle in Cubicle::all() {
            packed[slot(cubicle)] = image(cubicle).code();
        }
        Operator(packed)
    }

    /// Where the principal sticker of the cubie in `cubicle` goes: its new location and its twist.
    #[inline]
    pub(crate) fn image(&self, cubicle: Cubicle) -> Sticker {
        let code = self.code(cubicle);
        let lane_start = if cubicle.0 < 12 { 0 } else { 12 };
        Sticker { cubicle: Cubicle(lane_start + (code & PLACE)), side: code >> 4 }
    }

    /// [`Sticker::code`] of the image of `cubicle`, at no cost.
    #[inline]
    pub(crate) fn code(&self, cubicle: Cubicle) -> u8 {
        self.0[slot(cubicle) % self.0.len()]
    }

    /// The codes of the edges by their index, and four that mean nothing.
    #[inline]
    pub(crate) fn edge_codes(&self) -> &[u8; LANE] {
        &self.0.as_chunks().0[0]
    }

    /// The codes of the corners, in their order.
    #[inline]
    pub(crate) fn corner_codes(&self) -> &[u8; 8] {
        &self.0.as_chunks().0[LANE / 8]
    }

    /// Where `sticker` goes.
    #[inline]
    pub(crate) fn carry(&self, sticker: Sticker) -> Sticker {
        self.image(sticker.cubicle).twisted(sticker.side)
    }

    pub(crate) fn disturbs(&self, cubicle: Cubicle) -> bool {
        self.code(cubicle) != Operator::IDENTITY.code(cubicle)
    }

    /// How many pieces it moves or twists.
    ///
    /// This counts within words, because LLVM 22 compiles a count of 32 bytes wrongly for WebAssembly.
    #[inline(always)]
    pub(crate) fn disturbed(&self) -> u32 {
        const HIGH_BITS: u64 = u64::from_ne_bytes([0x80; 8]);
        let [own, home]: [[u64; 4]; 2] = bytemuck::cast([self.0, Operator::IDENTITY.0]);
        // No code has its high bit set, so the sum sets that just in the bytes that differ.
        let differing = |word: usize| (((own[word] ^ home[word]) + !HIGH_BITS) & HIGH_BITS).count_ones();
        differing(0) + differing(1) + differing(2) + differing(3)
    }

    /// Whether any piece changes its place.
    pub(crate) fn displaces(&self) -> bool {
        Cubicle::all().any(|piece| self.image(piece).cubicle != piece)
    }

    /// The new locations and the twists of the 20 edges and corners.
    pub(crate) fn arrays(&self) -> ([u8; 20], [u8; 20]) {
        let images: [Sticker; 20] = std::array::from_fn(|index| self.image(Cubicle(index as u8)));
        (images.map(|image| image.cubicle.0), images.map(|image| image.side))
    }

    /// The new locations of the centres, counted from `uc`.
    pub(crate) fn centres(&self) -> [u8; 6] {
        std::array::from_fn(|index| self.image(Cubicle(20 + index as u8)).cubicle.0 - 20)
    }

    pub(crate) fn moves_centres(&self) -> bool {
        Kind::Centre.cubicles().any(|centre| self.disturbs(centre))
    }

    /// A well-mixed hash that is the same on every run.
    #[inline]
    pub(crate) fn fingerprint(&self) -> u64 {
        super::compose::fingerprint(&self.0)
    }
}

impl Sticker {
    /// One more than the largest [`Sticker::code`], rounded up to a power of two.
    pub const CODES: usize = 64;

    /// A small number that tells apart the stickers of one kind of piece.
    pub fn code(self) -> u8 {
        (slot(self.cubicle) % LANE) as u8 | self.side << 4
    }

    /// Everywhere that `generators` can take this sticker.
    pub fn orbit(self, generators: &[Operator]) -> Vec<Sticker> {
        let mut orbit = vec![self];
        let mut done = 0;
        while let Some(&from) = orbit.get(done) {
            for to in generators.iter().map(|generator| generator.carry(from)) {
                if !orbit.contains(&to) {
                    orbit.push(to);
                }
            }
            done += 1;
        }
        orbit
    }
}

impl Mul for Operator {
    type Output = Operator;

    #[inline(always)]
    fn mul(self, next: Operator) -> Operator {
        Operator(compose(self.0, next.0))
    }
}

impl Vector {
    /// The same as `first * next`.
    #[inline(always)]
    pub fn compose(self, first: Operator, next: Operator) -> Operator {
        Operator(self.compose_packed(first.0, next.0))
    }

    /// The same for the operators of any puzzle.
    #[inline(always)]
    pub fn then<P: Permutation>(self, first: &P, next: &P) -> P {
        first.then_with(self, next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Face;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn operators_obey_the_group_laws(a in any_operator(), b in any_operator(), c in any_operator()) {
            prop_assert_eq!((a * b) * c, a * (b * c));
            prop_assert_eq!(a * Operator::IDENTITY, a);
            prop_assert_eq!(Operator::IDENTITY * a, a);
            prop_assert_eq!(a * a.inverse(), Operator::IDENTITY);
            prop_assert_eq!((a * b).inverse(), b.inverse() * a.inverse());
        }

        #[test]
        fn a_product_carries_each_sticker_left_to_right(a in any_operator(), b in any_operator()) {
            for cubicle in Cubicle::all() {
                prop_assert_eq!((a * b).image(cubicle), b.carry(a.image(cubicle)));
            }
        }

        #[test]
        fn the_order_is_the_first_power_that_is_the_identity(a in any_operator()) {
            let mut powers = std::iter::successors(Some(a), |&power| Some(power * a));
            prop_assert_eq!(powers.position(|power| power == Operator::IDENTITY), Some(a.order() as usize - 1));
            prop_assert_eq!(a.pow(a.order().into()), Operator::IDENTITY);
        }

        #[test]
        fn any_power_depends_only_on_the_remainder_by_the_order(a in any_operator(), exponent: i64) {
            let repeats = exponent.rem_euclid(a.order().into()) as usize;
            prop_assert_eq!(a.pow(exponent), (0..repeats).fold(Operator::IDENTITY, |power, _| power * a));
        }

        #[test]
        fn the_disturbed_pieces_are_counted(a in any_operator(), power in 1..30i64) {
            let a = a.pow(power);
            prop_assert_eq!(a.disturbed() as usize, Cubicle::all().filter(|&piece| a.disturbs(piece)).count());
        }

        #[test]
        fn mirroring_keeps_products_and_undoes_itself(a in any_operator(), b in any_operator()) {
            prop_assert_eq!((a * b).mirror(Face::R), a.mirror(Face::R) * b.mirror(Face::R));
            prop_assert_eq!(a.mirror(Face::R).mirror(Face::R), a);
        }
    }
}
