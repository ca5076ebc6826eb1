//! Subgroups that a group's own structure defines. Neither is found by listing members.

use super::conjugacy::taking;
use super::{Group, Tower};
use crate::puzzle::{Cubicle, Operator, Pattern, Sticker};

impl Group {
    /// The normal closure of the generators' commutators.
    pub fn derived(&self) -> Group {
        let pairs = self.generators().iter().flat_map(|&a| self.generators().iter().map(move |&b| (a, b)));
        let mut derived = Group::new(pairs.map(|(a, b)| a * b * a.inverse() * b.inverse()));
        let mut done = 0;
        while let Some(&member) = derived.generators().get(done) {
            self.generators().iter().for_each(|&by| _ = derived.add(by.inverse() * member * by));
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
            members.into_iter().for_each(|member| _ = central.add(member));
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
