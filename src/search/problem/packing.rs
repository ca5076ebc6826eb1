//! Keys of a fixed size for puzzles whose operators are on the heap. A step is one constant shuffle of bytes.

use super::alphabet::StepAlphabet;
use super::graph::{Coding, Graph, Key};
use super::move_order::MoveOrder;
use super::steps::Steps;
use crate::puzzle::{Permutation, Row, Shuffle, Vector};

/// The keys of one space, in so many lanes of 16 bytes.
pub struct Packing<P, const LANES: usize> {
    alphabet: StepAlphabet,
    shuffles: Vec<Shuffle<LANES>>,
    targets: Vec<Row<LANES>>,
    state: std::marker::PhantomData<P>,
}

impl<P: Permutation, const LANES: usize> Packing<P, LANES> {
    /// The alphabet's places must fit in a row.
    pub fn new(alphabet: StepAlphabet, steps: &Steps<P>, endings: &[P]) -> Self {
        Packing {
            shuffles: steps.strides.iter().map(|stride| alphabet.sources(&stride.effect).collect()).collect(),
            targets: endings.iter().map(|ending| alphabet.spell(&ending.inverse()).collect()).collect(),
            alphabet,
            state: std::marker::PhantomData,
        }
    }

    pub fn graph<'a>(&'a self, order: &'a MoveOrder) -> Graph<'a, Self> {
        Graph { coding: self, strides: &self.shuffles, targets: &self.targets, order }
    }
}

impl<const LANES: usize> Key for Row<LANES> {
    #[inline(always)]
    fn hashed(&self) -> u64 {
        self.fingerprint()
    }
}

impl<P: Permutation, const LANES: usize> Coding for Packing<P, LANES> {
    type State = P;
    type Key = Row<LANES>;
    type Stride = Shuffle<LANES>;

    fn key_of(&self, state: &P) -> Row<LANES> {
        self.alphabet.spell(state).collect()
    }

    fn stride_of(&self, effect: P) -> Shuffle<LANES> {
        self.alphabet.sources(&effect).collect()
    }

    #[inline(always)]
    fn stepped(&self, vector: Vector, key: &Row<LANES>, shuffle: &Shuffle<LANES>) -> Row<LANES> {
        vector.shuffled(key, shuffle)
    }
}
