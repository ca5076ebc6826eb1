//! Provably shortest face turns: IDA* over symmetry-reduced pruning tables.
//!
//! The cosets, the six lookups and the choice of which end of the sequence to extend follow the
//! published design of Tomas Rokicki's nxopt.

mod build;
mod cache;
mod corners;
mod edges;
mod ida;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use super::ball::Ball;
use super::{Halt, Progress, Watcher};
use crate::puzzle::Operator;
use cache::Cache;
use corners::Corners;
pub use ida::Ends;
use ida::Search;
use table::{Shape, Table};

/// The longest sequence that is looked for without the large table.
const SMALL_TABLE_SERVES: usize = 14;

pub struct Optimal {
    corners: Corners,
    pub cache: Cache,
    /// Those in memory, the strongest first.
    tables: Vec<Arc<Table>>,
}

impl Optimal {
    pub fn new(cache_folder: Option<PathBuf>) -> Optimal {
        Optimal { corners: Corners::new(), cache: Cache::new(cache_folder), tables: Vec::new() }
    }

    /// The ends of `length` face turns equal to `target`, given that no fewer are.
    ///
    /// `ball` is of face turns, and its radius is below `length - 1`.
    pub fn ends(
        &mut self,
        target: Operator,
        length: usize,
        ball: &Ball,
        watcher: &dyn Watcher,
    ) -> Result<Option<Ends>, Halt> {
        let needed = if length > SMALL_TABLE_SERVES { 2 } else { 1 };
        for &shape in [Shape::SMALL, Shape::LARGE].iter().take(needed).skip(self.tables.len()) {
            let table = self.obtain(shape, watcher)?;
            self.tables.insert(0, table);
            watcher.report(Progress::Searching { length });
        }
        Search::new(&self.corners, &self.tables, ball, watcher).ends(target, length)
    }

    fn obtain(&mut self, shape: Shape, watcher: &dyn Watcher) -> Result<Arc<Table>, Halt> {
        let mut table = Table::new(shape, &self.corners)?;
        if self.cache.load(&mut table, watcher)? {
            return Ok(Arc::new(table));
        }
        build::fill(&mut table, &self.corners, watcher)?;
        let table = Arc::new(table);
        self.cache.store(table.clone(), watcher);
        Ok(table)
    }

    pub fn release_large_table(&mut self) {
        self.tables.retain(|table| table.shape == Shape::SMALL);
    }
}
