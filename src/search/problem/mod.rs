//! What a search is asked, and what follows from that without searching.
//!
//! [`Rules`] are a goal and generators. They give the [`Steps`], and a [`MoveOrder`] that says which step
//! may follow which. A [`Space`] has all of that, and names each coset of the goal by a key. The engines
//! see only the [`Graph`] whose nodes are those keys, in the quickest [`Coding`] that fits. A [`Problem`] is rules
//! with a start, and turns what they find into a [`Route`], which is what the user does.

mod alphabet;
mod coding;
mod graph;
mod move_order;
mod orbits;
mod packing;
mod posed;
mod route;
mod rules;
mod space;
mod speller;
mod stabiliser_words;
mod steps;
mod three_cycles;
mod turned_cube;

pub(super) use coding::with_coding;
pub use coding::{SpaceCoding, Width};
pub use graph::{Coding, Graph, HashedChildren, Key, SearchNode};
pub use move_order::MoveOrder;
pub use packing::Packing;
pub use posed::{Moveset, Problem};
pub use route::{Proof, Route, Way};
pub use rules::{Generator, Goal, Rules, Solution, Step};
pub use space::{Census, Space};
pub use steps::{MAX_STEPS, Steps};
