//! What two groups have in common, by a backtrack search through both of their chains at once.
//!
//! All chains have one base, so a member of the first is built up cubicle by cubicle, and given up as soon as
//! no member of the second agrees with it so far.

use std::cell::Cell;

use super::Group;
use crate::puzzle::{Cubicle, Operator, Sticker};
use crate::watch::{Halt, Progress, Watcher};

/// A search with fewer branches than this is over before its progress could be read.
const QUIET_TRIES: usize = 100_000;

impl Group {
    pub fn intersection(&self, other: &Group, watcher: &dyn Watcher) -> Result<Group, Halt> {
        // A long chain of intersections may never come to a search.
        watcher.check()?;
        let (small, large) = if self.order() <= other.order() { (self, other) } else { (other, self) };
        if large.includes(small) {
            return Ok(small.clone());
        }
        let mut search = Backtrack::new(small, large, watcher);
        // What is known of the deeper levels prunes the search for the others.
        for cubicle in Cubicle::all().rev() {
            let depth = cubicle.index();
            search.first_free = depth + 1;
            if search.members[depth].len() > 1 && search.tried.get() > QUIET_TRIES {
                watcher.report(Progress::Working {
                    what: "intersecting",
                    done: 1.0 - depth as f64 / Cubicle::COUNT as f64,
                });
            }
            let mut failed: Vec<Sticker> = Vec::new();
            for member in search.members[depth].clone() {
                let place = member.image(cubicle);
                if search.known.can_take(cubicle, place) || failed.contains(&place) {
                    continue;
                }
                match search.go_on(depth, member, member)? {
                    Some(common) => _ = search.known.add(common),
                    None => failed.extend(place.orbit(search.known.generators())),
                }
            }
        }
        Ok(search.known.with_few_generators())
    }

    /// Some member of this group that is also `member * offset` for a member of `other`.
    pub fn member_in_coset(
        &self,
        other: &Group,
        offset: Operator,
        watcher: &dyn Watcher,
    ) -> Result<Option<Operator>, Halt> {
        let known = self.intersection(other, watcher)?;
        Backtrack { known, ..Backtrack::new(self, other, watcher) }.extend(
            0,
            Operator::IDENTITY,
            offset.inverse(),
        )
    }

    /// Whether some member takes the piece of `cubicle` to `place`, and leaves all earlier cubicles alone.
    fn can_take(&self, cubicle: Cubicle, place: Sticker) -> bool {
        cubicle.kind() == place.cubicle.kind()
            && self.chain[cubicle.index()].returns[usize::from(place.code())].is_some()
    }

    /// The same group. The generators that were found last move the most pieces, so few of them are needed.
    fn with_few_generators(&self) -> Group {
        let all = self.generators().iter().fold(Operator::IDENTITY, |product, &next| product * next);
        Group::new(std::iter::once(all).chain(self.generators().iter().rev().copied()))
    }
}

struct Backtrack<'a> {
    /// For each level, the first group's ways to place that cubicle's piece.
    members: Vec<Vec<Operator>>,
    second: &'a Group,
    /// A subgroup of both. Any of its members before an answer gives another, so only the least such is sought.
    known: Group,
    /// The levels before this one are given, and so need not be least.
    first_free: usize,
    tried: Cell<usize>,
    watcher: &'a dyn Watcher,
}

impl<'a> Backtrack<'a> {
    fn new(first: &Group, second: &'a Group, watcher: &'a dyn Watcher) -> Backtrack<'a> {
        let members = first.transversals().map(|(_, members)| members).collect();
        Backtrack { members, second, known: Group::new([]), first_free: 0, tried: Cell::new(0), watcher }
    }

    /// Completes `built`, which is settled before `depth`. `rest` is what the second group has yet to undo of it.
    fn extend(&self, depth: usize, built: Operator, rest: Operator) -> Result<Option<Operator>, Halt> {
        let Some(cubicle) = Cubicle::from_index(depth) else { return Ok(Some(built)) };
        let mut choices = self.members[depth].clone();
        if choices.len() > 1 {
            self.tried.update(|tried| tried + 1);
            self.watcher.check()?;
        }
        choices.sort_by_key(|&member| (member * built).code(cubicle));
        // The least answer has a lower code here than the others of its known orbit, which need room above it.
        choices.truncate(choices.len() + 1 - self.known.chain[depth].returns.iter().flatten().count());
        for member in choices {
            if self.may_be_least(cubicle, member * built)
                && let Some(found) = self.go_on(depth, member * built, member * rest)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The same, once `built` is settled at `depth` too.
    fn go_on(&self, depth: usize, built: Operator, rest: Operator) -> Result<Option<Operator>, Halt> {
        let cubicle = Cubicle::from_index(depth).expect("a level has a cubicle");
        match self.second.chain[depth].returns[usize::from(rest.code(cubicle))] {
            Some(back) => self.extend(depth + 1, built, rest * back),
            None => Ok(None),
        }
    }

    /// Whether no known member could bring a lower code to this cubicle or an earlier one, by way of this one.
    fn may_be_least(&self, cubicle: Cubicle, built: Operator) -> bool {
        let is_beaten = |earlier: Cubicle, own: Sticker| {
            self.known.can_take(earlier, own) && built.carry(own).code() < built.code(earlier)
        };
        let stickers = || (0..cubicle.sides()).map(|side| cubicle.sticker(side));
        let mut settled = Cubicle::all().take(cubicle.index() + 1).skip(self.first_free);
        !settled.any(|earlier| stickers().any(|own| is_beaten(earlier, own)))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::group::testing::{members, small_group};

    #[test]
    fn intersections_and_cosets_agree_with_enumeration() {
        let (rng, mut proper) = (&mut StdRng::seed_from_u64(1), 0);
        for _ in 0..150 {
            let whole = small_group(rng);
            let [first, second] = [(); 2].map(|()| Group::new([whole.random(rng), whole.random(rng).pow(2)]));
            let (common, all) = (first.intersection(&second, &()).unwrap(), members(&first));
            assert!(first.includes(&common) && second.includes(&common));
            assert_eq!(common.order(), all.iter().filter(|&&member| second.contains(member)).count() as u128);
            let [a, by] = [first.random(rng), whole.random(rng)];
            let (b, commutes) = (by * a * by.inverse(), |member: &&Operator| **member * by == by * **member);
            let conjugator = first.conjugator(a, b, &()).unwrap();
            assert_eq!(conjugator.is_some(), all.iter().any(|&member| member * a == b * member));
            assert!(conjugator.is_none_or(|member| first.contains(member) && member * a == b * member));
            let centraliser = first.centraliser(&Group::new([by]), &()).unwrap();
            assert_eq!(centraliser.order(), all.iter().filter(commutes).count() as u128);
            proper += usize::from(1 < common.order() && common.order() < first.order().min(second.order()));

            let offset = whole.random(rng);
            let is_in_coset = |member: Operator| second.contains(member * offset.inverse());
            let found = first.member_in_coset(&second, offset, &()).unwrap();
            assert_eq!(found.is_some(), all.iter().copied().any(is_in_coset));
            assert!(found.is_none_or(|member| first.contains(member) && is_in_coset(member)));
        }
        assert!(proper > 20, "{proper}");
    }
}
