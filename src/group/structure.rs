//! Subgroups that a group's own structure defines. None is found by listing members.

use super::conjugacy::{self, taking};
use super::{Group, Tower};
use crate::puzzle::{Cubicle, Operator, Pattern, Sticker};
use crate::watch::{Halt, Watcher};

impl Group {
    /// The members that commute with all of `other`.
    pub fn centraliser(&self, other: &Group, watcher: &dyn Watcher) -> Result<Group, Halt> {
        other.generators().iter().try_fold(self.clone(), |so_far, &generator| {
            so_far.intersection(&Group::new(conjugacy::centraliser(generator)), watcher)
        })
    }

    /// A member `s` for which `s * a * s.inverse()` is `b`, if there is one.
    pub fn conjugator(
        &self,
        a: Operator,
        b: Operator,
        watcher: &dyn Watcher,
    ) -> Result<Option<Operator>, Halt> {
        // Any two such operators differ by one that commutes with `b`.
        match conjugacy::conjugator(a, b) {
            Some(some) => self.member_in_coset(&Group::new(conjugacy::centraliser(b)), some, watcher),
            None => Ok(None),
        }
    }

    /// Whether conjugating by any member of `whole` leaves this group as it is.
    pub fn is_normalised_by(&self, whole: &Group) -> bool {
        let is_kept =
            |by: Operator| self.generators().iter().all(|&member| self.contains(by.inverse() * member * by));
        whole.generators().iter().copied().all(is_kept)
    }

    /// The normal closure of the generators' commutators.
    pub fn derived(&self) -> Group {
        let pairs = self.generators().iter().flat_map(|&a| self.generators().iter().map(move |&b| (a, b)));
        let mut derived = Group::new(pairs.map(|(a, b)| a * b * a.inverse() * b.inverse()));
        let mut done = 0;
        while let Some(&member) = derived.generators().get(done) {
            derived.extend(self.generators().iter().map(|&by| by.inverse() * member * by));
            done += 1;
        }
        derived
    }

    /// On one orbit of pieces, a central member is fixed by where it takes one sticker. So orbit by orbit,
    /// this keeps the members that act there in one of those few ways.
    pub fn centre(&self) -> Group {
        let (mut central, mut done) = (self.clone(), Vec::new());
        for first in Cubicle::all().map(|cubicle| cubicle.sticker(0)) {
            if done.contains(&first.cubicle) {
                continue;
            }
            let orbit: Vec<Cubicle> =
                first.orbit(self.generators()).iter().map(|sticker| sticker.cubicle).collect();
            let tower = Tower::of_pattern(&central, &Pattern::pinning(|piece| orbit.contains(&piece)));
            let images = first.cubicle.kind().stickers().filter(|image| orbit.contains(&image.cubicle));
            let members: Vec<Operator> =
                images.filter_map(|image| tower.way_in(self.commuting(first, image)?)).collect();
            central = tower.common;
            central.extend(members);
            done.extend(orbit);
        }
        central
    }

    /// What commutes with the group, takes `from` to `to`, and leaves other orbits alone.
    fn commuting(&self, from: Sticker, to: Sticker) -> Option<Operator> {
        let mut pairs = vec![(from, to)];
        let mut done = 0;
        while let Some(&(from, to)) = pairs.get(done) {
            for (from, to) in
                self.generators().iter().map(|generator| (generator.carry(from), generator.carry(to)))
            {
                if pairs.iter().all(|(known, _)| known.cubicle != from.cubicle) {
                    pairs.push((from, to));
                }
            }
            done += 1;
        }
        let is_one_to_one = pairs
            .iter()
            .enumerate()
            .all(|(place, (_, to))| pairs[..place].iter().all(|(_, other)| other.cubicle != to.cubicle));
        let candidate = is_one_to_one.then(|| taking(pairs.into_iter()))?;
        self.generators()
            .iter()
            .all(|&generator| generator * candidate == candidate * generator)
            .then_some(candidate)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

    use super::super::tests::enumerate;
    use super::*;
    use crate::puzzle::testing::operator;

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
            assert_eq!(enumerate(group.centre().generators()), Some(central));
            assert_eq!(enumerate(group.derived().generators()), enumerate(&Vec::from_iter(commutators)));
            tried += 1;
        }
    }
}
