//! What a statement gives, as typed values.
//!
//! Each value derives its JSON, and the larger ones have their text beside them, as `Display`.

mod case;
mod group;
mod kinds;
mod operator;

pub use case::{KnownCase, NoCase};
pub use group::{Distances, GroupFacts, SymmetryCounts};
pub use kinds::{Answer, Drawing, NamedResult};
pub use operator::{Look, Shown};
