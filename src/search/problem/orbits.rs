//! What the orbits of the steps show at a glance, where their group would take long to ask.

use std::collections::HashMap;

use crate::puzzle::{Pattern, Permutation, Puzzle, Spot};

/// The sets of spots among which some operators move stickers.
pub struct SpotOrbits {
    spots: &'static [Spot],
    /// For each point, the first of its orbit.
    firsts: Vec<usize>,
}

impl SpotOrbits {
    pub fn new<'a, P: Permutation>(
        puzzle: &'static Puzzle,
        generators: impl Iterator<Item = &'a P> + Clone,
    ) -> SpotOrbits {
        let spots = &puzzle.layout.spots;
        let mut firsts = vec![usize::MAX; spots.len()];
        for first in spots {
            let mut waiting = vec![*first];
            while let Some(spot) = waiting.pop() {
                if firsts[spot.point()] == usize::MAX {
                    firsts[spot.point()] = first.point();
                    waiting.extend(generators.clone().map(|generator| generator.carry(spot)));
                }
            }
        }
        SpotOrbits { spots, firsts }
    }

    /// A number that is the same for the spots of one orbit.
    pub fn of(&self, spot: Spot) -> usize {
        self.firsts[spot.point()]
    }

    /// The colours that each orbit has after `state`. No step changes them.
    pub fn colours<P: Permutation>(&self, pattern: &Pattern<P>, state: &P) -> Vec<(usize, usize)> {
        let in_its_orbit = |&spot: &Spot| (self.of(state.carry(spot)), pattern.colour(spot).point());
        let mut colours = Vec::from_iter(self.spots.iter().map(in_its_orbit));
        colours.sort_unstable();
        colours
    }

    /// At most two to this power of the states that the operators reach look like the pattern.
    pub fn bits_of_lookalikes<P: Permutation>(&self, pattern: &Pattern<P>) -> f64 {
        let sort = |spot: Spot| (self.of(spot), pattern.colour(spot));
        let (mut vacant, mut bits) = (HashMap::new(), 0.0);
        // Each piece goes to a spot of its own orbit and colour, in a place that no earlier piece has taken.
        for &spot in self.spots.iter().rev() {
            let count = vacant.entry(sort(spot)).or_insert(0.0);
            *count += 1.0;
            bits += if spot.side == 0 { f64::log2(*count) } else { 0.0 };
        }
        bits
    }
}
