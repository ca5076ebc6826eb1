//! One hash for a look and for all its images under some symmetries, without working those out.
//!
//! Each way for a piece to lie has a random number, and the sum of those is a hash of the look. A table gives the
//! numbers as every symmetry sees them, so one pass over the pieces makes the sum for each image. Another
//! image of the look has the same sums in another order, and they are mixed in a way that ignores the order.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::compose::Vector;
use super::{Cubicle, Face, Kind, Operator, Pattern, Sticker, Symmetry};

/// So many sums fit in one vector register.
const MOST_SYMMETRIES: usize = 8;
/// The codes of edges and corners are below this.
const CODES: usize = 40;
/// There is room for any byte after the last place, so that no lookup needs a check of its bounds.
const TERMS: usize = 19 * CODES + 256;
/// The terms of twenty places never overflow a sum.
const TERM_LIMIT: u32 = u32::MAX / 20;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Sums([u32; MOST_SYMMETRIES]);

impl Sums {
    /// It adds two sums at a time, and has no loop, since a build that is optimised for size vectorises nothing.
    #[inline(always)]
    fn plus(self, other: Sums) -> Sums {
        let (own, other): ([u64; 4], [u64; 4]) = (bytemuck::cast(self.0), bytemuck::cast(other.0));
        Sums(bytemuck::cast([own[0] + other[0], own[1] + other[1], own[2] + other[2], own[3] + other[3]]))
    }
}

pub struct SymmetricHash {
    pattern: Pattern,
    symmetries: Vec<Symmetry>,
    /// For each place and each code that may be there, what it adds to the sum of each image.
    terms: Box<[Sums; TERMS]>,
}

impl SymmetricHash {
    /// For a group of the symmetries that keep the pattern, the set of steps and the set of targets, which are looks.
    /// A look and its images are then equally far from the targets.
    pub fn new(pattern: Pattern, steps: &[Operator], targets: &[Operator]) -> SymmetricHash {
        let keeps_all = |symmetry: &Symmetry| {
            let colour = |sticker: Sticker| pattern.colour(symmetry.carry(sticker));
            let mut stickers = Kind::ALL.into_iter().flat_map(Kind::stickers);
            stickers.all(|own| colour(own) == colour(pattern.colour(own).into()))
                && targets.iter().all(|target| targets.contains(&image(target, symmetry, &pattern)))
                && steps.iter().all(|step| steps.contains(&symmetry.conjugate(step)))
        };
        let symmetries = few_enough(Symmetry::all().filter(keeps_all).collect());

        let entry = |place: Cubicle, sticker: Sticker| {
            place.index() * CODES + usize::from(Sticker::from(pattern.colour(sticker)).code())
        };
        let mut numbers = [0; TERMS];
        ChaCha8Rng::seed_from_u64(0).fill(&mut numbers[..]);
        let mut terms = Box::new([Sums::default(); TERMS]);
        for place in Cubicle::all().filter(|place| place.kind() != Kind::Centre) {
            for sticker in place.kind().stickers() {
                for (term, symmetry) in terms[entry(place, sticker)].0.iter_mut().zip(&symmetries) {
                    let (place, sticker) = symmetry.restate(place, sticker);
                    *term = numbers[entry(place, sticker)] % TERM_LIMIT;
                }
            }
        }
        SymmetricHash { pattern, symmetries, terms }
    }

    /// How many symmetries there are, with the identity.
    pub fn count(&self) -> usize {
        self.symmetries.len()
    }

    pub fn images(&self, look: &Operator) -> Vec<Operator> {
        self.symmetries.iter().map(|symmetry| image(look, symmetry, &self.pattern)).collect()
    }

    /// The centres do not count.
    #[inline(always)]
    pub fn of(&self, look: &Operator) -> u64 {
        let mut sums = Sums::default();
        self.add(&mut sums, 0, &look.edge_codes()[..12]);
        self.add(&mut sums, 12, look.corner_codes());
        let mut total = 0_u64;
        for sum in sums.0 {
            total = total.wrapping_add(u64::from(sum) * u64::from(sum ^ 0x9e37_79b9));
        }
        (total ^ total >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    #[inline(always)]
    fn add(&self, sums: &mut Sums, first_place: usize, codes: &[u8]) {
        for (place, &code) in (first_place..).zip(codes) {
            *sums = sums.plus(self.terms[place * CODES + usize::from(code)]);
        }
    }
}

fn image(look: &Operator, symmetry: &Symmetry, pattern: &Pattern) -> Operator {
    pattern.look_after(Vector::NARROW, &pattern.look(&Operator::IDENTITY), &symmetry.conjugate(look))
}

/// The group itself, or else its largest subgroup that keeps a face. Eight symmetries of the cube do that.
fn few_enough(group: Vec<Symmetry>) -> Vec<Symmetry> {
    if group.len() <= MOST_SYMMETRIES {
        return group;
    }
    let keeping = |face: Face| {
        let centre = Sticker::on(&[face]).expect("a face has a centre");
        Vec::from_iter(group.iter().copied().filter(|symmetry| symmetry.carry(centre) == centre))
    };
    [Face::U, Face::R, Face::F].map(keeping).into_iter().max_by_key(Vec::len).expect("there are three")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_operator, operator, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

        #[test]
        fn the_images_of_a_look_are_those_of_its_state_and_have_its_hash(state in any_operator(), other in any_operator()) {
            let kept_by = |texts: &[&str]| Pattern::kept_by(&Vec::from_iter(texts.iter().copied().map(operator)));
            let patterns = [
                (Pattern::exact(), 8),
                (kept_by(&["R", "L", "U2", "D2", "F2", "B2"]), 8),
                (kept_by(&["R", "U", "F"]), 6),
                (kept_by(&["U", "R", "M"]), 2),
            ];
            for (pattern, count) in patterns {
                let (hash, look) = (SymmetricHash::new(pattern, &[], &[]), pattern.look(&state));
                prop_assert_eq!(hash.count(), count);
                for (image, symmetry) in hash.images(&look).iter().zip(&hash.symmetries) {
                    prop_assert_eq!(image.0, pattern.look(&symmetry.conjugate(&state)).0);
                    prop_assert_eq!(hash.of(image), hash.of(&look));
                }
                prop_assert_ne!(hash.of(&pattern.look(&other)), hash.of(&look));
            }
        }
    }
}
