//! How a chain is made complete.
//!
//! Knuth's method is quick on the 3×3×3, but its time grows with about the fourth power of the pieces. So the chain
//! of any other puzzle first absorbs pseudo-random members. Where its order then meets an upper bound, it is proved
//! complete. Otherwise Knuth's method starts afresh. Chance decides only how long that takes, and its seed is fixed.

use std::slice;

use num_bigint::BigUint;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ceiling::ceiling;
use super::chain::StabiliserChain;
use super::guard::Guard;
use crate::puzzle::Permutation;
use crate::watch::Halt;

/// An incomplete chain lacks at least half of the members. So after this many in a row that it has, it is complete
/// enough to tell which later generators are needless.
const GLANCE: usize = 4;
/// After this many, it is not worth looking further.
const LONG_LOOK: usize = 30;

pub struct ChainBuilder<'a, P> {
    pub generators: &'a mut Vec<P>,
    chain: &'a mut StabiliserChain<P>,
    is_complete: bool,
    /// The order that the group will have in the end, if that is known.
    order: Option<&'a BigUint>,
    guard: Guard<'a>,
}

impl<'a, P: Permutation> ChainBuilder<'a, P> {
    /// The `chain` must be the complete one of the `generators`. It is so again after [`ChainBuilder::finish`].
    pub fn new(
        generators: &'a mut Vec<P>,
        chain: &'a mut StabiliserChain<P>,
        guard: Guard<'a>,
    ) -> ChainBuilder<'a, P> {
        ChainBuilder { generators, chain, is_complete: true, order: None, guard }
    }

    /// Takes a generator, and says so, unless the earlier ones are known to generate it.
    pub fn offer(&mut self, generator: P) -> Result<bool, Halt> {
        let has_grown = match self.chain.grows_by_chance {
            true => self.chain.absorb(generator.clone(), self.guard)?,
            false => self.add(&generator)?,
        };
        if !has_grown {
            return Ok(false);
        }
        self.generators.push(generator);
        if self.chain.grows_by_chance {
            self.is_complete = false;
            self.absorb_members(GLANCE)?;
        }
        Ok(true)
    }

    fn add(&mut self, generator: &P) -> Result<bool, Halt> {
        let (puzzle, earlier) = (self.chain.puzzle(), &self.generators[..]);
        let most = || {
            self.order
                .cloned()
                .unwrap_or_else(|| ceiling(puzzle, &[earlier, slice::from_ref(generator)].concat()))
        };
        self.chain.add(generator.clone(), &most, self.guard)
    }

    pub fn offer_all(&mut self, generators: impl IntoIterator<Item = P>) -> Result<(), Halt> {
        generators.into_iter().try_for_each(|generator| self.offer(generator).map(drop))
    }

    /// If the group is known to lie in another, the order of that is one more bound.
    pub fn finish(self, whole: Option<BigUint>) -> Result<(), Halt> {
        if self.is_complete {
            return Ok(());
        }
        let most = ceiling(self.chain.puzzle(), self.generators);
        self.finish_within(&whole.into_iter().fold(most, BigUint::min))
    }

    /// Finishes a group whose `order` is known, with only as many of its last `generators` as it needs.
    pub fn finish_with(
        mut self,
        generators: impl IntoIterator<Item = P>,
        order: &'a BigUint,
    ) -> Result<(), Halt> {
        self.order = Some(order);
        for generator in generators {
            if self.offer(generator)? && self.chain.order(0) == *order {
                break;
            }
        }
        self.finish_within(order)
    }

    fn finish_within(mut self, most: &BigUint) -> Result<(), Halt> {
        if !self.is_complete && self.chain.order(0) < *most {
            self.absorb_members(LONG_LOOK)?;
        }
        if !self.is_complete && self.chain.order(0) < *most {
            let base: Vec<_> = self.chain.levels.iter().map(|level| level.anchor.place).collect();
            *self.chain = StabiliserChain::trivial(self.chain.puzzle(), &base);
            for generator in std::mem::take(self.generators) {
                if self.add(&generator)? {
                    self.generators.push(generator);
                }
            }
        }
        Ok(())
    }

    /// Goes on until so many in a row were in the chain already.
    fn absorb_members(&mut self, in_a_row: usize) -> Result<(), Halt> {
        let mut left = in_a_row;
        for member in mixed(self.generators, in_a_row as u64) {
            left = if self.chain.absorb(member, self.guard)? { in_a_row } else { left - 1 };
            if left == 0 {
                break;
            }
        }
        Ok(())
    }
}

/// Members of the group of `generators` that are near to random, by product replacement.
pub fn mixed<P: Permutation>(generators: &[P], seed: u64) -> impl Iterator<Item = P> + use<P> {
    let size = generators.len().max(8);
    let mut pool: Vec<P> = generators.iter().cycle().take(size).cloned().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let replace = move |product: &P| {
        let own = rng.gen_range(0..size as u32) as usize;
        let other = (own + rng.gen_range(1..size as u32) as usize) % size;
        pool[own] = pool[own].then(&pool[other]);
        Some(product.then(&pool[own]))
    };
    std::iter::successors(generators.last().cloned(), replace).skip(6 * size)
}
