//! A pruning table that one search has borrowed, and may grow.

use std::ops::Deref;
use std::sync::Arc;

use super::store::{Claim, Tables};
use crate::host::Job;
use crate::search::error::SearchError;
use crate::search::general::PruningTable;
use crate::search::problem::Space;

/// The table goes back to the others when this is dropped. Until then, no other search can evict it.
pub struct Lease<'a> {
    tables: &'a Tables,
    space: Arc<Space>,
    table: PruningTable,
    claim: Claim<'a>,
}

impl<'a> Lease<'a> {
    pub fn new(tables: &'a Tables, space: &Arc<Space>, job: Job) -> Result<Lease<'a>, SearchError> {
        let table = match tables.take_pruning_table(space) {
            Some(table) => table,
            None => PruningTable::new(&space.targets, space.tight_graph()?, job)?,
        };
        let mut claim = Claim::new(tables);
        claim.set(table.bytes());
        Ok(Lease { tables, space: space.clone(), table, claim })
    }

    /// Grows the table, up to `most_radius`, for as long as that costs less than it saves.
    ///
    /// `lookups` says how much work is about to be done with a table of some radius. The table grows once
    /// that, and the work that earlier searches did with it, come to the work of growing it.
    pub fn grow_for(
        &mut self,
        lookups: &dyn Fn(usize) -> f64,
        most_radius: usize,
        job: Job,
    ) -> Result<(), SearchError> {
        let graph = self.space.tight_graph()?;
        while self.table.radius() < most_radius
            && let Some(growth) = self.table.growth(graph, self.tables.room())
            && growth.work + self.tables.work_to_restore(growth.bytes)
                <= self.table.lookups_since_growth + lookups(self.table.radius())
        {
            self.tables.make_room(growth.bytes);
            self.table.grow(&growth, graph, job)?;
            self.table.lookups_since_growth = 0.0;
            self.claim.set(self.table.bytes());
        }
        self.table.lookups_since_growth += lookups(self.table.radius());
        Ok(())
    }

    /// Shrinks the table until it takes at most `bytes`, or can shrink no further.
    pub fn shrink_to(&mut self, bytes: usize) {
        while self.table.bytes() > bytes && self.table.shrink() {}
        self.claim.set(self.table.bytes());
    }
}

impl Deref for Lease<'_> {
    type Target = PruningTable;

    fn deref(&self) -> &PruningTable {
        &self.table
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.tables.keep_pruning_table(&self.space, std::mem::take(&mut self.table));
    }
}
