//! A chain of stabilisers, and two ways for it to grow.
//!
//! Whatever is in a chain is a product of what it was given. So even one that is not complete shows that an operator
//! is a member, and gives a lower bound for the order.

use std::cell::LazyCell;
use std::slice;

use num_bigint::BigUint;

use super::guard::Guard;
use super::level::Level;
use super::stride::Stride;
use crate::puzzle::{Permutation, Place, Puzzle, Spot};
use crate::watch::Halt;

#[derive(Clone)]
pub struct StabiliserChain<P> {
    pub identity: Stride<P>,
    /// There is one for each place.
    pub levels: Vec<Level<P>>,
    /// For each level, some members of it. With those of the deeper levels, they generate it.
    pub generators: Vec<Vec<P>>,
    /// It grows by [`StabiliserChain::absorb`], and so cannot go on by [`StabiliserChain::add`].
    pub grows_by_chance: bool,
}

/// A member that is yet to be tried: the way of some level to a spot, and then one of that level's generators.
struct Trial {
    depth: usize,
    spot: Spot,
    generator: usize,
}

impl<P: Permutation> StabiliserChain<P> {
    /// The chain of the trivial group. Unless the `base` has every place, it knows only where those pieces go.
    pub fn trivial(puzzle: &'static Puzzle, base: &[Place]) -> StabiliserChain<P> {
        StabiliserChain {
            identity: Stride::identity(puzzle),
            levels: base.iter().map(|&place| Level::trivial(puzzle, place)).collect(),
            generators: vec![Vec::new(); base.len()],
            grows_by_chance: !P::IS_OF_THE_CUBE,
        }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.identity.effect.puzzle()
    }

    /// The order of the level at `depth`.
    pub fn order(&self, depth: usize) -> BigUint {
        self.levels[depth..].iter().map(|level| level.spots.len()).product()
    }

    /// How many operators the levels hold.
    fn held(&self) -> usize {
        self.levels.iter().map(|level| 2 * (level.spots.len() - 1)).sum()
    }

    /// Whether the levels from `depth` on reduce `operator` to the identity.
    pub fn sifts(&self, depth: usize, operator: &P) -> bool {
        let mut rest = operator.clone();
        rest.is_identity() || self.levels[depth..].iter().all(|level| level.strip(&mut rest))
    }

    /// Adds a generator by Schreier–Sims in Knuth's form, and says whether the group grew. A chain that has only
    /// ever grown in this way is complete. Most trials only prove that, so they end once the order is the `most` possible.
    pub fn add(&mut self, generator: P, most: &dyn Fn() -> BigUint, guard: Guard) -> Result<bool, Halt> {
        /// A trial on the 3×3×3 is too quick to ask after each.
        const TRIALS_FOR_A_CHECK: usize = 64;
        let (mut waiting, mut tried, most) = (Vec::new(), 0, LazyCell::new(most));
        self.offer(0, generator, &mut waiting);
        while let Some(Trial { depth, spot, generator }) = waiting.pop() {
            let (level, generators) = (&mut self.levels[depth], &self.generators[depth]);
            let mut member = level.by_way_of(spot, &generators[generator]);
            // A member either gives a Schreier generator for the next level, or takes the piece somewhere new.
            if level.strip(&mut member) {
                self.offer(depth + 1, member, &mut waiting);
            } else {
                let spot = level.insert(member);
                waiting.extend((0..generators.len()).rev().map(|generator| Trial { depth, spot, generator }));
            }
            tried += 1;
            if tried % TRIALS_FOR_A_CHECK == 0 {
                guard.check(self.puzzle(), self.held())?;
                if self.order(0) == *most {
                    break;
                }
            }
        }
        Ok(tried > 0)
    }

    /// Makes `member` a generator of the level at `depth`, unless that has it already.
    fn offer(&mut self, depth: usize, member: P, waiting: &mut Vec<Trial>) {
        if !self.sifts(depth, &member) {
            let (spots, generator) = (self.levels[depth].ranked_spots(), self.generators[depth].len());
            self.generators[depth].push(member);
            waiting.extend(spots.into_iter().rev().map(|spot| Trial { depth, spot, generator }));
        }
    }

    /// Keeps what the levels leave of `member`, if anything, and widens their orbits by it. It tries no Schreier
    /// generator, so it is far quicker than [`StabiliserChain::add`], and may leave the chain incomplete.
    pub fn absorb(&mut self, mut member: P, guard: Guard) -> Result<bool, Halt> {
        let (puzzle, mut held) = (self.puzzle(), self.held());
        guard.check(puzzle, held)?;
        let Some(landing) = self.levels.iter().position(|level| !level.strip(&mut member)) else {
            return Ok(false);
        };
        self.generators[landing].push(member.clone());
        let mut all: Vec<&P> = self.generators[landing + 1..].iter().flatten().collect();
        for (level, own) in self.levels[..=landing].iter_mut().zip(&self.generators).rev() {
            all.extend(own);
            let (known, newest, mut done) = (level.spots.len(), &member, 0);
            while let Some(&spot) = level.spots.get(done) {
                for generator in if done < known { slice::from_ref(&newest) } else { &all } {
                    if !level.reaches(generator.carry(spot)) {
                        level.insert(level.by_way_of(spot, generator));
                        held += 2;
                        guard.check(puzzle, held)?;
                    }
                }
                done += 1;
            }
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use crate::group::Group;
    use crate::group::testing::enumerate;
    use crate::puzzle::Operator;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::prelude::*;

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
