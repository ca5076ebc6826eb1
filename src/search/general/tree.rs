//! Breadth-first search that keeps every node, with the way to it. The frontier of a search is such a tree,
//! and so is the exact part of a pruning table.

use std::ops::Range;

use crate::host::{Job, Pages, prefetch, preload};
use crate::puzzle::Operator;
use crate::search::problem::{Coding, Graph, Key, MoveOrder, SearchNode};
use crate::watch::Halt;

/// A slot of the index holds one more than a node's number in these low bits, and part of its hash above.
const NUMBER: u32 = (1 << 24) - 1;
pub const MAX_NODES: usize = NUMBER as usize;
/// So many children are looked up together, so that their cache misses overlap.
pub const BATCH: usize = 256;
/// The lookups that are worth handing to another thread.
pub const LOOKUPS_IN_A_TASK: f64 = 30_000.0;

/// The nodes are stored layer by layer, and each layer is in the order of its words.
pub struct SearchTree<K = Operator> {
    pub nodes: Vec<SearchNode<K>>,
    /// For each depth, the number at which its layer ends.
    ends: Vec<usize>,
    /// A hash table of the nodes, which is at most half full. Only a tree that drops duplicates has one.
    index: Option<Pages<u32>>,
}

impl<K: Key> SearchTree<K> {
    /// There must be a root at least.
    pub fn new(roots: impl IntoIterator<Item = SearchNode<K>>) -> SearchTree<K> {
        let nodes: Vec<SearchNode<K>> = roots.into_iter().collect();
        SearchTree { ends: vec![nodes.len()], nodes, index: None }
    }

    /// From now on, a key that is there already is not added again.
    pub fn drop_duplicates(&mut self, job: Job) -> Result<(), Halt> {
        self.reindex(self.nodes.len(), job)
    }

    pub fn drops_duplicates(&self) -> bool {
        self.index.is_some()
    }

    pub fn depth(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn layer(&self, depth: usize) -> Range<usize> {
        depth.checked_sub(1).map_or(0, |inner| self.ends[inner])..self.ends[depth]
    }

    pub fn bytes(&self) -> usize {
        let on_the_heap = self.nodes.len() * self.nodes[0].key.bytes_on_the_heap();
        size_of_val(&*self.nodes) + on_the_heap + self.index.as_deref().map_or(0, size_of_val)
    }

    /// The bytes for so many nodes, with their share of the index.
    pub fn bytes_for(&self, nodes: usize) -> usize {
        nodes.saturating_mul(size_of::<SearchNode<K>>() + self.nodes[0].key.bytes_on_the_heap() + 16)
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

    /// How many children the outermost layer has, duplicates included.
    pub fn children(&self, order: &MoveOrder) -> usize {
        self.nodes[self.layer(self.depth())].iter().map(|node| order.after(node.last.state).len()).sum()
    }

    /// Adds a layer. Nodes with a key among `dead_ends` have no children.
    pub fn grow(
        &mut self,
        graph: Graph<impl Coding<Key = K>>,
        dead_ends: &[K],
        job: Job,
    ) -> Result<(), Halt> {
        let (parents, children) = (self.layer(self.depth()), self.children(graph.order));
        self.nodes
            .try_reserve_exact(children)
            .map_err(|_| Halt::NoMemory(children * size_of::<SearchNode<K>>()))?;
        if self.index.as_ref().is_some_and(|index| index.len() < 2 * (parents.end + children)) {
            self.reindex(parents.end + children, job)?;
        }
        let (mut batch, mut hashes) = (Vec::new(), Vec::new());
        let at_a_time = BATCH.div_ceil(graph.strides.len().max(1));
        for start in parents.clone().step_by(at_a_time) {
            if let Err(halt) = job.check() {
                self.truncate(parents.end);
                return Err(halt);
            }
            graph.all_children(&self.nodes[start..parents.end.min(start + at_a_time)], start, &mut batch);
            batch.retain(|child| !dead_ends.contains(&self.nodes[child.parent as usize].key));
            hashes.extend(batch.iter().map(|child| self.prefetch(child.key.hashed())));
            self.preload(&hashes);
            for (child, hash) in batch.drain(..).zip(hashes.drain(..)) {
                self.add(child, hash);
            }
        }
        self.nodes.shrink_to_fit();
        self.ends.push(self.nodes.len());
        Ok(())
    }

    /// Takes back the nodes from this number on.
    fn truncate(&mut self, count: usize) {
        self.nodes.truncate(count);
        // Their slots were filled last, so no search for an older node passes through them.
        for slot in self.index.iter_mut().flat_map(|index| index.iter_mut()) {
            if (*slot & NUMBER) as usize > count {
                *slot = 0;
            }
        }
    }

    #[inline]
    fn add(&mut self, node: SearchNode<K>, hash: u64) {
        if let Some(index) = &mut self.index {
            match find(index, hash, |number| self.nodes[number].key == node.key) {
                Ok(_) => return,
                Err(vacancy) => index[vacancy] = hash as u32 & !NUMBER | (self.nodes.len() as u32 + 1),
            }
        }
        self.nodes.push(node);
    }

    fn reindex(&mut self, room: usize, job: Job) -> Result<(), Halt> {
        let mut index = job.pages(2 * room.max(512))?;
        for (number, node) in self.nodes.iter().enumerate() {
            let hash = node.key.hashed();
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

    #[inline(always)]
    pub fn preload(&self, hashes: &[u64]) {
        if let Some(index) = self.index.as_deref() {
            preload(hashes, move |hash| index[home(hash, index.len())].into());
        }
    }

    /// Gives `false` only if no key with this hash is within `depth`. The tree must drop duplicates.
    #[inline(always)]
    pub fn may_have(&self, hash: u64, depth: usize) -> bool {
        let end = self.ends[depth.min(self.depth())];
        self.index.as_ref().is_none_or(|index| find(index, hash, |number| number < end).is_ok())
    }

    /// Whether some node has this key. The tree must drop duplicates.
    #[inline]
    pub fn has(&self, key: &K) -> bool {
        self.number_of(key).is_some()
    }

    #[inline]
    pub fn number_of(&self, key: &K) -> Option<usize> {
        find(self.index.as_ref()?, key.hashed(), |number| self.nodes[number].key == *key).ok()
    }
}

/// The number of a node with this hash for which `is_it` holds. The error is the free slot where it would go.
#[inline(always)]
fn find(index: &[u32], hash: u64, is_it: impl Fn(usize) -> bool) -> Result<usize, usize> {
    let mut slot = home(hash, index.len());
    while index[slot] != 0 {
        let number = (index[slot] & NUMBER) as usize - 1;
        if (index[slot] ^ hash as u32) <= NUMBER && is_it(number) {
            return Ok(number);
        }
        slot = if slot + 1 == index.len() { 0 } else { slot + 1 };
    }
    Err(slot)
}

/// The place below `len` at which a hash belongs, which its high bits decide.
#[inline(always)]
pub fn home(hash: u64, len: usize) -> usize {
    if cfg!(target_pointer_width = "64") {
        ((u128::from(hash) * len as u128) >> 64) as usize
    } else {
        (((hash >> 32) * len as u64) >> 32) as usize
    }
}
