//! What the evaluator, the groups and the general search need of a puzzle's operators and moves.
//!
//! The 3×3×3 has an [`Operator`](super::Operator) of 32 bytes and a [`Move`](super::Move) of one. Every other puzzle
//! has a [`Wide`](super::Wide) array and a [`Twist`](super::Twist).

use std::fmt::{Debug, Display};
use std::hash::Hash;

use num_bigint::BigUint;
use serde::Serialize;

use super::compose::{Packed, Vector};
use super::exponent::Exponent;
use super::layout::{Place, Spot};
use super::value::Puzzle;

/// How a cycle spells its cubicles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each cubicle has its usual name, which omits the twists along the way.
    Short,
    /// This is Singmaster's form, which loses nothing. Each name starts with the face that the sticker goes to.
    Exact,
}

impl Form {
    /// Appends the order, which only the short form shows.
    pub fn write_order(self, order: &str, out: &mut String) {
        if self == Form::Short && order != "1" {
            out.extend(["  [", order, "]"]);
        }
    }
}

/// A cycle of pieces, as where one spot goes.
pub struct Cycle {
    pub stops: Vec<Spot>,
    /// How far that spot is twisted when it comes back.
    pub twist: u8,
}

impl Cycle {
    pub fn order(&self) -> usize {
        let sides = usize::from(self.stops[0].place.sides());
        self.stops.len() * sides / num_integer::gcd(sides, self.twist.into())
    }
}

/// A rearrangement of a puzzle's pieces.
pub trait Permutation: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    type Move: Turning<Effect = Self>;
    const IS_OF_THE_CUBE: bool;

    fn identity(puzzle: &'static Puzzle) -> Self;
    /// Builds one from where each principal spot goes, which must be a place of the same kind.
    fn from_images(puzzle: &'static Puzzle, image: impl FnMut(Place) -> Spot) -> Self;
    fn puzzle(&self) -> &'static Puzzle;
    /// Where the principal spot of `place` goes.
    fn image(&self, place: Place) -> Spot;
    /// This, and then `next`.
    fn then(&self, next: &Self) -> Self;
    fn inverse(&self) -> Self;
    /// For any puzzle but the 3×3×3, the exponent must be [exact](Exponent::is_exact).
    fn power(&self, exponent: Exponent) -> Self;
    fn is_identity(&self) -> bool;
    /// A well-mixed hash that is the same on every run.
    fn fingerprint(&self) -> u64;
    /// The cycles with spaces between them, or `Identity`.
    fn spelled(&self, form: Form) -> String;

    /// The same as `then`, in a hot loop.
    #[inline(always)]
    fn then_with(&self, _: Vector, next: &Self) -> Self {
        self.then(next)
    }

    /// Each place keeps only the bits that `masks` has for its piece. Only a packed operator has such bits.
    #[inline(always)]
    fn masked(self, _: Vector, _masks: &Packed) -> Self {
        self
    }

    fn pow(&self, exponent: i64) -> Self {
        self.power(exponent.into())
    }

    /// This, and then a power of `next`. A wide operator does it in place.
    fn then_power(self, next: &Self, exponent: i64) -> Self {
        self.then(&next.pow(exponent))
    }

    fn large_power(&self, exponent: &BigUint) -> Self {
        (0..exponent.bits()).rev().fold(Self::identity(self.puzzle()), |half, bit| {
            let even = half.then(&half);
            if exponent.bit(bit) { even.then(self) } else { even }
        })
    }

    #[inline]
    fn carry(&self, spot: Spot) -> Spot {
        self.image(spot.place).twisted(spot.side)
    }

    #[inline]
    fn disturbs(&self, place: Place) -> bool {
        self.image(place) != place.spot(0)
    }

    /// `by.inverse()`, then this, then `by`.
    fn conjugated(&self, by: &Self) -> Self {
        by.inverse().then(self).then(by)
    }

    /// It takes each piece to the same place, but twists none.
    fn untwisted(&self) -> Self {
        Self::from_images(self.puzzle(), |place| self.image(place).place.spot(0))
    }

    /// Every cycle, each from its first place. A piece that stays is a cycle of one.
    fn cycles(&self) -> Vec<Cycle> {
        let places = &self.puzzle().layout.places;
        let (mut is_seen, mut cycles) = (vec![false; places.len()], Vec::new());
        for &first in places {
            let (mut stops, mut at) = (Vec::new(), first.spot(0));
            while !std::mem::replace(&mut is_seen[at.place.index()], true) {
                stops.push(at);
                at = self.carry(at);
            }
            cycles.extend((!stops.is_empty()).then_some(Cycle { stops, twist: at.side }));
        }
        cycles
    }

    /// How many times it must be done to bring every piece home.
    fn order(&self) -> BigUint {
        let mut orders: Vec<usize> = self.cycles().iter().map(Cycle::order).collect();
        orders.sort_unstable();
        orders.dedup();
        orders.into_iter().fold(1u8.into(), |all, own| num_integer::lcm(all, own.into()))
    }

    /// Takes the first spot of each pair to the second, and leaves other pieces alone.
    fn taking(puzzle: &'static Puzzle, pairs: impl IntoIterator<Item = (Spot, Spot)>) -> Self {
        let mut images: Vec<Spot> = puzzle.layout.places.iter().map(|place| place.spot(0)).collect();
        for (from, to) in pairs {
            images[from.place.index()] = to.untwisted(from.side);
        }
        Self::from_images(puzzle, |place| images[place.index()])
    }
}

/// One move, with its amount in the plainest form.
pub trait Turning: Copy + Ord + Hash + Debug + Display + Serialize + Send + Sync + 'static {
    type Effect: Permutation<Move = Self>;
    /// The same move with the way that it goes round, so that `R2'` is not `R2`.
    type Written: Copy + Eq + Debug + Display + Serialize + From<Self> + Into<Self> + Send + Sync + 'static;

    /// The move that has this number among the puzzle's families.
    fn of_family(puzzle: &'static Puzzle, family: usize) -> Self;
    fn operator(self) -> Self::Effect;
    /// What doing all of `moves` does.
    fn product(puzzle: &'static Puzzle, moves: &[impl Copy + Into<Self>]) -> Self::Effect;
    /// Moves that share this number can be done in either order.
    fn axis(self) -> usize;
    /// How many repeats of it are a whole turn.
    fn period(self) -> u32;
    /// It is a whole number of whole turns.
    fn is_nothing(self) -> bool;
    fn is_rotation(self) -> bool;
    /// The one move that does both, where they turn the same layers.
    fn merged(self, next: Self) -> Option<Self>;
    fn power(self, exponent: Exponent) -> Self;
    fn written_power(written: Self::Written, exponent: Exponent) -> Self::Written;
    /// Its length in the half-turn, quarter-turn and slice-turn metrics.
    fn lengths(self) -> [usize; 3];
    fn write(written: Self::Written, out: &mut String);

    fn named(puzzle: &'static Puzzle, name: &str) -> Option<Self> {
        let meaning = puzzle.moves.named(name)?;
        Some(Self::of_family(puzzle, meaning.family).power(i64::from(meaning.amount).into()))
    }

    fn inverse(self) -> Self {
        self.power((-1).into())
    }

    /// The sums of the [`Turning::lengths`] of all these moves.
    fn total_lengths(moves: &[Self]) -> [usize; 3] {
        std::array::from_fn(|metric| moves.iter().map(|turn| turn.lengths()[metric]).sum())
    }
}
