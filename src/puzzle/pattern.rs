//! A puzzle with some stickers painted alike, so that states which differ only in those look the same.

use std::hash::Hash;
use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::compose::{PLACE, Packed, TWIST, Vector};
use super::operator::slot;
use super::{Cubicle, Operator, Permutation, Place, Puzzle, Spot, Sticker, Wide, cast};

/// It stands for the subgroup of all rearrangements that leave the painted puzzle looking as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<P = Operator> {
    /// This takes each spot to the first that looks like it. It need not be a permutation.
    likeness: P,
    /// An [`Operator`] cannot take all the sides of a piece to one, as a [`Wide`] can. So for each piece of the
    /// 3×3×3, this has the bits of its code that can be seen.
    visible: Packed,
}

impl Pattern {
    /// Every sticker is unlike every other.
    pub fn exact() -> Pattern {
        static EXACT: LazyLock<Pattern> = LazyLock::new(|| Pattern::pinning(|_| true));
        *EXACT
    }

    /// All the stickers of one kind of piece are alike.
    pub fn blank() -> Pattern {
        Pattern::pinning(|_| false)
    }

    pub fn painted<C: Hash + Eq>(colour: impl Fn(Sticker) -> C) -> Pattern {
        Pattern::painted_on(Puzzle::cube(), |spot| colour(spot.into()))
    }

    pub fn pinning(is_pinned: impl Fn(Cubicle) -> bool) -> Pattern {
        Pattern::pinning_on(Puzzle::cube(), |place| is_pinned(place.into()))
    }

    pub fn kept_by(generators: &[Operator]) -> Pattern {
        Pattern::kept_on(Puzzle::cube(), generators)
    }
}

impl<P: Permutation> Pattern<P> {
    /// Stickers are alike where `colour` gives them equal values.
    pub fn painted_on<C: Hash + Eq>(puzzle: &'static Puzzle, colour: impl Fn(Spot) -> C) -> Pattern<P> {
        // Each piece is gone round twice, so that what is seen from any of its sides is a slice.
        let rounds = puzzle.layout.places.iter().flat_map(|place| place.spots().chain(place.spots()));
        let colours: Vec<C> = rounds.map(colour).collect();
        let mut seen = FxHashMap::with_capacity_and_hasher(puzzle.layout.spots.len(), FxBuildHasher);
        let first_alike = |&spot: &Spot| {
            let start = spot.place.spot(0).point() + spot.point();
            *seen.entry((spot.place.kind(), &colours[start..][..spot.place.sides().into()])).or_insert(spot)
        };
        let firsts: Vec<Spot> = puzzle.layout.spots.iter().map(first_alike).collect();
        let (first, mut visible) = (|spot: Spot| firsts[spot.point()], [PLACE | TWIST; 32]);
        let points = || firsts.iter().map(|first| first.point() as u16).collect();
        let likeness = if P::IS_OF_THE_CUBE {
            for &place in puzzle.layout.places.iter().filter(|place| place.sides() > 1) {
                if first(place.spot(0)) == first(place.spot(1)) {
                    visible[slot(place.into())] = PLACE;
                }
            }
            P::from_images(puzzle, |place| first(place.spot(0)))
        } else {
            cast(Wide::from_points(puzzle, points())).expect("every other puzzle is wide")
        };
        Pattern { likeness, visible }
    }

    /// Only these pieces can be told apart, and their twists.
    pub fn pinning_on(puzzle: &'static Puzzle, is_pinned: impl Fn(Place) -> bool) -> Pattern<P> {
        Pattern::painted_on(puzzle, |spot| is_pinned(spot.place).then(|| spot.point()))
    }

    /// The finest pattern that all of `generators` keep.
    pub fn kept_on(puzzle: &'static Puzzle, generators: &[P]) -> Pattern<P> {
        let mut orbits = vec![None; puzzle.layout.spots.len()];
        for first in &puzzle.layout.spots {
            let mut waiting = vec![*first];
            while let Some(spot) = waiting.pop() {
                if orbits[spot.point()].is_none() {
                    orbits[spot.point()] = Some(first.point());
                    waiting.extend(generators.iter().map(|generator| generator.carry(spot)));
                }
            }
        }
        Pattern::painted_on(puzzle, |spot| orbits[spot.point()])
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.likeness.puzzle()
    }

    /// The pattern that tells apart all that either of the two does.
    pub fn and(&self, other: &Pattern<P>) -> Pattern<P> {
        Pattern::painted_on(self.puzzle(), |spot| (self.colour(spot).point(), other.colour(spot).point()))
    }

    /// Whether stickers that are alike stay alike when the puzzle is turned by `rotation`.
    pub fn suits(&self, rotation: &P) -> bool {
        let turned = |spot: Spot| self.colour(rotation.carry(spot));
        self.puzzle().layout.spots.iter().all(|&own| turned(own) == turned(self.colour(own)))
    }

    /// The first spot that looks like this one.
    pub fn colour(&self, spot: impl Into<Spot>) -> Spot {
        let first = self.likeness.carry(spot.into());
        let is_masked = P::IS_OF_THE_CUBE && self.visible[slot(first.place.into())] == PLACE;
        if is_masked { first.place.spot(0) } else { first }
    }

    /// Whether every twist of this piece changes its look.
    pub fn shows_twist(&self, piece: Place) -> bool {
        piece.spots().skip(1).all(|spot| self.colour(spot) != self.colour(piece.spot(0)))
    }

    /// The pieces that look like this one, itself among them.
    pub fn lookalikes(&self, piece: Place) -> impl Iterator<Item = Place> + Clone {
        let first = |piece: Place| self.likeness.image(piece).place;
        let places = self.puzzle().layout.kind_of(piece).places.iter().copied();
        places.filter(move |&other| first(other) == first(piece))
    }

    pub fn pins(&self, piece: Place) -> bool {
        self.shows_twist(piece) && self.lookalikes(piece).count() == 1
    }

    /// Whether it pins every piece.
    pub fn is_exact(&self) -> bool {
        self.puzzle().layout.spots.iter().all(|&spot| self.colour(spot) == spot)
    }

    /// How the painted puzzle looks after `state`: for each spot, the first like the one that is there.
    ///
    /// The result is good only for comparing, hashing and [`Pattern::look_after`].
    pub fn look(&self, state: &P) -> P {
        self.look_after(Vector::NARROW, &self.likeness, &state.inverse())
    }

    /// How it looks after one more step, whose inverse is `undo`.
    #[inline(always)]
    pub fn look_after(&self, vector: Vector, look: &P, undo: &P) -> P {
        vector.then(undo, look).masked(vector, &self.visible)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_operator, seeded};
    use crate::puzzle::{Kind, vectorised};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_look_changes_just_when_a_colour_does(kept in any_operator(), power in 1..60i64, state in any_operator(), step in any_operator()) {
            let pattern = Pattern::kept_by(&[kept.pow(power)]);
            prop_assert_eq!(pattern.look(&(kept.pow(power) * state)).0, pattern.look(&state).0);
            let keeps = Kind::ALL.into_iter().flat_map(Kind::stickers).all(|sticker| pattern.colour(kept.carry(sticker)) == pattern.colour(sticker));
            prop_assert_eq!(pattern.look(&(kept * state)) == pattern.look(&state), keeps);
            let after = vectorised(|vector| pattern.look_after(vector, &pattern.look(&state), &step.inverse()));
            prop_assert_eq!(after.0, pattern.look(&(state * step)).0);
        }
    }
}
