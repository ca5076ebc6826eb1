//! Finds short three-cycles. If just one piece is moved by both of two words, their commutator is one.

use std::collections::HashSet;

use crate::host::Job;
use crate::puzzle::{Permutation, Place, Spot};
use crate::search::problem::rules::Step;
use crate::search::problem::speller::{Product, Speller};
use crate::watch::Halt;

/// The most steps in the two words together.
const LONGEST: usize = 10;
/// So many words of each length are kept. They are those that disturb the fewest pieces.
const KEPT: usize = 500;

/// Steps that take each of three spots to the next.
pub struct Commutator {
    pub stops: [Spot; 3],
    pub steps: Vec<Step>,
}

/// One of a commutator's two words.
struct Half<P> {
    word: Product<P>,
    disturbed: Vec<Place>,
}

/// The shortest commutators that were found to cycle three of these places and to leave the rest of them alone.
pub fn shortest<P: Permutation>(
    speller: &Speller<P>,
    steps: &[Product<P>],
    places: &[Place],
    job: Job,
) -> Result<Option<Vec<Commutator>>, Halt> {
    let confined = |step: &Product<P>| {
        let pairs = places.iter().map(|&place| (place.spot(0), step.effect.image(place)));
        Product { effect: P::taking(speller.puzzle, pairs), steps: step.steps.clone() }
    };
    let steps: Vec<Product<P>> = steps.iter().map(confined).collect();
    let nothing = Half { word: speller.product(&[]), disturbed: Vec::new() };
    let mut seen = HashSet::from([nothing.word.effect.fingerprint()]);
    let mut by_length = vec![vec![nothing]];
    for total in 2..=LONGEST {
        let mut words = Vec::new();
        for step in &steps {
            job.check()?;
            let extended = by_length[total - 2].iter().map(|half| speller.joined(half.word.clone(), step));
            let set_up = by_length.iter().rev().nth(1).into_iter().flatten();
            let set_up = set_up.map(|half| speller.conjugate(step, &half.word));
            for word in set_up.chain(extended).filter(|word| seen.insert(word.effect.fingerprint())) {
                let disturbed = places.iter().copied().filter(|&place| word.effect.disturbs(place)).collect();
                words.push(Half { word, disturbed });
            }
        }
        words.sort_by_key(|half| half.disturbed.len());
        words.truncate(KEPT);
        by_length.push(words);

        let mut found = Vec::new();
        for length in 1..=total / 2 {
            for first in &by_length[length] {
                job.check()?;
                found
                    .extend(by_length[total - length].iter().filter_map(|second| of(speller, first, second)));
            }
        }
        if !found.is_empty() {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// The commutator of two words, if they have one piece in common and neither merely twists it.
fn of<P: Permutation>(speller: &Speller<P>, first: &Half<P>, second: &Half<P>) -> Option<Commutator> {
    let mut common = first.disturbed.iter().filter(|&&place| second.word.effect.disturbs(place));
    let (&place, None) = (common.next()?, common.next()) else { return None };
    let (first, second) = (&first.word, &second.word);
    let word = speller.joined(speller.conjugate(first, second), &speller.inverse(second));
    let next = word.effect.image(place);
    let stops = [place.spot(0), next, word.effect.carry(next)];
    (next.place != place).then_some(Commutator { stops, steps: word.steps })
}
