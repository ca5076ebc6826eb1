//! A cube with some stickers painted alike, so that states which differ only in those look the same.

use std::sync::LazyLock;

use super::compose::{PLACE, Packed, TWIST, Vector};
use super::operator::slot;
use super::{Cubicle, Kind, Operator, Sticker};

/// It stands for the subgroup of all rearrangements that leave the painted cube looking as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// This takes each piece to the first that looks like it. It need not be a permutation.
    likeness: Operator,
    /// For each piece, the bits of its code that can be seen. A piece whose sides are all alike shows no twist.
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

    /// Stickers are alike where `colour` gives them equal values.
    pub fn painted<C: PartialEq>(colour: impl Fn(Sticker) -> C) -> Pattern {
        let looks_like = |a: Sticker, b: Sticker| {
            (0..a.cubicle.sides()).all(|side| colour(a.twisted(side)) == colour(b.twisted(side)))
        };
        let likeness = Operator::from_fn(|piece| {
            let first = piece.kind().stickers().find(|&other| looks_like(piece.sticker(0), other));
            first.expect("a piece looks like itself")
        });
        let mut visible = [PLACE | TWIST; 32];
        for piece in
            Cubicle::all().filter(|piece| piece.sides() > 1 && looks_like(piece.sticker(0), piece.sticker(1)))
        {
            visible[slot(piece)] = PLACE;
        }
        Pattern { likeness, visible }
    }

    /// Only these pieces can be told apart, and their twists.
    pub fn pinning(is_pinned: impl Fn(Cubicle) -> bool) -> Pattern {
        Pattern::painted(|sticker| is_pinned(sticker.cubicle).then_some(sticker))
    }

    /// The finest pattern that all of `generators` keep.
    pub fn kept_by(generators: &[Operator]) -> Pattern {
        let first_in_orbit =
            |sticker: Sticker| sticker.orbit(generators).into_iter().map(Sticker::code).min();
        let colours: Vec<_> = Cubicle::all()
            .map(|cubicle| [0, 1, 2].map(|side| first_in_orbit(cubicle.sticker(side))))
            .collect();
        Pattern::painted(|sticker| colours[sticker.cubicle.index()][usize::from(sticker.side)])
    }

    /// The pattern that tells apart all that either of the two does.
    pub fn and(&self, other: &Pattern) -> Pattern {
        Pattern::painted(|sticker| (self.colour(sticker), other.colour(sticker)))
    }

    /// Whether stickers that are alike stay alike when the cube is turned by `rotation`.
    pub fn suits(&self, rotation: Operator) -> bool {
        let turned = |sticker: Sticker| self.colour(rotation.carry(sticker));
        Kind::ALL.into_iter().flat_map(Kind::stickers).all(|own| turned(own) == turned(self.colour(own)))
    }

    /// A value that is the same for stickers that are alike.
    pub fn colour(&self, sticker: Sticker) -> Sticker {
        let first = self.likeness.carry(sticker);
        if self.shows_twist(first.cubicle) { first } else { first.cubicle.sticker(0) }
    }

    pub fn shows_twist(&self, piece: Cubicle) -> bool {
        self.visible[slot(piece)] != PLACE
    }

    /// The pieces that look like this one, itself among them.
    pub fn lookalikes(&self, piece: Cubicle) -> impl Iterator<Item = Cubicle> + Clone {
        let first = |piece: Cubicle| self.likeness.image(piece).cubicle;
        piece.kind().cubicles().filter(move |&other| first(other) == first(piece))
    }

    pub fn pins(&self, piece: Cubicle) -> bool {
        self.shows_twist(piece) && self.lookalikes(piece).count() == 1
    }

    /// How the painted cube looks after `state`: for each place, the first piece like the one that is there.
    ///
    /// The result is good only for comparing, hashing and [`Pattern::look_after`].
    pub fn look(&self, state: Operator) -> Operator {
        self.look_after(Vector::NARROW, self.likeness, state.inverse())
    }

    /// How it looks after one more step, whose inverse is `undo`.
    #[inline(always)]
    pub fn look_after(&self, vector: Vector, look: Operator, undo: Operator) -> Operator {
        Operator(vector.masked(vector.compose(undo, look).0, self.visible))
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
            prop_assert_eq!(pattern.look(kept.pow(power) * state).0, pattern.look(state).0);
            let keeps = Kind::ALL.into_iter().flat_map(Kind::stickers).all(|sticker| pattern.colour(kept.carry(sticker)) == pattern.colour(sticker));
            prop_assert_eq!(pattern.look(kept * state) == pattern.look(state), keeps);
            let after = vectorised(|vector| pattern.look_after(vector, pattern.look(state), step.inverse()));
            prop_assert_eq!(after.0, pattern.look(state * step).0);
        }
    }
}
