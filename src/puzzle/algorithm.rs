//! Moves as they were written: unmerged, and each in its own direction.

use std::fmt;

use serde::Serialize;

use super::permutation::Turning;
use super::{Exponent, Move, Sequence};

/// An algorithm as it was written. A [`Sequence`] is what is left of one after merging.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
pub struct Algorithm<M: Turning = Move>(pub Vec<M::Written>);

impl<M: Turning> Default for Algorithm<M> {
    fn default() -> Self {
        Algorithm(Vec::new())
    }
}

impl<M: Turning> Algorithm<M> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = M::Written> {
        self.0.iter().copied()
    }

    pub fn merged(&self) -> Sequence<M> {
        self.turns().map(Into::<M>::into).collect()
    }

    pub fn undone(&self) -> Self {
        self.turns().rev().map(|turn| M::written_power(turn, (-1).into())).collect()
    }

    /// This algorithm repeated, unless that takes more than `limit` moves.
    pub fn power(&self, exponent: Exponent, limit: usize) -> Option<Self> {
        let base = if exponent.is_negative() { self.undone() } else { self.clone() };
        let count = exponent.size() as usize;
        (base.len().saturating_mul(count) <= limit).then(|| Algorithm(base.0.repeat(count)))
    }
}

impl<M: Turning> From<&Sequence<M>> for Algorithm<M> {
    fn from(sequence: &Sequence<M>) -> Self {
        sequence.moves().iter().map(|&turn| M::Written::from(turn)).collect()
    }
}

impl<M: Turning> FromIterator<M::Written> for Algorithm<M> {
    fn from_iter<I: IntoIterator<Item = M::Written>>(moves: I) -> Self {
        Algorithm(moves.into_iter().collect())
    }
}

impl<M: Turning> fmt::Display for Algorithm<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns: Vec<String> = self.turns().map(|turn| turn.to_string()).collect();
        f.write_str(&if turns.is_empty() { "Identity".into() } else { turns.join(" ") })
    }
}
