//! The search for any goal and any steps.
//!
//! A [`PruningTable`] knows every key within some radius of the goal. [`DepthFirst`] tries all the words of
//! one length, and gives a word up as soon as the table shows that its remaining steps are too few.

mod depth_first;
mod filter;
mod pruning_table;
mod tree;

pub use depth_first::DepthFirst;
pub use pruning_table::PruningTable;
pub use tree::{LOOKUPS_IN_A_TASK, MAX_NODES, SearchTree};
