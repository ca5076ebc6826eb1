//! Tries every word of one length in order, but for those that the pruning table rules out.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;

use super::pruning_table::PruningTable;
use super::tree::BATCH;
use crate::group::Keys;
use crate::puzzle::vectorised;
use crate::search::problem::{Coding, Graph, HashedChildren, SearchNode};

/// One thread's depth-first search. It goes a batch of nodes at a time, so that cache misses overlap.
pub struct DepthFirst<'a, C: Coding = Keys> {
    graph: Graph<'a, C>,
    table: &'a PruningTable<C::Key>,
    /// For each depth, the batch of nodes that is being tried there.
    levels: Vec<Vec<SearchNode<C::Key>>>,
    length: usize,
    batch: HashedChildren<C::Key>,
    /// These are what a larger table would have saved.
    outermost_lookups: u64,
    /// Some word was given up only because it needs more steps.
    pub could_go_on: bool,
}

/// Takes the place of a node among the starts, and a word that leads from it to a target.
pub type WordSink<'a> = dyn FnMut(usize, Vec<u32>) -> ControlFlow<()> + 'a;

impl<'a, C: Coding> DepthFirst<'a, C> {
    pub fn new(graph: Graph<'a, C>, table: &'a PruningTable<C::Key>) -> Self {
        DepthFirst {
            graph,
            table,
            levels: Vec::new(),
            length: 0,
            batch: HashedChildren::default(),
            outermost_lookups: 0,
            could_go_on: false,
        }
    }

    /// Hands over the words of `length` steps from `starts`, until `found` or `should_stop` says no more.
    pub fn run(
        &mut self,
        starts: &[SearchNode<C::Key>],
        length: usize,
        should_stop: &dyn Fn() -> bool,
        found: &mut WordSink,
    ) {
        self.length = length;
        self.levels.resize_with(self.levels.len().max(length + 1), Vec::new);
        starts.clone_into(&mut self.levels[0]);
        let _ = self.descend(0, should_stop, found);
    }

    /// The first of the shortest words from `key`, if that has at most `longest` steps.
    pub fn shortest(&mut self, key: C::Key, longest: usize) -> Option<Vec<u32>> {
        let (radius, mut first) = (self.table.radius().min(longest), None);
        let least = if self.table.within(radius).may_have_key(&key) { 0 } else { radius + 1 };
        (least..=longest).find_map(|length| {
            self.run(&[SearchNode::root(key.clone())], length, &|| false, &mut |_, word| {
                first = Some(word);
                ControlFlow::Break(())
            });
            first.take()
        })
    }

    fn descend(
        &mut self,
        depth: usize,
        should_stop: &dyn Fn() -> bool,
        found: &mut WordSink,
    ) -> ControlFlow<()> {
        let Some(left) = self.length.checked_sub(depth + 1) else {
            return self.arrive(found);
        };
        let (count, at_a_time) = (self.levels[depth].len(), BATCH.div_ceil(self.graph.strides.len().max(1)));
        for first in (0..count).step_by(at_a_time) {
            self.expand(depth, first..count.min(first + at_a_time), left);
            if !self.levels[depth + 1].is_empty() {
                if should_stop() {
                    return ControlFlow::Break(());
                }
                self.descend(depth + 1, should_stop, found)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Fills the next level with those children of these nodes that may be `left` steps from a target.
    fn expand(&mut self, depth: usize, numbers: std::ops::Range<usize>, left: usize) {
        let ([.., level], [children, ..]) = self.levels.split_at_mut(depth + 1) else { return };
        let (graph, parents) = (self.graph, &level[numbers.clone()]);
        if left > self.table.radius() {
            graph.all_children(parents, numbers.start, children);
        } else {
            let (within, batch) = (self.table.within(left), &mut self.batch);
            children.clear();
            vectorised(
                #[inline(always)]
                |vector| {
                    graph.hash_children(
                        vector,
                        parents,
                        within.symmetric(),
                        batch,
                        #[inline(always)]
                        |hash| within.prefetch(hash),
                    );
                    within.preload(&batch.hashes);
                    let mut hashes = batch.hashes.iter();
                    for (number, parent) in numbers.zip(parents) {
                        for (&last, &hash) in graph.order.after(parent.last.state).iter().zip(&mut hashes) {
                            if within.may_have(hash) {
                                children.push(graph.child(vector, parent, number, last));
                            }
                        }
                    }
                },
            );
            self.could_go_on |= children.len() < self.batch.hashes.len();
            if left == self.table.radius() {
                self.outermost_lookups += self.batch.hashes.len() as u64;
            }
        }
        // An answer stops as soon as the goal is met, so a word that has met it early is not continued.
        if left > 0 {
            children.retain(|child| !graph.targets.contains(&child.key));
        }
    }

    /// Hands over those words of the deepest level that end in a target.
    fn arrive(&mut self, found: &mut WordSink) -> ControlFlow<()> {
        let (last, before) =
            self.levels[..=self.length].split_last().expect("there is a level for the start");
        for (mut number, mut node) in last.iter().enumerate() {
            if !self.graph.targets.contains(&node.key) {
                self.could_go_on = true;
                continue;
            }
            let mut word = vec![0; before.len()];
            for (step, level) in word.iter_mut().zip(before).rev() {
                *step = node.last.step;
                number = node.parent as usize;
                node = &level[number];
            }
            found(number, word)?;
        }
        ControlFlow::Continue(())
    }
}

impl<C: Coding> Drop for DepthFirst<'_, C> {
    fn drop(&mut self) {
        self.table.lookups_since_growth.fetch_add(self.outermost_lookups, Relaxed);
    }
}
