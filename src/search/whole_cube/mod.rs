//! The special engine for the whole cube in face turns: IDA* over tables that are reduced by symmetry.
//!
//! The cosets, the six lookups and the choice of which end of the sequence to extend follow the
//! published design of Tomas Rokicki's nxopt.
//!
//! `corners` and `edges` give a state its place in a `table`, which `build` fills through `neighbours`. `ida_star` searches, and
//! spends its time in `lookup`. `bounds` holds what the lookups have told of one node. `edges_alone` prunes the
//! states that those tables misjudge.

mod bounds;
mod build;
mod classes;
mod corners;
mod edges;
mod edges_alone;
mod ida_star;
mod lookup;
mod neighbours;
mod table;
mod table_set;
#[cfg(test)]
mod tests;

pub use ida_star::Question;
pub use table::{DistanceTable, Shape};
pub use table_set::WholeCube;
