//! Provably shortest face turns: IDA* over symmetry-reduced pruning tables.
//!
//! The cosets, the six lookups and the choice of which end of the sequence to extend follow the
//! published design of Tomas Rokicki's nxopt.

mod bounds;
mod build;
mod corners;
mod edges;
mod ida;
mod lookup;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::cache::Cache;
use super::steps::Steps;
use super::tree::{Graph, Node, Tree};
use super::{Generator, Goal, Rules};
use crate::group::Keys;
use crate::puzzle::{Move, Operator};
use crate::watch::{Halt, Unwatched, Watcher};
use corners::Corners;
use ida::Search;
pub use table::{Shape, Table};

/// The longest sequences for which the small table is enough, and the large one.
const SERVES: [usize; 2] = [14, 16];
/// The last turns, which are looked up whole.
const NEAR: usize = 4;
/// What an oracle takes beside its tables.
const OVERHEAD: u64 = 5_000_000;

/// The tables for a search, the strongest first.
pub struct Plan(Vec<Shape>);

impl Plan {
    /// `None` if even the small table does not fit.
    pub fn new(length: usize, budget: usize, oracle: Option<&Oracle>, cache: &Cache) -> Option<Plan> {
        let is_loaded = |shape: Shape| {
            oracle.is_some_and(|oracle| oracle.tables.iter().any(|table| table.shape == shape))
        };
        let is_wanted = |shape: &Shape| {
            is_loaded(*shape) || length > SERVES[usize::from(*shape == Shape::HUGE && !cache.has(shape))]
        };
        let larger = [Shape::HUGE, Shape::LARGE]
            .into_iter()
            .filter(is_wanted)
            .map(|shape| Plan(vec![shape, Shape::SMALL]));
        larger.chain([Plan(vec![Shape::SMALL])]).find(|plan| plan.bytes() <= budget as u64)
    }

    pub fn bytes(&self) -> u64 {
        OVERHEAD + self.0.iter().map(Shape::bytes).sum::<u64>()
    }
}

/// Says whether some face turns have an effect, faster than the general engine can.
pub struct Oracle {
    corners: Corners,
    near: Tree,
    /// Those in memory, the strongest first.
    tables: Vec<Arc<Table>>,
}

impl Oracle {
    pub fn new() -> Result<Oracle, Halt> {
        let steps = Steps::new(&Rules::new(Goal::solved(), Generator::faces())).expect("18 steps are few");
        let mut near = Tree::new([Node::root(Operator::IDENTITY)].into_iter());
        near.merge_twins()?;
        (0..NEAR).try_for_each(|_| {
            near.grow(
                Graph { keys: &Keys::Exact, strides: &steps.strides, order: &steps.tight },
                &[],
                &Unwatched,
            )
        })?;
        Ok(Oracle { corners: Corners::new(), near, tables: Vec::new() })
    }

    pub fn bytes(&self) -> usize {
        Plan(self.tables.iter().map(|table| table.shape).collect()).bytes() as usize
    }

    pub fn has_largest_table(&self) -> bool {
        self.tables.iter().any(|table| table.shape == Shape::HUGE)
    }

    pub fn obtain(&mut self, plan: &Plan, cache: &mut Cache, watcher: &dyn Watcher) -> Result<(), Halt> {
        if self.tables.iter().any(|table| !plan.0.contains(&table.shape)) {
            // A table that is being written is still in memory.
            cache.tend(true, watcher);
            self.tables.retain(|table| plan.0.contains(&table.shape));
        }
        for &shape in plan.0.iter().rev().skip(self.tables.len()) {
            let mut table = Table::new(shape)?;
            let is_cached = cache.load(&mut table, watcher)?;
            if !is_cached {
                build::fill(&mut table, &self.corners, watcher)?;
            }
            self.tables.insert(0, Arc::new(table));
            if !is_cached {
                cache.store(self.tables[0].clone(), watcher);
            }
        }
        Ok(())
    }

    /// Those that can tell something of a node with `left` turns to go, or of its children.
    fn tables_for(&self, left: usize) -> impl Iterator<Item = &Table> {
        // A weaker table adds something only where the strongest one's codes say nothing.
        let count = if left > self.tables[0].shape.base { 1 } else { self.tables.len() };
        let tables = self.tables[..count].iter().map(|table| &**table);
        tables.filter(move |table| left <= table.shape.base + table.shape.last_code() + 1)
    }

    /// True if `length` face turns that start with one of `firsts` equal `target`; false if no more do.
    pub fn finds(
        &self,
        target: Operator,
        firsts: impl Iterator<Item = Move>,
        length: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> bool {
        Search::new(self).finds(target, firsts, length, should_stop)
    }
}
