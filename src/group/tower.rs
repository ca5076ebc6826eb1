//! The cosets of a subgroup that some group reaches, counted and numbered without being listed.
//!
//! The subgroup is approached through larger ones: where each set of lookalikes is, then how they are
//! twisted, then one pinned piece at a time, and last whatever no pattern shows. Each floor of this
//! tower has few cosets in the one before. On any puzzle but the 3×3×3, the pinned pieces come first.

use num_bigint::BigUint;

use super::builder::ChainBuilder;
use super::chain::StabiliserChain;
use super::guard::Guard;
use super::{Floor, Group, Keys};
use crate::puzzle::{Operator, Pattern, Permutation, Place, Spot};
use crate::watch::Halt;

#[derive(Debug)]
pub struct TooManyCosets;

pub struct Tower<P = Operator> {
    /// The floors that have more than one coset.
    pub floors: Vec<Floor<P>>,
    /// The members of the group that lie in the subgroup.
    pub common: Group<P>,
    /// The keys of the subgroup's own cosets.
    keys: Keys<P>,
}

impl Tower {
    pub fn of_pattern(group: &Group, pattern: &Pattern) -> Tower {
        Tower::new(group, pattern, None).expect("the floors of a pattern are small on the 3x3x3")
    }
}

impl<P: Permutation> Tower<P> {
    /// The subgroup is what keeps `pattern`, or else the part of that which `exact` names.
    pub fn new(
        group: &Group<P>,
        pattern: &Pattern<P>,
        exact: Option<Keys<P>>,
    ) -> Result<Tower<P>, TooManyCosets> {
        Tower::guarded(group, pattern, exact, Guard::NONE).map_err(|_| TooManyCosets)
    }

    /// The same, but too many cosets are [`Halt::GroupTooLarge`].
    pub(super) fn guarded(
        group: &Group<P>,
        pattern: &Pattern<P>,
        exact: Option<Keys<P>>,
        guard: Guard,
    ) -> Result<Tower<P>, Halt> {
        let (puzzle, keys) = (group.puzzle(), exact.clone().unwrap_or_else(|| Keys::Looks(pattern.clone())));
        let mut tower = Tower { floors: Vec::new(), common: group.clone(), keys };
        let (pinned, mut firsts): (Vec<Place>, Vec<Place>) =
            puzzle.layout.places.iter().partition(|&&piece| pattern.pins(piece));
        firsts.retain(|&piece| pattern.colour(piece.spot(0)).place == piece);
        if P::IS_OF_THE_CUBE {
            tower.sort_lookalikes(pattern, &firsts, guard)?;
            pinned.iter().try_for_each(|piece| tower.keep_set(&[piece.spot(0)], guard))?;
        } else {
            // Eight of 24 pieces can lie in too many ways, unless the others have been placed already.
            firsts.sort_by_cached_key(|&first| pattern.lookalikes(first).count());
            tower.pin_at_once(&pinned, guard)?;
            tower.sort_lookalikes(pattern, &firsts, guard)?;
        }
        if let Some(keys) = exact {
            tower.add_floor(Floor::of_keys(puzzle, &tower.common.generators, &keys), guard)?;
        }
        Ok(tower)
    }

    /// Adds the floors for the pieces that look like each of `firsts`.
    fn sort_lookalikes(&mut self, pattern: &Pattern<P>, firsts: &[Place], guard: Guard) -> Result<(), Halt> {
        for shows_twist in [false, true] {
            for &first in firsts {
                let spots = pattern.lookalikes(first).flat_map(Place::spots);
                let marked = spots.filter(|&spot| !shows_twist || pattern.colour(spot).side == 0);
                self.keep_set(&marked.collect::<Vec<_>>(), guard)?;
            }
        }
        Ok(())
    }

    fn keep_set(&mut self, spots: &[Spot], guard: Guard) -> Result<(), Halt> {
        self.add_floor(Floor::of_set(self.common.puzzle(), &self.common.generators, spots), guard)
    }

    fn add_floor(&mut self, floor: Option<Floor<P>>, guard: Guard) -> Result<(), Halt> {
        let floor = floor.ok_or(Halt::GroupTooLarge)?;
        if floor.size() > 1 {
            let order = self.common.order() / floor.size();
            self.common =
                Group::trivial(self.common.puzzle()).extended_to(&order, floor.stabilisers(), guard)?;
            self.floors.push(floor);
        }
        Ok(())
    }

    /// A chain for each of many `pieces` would be slow. Their floors are the first levels of one that starts with them.
    fn pin_at_once(&mut self, pieces: &[Place], guard: Guard) -> Result<(), Halt> {
        let (puzzle, generators) = (self.common.puzzle(), &self.common.generators);
        if !pieces.iter().any(|&piece| generators.iter().any(|generator| generator.disturbs(piece))) {
            return Ok(());
        }
        let mut base = puzzle.layout.places.clone();
        base.sort_by_key(|place| pieces.binary_search(place).is_err());
        let mut chain = StabiliserChain::trivial(puzzle, &base);
        ChainBuilder::new(&mut Vec::new(), &mut chain, guard)
            .finish_with(generators.clone(), &self.common.order())?;
        let levels = chain.levels[..pieces.len()].iter().filter(|level| level.spots.len() > 1);
        self.floors.extend(levels.map(|level| Floor::of_level(puzzle, level)));
        let (order, deeper) = (chain.order(pieces.len()), chain.generators.split_off(pieces.len()));
        self.common = Group::trivial(puzzle).extended_to(&order, deeper.into_iter().flatten(), guard)?;
        Ok(())
    }

    pub fn cosets(&self) -> BigUint {
        self.floors.iter().map(Floor::size).product()
    }

    /// A member of the group that takes `state` into the subgroup, if any does.
    pub fn way_in(&self, state: &P) -> Option<P> {
        let identity = &self.common.chain.identity.effect;
        let reduce =
            |way: P, floor: &Floor<P>| Some(way.then(&floor.member(floor.number(&state.then(&way))?).undo));
        let way = self.floors.iter().try_fold(identity.clone(), reduce)?;
        (self.keys.of(&state.then(&way)) == self.keys.of(identity)).then_some(way)
    }
}
