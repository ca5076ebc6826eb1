//! Shortest words over any generators, by meeting in the middle.
//!
//! The ball holds every state within some radius of the identity. A word of twice that length is
//! one member followed by another, and a longer word is several.

use std::ops::Range;

use super::index::Index;
use super::word_tree::{Step, TooManySteps, WordTree};
use super::{Halt, Watcher, parallel};
use crate::puzzle::Operator;

/// States whose slots are fetched together, so that their cache misses overlap.
const BATCH: usize = 256;
/// States that are worth handing to another thread.
const TASK: usize = 1 << 16;
/// States that take only a few megabytes and milliseconds.
const SMALL: usize = 1 << 20;

pub struct Ball {
    tree: WordTree,
    /// For each distance from the identity, the numbers of the states that lie at it.
    spheres: Vec<Range<usize>>,
    /// Finds a state's number. `None` until it is needed, and after a growth was given up.
    index: Option<Index>,
    /// Another sphere would not fit.
    full: bool,
}

impl Ball {
    pub fn new(generators: &[Operator]) -> Result<Ball, TooManySteps> {
        let identity = 0..1;
        Ok(Ball { tree: WordTree::new(generators)?, spheres: vec![identity], index: None, full: false })
    }

    pub fn generators(&self) -> &[Operator] {
        self.tree.generators()
    }

    /// Whether the ball takes more than a few megabytes, or will once it grows.
    pub fn is_large(&self) -> bool {
        self.tree.len() + self.next_sphere_bound() > SMALL
    }

    /// A word of `length` steps equal to `target`, given that there is no shorter one.
    pub fn find(
        &mut self,
        target: Operator,
        length: usize,
        watcher: &dyn Watcher,
    ) -> Result<Option<Vec<Step>>, Halt> {
        // The radius depends on the length alone, so the answer does not depend on earlier searches.
        let mut wanted = length / 2;
        self.grow_to(wanted, watcher)?;
        // A small sphere more spares many lookups at an odd length.
        if length % 2 == 1
            && self.spheres.get(wanted).is_some_and(|sphere| sphere.len() * self.tree.steps() < SMALL)
        {
            wanted += 1;
            self.grow_to(wanted, watcher)?;
        }
        let index = self.take_index(self.tree.len(), watcher)?;
        let found = self.split(&index, target, length, wanted.min(self.radius()), watcher);
        self.index = Some(index);
        found
    }

    pub fn radius(&self) -> usize {
        self.spheres.len() - 1
    }

    /// May be asked only after a `find` that ran to its end.
    pub fn contains(&self, state: Operator) -> bool {
        let index = self.index.as_ref().expect("a finished search leaves its index");
        index.find(state.fingerprint(), |number| self.tree.state(number) == state).is_ok()
    }

    /// Takes members of the ball off the end of the word, until what is left lies in the ball.
    fn split(
        &self,
        index: &Index,
        target: Operator,
        length: usize,
        radius: usize,
        watcher: &dyn Watcher,
    ) -> Result<Option<Vec<Step>>, Halt> {
        let joined = |head: Vec<Step>, undone: usize| [head, self.tree.inverse_word(undone)].concat();
        let excess = length.saturating_sub(radius);
        if excess > radius {
            let taken = (excess - 1) % radius + 1;
            for (number, rest) in self.tree.walk(target, self.spheres[taken].clone()) {
                if let Some(head) = self.split(index, rest, length - taken, radius, watcher)? {
                    return Ok(Some(joined(head, number)));
                }
            }
            return Ok(None);
        }
        let (tails, heads) = (&self.spheres[excess], &self.spheres[length - excess]);
        parallel::first(tails.len().div_ceil(TASK), |task, _| {
            let start = tails.start + task * TASK;
            let mut walk = self.tree.walk(target, start..tails.end.min(start + TASK));
            let mut batch = Vec::with_capacity(BATCH);
            while index.fetch(&mut batch, walk.by_ref().take(BATCH)) {
                watcher.check()?;
                for (tail, rest, fingerprint) in &batch {
                    let is_head = |head: usize| heads.contains(&head) && self.tree.state(head) == *rest;
                    if let Ok(head) = index.find(*fingerprint, is_head) {
                        return Ok(Some(joined(self.tree.word(head), *tail)));
                    }
                }
            }
            Ok(None)
        })
    }

    fn next_sphere_bound(&self) -> usize {
        self.spheres[self.radius()].len() * self.tree.steps()
    }

    fn grow_to(&mut self, radius: usize, watcher: &dyn Watcher) -> Result<(), Halt> {
        while self.radius() < radius && !self.full {
            self.grow(watcher)?;
        }
        Ok(())
    }

    /// Adds the next sphere, or finds that it does not fit.
    fn grow(&mut self, watcher: &dyn Watcher) -> Result<(), Halt> {
        let (known, outermost) = (self.tree.len(), self.spheres[self.radius()].clone());
        let inner = self.radius().checked_sub(1).map_or(1, |inner| self.spheres[inner].len());
        let estimate = outermost.len() * outermost.len() / inner.max(1);
        if known + estimate > Index::MAX_STATES || !self.tree.can_extend() {
            self.full = true;
            return Ok(());
        }
        let mut index = self.take_index(known + self.next_sphere_bound(), watcher)?;
        let grown = self.add_neighbours(&mut index, outermost, watcher);
        if matches!(grown, Ok(true)) {
            self.spheres.push(known..self.tree.len());
            self.index = Some(index);
        } else {
            self.tree.truncate(known);
        }
        self.full = !grown?;
        Ok(())
    }

    /// Says whether all the new neighbours of `parents` had room.
    fn add_neighbours(
        &mut self,
        index: &mut Index,
        parents: Range<usize>,
        watcher: &dyn Watcher,
    ) -> Result<bool, Halt> {
        let (mut batch, stride) = (Vec::new(), BATCH.div_ceil(self.tree.steps().max(1)));
        for start in parents.clone().step_by(stride) {
            watcher.check()?;
            index.fetch(&mut batch, self.tree.children(start..parents.end.min(start + stride)));
            for (branch, state, fingerprint) in &batch {
                if let Err(vacancy) = index.find(*fingerprint, |known| self.tree.state(known) == *state) {
                    if self.tree.len() == Index::MAX_STATES {
                        return Ok(false);
                    }
                    index.fill(vacancy, self.tree.len());
                    self.tree.push(*branch);
                }
            }
        }
        Ok(true)
    }

    /// The index, made anew if it lacks room for `states`.
    fn take_index(&mut self, states: usize, watcher: &dyn Watcher) -> Result<Index, Halt> {
        if let Some(index) = self.index.take().filter(|index| index.has_room_for(states)) {
            return Ok(index);
        }
        let mut index = Index::with_room_for(states.max(2 * self.tree.len()))?;
        let mut batch = Vec::with_capacity(BATCH);
        for sphere in &self.spheres {
            let mut walk = self.tree.walk(Operator::IDENTITY, sphere.clone());
            while index.fetch(&mut batch, walk.by_ref().take(BATCH)) {
                watcher.check()?;
                for (number, _, fingerprint) in &batch {
                    if let Err(vacancy) = index.find(*fingerprint, |_| false) {
                        index.fill(vacancy, *number);
                    }
                }
            }
        }
        Ok(index)
    }
}
