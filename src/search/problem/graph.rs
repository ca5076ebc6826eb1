//! The graph that the engines search: its nodes are keys of cosets, and its edges are steps.

use super::move_order::{MoveOrder, Transition};
use crate::group::{Keys, Stride};
use crate::puzzle::{Operator, Vector, vectorised};

/// How to get from one key to the next.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub keys: &'a Keys,
    pub strides: &'a [Stride],
    pub order: &'a MoveOrder,
}

impl Graph<'_> {
    #[inline(always)]
    pub fn child(&self, vector: Vector, parent: &SearchNode, number: usize, last: Transition) -> SearchNode {
        SearchNode {
            key: self.keys.after(vector, &parent.key, &self.strides[last.step as usize]),
            last,
            parent: number as u32,
        }
    }

    /// Sets `children` to all the children of `parents`, which are numbered from `first`.
    pub fn all_children(&self, parents: &[SearchNode], first: usize, children: &mut Vec<SearchNode>) {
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
        parents: &[SearchNode],
        hashes: &mut Vec<u64>,
        prefetch: impl Fn(u64),
    ) {
        hashes.resize(parents.iter().map(|parent| self.order.after(parent.last.state).len()).sum(), 0);
        let mut rest = &mut hashes[..];
        for parent in parents {
            let transitions = self.order.after(parent.last.state);
            let own = rest.split_off_mut(..transitions.len()).expect("they were counted");
            for (hash, last) in own.iter_mut().zip(transitions) {
                *hash = self.keys.after(vector, &parent.key, &self.strides[last.step as usize]).fingerprint();
                prefetch(*hash);
            }
        }
    }
}

/// A word, as its key and the way back to the word that is one step shorter.
#[derive(Clone, Copy)]
pub struct SearchNode {
    pub key: Operator,
    pub last: Transition,
    /// The number of that shorter word, among the nodes that the search keeps.
    pub parent: u32,
}

impl SearchNode {
    pub fn root(key: Operator) -> SearchNode {
        SearchNode { key, last: Transition { step: 0, state: 0 }, parent: 0 }
    }
}
