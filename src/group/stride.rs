//! An operator that is kept with its inverse.

use crate::puzzle::{Operator, Permutation, Puzzle};

/// An operator with its inverse, as stepping needs one or both.
#[derive(Clone, Copy)]
pub struct Stride<P = Operator> {
    pub effect: P,
    pub undo: P,
}

impl<P: Permutation> From<P> for Stride<P> {
    fn from(effect: P) -> Stride<P> {
        Stride { undo: effect.inverse(), effect }
    }
}

impl<P: Permutation> Stride<P> {
    pub fn identity(puzzle: &'static Puzzle) -> Stride<P> {
        Stride { effect: P::identity(puzzle), undo: P::identity(puzzle) }
    }

    #[inline]
    pub fn then(&self, next: &Stride<P>) -> Stride<P> {
        Stride { effect: self.effect.then(&next.effect), undo: next.undo.then(&self.undo) }
    }

    pub fn reversed(self) -> Stride<P> {
        Stride { effect: self.undo, undo: self.effect }
    }
}
