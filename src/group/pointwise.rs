//! The subgroup that leaves some pieces alone, found with the work of one chain.

use super::Group;
use super::builder::mixed;
use super::chain::StabiliserChain;
use super::guard::Guard;
use crate::puzzle::{Permutation, Place};
use crate::watch::{Halt, Watcher};

impl<P: Permutation> Group<P> {
    /// Each pseudo-random member either shows a new way for the `pieces` to go, or is led back into the subgroup.
    /// Once the ways and the subgroup account for the whole order, both are proved complete.
    pub fn pinning(&self, pieces: &[Place], watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        let (guard, order) = (Guard::of(watcher), self.order());
        let (mut ways, mut subgroup) =
            (StabiliserChain::trivial(self.puzzle(), pieces), Group::trivial(self.puzzle()));
        subgroup.chain.grows_by_chance = true;
        for mut member in mixed(&self.generators, 0) {
            if !ways.absorb(member.clone(), guard)? {
                ways.levels.iter().for_each(|level| _ = level.strip(&mut member));
                subgroup.builder(guard).offer(member)?;
                if ways.order(0) * subgroup.order() == order {
                    break;
                }
            }
        }
        Ok(subgroup)
    }
}
