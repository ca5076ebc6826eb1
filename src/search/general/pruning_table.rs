//! The pruning table for any goal and steps: it knows every key within some radius of the goal.
//!
//! Near the goal it is a tree of exact keys. Further out each radius has a [`Filter`], at a thirtieth of the size.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, OnceLock};

use super::filter::{self, Filter, FilterPlan};
use super::tree::{MAX_NODES, SearchTree, home};
use crate::host::{Job, prefetch, preload};
use crate::puzzle::{Operator, SymmetricHash};
use crate::search::problem::{Coding, Graph, Key, SearchNode};
use crate::watch::Halt;

/// A tree this small is built in a moment.
const SMALL_TREE: usize = 60_000;
/// With so few, the index of a tree is nearly empty, and as quick as a filter.
const FEW_NODES: usize = 200;
/// Adding a key to the tree takes as long as this many lookups, and adding it to a filter as so many.
const TREE_WORK: f64 = 6.0;
const FILTER_WORK: f64 = 1.6;
/// So many bytes for each key give a filter one false hit in a hundred.
const AMPLE_BYTES: f64 = 1.5;
/// A filter with fewer bytes than this for each key is not worth having.
const LEAST_BYTES: f64 = 0.7;
/// A key takes this many times as long with a symmetric hash.
const SYMMETRIC_WORK: f64 = 1.7;
/// So that hash must spare a filter this many keys, which are more than a processor's cache holds.
const KEYS_WORTH_SPARING: f64 = 1e7;

pub struct PruningTable<K = Operator> {
    tree: SearchTree<K>,
    /// Of the children that were tried for the tree's last layer, the share that had a new key.
    novelty: f64,
    /// How many children the tree's outermost layer has.
    children: usize,
    /// Those at the outermost radius. Searches on several threads may add to this.
    pub lookups_since_growth: AtomicU64,
    /// Filters for some of the tree's own radii. They are quicker to ask, as their answer takes no branch.
    inner_filters: BTreeMap<usize, Filter>,
    /// One filter for each radius beyond the tree's. It holds all the keys within that radius.
    filters: Vec<Filter>,
    symmetric: OnceLock<Option<Arc<SymmetricHash>>>,
}

/// What it would take to add one to a table's radius.
pub struct Growth {
    /// The time, as the number of lookups that would take as long.
    pub work: f64,
    pub bytes: usize,
    /// Without one, the tree would get a layer.
    filter: Option<FilterPlan>,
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
            inner_filters: BTreeMap::new(),
            filters: Vec::new(),
            symmetric: OnceLock::new(),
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
        let filters = self.filters.iter().chain(self.inner_filters.values());
        self.tree.bytes() + filters.map(|filter| size_of_val(filter.words())).sum::<usize>()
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
                    filter: None,
                });
            }
        }
        let symmetric = self.symmetric_hash_for(keys, graph);
        let keys = keys / symmetric.as_ref().map_or(1, |hash| hash.count()) as f64;
        let [ample, least] = [AMPLE_BYTES, LEAST_BYTES].map(|bytes| (keys * bytes) as usize);
        let is_the_first_symmetric = symmetric.is_some() && self.within(self.radius()).symmetric().is_none();
        let work = FILTER_WORK * keys * if is_the_first_symmetric { SYMMETRIC_WORK } else { 1.0 };
        let plan = FilterPlan { further: self.filters.len() + 1, keys, bytes: ample.min(room), symmetric };
        (least < room).then_some(Growth { work, bytes: plan.bytes, filter: Some(plan) })
    }

    /// The symmetric hash, if it is worth having for a filter of so many keys.
    fn symmetric_hash_for(
        &self,
        keys: f64,
        graph: Graph<impl Coding<Key = K>>,
    ) -> Option<Arc<SymmetricHash>> {
        if keys < KEYS_WORTH_SPARING {
            return None;
        }
        let work_out = || graph.coding.symmetric_hash(graph.strides, graph.targets).map(Arc::new);
        let hash = self.symmetric.get_or_init(work_out).as_ref()?;
        (keys - keys / hash.count() as f64 > KEYS_WORTH_SPARING).then(|| hash.clone())
    }

    pub fn grow(
        &mut self,
        growth: &Growth,
        graph: Graph<impl Coding<Key = K>>,
        job: Job,
    ) -> Result<(), Halt> {
        if let Some(plan) = &growth.filter {
            self.filters.push(Filter::build(plan, &self.tree, graph, job)?);
        } else {
            self.tree.grow(graph, &[], job)?;
            self.novelty = self.tree.layer(self.tree.depth()).len() as f64 / self.children.max(1) as f64;
            self.children = self.tree.children(graph.order);
            // Where the layers do not double, the filters together could take more than the tree.
            let (depth, nodes) = (self.tree.depth(), &self.tree.nodes);
            if 2 * self.tree.layer(depth).len() > nodes.len().max(FEW_NODES) {
                self.inner_filters.insert(depth, Filter::of_nodes(nodes, job)?);
            }
        }
        Ok(())
    }

    /// The test of whether a key is within `radius`, which must be at most the table's own.
    pub fn within(&self, radius: usize) -> RadiusTest<'_, K> {
        let filter = radius.checked_sub(self.tree.depth() + 1).and_then(|beyond| self.filters.get(beyond));
        filter.or(self.inner_filters.get(&radius)).map_or(RadiusTest::Tree(&self.tree, radius), |filter| {
            RadiusTest::Filter(filter.words(), filter.symmetric())
        })
    }
}

pub enum RadiusTest<'a, K> {
    Tree(&'a SearchTree<K>, usize),
    Filter(&'a [u64], Option<&'a SymmetricHash>),
}

impl<K: Key> RadiusTest<'_, K> {
    /// This test takes the hashes [with this](Key::hashed_with).
    #[inline(always)]
    pub fn symmetric(&self) -> Option<&SymmetricHash> {
        match *self {
            RadiusTest::Tree(..) => None,
            RadiusTest::Filter(_, symmetric) => symmetric,
        }
    }

    pub fn may_have_key(&self, key: &K) -> bool {
        self.may_have(key.hashed_with(self.symmetric()))
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        match *self {
            RadiusTest::Tree(tree, _) => _ = tree.prefetch(hash),
            RadiusTest::Filter(words, _) => prefetch(words, home(hash, words.len())),
        }
    }

    #[inline(always)]
    pub fn preload(&self, hashes: &[u64]) {
        match *self {
            RadiusTest::Tree(tree, _) => tree.preload(hashes),
            RadiusTest::Filter(words, _) => preload(hashes, move |hash| words[home(hash, words.len())]),
        }
    }

    /// Gives `false` only if no key with this hash is within the radius.
    #[inline(always)]
    pub fn may_have(&self, hash: u64) -> bool {
        match *self {
            RadiusTest::Tree(tree, radius) => tree.may_have(hash, radius),
            RadiusTest::Filter(words, _) => filter::may_have(words, hash),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::operator;
    use crate::puzzle::{Cubicle, Face, Kind, Pattern};
    use crate::search::Tables;
    use crate::search::problem::{Goal, Rules, SpaceCoding};
    use crate::search::tests::generator;

    fn rules(pattern: Pattern, generators: &str, counts_quarters: bool) -> Rules {
        let generators = generators.split(' ').map(|text| generator(&text)).collect();
        Rules { counts_quarters, ..Rules::new(Goal::Within(pattern, None), generators) }
    }

    #[test]
    fn a_symmetric_filter_has_every_key_within_its_radius_and_few_others() {
        let is_below = |piece: Cubicle| !piece.faces().contains(&Face::U);
        let top_is_free = Pattern::pinning(|piece| is_below(piece) || piece.kind() == Kind::Centre);
        let with_free_turns =
            |rules: Rules| Rules { endings: (0..4).map(|power| operator("U").pow(power)).collect(), ..rules };
        let searches = [
            (rules(Pattern::exact(), "U D L R F B", false), 8, 4),
            (rules(Pattern::exact(), "D U R L B F", true), 8, 5),
            (rules(Pattern::exact(), "R U F", false), 6, 6),
            (rules(top_is_free, "U D L R F B", false), 8, 4),
            (rules(Pattern::pinning(|piece| piece.kind() != Kind::Edge), "U D L R F B", true), 8, 5),
            (with_free_turns(rules(Pattern::exact(), "R L M U", false)), 4, 4),
        ];
        for (rules, symmetries, radius) in searches {
            let (space, job) = (Tables::default().space(&rules), Job::for_tests());
            let graph = crate::group::Keys::tight_graph(&space).unwrap();
            let [mut exact, mut table] = [(); 2].map(|()| PruningTable::new(graph, job).unwrap());
            (0..=radius).for_each(|_| exact.tree.grow(graph, &[], job).unwrap());
            (0..2).for_each(|_| table.tree.grow(graph, &[], job).unwrap());

            let symmetric = table.symmetric_hash_for(1e9, graph);
            assert_eq!(symmetric.as_ref().unwrap().count(), symmetries);
            let plan = FilterPlan { further: radius - 2, keys: 1e5, bytes: 300_000, symmetric };
            let filter = Filter::build(&plan, &table.tree, graph, job).unwrap();
            let test = RadiusTest::Filter(filter.words(), filter.symmetric());
            let (within, beyond) = exact.tree.nodes.split_at(exact.tree.layer(radius).end);
            assert!(within.iter().all(|node| test.may_have_key(&node.key)));
            assert!(beyond.iter().filter(|node| test.may_have_key(&node.key)).count() < beyond.len() / 20);
        }
    }
}
