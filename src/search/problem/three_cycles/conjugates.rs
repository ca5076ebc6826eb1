//! Every three-cycle of one orbit, as a commutator with the fewest steps to set it up.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::commutators::Commutator;
use super::orbit::Orbit;
use crate::host::Job;
use crate::puzzle::{Permutation, Spot};
use crate::search::problem::rules::Step;
use crate::search::problem::speller::Product;
use crate::watch::Halt;

pub struct Conjugates {
    pub orbit: Orbit,
    /// The shortest come first.
    cycles: Vec<Conjugate>,
}

struct Conjugate {
    stops: [Spot; 3],
    making: Making,
}

enum Making {
    Commutator(Vec<Step>),
    /// This is the step undone, then the cycle that has this number, and then the step.
    Around(usize, Step),
}

impl Conjugates {
    /// Searches breadth first from those of the `seeds` that are in the orbit.
    pub fn new<P: Permutation>(
        orbit: &Orbit,
        seeds: &[Commutator],
        steps: &[Product<P>],
        job: Job,
    ) -> Result<Conjugates, Halt> {
        let (mut cycles, mut seen) = (Vec::new(), HashSet::new());
        for Commutator { stops, steps } in seeds.iter().filter(|seed| orbit.has(seed.stops[0])) {
            let backwards = ([stops[0], stops[2], stops[1]], steps.iter().rev().map(Step::undone).collect());
            for (stops, steps) in [(*stops, steps.clone()), backwards] {
                if seen.insert(key(stops)) {
                    cycles.push(Conjugate { stops, making: Making::Commutator(steps) });
                }
            }
        }
        let mut number = 0;
        while let Some(&Conjugate { stops, .. }) = cycles.get(number) {
            job.check()?;
            for step in steps {
                let moved = stops.map(|spot| step.effect.carry(spot));
                if moved != stops && seen.insert(key(moved)) {
                    cycles.push(Conjugate { stops: moved, making: Making::Around(number, step.steps[0]) });
                }
            }
            number += 1;
        }
        Ok(Conjugates { orbit: orbit.clone(), cycles })
    }

    /// The shortest of the cycles that help most, if any helps. `rest` says where each piece has to go.
    pub fn best(&self, rest: &impl Permutation, colour: &dyn Fn(Spot) -> usize) -> Option<Vec<Step>> {
        let fits = |from: Spot, to: Spot| {
            (0..to.place.sides())
                .all(|side| colour(rest.carry(from.twisted(side))) == colour(to.twisted(side)))
        };
        // A piece that is twisted in its place has to leave and come back.
        let cycles_needed = |from: Spot, to: Spot| match to.place.spots().any(|other| fits(from, other)) {
            true if fits(from, to) => 0,
            true => 2,
            false => 1,
        };
        // By the points of two spots, this says how much nearer a piece comes if it goes from one to the other.
        let count = rest.puzzle().layout.spots.len();
        let mut gains = vec![Vec::<i8>::new(); count];
        for from in self.orbit.spots() {
            gains[from.point()].resize(count, 0);
            for to in self.orbit.spots() {
                gains[from.point()][to.point()] = cycles_needed(from, from) - cycles_needed(from, to);
            }
        }
        let gain = |number: &usize| {
            let [a, b, c] = self.cycles[*number].stops.map(Spot::point);
            gains[a][b] + gains[b][c] + gains[c][a]
        };
        let best = (0..self.cycles.len()).min_by_key(|number| Reverse(gain(number)));
        best.filter(|number| gain(number) > 0).map(|number| self.spelled(number))
    }

    fn spelled(&self, number: usize) -> Vec<Step> {
        match &self.cycles[number].making {
            Making::Commutator(steps) => steps.clone(),
            Making::Around(inner, step) => [vec![step.undone()], self.spelled(*inner), vec![*step]].concat(),
        }
    }
}

/// This is the same for all ways to write one cycle.
fn key(mut stops: [Spot; 3]) -> u64 {
    let first = (0..3).min_by_key(|&stop| stops[stop].place).unwrap_or(0);
    stops.rotate_left(first);
    stops.iter().fold(0, |key, stop| key << 16 | stop.untwisted(stops[0].side).point() as u64)
}
