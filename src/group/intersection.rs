//! What two groups have in common, by a backtrack search through both of their chains at once.
//!
//! All chains have one base, so a member of the first is built up place by place, and given up as soon as
//! no member of the second agrees with it so far.

use super::chain::StabiliserChain;
use super::guard::Guard;
use super::level::rank;
use super::orbits::orbit;
use super::{Group, Stride};
use crate::puzzle::{Permutation, Place, Spot};
use crate::watch::{Halt, Progress, Watcher};

/// A search with fewer branches than this is over before its progress could be read.
const QUIET_TRIES: usize = 100_000;

impl<P: Permutation> Group<P> {
    pub fn intersection(&self, other: &Group<P>, watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        // A long chain of intersections may never come to a search.
        watcher.check()?;
        let (small, large) = if self.order() <= other.order() { (self, other) } else { (other, self) };
        if large.includes(small) {
            return Ok(small.clone());
        }
        let (mut search, puzzle) = (Backtrack::new(small, large, watcher), self.puzzle());
        let (places, mut found) = (&puzzle.layout.places, Vec::new());
        // What is known of the deeper levels prunes the search for the others.
        for (depth, &place) in places.iter().enumerate().rev() {
            search.first_free = depth + 1;
            if search.members[depth].len() > 1 && search.tried > QUIET_TRIES {
                let done = 1.0 - depth as f64 / places.len() as f64;
                watcher.report(Progress::Working { what: "intersecting", done });
            }
            let mut failed: Vec<Spot> = Vec::new();
            for Stride { effect: member, .. } in search.members[depth].clone() {
                let spot = member.image(place);
                if search.known.levels[depth].reaches(spot) || failed.contains(&spot) {
                    continue;
                }
                let mut rest = member.clone();
                let agrees = large.chain.levels[depth].strip(&mut rest);
                if agrees && let Some(common) = search.complete(depth + 1, member.clone(), rest)? {
                    // Every spot of the deeper levels was tried, so they are complete without Schreier's lemma.
                    search.known.absorb(common.clone(), Guard::of(watcher))?;
                    found.push(common);
                } else {
                    failed.extend(orbit(spot, &found));
                }
            }
        }
        // The members that were found last move the most pieces, so few of them are needed.
        let all = found.iter().fold(P::identity(puzzle), |product, next| product.then(next));
        found.push(all);
        Group::trivial(puzzle).extended_to(
            &search.known.order(0),
            found.into_iter().rev(),
            Guard::of(watcher),
        )
    }

    /// Some member of this group that is also `member * offset` for a member of `other`.
    pub fn member_in_coset(
        &self,
        other: &Group<P>,
        offset: &P,
        watcher: &dyn Watcher,
    ) -> Result<Option<P>, Halt> {
        let known = self.intersection(other, watcher)?.chain;
        let mut search = Backtrack { known, ..Backtrack::new(self, other, watcher) };
        search.complete(0, P::identity(self.puzzle()), offset.inverse())
    }
}

/// A member of the first group that is settled before `depth`.
struct Fork<'a, P> {
    depth: usize,
    built: P,
    /// What the second group has yet to undo of it.
    rest: P,
    /// The ways to go on that are yet to be tried.
    choices: std::vec::IntoIter<&'a Stride<P>>,
}

struct Backtrack<'a, P> {
    /// For each level, the first group's ways to place that piece.
    members: Vec<Vec<&'a Stride<P>>>,
    second: &'a Group<P>,
    /// A subgroup of both. Any of its members before an answer gives another, so only the least such is sought.
    known: StabiliserChain<P>,
    /// The levels before this one are given, and so need not be least.
    first_free: usize,
    tried: usize,
    watcher: &'a dyn Watcher,
}

impl<'a, P: Permutation> Backtrack<'a, P> {
    fn new(first: &'a Group<P>, second: &'a Group<P>, watcher: &'a dyn Watcher) -> Backtrack<'a, P> {
        let members = first.transversals().map(|(_, members)| members).collect();
        Backtrack {
            members,
            second,
            known: Group::trivial(first.puzzle()).chain,
            first_free: 0,
            tried: 0,
            watcher,
        }
    }

    /// Completes `built`, which is settled before `depth`. `rest` is what the second group has yet to undo of it.
    fn complete(&mut self, depth: usize, built: P, rest: P) -> Result<Option<P>, Halt> {
        if depth == self.members.len() {
            return Ok(Some(built));
        }
        let mut branches = vec![self.branch(depth, built, rest)?];
        while let Some(Fork { depth, built, rest, choices }) = branches.last_mut() {
            let Some(Stride { effect: member, .. }) = choices.next() else {
                branches.pop();
                continue;
            };
            let (level, next) = (&self.second.chain.levels[*depth], *depth + 1);
            let (built, mut rest) = (member.then(built), member.then(rest));
            if level.strip(&mut rest) && self.may_be_least(level.anchor.place, &built) {
                if next == self.members.len() {
                    return Ok(Some(built));
                }
                branches.push(self.branch(next, built, rest)?);
            }
        }
        Ok(None)
    }

    fn branch(&mut self, depth: usize, built: P, rest: P) -> Result<Fork<'a, P>, Halt> {
        let (mut choices, known) = (self.members[depth].clone(), &self.known.levels[depth]);
        if choices.len() > 1 {
            self.tried += 1;
            self.watcher.check()?;
        }
        choices.sort_by_key(|member| rank(built.carry(member.effect.image(known.anchor.place))));
        // The least answer has a lower spot here than the others of its known orbit, which need room above it.
        choices.truncate(choices.len() + 1 - known.spots.len());
        Ok(Fork { depth, built, rest, choices: choices.into_iter() })
    }

    /// Whether no known member could bring a lower spot to this place or an earlier one, by way of this one.
    fn may_be_least(&self, place: Place, built: &P) -> bool {
        let is_beaten = |earlier: Place, own: Spot| {
            self.known.levels[earlier.index()].reaches(own)
                && rank(built.carry(own)) < rank(built.image(earlier))
        };
        let mut settled = built.puzzle().layout.places[..=place.index()].iter().skip(self.first_free);
        !settled.any(|&earlier| place.spots().any(|own| is_beaten(earlier, own)))
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::group::testing::{members, small_group};
    use crate::puzzle::Operator;

    #[test]
    fn intersections_and_cosets_agree_with_enumeration() {
        let (rng, mut proper) = (&mut StdRng::seed_from_u64(1), 0);
        for _ in 0..150 {
            let whole = small_group(rng);
            let [first, second] = [(); 2].map(|()| Group::new([whole.random(rng), whole.random(rng).pow(2)]));
            let (common, all) = (
                first.intersection(&second, &()).unwrap(),
                members(&[first.generators(), &[Operator::IDENTITY]].concat()),
            );
            assert!(first.includes(&common) && second.includes(&common));
            assert_eq!(common.order(), all.iter().filter(|member| second.contains(member)).count().into());
            let [a, by] = [first.random(rng), whole.random(rng)];
            let (b, commutes) = (by * a * by.inverse(), |member: &&Operator| **member * by == by * **member);
            let conjugator = first.conjugator(&a, &b, &()).unwrap();
            assert_eq!(conjugator.is_some(), all.iter().any(|&member| member * a == b * member));
            assert!(conjugator.is_none_or(|member| first.contains(&member) && member * a == b * member));
            let centraliser = first.centraliser(&Group::new([by]), &()).unwrap();
            assert_eq!(centraliser.order(), all.iter().filter(commutes).count().into());
            proper += usize::from(!common.is_trivial() && common.order() < first.order().min(second.order()));

            let offset = whole.random(rng);
            let is_in_coset = |member: Operator| second.contains(&(member * offset.inverse()));
            let found = first.member_in_coset(&second, &offset, &()).unwrap();
            assert_eq!(found.is_some(), all.iter().copied().any(is_in_coset));
            assert!(found.is_none_or(|member| first.contains(&member) && is_in_coset(member)));
        }
        assert!(proper > 20, "{proper}");
    }
}
