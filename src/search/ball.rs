//! The pruning table for any goal and steps: every key within some radius of the goal.
//!
//! Near the goal it is a tree of exact keys. Further out each radius has a Bloom filter, at a thirtieth
//! of the size: that never misses a key, and a false hit costs the search only one more step.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::pages::{Pages, prefetch};
use super::tree::{BATCH, Graph, Node, TASK, Tree, home};
use crate::parallel;
use crate::puzzle::{Operator, vectorised};
use crate::watch::{Halt, Progress, Watcher};

/// A tree this small is built in a moment.
const SMALL_TREE: usize = 60_000;
/// Adding a key to the tree takes as long as this many lookups.
const TREE_WORK: f64 = 6.0;
/// For each key in a filter: what gives a false hit in a hundred, and the least that is worth having.
const FILTER_BYTES: [f64; 2] = [1.5, 0.7];

pub struct Ball {
    tree: Tree,
    /// The share of the tree's last layer of children that were new.
    novelty: f64,
    /// How many children its outermost layer has.
    children: usize,
    /// Lookups made since it last grew.
    pub spent: f64,
    /// For each radius beyond the tree's.
    filters: Vec<Pages<u64>>,
}

/// How a ball would grow by one.
pub struct Growth {
    /// In lookups that would take as long.
    pub work: f64,
    pub bytes: usize,
    is_exact: bool,
}

impl Ball {
    pub fn new(targets: &[Operator], graph: Graph) -> Result<Ball, Halt> {
        let mut tree = Tree::new(targets.iter().copied().map(Node::root));
        tree.merge_twins()?;
        Ok(Ball { children: tree.children(graph.order), tree, novelty: 1.0, spent: 0.0, filters: Vec::new() })
    }

    /// Within this, it knows of every key. It is endless once the ball holds all that the steps reach.
    pub fn radius(&self) -> usize {
        if self.tree.layer(self.tree.depth()).is_empty() {
            usize::MAX
        } else {
            self.tree.depth() + self.filters.len()
        }
    }

    /// How many steps of a word of this length it can say nothing about.
    pub fn unseen(&self, length: usize) -> usize {
        length.saturating_sub(self.radius()).saturating_sub(1)
    }

    /// Whether many words lead to each key, so that it pays to remember keys and not just to try words.
    pub fn has_many_twins(&self) -> bool {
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
    pub fn growth(&self, graph: Graph, room: usize) -> Option<Growth> {
        let (depth, nodes) = (self.tree.depth(), self.tree.nodes.len());
        let in_layer = |further: usize| {
            self.tree.layer(depth).len() as f64 * graph.order.words(depth + further)
                / graph.order.words(depth).max(1.0)
        };
        let keys = nodes as f64 + (1..=self.filters.len() + 1).map(in_layer).sum::<f64>();
        if self.filters.is_empty() && (keys <= SMALL_TREE as f64 || self.has_many_twins()) {
            let children = self.children;
            // A search may want as large a tree of its own.
            if (nodes + children) * Tree::NODE_BYTES <= room / 2 && nodes + children <= Tree::MAX_NODES {
                return Some(Growth {
                    work: TREE_WORK * children as f64,
                    bytes: children * Tree::NODE_BYTES,
                    is_exact: true,
                });
            }
        }
        let [ample, least] = FILTER_BYTES.map(|bytes| (keys * bytes) as usize);
        (least < room).then(|| Growth { work: keys, bytes: ample.min(room), is_exact: false })
    }

    pub fn grow(&mut self, growth: &Growth, graph: Graph, watcher: &dyn Watcher) -> Result<(), Halt> {
        if growth.is_exact {
            self.tree.grow(graph, &[], watcher)?;
            self.novelty = self.tree.layer(self.tree.depth()).len() as f64 / self.children.max(1) as f64;
            self.children = self.tree.children(graph.order);
            return Ok(());
        }
        let mut filter = Pages::zeroed(growth.bytes.div_ceil(8))?;
        let (words, outermost, done) =
            (filter.shared(), self.tree.layer(self.tree.depth()), AtomicUsize::new(0));
        self.tree.nodes.iter().for_each(|node| insert(words, node.key.fingerprint()));
        let tasks = self.tree.nodes[outermost.clone()]
            .chunks((outermost.len() as f64 * TASK / growth.work).ceil() as usize);
        let count = tasks.len();
        parallel::each(tasks, |nodes| {
            if count > 100 {
                watcher.report(Progress::Building {
                    bytes: growth.bytes,
                    done: done.fetch_add(1, Relaxed) as f64 / count as f64,
                });
            }
            fill(words, graph, nodes, &mut vec![Vec::new(); self.filters.len()], &mut Vec::new(), watcher)
                .is_ok()
        });
        watcher.check()?;
        self.filters.push(filter);
        Ok(())
    }

    /// The test for a radius that the ball has.
    pub fn within(&self, radius: usize) -> Within<'_> {
        let filter = radius.checked_sub(self.tree.depth() + 1).and_then(|beyond| self.filters.get(beyond));
        filter.map_or(Within::Tree(&self.tree, radius), |filter| Within::Filter(filter))
    }
}

#[derive(Clone, Copy)]
pub enum Within<'a> {
    Tree(&'a Tree, usize),
    Filter(&'a [u64]),
}

impl Within<'_> {
    #[inline(always)]
    pub fn prefetch(self, hash: u64) {
        match self {
            Within::Tree(tree, _) => _ = tree.prefetch(hash),
            Within::Filter(words) => prefetch(words, home(hash, words.len())),
        }
    }

    /// False only if no key with this hash is within the radius.
    #[inline(always)]
    pub fn may_have(self, hash: u64) -> bool {
        match self {
            Within::Tree(tree, radius) => tree.may_have(hash, radius),
            Within::Filter(words) => bits(hash) & !words[home(hash, words.len())] == 0,
        }
    }
}

/// All in one word, so that a lookup is one cache miss.
#[inline(always)]
fn bits(hash: u64) -> u64 {
    [0, 6, 12, 18].into_iter().fold(0, |bits, shift| bits | 1 << (hash >> shift & 63))
}

#[inline(always)]
fn insert(words: &[AtomicU64], hash: u64) {
    words[home(hash, words.len())].fetch_or(bits(hash), Relaxed);
}

/// Inserts the children of `nodes`, and a further generation for each of `rooms`.
fn fill(
    words: &[AtomicU64],
    graph: Graph,
    nodes: &[Node],
    rooms: &mut [Vec<Node>],
    hashes: &mut Vec<u64>,
    watcher: &dyn Watcher,
) -> Result<(), Halt> {
    for parents in nodes.chunks(BATCH.div_ceil(graph.strides.len())) {
        vectorised(
            #[inline(always)]
            |vector| {
                graph.hash_children(vector, parents, hashes, |hash| prefetch(words, home(hash, words.len())));
                hashes.iter().for_each(|&hash| insert(words, hash));
            },
        );
        if let [children, deeper @ ..] = rooms {
            watcher.check()?;
            graph.all_children(parents, 0, children);
            fill(words, graph, children, deeper, hashes, watcher)?;
        }
    }
    Ok(())
}
