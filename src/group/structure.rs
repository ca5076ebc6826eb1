//! Subgroups that a group's own structure defines. None is found by listing members.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::guard::Guard;
use super::orbits::orbit;
use super::{Group, Tower, conjugacy};
use crate::puzzle::{Pattern, Permutation, Spot};
use crate::watch::{Halt, Watcher};

const VARIED_COMMUTATORS: usize = 4;

impl<P: Permutation> Group<P> {
    /// The members that commute with all of `other`.
    pub fn centraliser(&self, other: &Group<P>, watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        other.generators().iter().try_fold(self.clone(), |so_far, generator| {
            so_far.intersection(&Group::commuting_with(generator, watcher)?, watcher)
        })
    }

    fn commuting_with(operator: &P, watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        let (order, generators) = (conjugacy::centraliser_order(operator), conjugacy::centraliser(operator));
        Group::trivial(operator.puzzle()).extended_to(&order, generators, Guard::of(watcher))
    }

    /// A member `s` for which `s * a * s.inverse()` is `b`, if there is one.
    pub fn conjugator(&self, a: &P, b: &P, watcher: &dyn Watcher) -> Result<Option<P>, Halt> {
        // Any two such operators differ by one that commutes with `b`.
        match conjugacy::conjugator(a, b) {
            Some(some) => self.member_in_coset(&Group::commuting_with(b, watcher)?, &some, watcher),
            None => Ok(None),
        }
    }

    /// Whether conjugating by any member of `whole` leaves this group as it is.
    pub fn is_normalised_by(&self, whole: &Group<P>) -> bool {
        let is_kept = |by: &P| self.generators().iter().all(|member| self.contains(&member.conjugated(by)));
        whole.generators().iter().all(is_kept)
    }

    /// The normal closure of the generators' commutators.
    pub fn derived(&self, watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        let commutator = |a: &P, b: &P| a.then(b).then(&b.then(a).inverse());
        let generators = self.generators();
        let plain = generators.iter().flat_map(|a| generators.iter().map(move |b| commutator(a, b)));
        // On a large puzzle those may each move few pieces, and then hundreds are needed where two would do.
        let (rng, count) =
            (&mut ChaCha8Rng::seed_from_u64(0), if P::IS_OF_THE_CUBE { 0 } else { VARIED_COMMUTATORS });
        let varied = (0..count).map(|_| commutator(&self.random(rng), &self.random(rng)));
        self.normal_closure(varied.chain(plain), watcher)
    }

    /// The least normal subgroup that has these `members` of the group.
    pub fn normal_closure(
        &self,
        members: impl IntoIterator<Item = P>,
        watcher: &dyn Watcher,
    ) -> Result<Group<P>, Halt> {
        let mut closure = Group::trivial(self.puzzle());
        let (mut builder, mut done) = (closure.builder(Guard::of(watcher)), 0);
        builder.offer_all(members)?;
        while let Some(member) = builder.generators.get(done).cloned() {
            builder.offer_all(self.generators().iter().map(|by| member.conjugated(by)))?;
            done += 1;
        }
        builder.finish(Some(self.order()))?;
        Ok(closure)
    }

    /// On one orbit of pieces, a central member is fixed by where it takes one spot. So orbit by orbit,
    /// this keeps the members that act there in one of those few ways.
    pub fn centre(&self, watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        let (puzzle, mut central, mut done) = (self.puzzle(), self.clone(), Vec::new());
        for first in puzzle.layout.places.iter().map(|place| place.spot(0)) {
            if done.contains(&first.place) {
                continue;
            }
            watcher.check()?;
            let mut places = Vec::from_iter(orbit(first, self.generators()).iter().map(|spot| spot.place));
            places.sort_unstable();
            places.dedup();
            let pinned = Pattern::pinning_on(puzzle, |piece| places.contains(&piece));
            let tower = Tower::guarded(&central, &pinned, None, Guard::of(watcher))?;
            let images = places.iter().flat_map(|place| place.spots());
            let members: Vec<P> =
                images.filter_map(|image| tower.way_in(&self.commuting(first, image)?)).collect();
            let order = tower.common.order() * members.len();
            central = tower.common.extended_to(&order, members, Guard::of(watcher))?;
            done.extend(places);
        }
        Ok(central)
    }

    /// What commutes with the group, takes `from` to `to`, and leaves other orbits alone.
    fn commuting(&self, from: Spot, to: Spot) -> Option<P> {
        let mut is_left = vec![false; self.puzzle().layout.places.len()];
        let (mut is_reached, mut waiting, mut pairs) = (is_left.clone(), vec![(from, to)], Vec::new());
        while let Some((from, to)) = waiting.pop() {
            if !std::mem::replace(&mut is_left[from.place.index()], true) {
                if std::mem::replace(&mut is_reached[to.place.index()], true) {
                    return None;
                }
                pairs.push((from, to));
                waiting.extend(self.generators().iter().map(|next| (next.carry(from), next.carry(to))));
            }
        }
        Some(P::taking(self.puzzle(), pairs)).filter(|candidate| self.is_centralised_by(candidate))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

    use super::*;
    use crate::group::testing::enumerate;
    use crate::puzzle::{Operator, testing::operator};

    #[test]
    fn the_centre_and_the_derived_subgroup_match_plain_enumeration() {
        let parts = [
            "U",
            "D2",
            "R2",
            "M2",
            "x",
            "y2",
            "(uf)+",
            "(uf ul)",
            "(ul ub ur)+",
            "(urf)+ (ulf)-",
            "(urf ulf)",
            "(urf ulf ulb)+",
            "(uc fc)",
            "(df db) (uf ub)",
        ];
        let (mut rng, mut tried) = (StdRng::seed_from_u64(1992), 0);
        while tried < 150 {
            let mut product = || {
                parts
                    .choose_multiple(&mut rng, 2)
                    .fold(Operator::IDENTITY, |done, part| done * operator(part))
            };
            let generators = [product(), product(), product()];
            let Some(members) = enumerate(&generators[..2 + tried % 2]).filter(|members| members.len() < 400)
            else {
                continue;
            };
            let group = Group::new(generators.into_iter().take(2 + tried % 2));
            let central: HashSet<Operator> =
                members.iter().copied().filter(|&a| members.iter().all(|&b| a * b == b * a)).collect();
            let commutators: HashSet<Operator> = members
                .iter()
                .flat_map(|&a| members.iter().map(move |&b| a * b * (b * a).inverse()))
                .collect();
            assert_eq!(enumerate(group.centre(&()).unwrap().generators()), Some(central));
            assert_eq!(
                enumerate(group.derived(&()).unwrap().generators()),
                enumerate(&Vec::from_iter(commutators))
            );
            tried += 1;
        }
    }
}
