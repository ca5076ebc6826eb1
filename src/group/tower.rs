//! The cosets of a subgroup that some group reaches, counted and numbered without being listed.
//!
//! The subgroup is approached through larger ones: where each set of lookalikes is, then how they are
//! twisted, then one pinned piece at a time, and last whatever no pattern shows. Each floor of this
//! tower has few cosets in the one before.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::chain::{Anchor, stride_bytes};
use super::{Group, Keys, Stride};
use crate::puzzle::{Operator, Pattern, Permutation, Place, Spot, Vector};

/// The most cosets on one floor. On the 3×3×3, only the last floor can have more than 2,187.
const MOST_COSETS: usize = 1 << 19;
/// The most memory for the members of one floor.
const MOST_BYTES: usize = 128 << 20;

#[derive(Debug)]
pub struct TooManyCosets;

pub struct Floor<P = Operator> {
    numbers: Numbers<P>,
    /// A member of each coset, the identity first.
    pub members: Vec<Stride<P>>,
}

/// How a floor tells its cosets apart.
enum Numbers<P> {
    /// For each code of where one piece is, this has the number of the coset.
    Pinned(Anchor, Vec<Option<u16>>),
    Keyed(Keys<P>, HashMap<P, usize>),
}

impl<P: Permutation> Floor<P> {
    fn pinned(anchor: Anchor, members: Vec<Stride<P>>) -> Floor<P> {
        let mut numbers = vec![None; anchor.codes()];
        for (number, member) in members.iter().enumerate() {
            numbers[anchor.code_after(&member.effect)] = Some(number as u16);
        }
        Floor { numbers: Numbers::Pinned(anchor, numbers), members }
    }

    /// The number of the coset of `state`, which the floors before have reduced.
    #[inline(always)]
    pub fn number(&self, state: &P) -> Option<usize> {
        match &self.numbers {
            Numbers::Pinned(anchor, numbers) => numbers[anchor.code_after(state)].map(usize::from),
            Numbers::Keyed(keys, numbers) => numbers.get(&keys.of(state)).copied(),
        }
    }
}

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
        let (puzzle, keys) = (group.puzzle(), exact.clone().unwrap_or_else(|| Keys::Looks(pattern.clone())));
        let mut tower = Tower { floors: Vec::new(), common: group.clone(), keys };
        let (pinned, mut firsts): (Vec<Place>, Vec<Place>) =
            puzzle.layout.places.iter().partition(|&&piece| pattern.pins(piece));
        firsts.retain(|&piece| pattern.colour(piece.spot(0)).place == piece);
        for shows_twist in [false, true] {
            for &first in &firsts {
                let colour = |spot: Spot| {
                    let colour = pattern.colour(spot);
                    (colour.place == first).then_some(if shows_twist { colour.side } else { 0 })
                };
                tower.add_floor(Keys::Looks(Pattern::painted_on(puzzle, colour)), None)?;
            }
        }
        for piece in pinned {
            if tower.common.generators.iter().any(|generator| generator.disturbs(piece)) {
                let keys = Keys::Looks(Pattern::pinning_on(puzzle, |other| other == piece));
                tower.add_floor(keys, Some(piece))?;
            }
        }
        exact.into_iter().try_for_each(|keys| tower.add_floor(keys, None))?;
        Ok(tower)
    }

    /// Finds the orbit of the next subgroup's own coset, and its stabiliser by Schreier's lemma.
    fn add_floor(&mut self, keys: Keys<P>, piece: Option<Place>) -> Result<(), TooManyCosets> {
        let puzzle = self.common.puzzle();
        let generators: Vec<Stride<P>> = self.common.generators.iter().cloned().map(Stride::from).collect();
        let mut orbit = vec![(keys.of(&P::identity(puzzle)), Stride::<P>::identity(puzzle))];
        let (mut numbers, mut done) = (HashMap::from([(orbit[0].0.clone(), 0)]), 0);
        while done < orbit.len() {
            for generator in &generators {
                numbers.entry(keys.after(Vector::NARROW, &orbit[done].0, generator)).or_insert_with_key(
                    |next| {
                        orbit.push((next.clone(), orbit[done].1.then(generator)));
                        orbit.len() - 1
                    },
                );
            }
            done += 1;
            if orbit.len() > MOST_COSETS.min(MOST_BYTES / stride_bytes(puzzle)) {
                return Err(TooManyCosets);
            }
        }
        if orbit.len() == 1 {
            return Ok(());
        }
        let (mut stabiliser, order) = (Group::trivial(puzzle), self.common.order() / orbit.len());
        // The furthest cosets give the most varied members, so few are needed.
        for ((key, member), generator) in
            orbit.iter().rev().flat_map(|coset| generators.iter().map(move |next| (coset, next)))
        {
            let back = &orbit[numbers[&keys.after(Vector::NARROW, key, generator)]].1.undo;
            if stabiliser.add(member.effect.then(&generator.effect).then(back)) && stabiliser.order() == order
            {
                break;
            }
        }
        let members = orbit.into_iter().map(|(_, member)| member).collect();
        self.floors.push(match piece {
            Some(piece) => Floor::pinned(Anchor::new(puzzle, piece), members),
            None => Floor { numbers: Numbers::Keyed(keys, numbers), members },
        });
        self.common = stabiliser;
        Ok(())
    }

    pub fn cosets(&self) -> BigUint {
        self.floors.iter().map(|floor| floor.members.len()).product()
    }

    /// A member of the group that takes `state` into the subgroup, if any does.
    pub fn way_in(&self, state: &P) -> Option<P> {
        let identity = &self.common.chain.identity.effect;
        let reduce =
            |way: P, floor: &Floor<P>| Some(way.then(&floor.members[floor.number(&state.then(&way))?].undo));
        let way = self.floors.iter().try_fold(identity.clone(), reduce)?;
        (self.keys.of(&state.then(&way)) == self.keys.of(identity)).then_some(way)
    }
}
