//! The graph that the engines search: its nodes are keys of cosets, and its edges are steps.

use super::move_order::{MoveOrder, Transition};
use crate::group::{Keys, Stride};
use crate::puzzle::{Operator, Pattern, Permutation, SymmetricHash, Vector, cast_ref, recast, vectorised};

/// The name of a coset.
pub trait Key: Clone + Eq + Send + Sync + 'static {
    /// A well-mixed hash that is the same on every run.
    fn hashed(&self) -> u64;

    fn bytes_on_the_heap(&self) -> usize {
        0
    }

    /// The hash that the key shares with its images, if it is given one. Only a key of the 3×3×3 can be.
    #[inline(always)]
    fn hashed_with(&self, symmetric: Option<&SymmetricHash>) -> u64 {
        match (symmetric, cast_ref(self)) {
            (Some(hash), Some(look)) => hash.of(look),
            _ => self.hashed(),
        }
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

    /// For a search with these steps and targets, if this coding can tell its symmetries.
    fn symmetric_hash(&self, _strides: &[Self::Stride], _targets: &[Self::Key]) -> Option<SymmetricHash> {
        None
    }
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

    fn symmetric_hash(&self, strides: &[Stride<P>], targets: &[P]) -> Option<SymmetricHash> {
        let pattern = match cast_ref::<Keys>(self)? {
            Keys::Exact => Pattern::exact(),
            Keys::Looks(pattern) => *pattern,
            Keys::Conjugates(_) | Keys::Least(_) => return None,
        };
        let steps = Vec::from_iter(strides.iter().map(|stride| recast(stride.effect.clone())));
        Some(SymmetricHash::new(pattern, &steps, &Vec::from_iter(targets.iter().cloned().map(recast))))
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

    /// Sets the batch's hashes to those of the children of `parents`, and hands each to `prefetch`.
    #[inline(always)]
    pub fn hash_children(
        &self,
        vector: Vector,
        parents: &[SearchNode<C::Key>],
        symmetric: Option<&SymmetricHash>,
        HashedChildren { keys, hashes }: &mut HashedChildren<C::Key>,
        prefetch: impl Fn(u64),
    ) {
        let count = parents.iter().map(|parent| self.order.after(parent.last.state).len()).sum();
        hashes.resize(count, 0);
        if symmetric.is_none() {
            let mut rest = &mut hashes[..];
            for parent in parents {
                for (hash, last) in self.slots_for(parent, &mut rest) {
                    *hash = self.after(vector, &parent.key, last.step).hashed();
                    prefetch(*hash);
                }
            }
            return;
        }
        // The processor looks only so far ahead, and this hash is long. In one loop, few waits would overlap.
        keys.resize(count, self.targets[0].clone());
        let mut rest = &mut keys[..];
        for parent in parents {
            for (key, last) in self.slots_for(parent, &mut rest) {
                *key = self.after(vector, &parent.key, last.step);
            }
        }
        for (hash, key) in hashes.iter_mut().zip(keys.iter()) {
            *hash = key.hashed_with(symmetric);
        }
        for &hash in hashes.iter() {
            prefetch(hash);
        }
    }

    /// Takes a slot for each child of `parent` from the front of `rest`, and gives each with its step.
    #[inline(always)]
    fn slots_for<'s, T>(
        &self,
        parent: &SearchNode<C::Key>,
        rest: &mut &'s mut [T],
    ) -> impl Iterator<Item = (&'s mut T, &Transition)> {
        let transitions = self.order.after(parent.last.state);
        rest.split_off_mut(..transitions.len()).expect("they were counted").iter_mut().zip(transitions)
    }
}

/// Room for the hashes of some children, and for their keys.
pub struct HashedChildren<K> {
    keys: Vec<K>,
    pub hashes: Vec<u64>,
}

impl<K> Default for HashedChildren<K> {
    fn default() -> Self {
        HashedChildren { keys: Vec::new(), hashes: Vec::new() }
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
