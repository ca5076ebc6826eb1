//! The cosets of a subgroup that some group reaches, counted and numbered without being listed.
//!
//! The subgroup is approached through larger ones: where each set of lookalikes is, then how they are
//! twisted, then one pinned piece at a time, and last whatever no pattern shows. Each floor of this
//! tower has few cosets in the one before.

use std::collections::HashMap;

use super::{Group, Keys, Stride};
use crate::puzzle::{Cubicle, Operator, Pattern, Sticker, Vector};

/// The most cosets on one floor. Only the last floor can have more than 2,187.
const MAX_FLOOR: usize = 1 << 19;

#[derive(Debug)]
pub struct TooManyCosets;

pub struct Floor {
    keys: Keys,
    /// Where the keys show only the place of one piece, this is that piece. For each code of its place, the
    /// array has one more than the number of the coset.
    pinned: Option<(Cubicle, [u8; Sticker::CODES])>,
    numbers: HashMap<Operator, usize>,
    /// A member of each coset, the identity first.
    pub members: Vec<Stride>,
}

impl Floor {
    /// The number of the coset of `state`, which the floors before have reduced.
    #[inline(always)]
    pub fn number(&self, state: &Operator) -> Option<usize> {
        match &self.pinned {
            Some((piece, numbers)) => {
                usize::from(numbers[usize::from(state.code(*piece)) % Sticker::CODES]).checked_sub(1)
            }
            None => self.numbers.get(&self.keys.of(*state)).copied(),
        }
    }
}

pub struct Tower {
    /// The floors that have more than one coset.
    pub floors: Vec<Floor>,
    /// The members of the group that lie in the subgroup.
    pub common: Group,
    /// The keys of the subgroup's own cosets.
    keys: Keys,
}

impl Tower {
    /// The subgroup is what keeps `pattern`, or else the part of that which `exact` names.
    pub fn new(group: &Group, pattern: &Pattern, exact: Option<Keys>) -> Result<Tower, TooManyCosets> {
        let mut tower = Tower {
            floors: Vec::new(),
            common: group.clone(),
            keys: exact.clone().unwrap_or(Keys::Looks(*pattern)),
        };
        let firsts = || {
            Cubicle::all()
                .filter(|&piece| !pattern.pins(piece) && pattern.colour(piece.sticker(0)).cubicle == piece)
        };
        for shows_twist in [false, true] {
            for first in firsts() {
                let colour = |sticker: Sticker| {
                    let colour = pattern.colour(sticker);
                    (colour.cubicle == first).then_some(if shows_twist { colour.side } else { 0 })
                };
                tower.add_floor(Keys::Looks(Pattern::painted(colour)), None)?;
            }
        }
        for piece in Cubicle::all().filter(|&piece| pattern.pins(piece)) {
            tower.add_floor(Keys::Looks(Pattern::pinning(|other| other == piece)), Some(piece))?;
        }
        exact.into_iter().try_for_each(|keys| tower.add_floor(keys, None))?;
        Ok(tower)
    }

    pub fn of_pattern(group: &Group, pattern: &Pattern) -> Tower {
        Tower::new(group, pattern, None).expect("the floors of a pattern are small")
    }

    /// Finds the orbit of the next subgroup's own coset, and its stabiliser by Schreier's lemma.
    fn add_floor(&mut self, keys: Keys, piece: Option<Cubicle>) -> Result<(), TooManyCosets> {
        let generators: Vec<Stride> =
            self.common.generators().iter().map(|&generator| generator.into()).collect();
        let mut orbit = vec![(keys.of(Operator::IDENTITY), Stride::from(Operator::IDENTITY))];
        let mut numbers = HashMap::from([(orbit[0].0, 0)]);
        let mut done = 0;
        while let Some(&(key, member)) = orbit.get(done) {
            for generator in &generators {
                numbers.entry(keys.after(Vector::NARROW, key, generator)).or_insert_with_key(|&next| {
                    orbit.push((
                        next,
                        Stride {
                            effect: member.effect * generator.effect,
                            undo: generator.undo * member.undo,
                        },
                    ));
                    orbit.len() - 1
                });
            }
            done += 1;
            if orbit.len() > MAX_FLOOR {
                return Err(TooManyCosets);
            }
        }
        if orbit.len() == 1 {
            return Ok(());
        }
        let (mut stabiliser, order) = (Group::new([]), self.common.order() / orbit.len() as u128);
        // The furthest cosets give the most varied members, so few are needed.
        for ((key, member), generator) in
            orbit.iter().rev().flat_map(|coset| generators.iter().map(move |next| (coset, next)))
        {
            let back = orbit[numbers[&keys.after(Vector::NARROW, *key, generator)]].1.undo;
            if stabiliser.add(member.effect * generator.effect * back) && stabiliser.order() == order {
                break;
            }
        }
        let members: Vec<Stride> = orbit.into_iter().map(|(_, member)| member).collect();
        let pinned = piece.map(|piece| {
            let mut numbers = [0; Sticker::CODES];
            for (number, member) in (1..).zip(&members) {
                numbers[usize::from(member.effect.code(piece))] = number;
            }
            (piece, numbers)
        });
        self.floors.push(Floor { keys, pinned, numbers, members });
        self.common = stabiliser;
        Ok(())
    }

    pub fn cosets(&self) -> u128 {
        self.floors.iter().map(|floor| floor.members.len() as u128).product()
    }

    /// A member of the group that takes `state` into the subgroup, if any does.
    pub fn way_in(&self, state: Operator) -> Option<Operator> {
        let reduce =
            |way: Operator, floor: &Floor| Some(way * floor.members[floor.number(&(state * way))?].undo);
        let way = self.floors.iter().try_fold(Operator::IDENTITY, reduce)?;
        (self.keys.of(state * way) == self.keys.of(Operator::IDENTITY)).then_some(way)
    }
}
