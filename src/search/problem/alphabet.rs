//! How a pattern's look is written in one byte for each place that matters.
//!
//! Pieces of a kind that look alike are one class. A byte is `twist * classes + class`, so a twist is a sum that
//! wraps at `sides * classes`. A piece whose twist cannot be seen is its class with the high bit set.

use std::collections::{HashMap, HashSet};

use super::orbits::SpotOrbits;
use super::rules::Rules;
use crate::puzzle::{LaneSource, NO_TWIST, Pattern, Permutation, Place, Spot};

#[derive(Clone)]
pub struct StepAlphabet {
    /// The place that each byte describes.
    pub places: Vec<Place>,
    /// The byte for each point, when that is on the principal spot of a place.
    letters: Vec<u8>,
    /// The number of classes of each kind.
    classes: Vec<u8>,
}

impl StepAlphabet {
    /// Gives `None` if some kind needs too many letters, or some piece shows only a part of its twist.
    pub fn new<P: Permutation>(rules: &Rules<P>, pattern: &Pattern<P>) -> Option<StepAlphabet> {
        let (layout, places) = (&rules.puzzle.layout, places_that_matter(rules, pattern));
        // Each class is known by its first piece.
        let mut firsts = vec![Vec::new(); layout.kinds.len()];
        for (ending, place) in
            rules.endings.iter().flat_map(|ending| places.iter().map(move |&place| (ending, place)))
        {
            let (first, of_kind) = (pattern.colour(ending.image(place)).place, &mut firsts[place.kind()]);
            if !of_kind.contains(&first) {
                of_kind.push(first);
            }
            if of_kind.len() * usize::from(place.sides()) > usize::from(NO_TWIST) {
                return None;
            }
        }
        let letter = |&spot: &Spot| {
            let ([colour, next], of_kind) =
                ([0, 1].map(|steps| pattern.colour(spot.twisted(steps))), &firsts[spot.place.kind()]);
            match of_kind.iter().position(|&first| first == colour.place) {
                None => Some(0),
                Some(class) if next == colour.twisted(1) => {
                    Some(colour.side * of_kind.len() as u8 + class as u8)
                }
                Some(class) => (next == colour).then_some(NO_TWIST | class as u8),
            }
        };
        Some(StepAlphabet {
            letters: layout.spots.iter().map(letter).collect::<Option<_>>()?,
            classes: firsts.iter().map(|of_kind| of_kind.len() as u8).collect(),
            places,
        })
    }

    /// How the puzzle looks after `state`, from which the steps must be able to reach the goal.
    pub fn spell(&self, state: &impl Permutation) -> impl Iterator<Item = u8> {
        let undo = state.inverse();
        self.places.iter().map(move |&place| self.letters[undo.image(place).point()])
    }

    /// Where each byte comes from in a step with this effect.
    pub fn sources(&self, effect: &impl Permutation) -> impl Iterator<Item = LaneSource> {
        let undo = effect.inverse();
        self.places.iter().map(move |&place| {
            let (from, classes) = (undo.image(place), self.classes[place.kind()]);
            LaneSource {
                slot: self.places.binary_search(&from.place).expect("the places are whole orbits"),
                twist: from.side * classes,
                full_twist: place.sides() * classes,
            }
        })
    }
}

/// The places that have a spot in an orbit which is not all of one colour, in all the states that meet the goal.
fn places_that_matter<P: Permutation>(rules: &Rules<P>, pattern: &Pattern<P>) -> Vec<Place> {
    let (layout, orbits) =
        (&rules.puzzle.layout, SpotOrbits::new(rules.puzzle, rules.effects().chain(&rules.openings)));
    let (mut colours, mut mixed) = (HashMap::new(), HashSet::new());
    for ending in &rules.endings {
        for &spot in &layout.spots {
            let colour = pattern.colour(ending.carry(spot));
            if *colours.entry(orbits.of(spot)).or_insert(colour) != colour {
                mixed.insert(orbits.of(spot));
            }
        }
    }
    let matters = |place: &Place| place.spots().any(|spot| mixed.contains(&orbits.of(spot)));
    layout.places.iter().copied().filter(matters).collect()
}
