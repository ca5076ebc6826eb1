//! What an engine must be able to do.

use super::search::{Harvest, Search};
use crate::search::error::SearchError;
use crate::watch::Halt;

/// One way to find all the words of a length.
pub struct Engine {
    /// Whether it can search this length, and that is worth the tables that it needs.
    pub serves: fn(&Search, usize) -> bool,
    /// Makes its tables ready for this length.
    pub prepare: fn(&mut Search, usize) -> Prepared,
}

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
