//! Breadth-first search that keeps every state, with the way to it.

use std::ops::Range;

use super::pages::{Pages, prefetch};
use super::steps::{Order, Transition};
use crate::group::{Keys, Stride};
use crate::puzzle::{Operator, Vector, vectorised};
use crate::watch::{Halt, Watcher};

/// A slot of the index holds one more than a node's number in these low bits, and part of its hash above.
const NUMBER: u32 = (1 << 24) - 1;
/// Children whose cache misses overlap.
pub const BATCH: usize = 256;
/// The lookups that are worth handing to another thread.
pub const TASK: f64 = 30_000.0;

/// How to get from one key to the next.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub keys: &'a Keys,
    pub strides: &'a [Stride],
    pub order: &'a Order,
}

impl Graph<'_> {
    #[inline(always)]
    pub fn child(&self, vector: Vector, parent: &Node, number: usize, last: Transition) -> Node {
        Node {
            key: self.keys.after(vector, parent.key, &self.strides[last.step as usize]),
            last,
            parent: number as u32,
        }
    }

    /// Sets `children` to those of `parents`, which are numbered from `first`.
    pub fn all_children(&self, parents: &[Node], first: usize, children: &mut Vec<Node>) {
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

    /// Sets `hashes` to those of the children of `parents`, and hands each to `soon` as it is made.
    #[inline(always)]
    pub fn hash_children(&self, vector: Vector, parents: &[Node], hashes: &mut Vec<u64>, soon: impl Fn(u64)) {
        hashes.resize(parents.iter().map(|parent| self.order.after(parent.last.state).len()).sum(), 0);
        let mut rest = &mut hashes[..];
        for parent in parents {
            let transitions = self.order.after(parent.last.state);
            let own = rest.split_off_mut(..transitions.len()).expect("they were counted");
            for (hash, last) in own.iter_mut().zip(transitions) {
                *hash = self.keys.after(vector, parent.key, &self.strides[last.step as usize]).fingerprint();
                soon(*hash);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub key: Operator,
    pub last: Transition,
    pub parent: u32,
}

impl Node {
    pub fn root(key: Operator) -> Node {
        Node { key, last: Transition { step: 0, state: 0 }, parent: 0 }
    }
}

/// Each layer is in the order of its words.
pub struct Tree {
    pub nodes: Vec<Node>,
    /// By depth, where its layer ends.
    ends: Vec<usize>,
    /// Finds nodes by hash, in a tree that keeps only the first word for each key. At most half full.
    index: Option<Pages<u32>>,
}

impl Tree {
    pub const MAX_NODES: usize = NUMBER as usize;
    /// With its share of the index.
    pub const NODE_BYTES: usize = size_of::<Node>() + 16;

    pub fn new(roots: impl Iterator<Item = Node>) -> Tree {
        let nodes: Vec<Node> = roots.collect();
        Tree { ends: vec![nodes.len()], nodes, index: None }
    }

    /// From now on, a key that is there already is not added again.
    pub fn merge_twins(&mut self) -> Result<(), Halt> {
        self.reindex(self.nodes.len())
    }

    pub fn merges_twins(&self) -> bool {
        self.index.is_some()
    }

    pub fn depth(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn layer(&self, depth: usize) -> Range<usize> {
        depth.checked_sub(1).map_or(0, |inner| self.ends[inner])..self.ends[depth]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.nodes) + self.index.as_deref().map_or(0, size_of_val)
    }

    /// The root that a node comes from, and the steps.
    pub fn path(&self, mut number: usize) -> (usize, Vec<u32>) {
        let mut steps = Vec::new();
        while number >= self.ends[0] {
            steps.push(self.nodes[number].last.step);
            number = self.nodes[number].parent as usize;
        }
        steps.reverse();
        (number, steps)
    }

    /// How many children the outermost layer has, twins and all.
    pub fn children(&self, order: &Order) -> usize {
        self.nodes[self.layer(self.depth())].iter().map(|node| order.after(node.last.state).len()).sum()
    }

    /// Adds a layer. Nodes with a key among `dead_ends` have no children.
    pub fn grow(&mut self, graph: Graph, dead_ends: &[Operator], watcher: &dyn Watcher) -> Result<(), Halt> {
        let (parents, children) = (self.layer(self.depth()), self.children(graph.order));
        self.nodes.try_reserve_exact(children).map_err(|_| Halt::NoMemory(children * size_of::<Node>()))?;
        if self.index.as_ref().is_some_and(|index| index.len() < 2 * (parents.end + children)) {
            self.reindex(parents.end + children)?;
        }
        let (mut batch, mut hashes, stride) =
            (Vec::new(), Vec::new(), BATCH.div_ceil(graph.strides.len().max(1)));
        for start in parents.clone().step_by(stride) {
            if let Err(halt) = watcher.check() {
                self.nodes.truncate(parents.end);
                // The slots of this layer were filled last, so no older one lies beyond them.
                let slots = self.index.iter_mut().flat_map(|index| index.iter_mut());
                slots.filter(|slot| (**slot & NUMBER) as usize > parents.end).for_each(|slot| *slot = 0);
                return Err(halt);
            }
            graph.all_children(&self.nodes[start..parents.end.min(start + stride)], start, &mut batch);
            batch.retain(|child| !dead_ends.contains(&self.nodes[child.parent as usize].key));
            hashes.extend(batch.iter().map(|child| self.prefetch(child.key.fingerprint())));
            batch.iter().zip(hashes.drain(..)).for_each(|(&child, hash)| self.add(child, hash));
        }
        self.nodes.shrink_to_fit();
        self.ends.push(self.nodes.len());
        Ok(())
    }

    #[inline]
    fn add(&mut self, node: Node, hash: u64) {
        if let Some(index) = &mut self.index {
            match find(index, hash, |number| self.nodes[number].key == node.key) {
                Ok(()) => return,
                Err(vacancy) => index[vacancy] = hash as u32 & !NUMBER | (self.nodes.len() as u32 + 1),
            }
        }
        self.nodes.push(node);
    }

    fn reindex(&mut self, room: usize) -> Result<(), Halt> {
        let mut index = Pages::zeroed(2 * room.max(512))?;
        for (number, node) in self.nodes.iter().enumerate() {
            let hash = node.key.fingerprint();
            if let Err(vacancy) = find(&index, hash, |_| false) {
                index[vacancy] = hash as u32 & !NUMBER | (number as u32 + 1);
            }
        }
        self.index = Some(index);
        Ok(())
    }

    /// Starts to fetch the slot for a hash, and gives that back.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) -> u64 {
        if let Some(index) = &self.index {
            prefetch(index, home(hash, index.len()));
        }
        hash
    }

    /// False only if no key with this hash is within `depth`. The tree must merge twins.
    #[inline(always)]
    pub fn may_have(&self, hash: u64, depth: usize) -> bool {
        let end = self.ends[depth.min(self.depth())];
        self.index.as_ref().is_none_or(|index| find(index, hash, |number| number < end).is_ok())
    }

    /// The tree must merge twins.
    #[inline]
    pub fn has(&self, key: &Operator) -> bool {
        let is_it = |number: usize| self.nodes[number].key == *key;
        self.index.as_ref().is_some_and(|index| find(index, key.fingerprint(), is_it).is_ok())
    }
}

/// Looks for a node with this hash that `is_it`, and else gives the slot for one.
#[inline(always)]
fn find(index: &[u32], hash: u64, is_it: impl Fn(usize) -> bool) -> Result<(), usize> {
    let mut slot = home(hash, index.len());
    while index[slot] != 0 {
        if (index[slot] ^ hash as u32) <= NUMBER && is_it((index[slot] & NUMBER) as usize - 1) {
            return Ok(());
        }
        slot = if slot + 1 == index.len() { 0 } else { slot + 1 };
    }
    Err(slot)
}

/// A place below `len`, from the high half of the hash.
#[inline(always)]
pub fn home(hash: u64, len: usize) -> usize {
    ((u128::from(hash) * len as u128) >> 64) as usize
}
