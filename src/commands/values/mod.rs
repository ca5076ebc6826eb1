//! The value of an expression: its operator, and its moves where they are known.

mod evaluate;
mod scope;
pub mod suggest;
mod value;
mod written;

pub use scope::{Last, Scope};
pub use value::{Merged, Moves, Unspelled, Value};
