//! The sets of cubicles among which some operators move pieces.

use super::Group;
use crate::puzzle::{Cubicle, Operator};

/// For each cubicle, the index of the first that is known to share its orbit.
pub struct OrbitFinder([usize; Cubicle::COUNT]);

impl Default for OrbitFinder {
    fn default() -> OrbitFinder {
        OrbitFinder(std::array::from_fn(|index| index))
    }
}

impl OrbitFinder {
    pub fn add(&mut self, generator: &Operator) {
        for home in Cubicle::all() {
            let [from, to] = [home, generator.image(home).cubicle].map(|place| self.0[place.index()]);
            for first in self.0.iter_mut().filter(|first| **first == from.max(to)) {
                *first = from.min(to);
            }
        }
    }

    /// The orbits that have more than one cubicle.
    pub fn finish(self) -> Vec<Vec<Cubicle>> {
        let orbit = |first| Cubicle::all().filter(|place| self.0[place.index()] == first).collect::<Vec<_>>();
        (0..Cubicle::COUNT).map(orbit).filter(|orbit| orbit.len() > 1).collect()
    }
}

impl Group {
    pub fn orbits(&self) -> Vec<Vec<Cubicle>> {
        let mut orbits = OrbitFinder::default();
        self.generators().iter().for_each(|generator| orbits.add(generator));
        orbits.finish()
    }
}
