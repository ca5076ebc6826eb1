//! A Bloom filter of all the keys within one radius. It never misses a key, and a false hit costs the search only one
//! more step. With a [`SymmetricHash`] a key and its images are one entry, so it reaches further in the same time and memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::tree::{BATCH, LOOKUPS_IN_A_TASK, SearchTree, home};
use crate::host::{Job, Pages, prefetch, preload};
use crate::puzzle::{SymmetricHash, recast, vectorised};
use crate::search::problem::{Coding, Graph, HashedChildren, Key, SearchNode};
use crate::watch::{Halt, Progress};

pub struct Filter {
    words: Pages<u64>,
    symmetric: Option<Arc<SymmetricHash>>,
}

/// A filter that is yet to be built.
pub struct FilterPlan {
    /// By how many steps its radius passes the tree's.
    pub further: usize,
    pub keys: f64,
    pub bytes: usize,
    pub symmetric: Option<Arc<SymmetricHash>>,
}

impl Filter {
    /// A roomy filter of just these nodes.
    pub fn of_nodes(nodes: &[SearchNode<impl Key>], job: Job) -> Result<Filter, Halt> {
        let mut words: Pages<u64> = job.pages(nodes.len() / 2 + 1)?;
        for hash in nodes.iter().map(|node| node.key.hashed()) {
            let place = home(hash, words.len());
            words[place] |= bits(hash);
        }
        Ok(Filter { words, symmetric: None })
    }

    pub fn build<C: Coding>(
        plan: &FilterPlan,
        tree: &SearchTree<C::Key>,
        graph: Graph<C>,
        job: Job,
    ) -> Result<Filter, Halt> {
        let (mut words, symmetric) = (job.pages(plan.bytes.div_ceil(8))?, plan.symmetric.as_deref());
        let filling = Filling { words: words.shared(), symmetric, graph, job };
        for node in &tree.nodes {
            filling.insert(node.key.hashed_with(symmetric));
        }
        let (starts, done) = (starts(tree, symmetric), AtomicUsize::new(0));
        let tasks = starts.chunks((starts.len() as f64 * LOOKUPS_IN_A_TASK / plan.keys).ceil() as usize);
        let count = tasks.len();
        job.threads().each(tasks, |numbers| {
            if count > 100 {
                let done = done.fetch_add(1, Relaxed) as f64 / count as f64;
                job.report(Progress::Building { bytes: plan.bytes, done });
            }
            let nodes = Vec::from_iter(numbers.iter().map(|&number| tree.nodes[number as usize].clone()));
            filling
                .descend(&nodes, &mut vec![Vec::new(); plan.further - 1], &mut HashedChildren::default())
                .is_ok()
        });
        job.check()?;
        Ok(Filter { words, symmetric: plan.symmetric.clone() })
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn symmetric(&self) -> Option<&SymmetricHash> {
        self.symmetric.as_deref()
    }
}

/// The nodes of the outermost layer, but for each that is an image of an earlier one.
///
/// That loses no key. Of all the shortest words for a key and its images, the first in order begins with one of these.
fn starts<K: Key>(tree: &SearchTree<K>, symmetric: Option<&SymmetricHash>) -> Vec<u32> {
    let (mut starts, mut is_an_image) = (Vec::new(), vec![false; tree.nodes.len()]);
    for number in tree.layer(tree.depth()) {
        if is_an_image[number] {
            continue;
        }
        starts.push(number as u32);
        let Some(symmetric) = symmetric else { continue };
        for image in symmetric.images(&recast(tree.nodes[number].key.clone())) {
            is_an_image[tree.number_of(&recast(image)).expect("an image is as far from the goal")] = true;
        }
    }
    starts
}

/// The four bits that stand for a hash. They are in one word, so that a lookup is one cache miss.
#[inline(always)]
fn bits(hash: u64) -> u64 {
    let bit = |shift: u32| 1 << (hash >> shift & 63);
    bit(0) | bit(6) | bit(12) | bit(18)
}

#[inline(always)]
pub fn may_have(words: &[u64], hash: u64) -> bool {
    bits(hash) & !words[home(hash, words.len())] == 0
}

/// What the threads that fill a filter share.
struct Filling<'a, C: Coding> {
    words: &'a [AtomicU64],
    symmetric: Option<&'a SymmetricHash>,
    graph: Graph<'a, C>,
    job: Job<'a>,
}

impl<C: Coding> Filling<'_, C> {
    #[inline(always)]
    fn insert(&self, hash: u64) {
        self.words[home(hash, self.words.len())].fetch_or(bits(hash), Relaxed);
    }

    /// Inserts the children of `nodes`, and one more generation of descendants for each buffer in `generations`.
    fn descend(
        &self,
        nodes: &[SearchNode<C::Key>],
        generations: &mut [Vec<SearchNode<C::Key>>],
        batch: &mut HashedChildren<C::Key>,
    ) -> Result<(), Halt> {
        let words = self.words;
        for parents in nodes.chunks(BATCH.div_ceil(self.graph.strides.len())) {
            vectorised(
                #[inline(always)]
                |vector| {
                    let fetch = |hash| prefetch(words, home(hash, words.len()));
                    self.graph.hash_children(vector, parents, self.symmetric, batch, fetch);
                    preload(&batch.hashes, move |hash| words[home(hash, words.len())].load(Relaxed));
                    for &hash in &batch.hashes {
                        self.insert(hash);
                    }
                },
            );
            if let [children, deeper @ ..] = generations {
                self.job.check()?;
                self.graph.all_children(parents, 0, children);
                self.descend(children, deeper, batch)?;
            }
        }
        Ok(())
    }
}
