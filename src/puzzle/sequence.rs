//! Moves spelled out, with turns about one axis merged.

use std::fmt;

use serde::Serialize;

use super::permutation::Turning;
use super::{Exponent, Face, Move, Operator};

/// Moves in which no run about one axis turns the same layers twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Sequence<M = Move>(Vec<M>);

impl<M> Default for Sequence<M> {
    fn default() -> Self {
        Sequence(Vec::new())
    }
}

impl Sequence {
    pub fn operator(&self) -> Operator {
        Move::product(&self.0)
    }

    pub fn mirror(&self, swapped: Face) -> Sequence {
        Sequence(self.0.iter().map(|turn| turn.mirror(swapped)).collect())
    }

    /// See [`Move::without`].
    pub fn without(&self, rotation: Operator) -> Sequence {
        Sequence(self.0.iter().map(|turn| turn.without(rotation)).collect())
    }

    /// Face turns that do the same to the pieces, as seen from the centres.
    pub fn in_face_turns(&self) -> Sequence {
        let (mut turns, mut hold) = (Sequence::default(), Operator::IDENTITY);
        for turn in &self.0 {
            let ([near, middle, far], face) = (turn.layer_quarters(), Face::ALL[turn.axis()]);
            let beside = [(face, near + 4 - middle), (face.opposite(), middle + 4 - far)];
            turns.extend(beside.map(|(face, quarters)| Move::of(face).times(quarters).without(hold)));
            hold = hold * Move::rotation_like(face).times(middle).operator();
        }
        turns
    }
}

impl<M: Turning> Sequence<M> {
    pub fn moves(&self) -> &[M] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its length in the half-turn, quarter-turn and slice-turn metrics.
    pub fn lengths(&self) -> [usize; 3] {
        M::total_lengths(&self.0)
    }

    pub fn inverse(&self) -> Self {
        Sequence(self.0.iter().rev().map(|turn| turn.inverse()).collect())
    }

    /// The runs of moves about one axis. Within each, the order makes no difference.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = &[M]> {
        self.0.chunk_by(|first, second| first.axis() == second.axis())
    }

    /// The same moves with each run in one fixed order, so that `D U` equals `U D`.
    pub fn sorted(&self) -> Self {
        let mut moves = self.0.clone();
        moves.chunk_by_mut(|first, second| first.axis() == second.axis()).for_each(<[M]>::sort_unstable);
        Sequence(moves)
    }

    /// This sequence and then `next`.
    pub fn then(mut self, next: &Self) -> Self {
        self.extend(next.0.iter().copied());
        self
    }

    /// This sequence repeated, unless that takes more than `limit` moves.
    pub fn power(&self, exponent: Exponent, limit: usize) -> Option<Self> {
        let base = if exponent.is_negative() { self.inverse() } else { self.clone() };
        // Either the repeats cancel after a whole turn of every move, as for `R U R'`, or every repeat adds moves.
        let period =
            base.0.iter().fold(1, |all: u64, turn| num_integer::lcm(all, turn.period().into()).min(1 << 32));
        let period = u32::try_from(period).unwrap_or(u32::MAX);
        let cancels = || base.repeated(period, 4 * base.len()).is_some_and(|all| all.is_empty());
        let count =
            if exponent.size() >= period && cancels() { exponent.modulo(period) } else { exponent.size() };
        if count >= period && count as usize > limit { None } else { base.repeated(count, limit) }
    }

    /// Appends the moves with spaces between them, or `Identity`.
    pub fn write(&self, out: &mut String) {
        for &turn in &self.0 {
            M::write(turn.into(), out);
            out.push(' ');
        }
        if self.is_empty() { out.push_str("Identity") } else { out.truncate(out.len() - 1) }
    }

    /// Repeats by squaring, so that a long setup that cancels is not written `count` times.
    fn repeated(&self, count: u32, limit: usize) -> Option<Self> {
        if count == 0 {
            return Some(Sequence::default());
        }
        let half = self.repeated(count / 2, limit)?;
        let even = half.clone().then(&half);
        Some(if count % 2 == 1 { even.then(self) } else { even }).filter(|all| all.len() <= limit)
    }

    #[inline]
    fn push(&mut self, next: M) {
        let mut place = self.0.len();
        while place > 0 && self.0[place - 1].axis() == next.axis() {
            place -= 1;
            match self.0[place].merged(next) {
                Some(merged) if merged.is_nothing() => _ = self.0.remove(place),
                Some(merged) => self.0[place] = merged,
                None => continue,
            }
            return;
        }
        if !next.is_nothing() {
            self.0.push(next);
        }
    }
}

impl<M> From<Sequence<M>> for Vec<M> {
    fn from(sequence: Sequence<M>) -> Vec<M> {
        sequence.0
    }
}

impl<M: Turning> Extend<M> for Sequence<M> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        let moves = moves.into_iter();
        self.0.reserve(moves.size_hint().0);
        for turn in moves {
            self.push(turn);
        }
    }
}

impl<M: Turning> FromIterator<M> for Sequence<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        let mut sequence = Sequence::default();
        sequence.extend(moves);
        sequence
    }
}

impl<M: Turning> fmt::Display for Sequence<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(3 * self.len());
        self.write(&mut text);
        f.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_moves, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn merging_keeps_the_effect(moves in any_moves(0..40)) {
            let sequence: Sequence = moves.iter().copied().collect();
            prop_assert_eq!(sequence.operator(), Move::product(&moves));
            prop_assert!(sequence.inverse().then(&sequence).is_empty());
        }

        #[test]
        fn a_power_spells_the_power_of_the_effect(moves in any_moves(0..5), exponent in -40..40i64) {
            let sequence: Sequence = moves.into_iter().collect();
            let power = sequence.power(exponent.into(), 200).unwrap();
            prop_assert_eq!(power.operator(), sequence.operator().pow(exponent));
        }
    }
}
