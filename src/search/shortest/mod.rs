//! The shortest answers, as an iterator: it tries each length in turn, with the first engine that serves.
//!
//! Every engine finds the same words in the same order, and tables only prune. So the choice of an engine
//! may depend on the budget and on what is cached, and the answers do not.

mod easiest;
mod engine;
mod forecast;
mod general_engine;
mod search;
mod solutions;
mod whole_cube_engine;

pub use easiest::easiest;
pub use search::Wanted;
pub use solutions::Solutions;
