//! The sets of places among which some operators move pieces.

use std::collections::BTreeSet;

use crate::puzzle::{Permutation, Place, Puzzle, Spot};

/// Classes of the numbers below some bound, which can be joined. Each number points to an earlier one of its class.
#[derive(Clone)]
pub struct Partition(Vec<usize>);

impl Partition {
    pub fn apart(count: usize) -> Partition {
        Partition((0..count).collect())
    }

    /// The first number of its class.
    pub fn first(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            self.0[number] = self.0[self.0[number]];
            number = self.0[number];
        }
        number
    }

    /// Joins two classes, and says whether they were apart.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.first(one), self.first(other));
        self.0[one.max(other)] = one.min(other);
        one != other
    }
}

/// Everywhere that `generators` can take this spot.
pub fn orbit(first: Spot, generators: &[impl Permutation]) -> Vec<Spot> {
    let (mut orbit, mut seen, mut done) = (vec![first], BTreeSet::from([first.point()]), 0);
    while let Some(&from) = orbit.get(done) {
        let images = generators.iter().map(|generator| generator.carry(from));
        orbit.extend(images.filter(|image| seen.insert(image.point())));
        done += 1;
    }
    orbit
}

pub struct OrbitFinder {
    places: &'static [Place],
    classes: Partition,
}

impl OrbitFinder {
    pub fn new(puzzle: &'static Puzzle) -> OrbitFinder {
        OrbitFinder { places: &puzzle.layout.places, classes: Partition::apart(puzzle.layout.places.len()) }
    }

    pub fn add(&mut self, generator: &impl Permutation) {
        for &home in self.places {
            self.classes.join(home.index(), generator.image(home).place.index());
        }
    }

    /// The orbits that have more than one place.
    pub fn finish(mut self) -> Vec<Vec<Place>> {
        let mut orbits = vec![Vec::new(); self.places.len()];
        for &place in self.places {
            orbits[self.classes.first(place.index())].push(place);
        }
        orbits.retain(|orbit| orbit.len() > 1);
        orbits
    }
}
