//! The group that some operators generate, as a chain of stabilisers.

mod chain;
pub mod conjugacy;
mod factors;
mod intersection;
mod key;
mod orbits;
mod stride;
mod structure;
mod summary;
#[cfg(test)]
mod testing;
mod tower;

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use num_bigint::BigUint;
use rand::Rng;

use crate::puzzle::{Operator, Permutation, Place, Puzzle, Turning};
use crate::watch::{Halt, Watcher};
use chain::{Chain, Guard};
pub use factors::Structure;
pub use key::Keys;
pub use orbits::OrbitFinder;
pub use stride::Stride;
pub use summary::Summary;
pub use tower::{Floor, Tower};

/// A subgroup of all rearrangements of a puzzle.
#[derive(Clone)]
pub struct Group<P = Operator> {
    generators: Vec<P>,
    /// Its base is the puzzle's places, in their order.
    chain: Chain<P>,
}

impl Group {
    /// All that the turns of the six faces reach.
    pub fn of_faces() -> &'static Group {
        static FACES: LazyLock<Arc<Group>> = LazyLock::new(|| Group::of_puzzle(Puzzle::cube()));
        &FACES
    }

    pub fn new(generators: impl IntoIterator<Item = Operator>) -> Group {
        Group::on(Puzzle::cube(), generators)
    }
}

impl<P: Permutation> Group<P> {
    fn trivial(puzzle: &'static Puzzle) -> Group<P> {
        Group { generators: Vec::new(), chain: Chain::trivial(puzzle, &puzzle.layout.places) }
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

    fn grow(&mut self, generators: impl IntoIterator<Item = P>, guard: Guard) -> Result<(), Halt> {
        for generator in generators {
            if self.chain.add(generator.clone(), guard)? {
                self.generators.push(generator);
            }
        }
        Ok(())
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

    /// Adds a generator, and says whether the group grew.
    pub fn add(&mut self, generator: P) -> bool {
        let known = self.generators.len();
        self.extend([generator]);
        self.generators.len() > known
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.chain.puzzle()
    }

    /// The generators that it was given, without any that the earlier ones generate already.
    pub fn generators(&self) -> &[P] {
        &self.generators
    }

    pub fn order(&self) -> BigUint {
        self.chain.order()
    }

    pub fn is_trivial(&self) -> bool {
        self.generators.is_empty()
    }

    pub fn is_abelian(&self) -> bool {
        self.generators.iter().all(|generator| self.is_centralised_by(generator))
    }

    fn is_centralised_by(&self, other: &P) -> bool {
        self.generators.iter().all(|own| own.then(other) == other.then(own))
    }

    pub fn contains(&self, operator: &P) -> bool {
        self.chain.sifts(0, operator)
    }

    pub fn includes(&self, other: &Group<P>) -> bool {
        other.generators.iter().all(|generator| self.contains(generator))
    }

    /// The group of `by.inverse() * member * by`.
    pub fn conjugate(&self, by: &P) -> Group<P> {
        if self.contains(by) {
            self.clone()
        } else {
            Group::on(self.puzzle(), self.generators.iter().map(|member| member.conjugated(by)))
        }
    }

    /// For each place, members that take its piece to each spot that it can go once earlier ones are fixed.
    pub fn transversals(&self) -> impl Iterator<Item = (Place, Vec<&Stride<P>>)> {
        self.chain.levels.iter().map(|level| (level.anchor.place, self.chain.transversal(level).collect()))
    }

    /// Draws a member, each as likely as any other.
    pub fn random(&self, rng: &mut impl Rng) -> P {
        self.transversals().fold(P::identity(self.puzzle()), |rest, (_, members)| {
            members[rng.gen_range(0..members.len() as u32) as usize].effect.then(&rest)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::prelude::*;
    use std::collections::HashSet;

    /// Every member, unless there are more than 3,000.
    pub fn enumerate(generators: &[Operator]) -> Option<HashSet<Operator>> {
        let (mut members, mut waiting) = (HashSet::from([Operator::IDENTITY]), vec![Operator::IDENTITY]);
        while let Some(member) = waiting.pop() {
            waiting.extend(
                generators.iter().map(|&generator| member * generator).filter(|&new| members.insert(new)),
            );
            if members.len() > 3_000 {
                return None;
            }
        }
        Some(members)
    }

    /// A power of `operator` whose order is its smallest prime factor.
    fn of_prime_order(operator: Operator) -> Operator {
        let order = operator.order();
        operator.pow(
            (2..=order).find(|&prime| order.is_multiple_of(prime)).map_or(1, |prime| order / prime).into(),
        )
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn order_and_membership_match_plain_enumeration(a in any_operator(), b in any_operator(), c in any_operator()) {
            let generators = [of_prime_order(a), of_prime_order(b)];
            let group = Group::new(generators);
            match enumerate(&generators) {
                None => prop_assert!(group.summary().order > 3_000u32.into()),
                Some(members) => {
                    prop_assert_eq!(group.summary().order, members.len().into());
                    prop_assert!(members.iter().all(|member| group.contains(member)));
                    prop_assert_eq!(group.contains(&of_prime_order(c)), members.contains(&of_prime_order(c)));
                }
            }
        }
    }
}
