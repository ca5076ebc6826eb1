//! What a search is asked, and what follows from that without searching.
//!
//! [`Rules`] are a goal and generators. They give the [`Steps`], and a [`MoveOrder`] that says which step
//! may follow which. A [`Space`] has all of that, and names each coset of the goal by a key. The engines
//! see only the [`Graph`] whose nodes are those keys. A [`Problem`] is rules with a start, and turns what they
//! find into a [`Route`], which is what the user does.

mod graph;
mod move_order;
mod posed;
mod route;
mod rules;
mod space;
mod stabiliser_words;
mod steps;

pub use graph::{Graph, SearchNode};
pub use move_order::MoveOrder;
pub use posed::{Moveset, Problem};
pub use route::{Proof, Route, Way};
pub use rules::{Generator, Goal, Rules, Solution, Step};
pub use space::Space;
pub use steps::{MAX_STEPS, Steps};
