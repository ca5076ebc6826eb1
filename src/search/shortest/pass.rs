//! The search of one length, whichever tables prune it.

use super::search::{Harvest, Search};
use crate::search::error::SearchError;
use crate::search::problem::SpaceCoding;
use crate::watch::Halt;

/// The search of one length, cut into numbered tasks. The words of each task come before those of the next.
pub trait Pass<C: SpaceCoding>: Sync {
    fn workload(&self) -> Workload;

    /// Adds the solutions of one task to `harvest`, until that says to stop.
    fn run(&self, search: &Search<C>, task: usize, harvest: &mut Harvest) -> Result<(), Halt>;
}

pub type Prepared<C> = Result<Box<dyn Pass<C>>, SearchError>;

#[derive(Clone, Copy)]
pub struct Workload {
    pub tasks: usize,
    /// How many tasks are worth starting the threads for.
    pub tasks_in_a_round: usize,
    /// No budget would allow larger tables.
    pub has_greatest_tables: bool,
}
