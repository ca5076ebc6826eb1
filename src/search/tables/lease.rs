//! A pruning table that one search has borrowed, and may grow.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::store::{Claim, Tables};
use crate::group::Keys;
use crate::host::Job;
use crate::search::error::SearchError;
use crate::search::general::PruningTable;
use crate::search::problem::{Space, SpaceCoding};
use crate::watch::Halt;

/// A table may take this much even where running searches hold the whole budget. With less, a search that runs within
/// another, such as the quick answer that ends a deep proof, would take hours in place of a moment.
const ASSURED_BYTES: usize = 1_000_000;

/// The table goes back to the others when this is dropped. Until then, no other search can evict it.
pub struct Lease<'a, C: SpaceCoding = Keys> {
    tables: &'a Tables,
    space: Arc<Space<C::State>>,
    table: Arc<PruningTable<C::Key>>,
    claim: Claim<'a>,
}

impl<'a, C: SpaceCoding> Lease<'a, C> {
    pub fn new(tables: &'a Tables, space: &Arc<Space<C::State>>, job: Job) -> Result<Self, SearchError> {
        let table = match tables.take_pruning_table(space.clone())? {
            Some(table) => table,
            None => Arc::new(PruningTable::new(C::tight_graph(space)?, job)?),
        };
        let mut claim = Claim::new(tables);
        claim.set(table.bytes());
        Ok(Lease { tables, space: space.clone(), table, claim })
    }

    /// Grows the table, up to `most_radius`, for as long as that costs less than it saves.
    ///
    /// `lookups` says how much work is about to be done with a table of some radius. The table grows once
    /// that, and the work that earlier searches did with it, come to the work of growing it. If it is
    /// [shared](Tables::shared), the search stops instead.
    pub fn grow_for(
        &mut self,
        lookups: &dyn Fn(usize) -> f64,
        most_radius: usize,
        job: Job,
    ) -> Result<(), SearchError> {
        let graph = C::tight_graph(&self.space)?;
        while self.table.radius() < most_radius
            && let Some(growth) = self.table.growth(graph, self.room())
            && growth.work + self.tables.work_to_restore(growth.bytes)
                <= self.table.lookups_since_growth.load(Relaxed) as f64 + lookups(self.table.radius())
        {
            let table = Arc::get_mut(&mut self.table).ok_or(Halt::Interrupted)?;
            self.tables.make_room(growth.bytes);
            table.grow(&growth, graph, job)?;
            table.lookups_since_growth = 0.into();
            self.claim.set(table.bytes());
        }
        Ok(())
    }

    /// How many more bytes the table can get.
    fn room(&self) -> usize {
        self.tables.room().max(ASSURED_BYTES.saturating_sub(self.table.bytes()))
    }

    /// Shrinks the table until it takes at most `bytes`, or can shrink no further.
    pub fn shrink_to(&mut self, bytes: usize) {
        while self.table.bytes() > bytes && Arc::get_mut(&mut self.table).is_some_and(PruningTable::shrink) {}
        self.claim.set(self.table.bytes());
    }
}

impl<C: SpaceCoding> Deref for Lease<'_, C> {
    type Target = PruningTable<C::Key>;

    fn deref(&self) -> &Self::Target {
        &self.table
    }
}

impl<C: SpaceCoding> Drop for Lease<'_, C> {
    fn drop(&mut self) {
        self.tables.keep_pruning_table(self.space.clone(), self.table.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::problem::{Generator, Goal, Rules};
    use crate::search::whole_cube::{Shape, WholeCube};

    #[test]
    fn a_table_grows_a_little_while_another_search_holds_the_whole_budget() {
        let (tables, job) = (Tables::default(), Job::for_tests());
        let mut other_search = Claim::new(&tables);
        other_search.set(tables.budget);
        let space = tables.space(&Rules::new(Goal::solved(), Generator::faces()));
        let mut lease: Lease = Lease::new(&tables, &space, job).unwrap();
        lease.grow_for(&|_| f64::INFINITY, 7, job).unwrap();
        assert_eq!(lease.radius(), 5);
        assert!(lease.bytes() <= ASSURED_BYTES + size_of::<u64>());
    }

    #[test]
    fn the_whole_cubes_tables_give_way_only_to_growth_that_saves_more_than_they_cost() {
        let (shapes, job, mut tables) = ([Shape::ALL[0].miniature()], Job::for_tests(), Tables::default());
        tables.budget = WholeCube::bytes_with(&shapes) as usize + 2_000_000;
        let whole_cube = Arc::downgrade(&tables.whole_cube(&shapes, job).unwrap());
        let space = tables.space(&Rules::new(Goal::solved(), Generator::faces()));
        // A radius of 4 takes more than the room that is left, and as long as 260,000 lookups.
        for (lookups, radius) in [(300_000.0, 3), (3_000_000.0, 4)] {
            let mut lease: Lease = Lease::new(&tables, &space, job).unwrap();
            lease.grow_for(&|_| lookups, 4, job).unwrap();
            assert_eq!((lease.radius(), whole_cube.upgrade().is_some()), (radius, radius == 3));
        }
    }
}
