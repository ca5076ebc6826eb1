//! What may end the work on a group.

use crate::puzzle::Puzzle;
use crate::watch::{Halt, Watcher};

#[derive(Clone, Copy)]
pub struct Guard<'a> {
    watcher: &'a dyn Watcher,
    most_bytes: usize,
}

impl Guard<'_> {
    pub const NONE: Guard<'static> = Guard { watcher: &(), most_bytes: usize::MAX };

    pub fn of(watcher: &dyn Watcher) -> Guard<'_> {
        Guard { watcher, most_bytes: Halt::MOST_GROUP_BYTES }
    }

    /// Does `work` to its end, whatever it takes.
    pub fn without<T>(work: impl FnOnce(Guard) -> Result<T, Halt>) -> T {
        work(Guard::NONE).expect("nothing can stop it")
    }

    /// Asks whether to go on with a table that holds so many operators.
    pub fn check(self, puzzle: &Puzzle, operators: usize) -> Result<(), Halt> {
        if operators.saturating_mul(operator_bytes(puzzle)) > self.most_bytes {
            return Err(Halt::GroupTooLarge);
        }
        self.watcher.check()
    }
}

/// About how much memory a wide operator takes.
pub fn operator_bytes(puzzle: &Puzzle) -> usize {
    size_of::<u16>() * puzzle.layout.spots.len()
}
