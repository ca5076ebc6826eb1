//! One length of one search: shares the work out, and puts the answers in order.

use std::ops::ControlFlow::{self, Break, Continue};

use super::ball::Ball;
use super::optimal::Oracle;
use super::space::Space;
use super::steps::Steps;
use super::tree::{Graph, TASK, Tree};
use super::walk::Walk;
use super::{SearchError, Solution};
use crate::parallel;
use crate::puzzle::{Operator, Symmetry, Vector};
use crate::watch::Watcher;

/// Past this many face turns, the whole cube's tables are worth asking.
pub const ORACLE_HELPS: usize = 7;

/// What the threads share.
pub struct Pass<'a> {
    pub space: &'a Space,
    pub steps: &'a Steps,
    pub graph: Graph<'a>,
    pub ball: &'a Ball,
    pub oracle: Option<&'a Oracle>,
    pub start: Operator,
    /// By opening.
    pub roots: &'a [Operator],
    /// Shorter answers exist.
    pub is_beyond_shortest: bool,
    pub is_for_one: bool,
    pub watcher: &'a dyn Watcher,
}

/// What a pass has come to.
pub struct Tally<'a> {
    pub sink: &'a mut dyn FnMut(Solution),
    pub still_wanted: usize,
    pub could_go_on: bool,
}

/// Ends a pass: with no reason once enough is found.
type Stop = ControlFlow<Option<SearchError>>;
/// By root of a tree, its opening and the steps that led to it.
type Origin<'a> = dyn Fn(usize) -> (usize, Vec<u32>) + Sync + 'a;

impl Pass<'_> {
    /// The words of `length` steps from the roots of `front`.
    pub fn search(&self, front: &Tree, origin: &Origin, length: usize, tally: &mut Tally) -> Stop {
        let path = |number: usize| {
            let (root, steps) = front.path(number);
            let (opening, before) = origin(root);
            (opening, [before, steps].concat())
        };
        match self.oracle.filter(|_| length > ORACLE_HELPS) {
            Some(oracle) => self.consult(oracle, front, &path, length, tally),
            None => self.walk(front, &path, length, tally),
        }
    }

    /// Asks the oracle which first two turns lead on, and searches again from those.
    fn consult(
        &self,
        oracle: &Oracle,
        front: &Tree,
        path: &Origin,
        length: usize,
        tally: &mut Tally,
    ) -> Stop {
        tally.could_go_on = true;
        let mut tasks: Vec<usize> = front.layer(2).collect();
        if self.is_for_one && self.roots.len() == 1 {
            // Symmetric tasks are exactly as hard.
            let symmetries: Vec<_> = Symmetry::taking(front.nodes[0].key, front.nodes[0].key).collect();
            Symmetry::drop_images(&symmetries, &mut tasks, |&number| [front.nodes[number].key]);
        }
        let ask = |task: usize, is_pointless: &dyn Fn() -> bool| {
            let node = &front.nodes[tasks[task]];
            let next = self
                .graph
                .order
                .after(node.last.state)
                .iter()
                .filter_map(|next| self.steps.turns[next.step as usize]);
            let should_stop = || is_pointless() || self.watcher.check().is_err();
            let leads_on = self.space.rules.endings.iter().any(|ending| {
                oracle.finds(node.key * ending.inverse(), next.clone(), length - 2, &should_stop)
            });
            if leads_on && self.is_for_one { Break((task, true)) } else { Continue((task, leads_on)) }
        };
        parallel::in_order(tasks.len(), ask, |(task, leads_on)| {
            self.check()?;
            if leads_on {
                let mut onward = Tree::new([front.nodes[tasks[task]]].into_iter());
                let depth = if length - 2 > ORACLE_HELPS { 2 } else { 0 };
                (0..depth)
                    .try_for_each(|_| onward.grow(self.graph, &self.space.targets, self.watcher))
                    .map_or_else(|halt| Break(Some(halt.into())), Continue)?;
                self.search(&onward, &|_| path(tasks[task]), length - 2, tally)?;
            }
            Continue(())
        })
    }

    fn walk(&self, front: &Tree, path: &Origin, length: usize, tally: &mut Tally) -> Stop {
        let depth = front.depth().min(self.ball.unseen(length));
        let (starts, wanted) = (front.layer(depth), tally.still_wanted);
        let words = |length: usize| self.graph.order.words(length).max(1.0);
        let size = (TASK * words(depth) / words(length.saturating_sub(self.ball.radius()))).clamp(1.0, TASK)
            as usize;
        let work = |task: usize, is_pointless: &dyn Fn() -> bool| {
            let first = starts.start + task * size;
            let (mut walk, mut found) = (Walk::new(self.graph, self.ball, &self.space.targets), Vec::new());
            let should_stop = || is_pointless() || self.watcher.check().is_err();
            walk.run(
                &front.nodes[first..starts.end.min(first + size)],
                length - depth,
                &should_stop,
                &mut |place, rest| {
                    let (opening, word) = path(first + place);
                    found.extend(self.solution(opening, &[word, rest].concat()));
                    if found.len() < wanted { Continue(()) } else { Break(()) }
                },
            );
            if found.len() < wanted { Continue((found, walk.could_go_on)) } else { Break((found, true)) }
        };
        parallel::in_order(starts.len().div_ceil(size), work, |(found, could_go_on)| {
            tally.could_go_on |= could_go_on;
            for solution in found {
                if !self.space.verifies(self.start, &solution) {
                    return Break(Some(SearchError::Wrong));
                }
                (tally.sink)(solution);
                tally.still_wanted -= 1;
                if tally.still_wanted == 0 {
                    return Break(None);
                }
            }
            // A task that was stopped has gaps after what it found.
            self.check()
        })
    }

    fn check(&self) -> Stop {
        self.watcher.check().map_or_else(|halt| Break(Some(halt.into())), Continue)
    }

    /// The word as an answer, unless it is a copy of another or has padding.
    fn solution(&self, opening: usize, word: &[u32]) -> Option<Solution> {
        let ending_after = |opening: usize| {
            self.space.targets.iter().position(|&target| target == self.key_after(self.roots[opening], word))
        };
        let is_padded = |opening: usize| self.is_beyond_shortest && self.is_padded(opening, word);
        let is_copy = (0..opening).any(|earlier| ending_after(earlier).is_some() && !is_padded(earlier));
        let steps = word.iter().map(|&step| self.steps.labels[step as usize]).collect();
        Some(Solution { opening, steps, ending: ending_after(opening)? })
            .filter(|_| !is_copy && !is_padded(opening))
    }

    fn key_after(&self, key: Operator, word: &[u32]) -> Operator {
        word.iter().fold(key, |key, &step| {
            self.space.keys.after(Vector::NARROW, key, &self.steps.strides[step as usize])
        })
    }

    /// Whether, in some order of its moves about one axis, the word meets the goal early or starts with a free turn.
    fn is_padded(&self, opening: usize, word: &[u32]) -> bool {
        let runs = || {
            word.chunk_by(|&a, &b| self.steps.axis(a).is_some() && self.steps.axis(a) == self.steps.axis(b))
        };
        let is_free =
            |&step: &u32| self.space.rules.openings.contains(&self.steps.strides[step as usize].effect);
        let mut key = self.roots[opening];
        let meets_goal_early = runs().any(|run| {
            let mut partial = vec![key];
            for &step in run {
                partial.extend(partial.clone().into_iter().map(|key| self.key_after(key, &[step])));
            }
            key = partial.pop().expect("the whole run comes last");
            partial.iter().any(|key| self.space.targets.contains(key))
        });
        meets_goal_early || runs().next().is_some_and(|first| first.iter().any(is_free))
    }
}
