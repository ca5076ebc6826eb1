//! The search of one length, whichever tables prune it.

use super::search::{Harvest, Search};
use crate::search::error::SearchError;
use crate::watch::Halt;

pub type Prepared = Result<Box<dyn Pass>, SearchError>;

/// The search of one length, cut into numbered tasks. The words of each task come before those of the next.
pub trait Pass: Sync {
    fn tasks(&self) -> usize;

    /// How many tasks are worth starting the threads for.
    fn tasks_in_a_round(&self) -> usize;

    /// Whether no budget would allow larger tables.
    fn has_greatest_tables(&self) -> bool {
        false
    }

    /// Adds the solutions of one task to `harvest`, until that says to stop.
    fn run(&self, search: &Search, task: usize, harvest: &mut Harvest) -> Result<(), Halt>;
}
