//! The graph that the engines search: its nodes are keys of cosets, and its edges are steps.

use super::move_order::{MoveOrder, Transition};
use crate::group::{Keys, Stride};
use crate::puzzle::{Operator, Permutation, Vector, vectorised};

/// The name of a coset.
pub trait Key: Clone + Eq + Send + Sync + 'static {
    /// A well-mixed hash that is the same on every run.
    fn hashed(&self) -> u64;

    fn bytes_on_the_heap(&self) -> usize {
        0
    }
}

impl<P: Permutation> Key for P {
    #[inline(always)]
    fn hashed(&self) -> u64 {
        self.fingerprint()
    }

    fn bytes_on_the_heap(&self) -> usize {
        /// What the allocator adds to each block.
        const OVERHEAD: usize = 16;
        if P::IS_OF_THE_CUBE { 0 } else { size_of::<u16>() * self.puzzle().layout.spots.len() + OVERHEAD }
    }
}

/// A way to write keys, and to step from one to the next.
pub trait Coding: Sync + 'static {
    type State: Permutation;
    type Key: Key;
    /// What a step does to keys.
    type Stride: Sync;

    fn key_of(&self, state: &Self::State) -> Self::Key;
    /// The effect must be a product of the steps.
    fn stride_of(&self, effect: Self::State) -> Self::Stride;
    fn stepped(&self, vector: Vector, key: &Self::Key, stride: &Self::Stride) -> Self::Key;
}

impl<P: Permutation> Coding for Keys<P> {
    type State = P;
    type Key = P;
    type Stride = Stride<P>;

    fn key_of(&self, state: &P) -> P {
        self.of(state)
    }

    fn stride_of(&self, effect: P) -> Stride<P> {
        effect.into()
    }

    #[inline(always)]
    fn stepped(&self, vector: Vector, key: &P, stride: &Stride<P>) -> P {
        self.after(vector, key, stride)
    }
}

/// How to get from one key to the next.
pub struct Graph<'a, C: Coding = Keys> {
    pub coding: &'a C,
    pub strides: &'a [C::Stride],
    /// For each ending, the key from which that ending meets the goal. A search ends at one of these.
    pub targets: &'a [C::Key],
    pub order: &'a MoveOrder,
}

impl<C: Coding> Copy for Graph<'_, C> {}

impl<C: Coding> Clone for Graph<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Coding> Graph<'_, C> {
    #[inline(always)]
    pub fn after(&self, vector: Vector, key: &C::Key, step: u32) -> C::Key {
        self.coding.stepped(vector, key, &self.strides[step as usize])
    }

    #[inline(always)]
    pub fn child(
        &self,
        vector: Vector,
        parent: &SearchNode<C::Key>,
        number: usize,
        last: Transition,
    ) -> SearchNode<C::Key> {
        SearchNode { key: self.after(vector, &parent.key, last.step), last, parent: number as u32 }
    }

    /// Sets `children` to all the children of `parents`, which are numbered from `first`.
    pub fn all_children(
        &self,
        parents: &[SearchNode<C::Key>],
        first: usize,
        children: &mut Vec<SearchNode<C::Key>>,
    ) {
        children.clear();
        vectorised(
            #[inline(always)]
            |vector| {
                for (number, parent) in (first..).zip(parents) {
                    for &last in self.order.after(parent.last.state) {
                        children.push(self.child(vector, parent, number, last));
                    }
                }
            },
        );
    }

    /// Sets `hashes` to the hashes of the children of `parents`, and hands each to `prefetch` as it is made.
    #[inline(always)]
    pub fn hash_children(
        &self,
        vector: Vector,
        parents: &[SearchNode<C::Key>],
        hashes: &mut Vec<u64>,
        prefetch: impl Fn(u64),
    ) {
        hashes.resize(parents.iter().map(|parent| self.order.after(parent.last.state).len()).sum(), 0);
        let mut rest = &mut hashes[..];
        for parent in parents {
            let transitions = self.order.after(parent.last.state);
            let own = rest.split_off_mut(..transitions.len()).expect("they were counted");
            for (hash, last) in own.iter_mut().zip(transitions) {
                *hash = self.after(vector, &parent.key, last.step).hashed();
                prefetch(*hash);
            }
        }
    }
}

/// A word, as its key and the way back to the word that is one step shorter.
#[derive(Clone, Copy)]
pub struct SearchNode<K = Operator> {
    pub key: K,
    pub last: Transition,
    /// The number of that shorter word, among the nodes that the search keeps.
    pub parent: u32,
}

impl<K> SearchNode<K> {
    pub fn root(key: K) -> SearchNode<K> {
        SearchNode { key, last: Transition { step: 0, state: 0 }, parent: 0 }
    }
}
