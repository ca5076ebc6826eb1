//! Provably shortest face turns: IDA* over symmetry-reduced pruning tables.
//!
//! The cosets, the six lookups and the choice of which end of the sequence to extend follow the
//! published design of Tomas Rokicki's nxopt.

mod build;
mod corners;
mod edges;
mod ida;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;

use super::cache::Cache;
use super::steps::Steps;
use super::tree::{Graph, Node, Tree};
use super::{Generator, Goal, Rules};
use crate::group::Keys;
use crate::puzzle::{Move, Operator, Symmetry};
use crate::watch::{Halt, Unwatched, Watcher};
use corners::Corners;
use ida::Search;
use table::Shape;
pub use table::Table;

/// The longest sequence that is looked for without the large table.
const SMALL_TABLE_SERVES: usize = 14;
/// The last turns, which are looked up whole.
const NEAR: usize = 4;

/// The tables that a length needs, the weakest first.
pub struct Plan(Vec<Shape>);

impl Plan {
    pub fn new(length: usize, _budget: usize) -> Option<Plan> {
        Some(Plan([Shape::SMALL, Shape::LARGE][..if length > SMALL_TABLE_SERVES { 2 } else { 1 }].to_vec()))
    }

    pub fn bytes(&self) -> usize {
        [0, 29_500_000, 502_000_000][self.0.len()]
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
        self.near.bytes() + self.tables.iter().map(|table| size_of_val(&*table.words)).sum::<usize>()
    }

    pub fn obtain(&mut self, plan: &Plan, cache: &mut Cache, watcher: &dyn Watcher) -> Result<(), Halt> {
        for &shape in plan.0.iter().skip(self.tables.len()) {
            let mut table = Table::new(shape, &self.corners)?;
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

    /// Drops each item that is just an earlier one seen through a symmetry of `target`, and so exactly as hard.
    pub fn drop_symmetric<T>(&self, target: Operator, items: &mut Vec<T>, rest: impl Fn(&T) -> Operator) {
        let symmetries: Vec<Symmetry> =
            Symmetry::all().filter(|symmetry| symmetry.conjugate(&target) == target).collect();
        let mut seen = HashSet::new();
        items.retain(|item| {
            let is_new = !seen.contains(&rest(item));
            seen.extend(symmetries.iter().filter(|_| is_new).map(|symmetry| symmetry.conjugate(&rest(item))));
            is_new
        });
    }
}
