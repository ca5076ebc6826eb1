//! The group that some operators generate, as a chain of stabilisers.
//!
//! | Files | Their job |
//! |---|---|
//! | `level`, `chain`, `builder`, `ceiling`, `guard` | build a chain, and prove it complete |
//! | `key`, `floor`, `tower` | name, count and number the cosets of a goal |
//! | `conjugacy`, `intersection`, `pointwise`, `structure` | find subgroups and members |
//! | `summary`, `orbits`, `factors`, `primitive`, `naming` | describe a group |
//! | `quotient`, `members`, `cycle_types` | divide a group, and list or count its members |

mod builder;
mod ceiling;
mod chain;
pub mod conjugacy;
mod cycle_types;
mod factors;
mod floor;
mod guard;
mod intersection;
mod key;
mod level;
mod members;
mod naming;
mod orbits;
mod pointwise;
mod primitive;
mod quotient;
mod stride;
mod structure;
mod summary;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tower;

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;
use rand::Rng;

use crate::puzzle::{Operator, Permutation, Place, Puzzle, Turning};
use crate::watch::{Halt, Watcher};
use builder::ChainBuilder;
use chain::StabiliserChain;
pub use factors::Structure;
pub use floor::Floor;
use guard::Guard;
pub use key::Keys;
pub use members::{MOST_MEMBERS, MemberCount, Members};
pub use orbits::OrbitFinder;
pub use quotient::Quotient;
pub use stride::Stride;
pub use summary::{AffectedPieces, Summary};
pub use tower::Tower;

/// A subgroup of all rearrangements of a puzzle.
#[derive(Clone)]
pub struct Group<P = Operator> {
    generators: Vec<P>,
    /// Its base is the puzzle's places, in their order.
    chain: StabiliserChain<P>,
}

impl Group {
    pub fn new(generators: impl IntoIterator<Item = Operator>) -> Group {
        Group::on(Puzzle::cube(), generators)
    }
}

impl<P: Permutation> Group<P> {
    fn trivial(puzzle: &'static Puzzle) -> Group<P> {
        Group { generators: Vec::new(), chain: StabiliserChain::trivial(puzzle, &puzzle.layout.places) }
    }

    pub fn on(puzzle: &'static Puzzle, generators: impl IntoIterator<Item = P>) -> Group<P> {
        Guard::without(|guard| Group::trivial(puzzle).extended(generators, guard))
    }

    /// The same as [`Group::on`], but it can be stopped, and refuses a group that needs too much memory.
    pub fn watched(
        puzzle: &'static Puzzle,
        generators: impl IntoIterator<Item = P>,
        watcher: &dyn Watcher,
    ) -> Result<Group<P>, Halt> {
        Group::trivial(puzzle).extended(generators, Guard::of(watcher))
    }

    /// The group of the puzzle's default generators. It is found once.
    pub fn of_puzzle(puzzle: &'static Puzzle) -> Arc<Group<P>> {
        Guard::without(|guard| Group::remembered(puzzle, guard))
    }

    pub fn of_puzzle_watched(puzzle: &'static Puzzle, watcher: &dyn Watcher) -> Result<Arc<Group<P>>, Halt> {
        Group::remembered(puzzle, Guard::of(watcher))
    }

    fn remembered(puzzle: &'static Puzzle, guard: Guard) -> Result<Arc<Group<P>>, Halt> {
        static KNOWN: Mutex<BTreeMap<&Puzzle, Arc<dyn Any + Send + Sync>>> = Mutex::new(BTreeMap::new());
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(group) = known().get(puzzle).and_then(|group| group.clone().downcast().ok()) {
            return Ok(group);
        }
        let moves = puzzle.generators.iter().map(|&family| P::Move::of_family(puzzle, family).operator());
        let group = Arc::new(Group::trivial(puzzle).extended(moves, guard)?);
        known().insert(puzzle, group.clone());
        Ok(group)
    }

    fn extended(mut self, generators: impl IntoIterator<Item = P>, guard: Guard) -> Result<Group<P>, Halt> {
        self.grow(generators, guard).map(|()| self)
    }

    /// For generators that are known to make the order up to `order`. Only the first few may be needed.
    fn extended_to(
        mut self,
        order: &BigUint,
        generators: impl IntoIterator<Item = P>,
        guard: Guard,
    ) -> Result<Group<P>, Halt> {
        self.builder(guard).finish_with(generators, order).map(|()| self)
    }

    fn builder<'a>(&'a mut self, guard: Guard<'a>) -> ChainBuilder<'a, P> {
        ChainBuilder::new(&mut self.generators, &mut self.chain, guard)
    }

    fn grow(&mut self, generators: impl IntoIterator<Item = P>, guard: Guard) -> Result<(), Halt> {
        let mut builder = self.builder(guard);
        builder.offer_all(generators)?;
        builder.finish(None)
    }

    pub fn extend(&mut self, generators: impl IntoIterator<Item = P>) {
        Guard::without(|guard| self.grow(generators, guard));
    }

    /// After an error, the group is of no more use.
    pub fn extend_watched(
        &mut self,
        generators: impl IntoIterator<Item = P>,
        watcher: &dyn Watcher,
    ) -> Result<(), Halt> {
        self.grow(generators, Guard::of(watcher))
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.chain.puzzle()
    }

    /// The generators that it was given, without those that the earlier ones were found to generate already.
    pub fn generators(&self) -> &[P] {
        &self.generators
    }

    pub fn order(&self) -> BigUint {
        self.chain.order(0)
    }

    pub fn is_trivial(&self) -> bool {
        self.generators.is_empty()
    }

    fn is_centralised_by(&self, other: &P) -> bool {
        self.generators.iter().all(|own| own.then(other) == other.then(own))
    }

    pub fn contains(&self, operator: &P) -> bool {
        self.chain.sifts(0, operator)
    }

    pub fn orbits(&self) -> Vec<Vec<Place>> {
        let mut orbits = OrbitFinder::new(self.puzzle());
        self.generators().iter().for_each(|generator| orbits.add(generator));
        orbits.finish()
    }

    pub fn includes(&self, other: &Group<P>) -> bool {
        other.generators.iter().all(|generator| self.contains(generator))
    }

    /// The group of `by.inverse() * member * by`.
    pub fn conjugate(&self, by: &P) -> Group<P> {
        if self.contains(by) {
            return self.clone();
        }
        let generators = self.generators.iter().map(|member| member.conjugated(by));
        Guard::without(|guard| Group::trivial(self.puzzle()).extended_to(&self.order(), generators, guard))
    }

    /// For each place, members that take its piece to each spot that it can go once earlier ones are fixed.
    pub fn transversals(&self) -> impl Iterator<Item = (Place, Vec<&Stride<P>>)> {
        self.chain.levels.iter().map(|level| {
            let ways =
                level.ranked_spots().into_iter().map(|spot| level.way(spot).unwrap_or(&self.chain.identity));
            (level.anchor.place, ways.collect())
        })
    }

    /// Draws a member, each as likely as any other.
    pub fn random(&self, rng: &mut impl Rng) -> P {
        self.transversals().fold(P::identity(self.puzzle()), |rest, (_, members)| {
            members[rng.gen_range(0..members.len() as u32) as usize].effect.then(&rest)
        })
    }
}
