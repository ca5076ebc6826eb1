//! The pruning table for any goal and steps: it knows every key within some radius of the goal.
//!
//! Near the goal it is a tree of exact keys. Further out each radius has a Bloom filter, at a thirtieth
//! of the size. A filter never misses a key, and a false hit costs the search only one more step.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::tree::{BATCH, LOOKUPS_IN_A_TASK, MAX_NODES, SearchTree, home};
use crate::host::{Job, Pages, prefetch, preload};
use crate::puzzle::{Operator, vectorised};
use crate::search::problem::{Coding, Graph, Key, SearchNode};
use crate::watch::{Halt, Progress};

/// A tree this small is built in a moment.
const SMALL_TREE: usize = 60_000;
/// Adding a key to the tree takes as long as this many lookups.
const TREE_WORK: f64 = 6.0;
/// So many bytes for each key give a filter one false hit in a hundred.
const AMPLE_BYTES: f64 = 1.5;
/// A filter with fewer bytes than this for each key is not worth having.
const LEAST_BYTES: f64 = 0.7;

pub struct PruningTable<K = Operator> {
    tree: SearchTree<K>,
    /// Of the children that were tried for the tree's last layer, the share that had a new key.
    novelty: f64,
    /// How many children the tree's outermost layer has.
    children: usize,
    /// Searches on several threads may add to this.
    pub lookups_since_growth: AtomicU64,
    /// One filter for each radius beyond the tree's. It holds all the keys within that radius.
    filters: Vec<Pages<u64>>,
}

/// What it would take to add one to a table's radius.
pub struct Growth {
    /// The time, as the number of lookups that would take as long.
    pub work: f64,
    pub bytes: usize,
    /// The tree would get a layer. Otherwise a filter would be added.
    is_exact: bool,
}

impl<K: Key> PruningTable<K> {
    pub fn new(graph: Graph<impl Coding<Key = K>>, job: Job) -> Result<PruningTable<K>, Halt> {
        let mut tree = SearchTree::new(graph.targets.iter().cloned().map(SearchNode::root));
        tree.drop_duplicates(job)?;
        Ok(PruningTable {
            children: tree.children(graph.order),
            tree,
            novelty: 1.0,
            lookups_since_growth: 0.into(),
            filters: Vec::new(),
        })
    }

    /// The table knows every key within this many steps of the goal. Once it holds all that the steps reach,
    /// the radius is endless.
    pub fn radius(&self) -> usize {
        if self.tree.layer(self.tree.depth()).is_empty() {
            usize::MAX
        } else {
            self.tree.depth() + self.filters.len()
        }
    }

    /// How many steps at the start of a word of this length are too far from its end for the table to prune.
    pub fn blind_steps(&self, length: usize) -> usize {
        length.saturating_sub(self.radius()).saturating_sub(1)
    }

    /// Whether many words lead to each key, so that it pays to remember keys and not just to try words.
    pub fn has_many_duplicates(&self) -> bool {
        self.novelty < 0.75 && self.tree.nodes.len() > 1000
    }

    pub fn bytes(&self) -> usize {
        self.tree.bytes() + self.filters.iter().map(|filter| size_of_val(&**filter)).sum::<usize>()
    }

    /// Drops the largest filter, and says whether there was one.
    pub fn shrink(&mut self) -> bool {
        self.filters.pop().is_some()
    }

    /// The next growth, if there is one within `room` more bytes.
    pub fn growth(&self, graph: Graph<impl Coding<Key = K>>, room: usize) -> Option<Growth> {
        let (depth, nodes) = (self.tree.depth(), self.tree.nodes.len());
        // Each further layer is taken to grow as the number of words does.
        let in_layer = |further: usize| {
            self.tree.layer(depth).len() as f64 * graph.order.words(depth + further)
                / graph.order.words(depth).max(1.0)
        };
        let keys = nodes as f64 + (1..=self.filters.len() + 1).map(in_layer).sum::<f64>();
        if self.filters.is_empty() && (keys <= SMALL_TREE as f64 || self.has_many_duplicates()) {
            let children = self.children;
            // A search may want as large a tree of its own.
            if self.tree.bytes_for(nodes + children) <= room / 2 && nodes + children <= MAX_NODES {
                return Some(Growth {
                    work: TREE_WORK * children as f64,
                    bytes: self.tree.bytes_for(children),
                    is_exact: true,
                });
            }
        }
        let [ample, least] = [AMPLE_BYTES, LEAST_BYTES].map(|bytes| (keys * bytes) as usize);
        (least < room).then(|| Growth { work: keys, bytes: ample.min(room), is_exact: false })
    }

    pub fn grow(
        &mut self,
        growth: &Growth,
        graph: Graph<impl Coding<Key = K>>,
        job: Job,
    ) -> Result<(), Halt> {
        if growth.is_exact {
            self.tree.grow(graph, &[], job)?;
            self.novelty = self.tree.layer(self.tree.depth()).len() as f64 / self.children.max(1) as f64;
            self.children = self.tree.children(graph.order);
            return Ok(());
        }
        let mut filter = job.pages(growth.bytes.div_ceil(8))?;
        let words = filter.shared();
        for node in &self.tree.nodes {
            insert(words, node.key.hashed());
        }
        let (outermost, done) = (self.tree.layer(self.tree.depth()), AtomicUsize::new(0));
        let tasks = self.tree.nodes[outermost.clone()]
            .chunks((outermost.len() as f64 * LOOKUPS_IN_A_TASK / growth.work).ceil() as usize);
        let count = tasks.len();
        job.threads().each(tasks, |nodes| {
            if count > 100 {
                job.report(Progress::Building {
                    bytes: growth.bytes,
                    done: done.fetch_add(1, Relaxed) as f64 / count as f64,
                });
            }
            let generations = &mut vec![Vec::new(); self.filters.len()];
            fill(words, graph, nodes, generations, &mut Vec::new(), job).is_ok()
        });
        job.check()?;
        self.filters.push(filter);
        Ok(())
    }

    /// The test of whether a key is within `radius`, which must be at most the table's own.
    pub fn within(&self, radius: usize) -> RadiusTest<'_, K> {
        let filter = radius.checked_sub(self.tree.depth() + 1).and_then(|beyond| self.filters.get(beyond));
        filter.map_or(RadiusTest::Tree(&self.tree, radius), |filter| RadiusTest::Filter(filter))
    }
}

pub enum RadiusTest<'a, K> {
    Tree(&'a SearchTree<K>, usize),
    Filter(&'a [u64]),
}

impl<K: Key> RadiusTest<'_, K> {
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        match *self {
            RadiusTest::Tree(tree, _) => _ = tree.prefetch(hash),
            RadiusTest::Filter(words) => prefetch(words, home(hash, words.len())),
        }
    }

    #[inline(always)]
    pub fn preload(&self, hashes: &[u64]) {
        match *self {
            RadiusTest::Tree(tree, _) => tree.preload(hashes),
            RadiusTest::Filter(words) => preload(hashes, move |hash| words[home(hash, words.len())]),
        }
    }

    /// Gives `false` only if no key with this hash is within the radius.
    #[inline(always)]
    pub fn may_have(&self, hash: u64) -> bool {
        match *self {
            RadiusTest::Tree(tree, radius) => tree.may_have(hash, radius),
            RadiusTest::Filter(words) => bits(hash) & !words[home(hash, words.len())] == 0,
        }
    }
}

/// The four bits that stand for a hash in a filter. They are in one word, so that a lookup is one cache miss.
#[inline(always)]
fn bits(hash: u64) -> u64 {
    let bit = |shift: u32| 1 << (hash >> shift & 63);
    bit(0) | bit(6) | bit(12) | bit(18)
}

#[inline(always)]
fn insert(words: &[AtomicU64], hash: u64) {
    words[home(hash, words.len())].fetch_or(bits(hash), Relaxed);
}

/// Inserts the children of `nodes`, and one more generation of descendants for each buffer in `generations`.
fn fill<C: Coding>(
    words: &[AtomicU64],
    graph: Graph<C>,
    nodes: &[SearchNode<C::Key>],
    generations: &mut [Vec<SearchNode<C::Key>>],
    hashes: &mut Vec<u64>,
    job: Job,
) -> Result<(), Halt> {
    for parents in nodes.chunks(BATCH.div_ceil(graph.strides.len())) {
        vectorised(
            #[inline(always)]
            |vector| {
                graph.hash_children(vector, parents, hashes, |hash| prefetch(words, home(hash, words.len())));
                preload(hashes, move |hash| words[home(hash, words.len())].load(Relaxed));
                for &hash in hashes.iter() {
                    insert(words, hash);
                }
            },
        );
        if let [children, deeper @ ..] = generations {
            job.check()?;
            graph.all_children(parents, 0, children);
            fill(words, graph, children, deeper, hashes, job)?;
        }
    }
    Ok(())
}
