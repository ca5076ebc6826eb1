//! The general engine: every word of one length in order, as far as the ball lets it come back.

use std::ops::ControlFlow;

use super::ball::Ball;
use super::tree::{BATCH, Graph, Node};
use crate::puzzle::{Operator, vectorised};

/// One thread's depth-first search. It goes a batch of nodes at a time, so that cache misses overlap.
pub struct Walk<'a> {
    graph: Graph<'a>,
    ball: &'a Ball,
    targets: &'a [Operator],
    /// By depth, the batch that is being tried.
    levels: Vec<Vec<Node>>,
    length: usize,
    hashes: Vec<u64>,
    /// Some word was given up only because it needs more steps.
    pub could_go_on: bool,
}

/// Takes a word that ends in a target, and the place of the node that it starts from.
pub type Found<'a> = dyn FnMut(usize, Vec<u32>) -> ControlFlow<()> + 'a;

impl<'a> Walk<'a> {
    pub fn new(graph: Graph<'a>, ball: &'a Ball, targets: &'a [Operator]) -> Walk<'a> {
        Walk { graph, ball, targets, levels: Vec::new(), length: 0, hashes: Vec::new(), could_go_on: false }
    }

    /// Hands over the words of `length` steps from `starts`, until `found` or `should_stop` says no more.
    pub fn run(&mut self, starts: &[Node], length: usize, should_stop: &dyn Fn() -> bool, found: &mut Found) {
        self.length = length;
        self.levels.resize_with(self.levels.len().max(length + 1), Vec::new);
        starts.clone_into(&mut self.levels[0]);
        let _ = self.descend(0, should_stop, found);
    }

    /// The first of the shortest words from `key`, if that has at most `longest` steps.
    pub fn shortest(&mut self, key: Operator, longest: usize) -> Option<Vec<u32>> {
        let (radius, mut first) = (self.ball.radius().min(longest), None);
        let least = if self.ball.within(radius).may_have(key.fingerprint()) { 0 } else { radius + 1 };
        (least..=longest).find_map(|length| {
            self.run(&[Node::root(key)], length, &|| false, &mut |_, word| {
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
        found: &mut Found,
    ) -> ControlFlow<()> {
        let Some(left) = self.length.checked_sub(depth + 1) else {
            return self.arrive(found);
        };
        let (count, stride) = (self.levels[depth].len(), BATCH.div_ceil(self.graph.strides.len().max(1)));
        for first in (0..count).step_by(stride) {
            self.expand(depth, first..count.min(first + stride), left);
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
        if left > self.ball.radius() {
            graph.all_children(parents, numbers.start, children);
        } else {
            let (within, hashes) = (self.ball.within(left), &mut self.hashes);
            children.clear();
            vectorised(
                #[inline(always)]
                |vector| {
                    graph.hash_children(vector, parents, hashes, |hash| within.prefetch(hash));
                    let mut hashes = hashes.iter();
                    for (number, parent) in numbers.zip(parents) {
                        for (&last, &hash) in graph.order.after(parent.last.state).iter().zip(&mut hashes) {
                            if within.may_have(hash) {
                                children.push(graph.child(vector, parent, number, last));
                            }
                        }
                    }
                },
            );
            self.could_go_on |= children.len() < self.hashes.len();
        }
        // No answer meets the goal before its end, so a word that is there is over.
        if left > 0 {
            children.retain(|child| !self.targets.contains(&child.key));
        }
    }

    fn arrive(&mut self, found: &mut Found) -> ControlFlow<()> {
        let (last, before) =
            self.levels[..=self.length].split_last().expect("there is a level for the start");
        for (mut number, mut node) in last.iter().enumerate() {
            if !self.targets.contains(&node.key) {
                self.could_go_on = true;
                continue;
            }
            let mut word = vec![0; before.len()];
            for (step, level) in word.iter_mut().zip(before).rev() {
                (*step, number) = (node.last.step, node.parent as usize);
                node = &level[number];
            }
            found(number, word)?;
        }
        ControlFlow::Continue(())
    }
}
