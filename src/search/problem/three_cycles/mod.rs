//! A word for a member of a giant group, found as a person solves a big cube: orbit by orbit, with three-cycles.
//!
//! A few steps first mend each orbit's parity and total twist, which no three-cycle changes. After that, a cycle
//! mostly solves two pieces. It may disturb the orbits that are solved later, and is shorter for that.

mod commutators;
mod conjugates;
mod orbit;

use std::collections::{BTreeMap, HashSet};

use crate::group::Group;
use crate::host::Job;
use crate::puzzle::{Permutation, Place, Spot};
use crate::search::problem::rules::Step;
use crate::search::problem::speller::{Product, Speller};
use crate::watch::Halt;
use conjugates::Conjugates;
use orbit::Orbit;

/// The most steps that the method chooses among.
const MOST_STEPS: usize = 300;
/// The most points that all the steps may have. The 7×7×7's have 16,000.
const MOST_POINTS: usize = 100_000;
/// The most three-cycles of all orbits, which is enough for one of 145 pieces that do not twist.
const MOST_CYCLES: u64 = 1_000_000;
/// The most combinations of parities and total twists that are tried.
const MOST_PARITIES: usize = 20_000;

pub struct ThreeCycles<P> {
    speller: Speller<P>,
    steps: Vec<Product<P>>,
    orbits: Vec<Orbit>,
    /// These are in the order of solving. An orbit of fewer than three places has none.
    cycles: Vec<Conjugates>,
}

impl<P: Permutation> ThreeCycles<P> {
    /// Gives `None` past the limits, and unless each orbit of three places or more has a short three-cycle.
    pub fn new(speller: Speller<P>, group: &Group<P>, job: Job) -> Result<Option<ThreeCycles<P>>, Halt> {
        let most_steps = MOST_STEPS.min(MOST_POINTS / speller.puzzle.layout.spots.len());
        let (steps, orbits) = (Vec::from_iter(speller.steps().take(most_steps + 1)), Orbit::all(group));
        if steps.len() > most_steps || orbits.iter().map(Orbit::most_cycles).sum::<u64>() > MOST_CYCLES {
            return Ok(None);
        }
        let mut open: Vec<&Orbit> = orbits.iter().filter(|orbit| orbit.places.len() >= 3).collect();
        let mut cycles = Vec::new();
        // Of the open orbits, one can be solved last if it has a cycle that leaves the others alone.
        while !open.is_empty() {
            let places: Vec<Place> = open.iter().flat_map(|orbit| &orbit.places).copied().collect();
            let Some(seeds) = commutators::shortest(&speller, &steps, &places, job)? else { return Ok(None) };
            for orbit in open.extract_if(.., |orbit| seeds.iter().any(|seed| orbit.has(seed.stops[0]))) {
                cycles.insert(0, Conjugates::new(orbit, &seeds, &steps, job)?);
            }
        }
        Ok(Some(ThreeCycles { speller, steps, orbits, cycles }))
    }

    /// Steps whose product is `member`, but for pieces that end where `colour` does not tell them ahalf.
    /// There are none if the group has more rules than those of parity and total twist.
    pub fn word(
        &self,
        member: &P,
        colour: &dyn Fn(Spot) -> usize,
        job: Job,
    ) -> Result<Option<Vec<Step>>, Halt> {
        let Some(mut word) = self.with_the_parities_of(member, job)? else { return Ok(None) };
        // This says where the piece that is now in each place has to go.
        let rest = |word: &Product<P>| word.effect.inverse().then(member);
        let looks_solved = |orbit: &Orbit, word: &Product<P>| orbit.looks_solved(&rest(word), colour);
        for cycles in &self.cycles {
            // Where only some pieces look alike, looks can lead to a dead end, such as one swap of the others.
            for colour in [colour, &Spot::point] {
                while !looks_solved(&cycles.orbit, &word)
                    && let Some(steps) = cycles.best(&rest(&word), colour)
                {
                    job.check()?;
                    word = self.speller.joined(word, &self.speller.product(&steps));
                }
            }
        }
        Ok(self.orbits.iter().all(|orbit| looks_solved(orbit, &word)).then_some(word.steps))
    }

    /// A few steps that give each orbit the parity and the total twist that `member` does.
    fn with_the_parities_of(&self, member: &P, job: Job) -> Result<Option<Product<P>>, Halt> {
        let parities = |effect: &P| Vec::from_iter(self.orbits.iter().map(|orbit| orbit.parities(effect)));
        let (wanted, nothing) = (parities(member), self.speller.product(&[]));
        let count_wrong = |own: &[_]| own.iter().zip(&wanted).filter(|(own, wanted)| own != wanted).count();
        // The word with the fewest wrong orbits goes on first, and of those the oldest.
        let mut queue = BTreeMap::from([((count_wrong(&parities(&nothing.effect)), 0), nothing)]);
        let mut seen = HashSet::new();
        while let Some(((wrong, _), word)) = queue.pop_first().filter(|_| seen.len() < MOST_PARITIES) {
            if wrong == 0 {
                return Ok(Some(word));
            }
            job.check()?;
            for step in &self.steps {
                let longer = self.speller.joined(word.clone(), step);
                let own = parities(&longer.effect);
                if seen.insert(own.clone()) {
                    queue.insert((count_wrong(&own), seen.len()), longer);
                }
            }
        }
        Ok(None)
    }
}
