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

use std::path::PathBuf;
use std::sync::Arc;

use super::{Halt, Progress, Watcher};
use crate::puzzle::{Operator, Sequence};
use cache::Cache;
use corners::Corners;
use table::{Shape, Table};

/// The longest sequence that is looked for with the small table alone.
///
/// Which tables prune decides which of several shortest sequences is met first, so the length picks
/// them, and never what happens to be loaded.
const SMALL_TABLE_SERVES: usize = 14;

pub struct Optimal {
    corners: Corners,
    cache: Cache,
    small: Option<Arc<Table>>,
    large: Option<Arc<Table>>,
}

impl Optimal {
    pub fn new(cache_folder: Option<PathBuf>) -> Optimal {
        Optimal { corners: Corners::new(), cache: Cache::new(cache_folder), small: None, large: None }
    }

    /// `length` face turns equal to `target`, given that no fewer are.
    pub fn find(
        &mut self,
        target: Operator,
        length: usize,
        watcher: &dyn Watcher,
    ) -> Result<Option<Sequence>, Halt> {
        let mut obtain = |kept: &mut Option<Arc<Table>>, shape: Shape| -> Result<Arc<Table>, Halt> {
            if let Some(table) = kept {
                return Ok(table.clone());
            }
            let mut table = Table::new(shape, &self.corners)?;
            let cached = self.cache.load(&mut table, watcher)?;
            if !cached {
                build::fill(&mut table, &self.corners, watcher)?;
                watcher.report(Progress::Searching { length });
            }
            let table = kept.insert(Arc::new(table));
            if !cached {
                self.cache.store(table.clone(), watcher);
            }
            Ok(table.clone())
        };
        let mut tables = vec![obtain(&mut self.small, Shape::SMALL)?];
        if length > SMALL_TABLE_SERVES {
            tables.insert(0, obtain(&mut self.large, Shape::LARGE)?);
        }
        ida::find(&self.corners, &tables, target, length, watcher)
    }

    pub fn release_large_table(&mut self) {
        self.large = None;
    }
}
