//! Some word for any member of a group, without a search: Minkwitz's short words in a stabiliser chain.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::rules::Step;
use super::speller::{Product, Speller};
use crate::group::Group;
use crate::host::Job;
use crate::puzzle::{Permutation, Place};
use crate::watch::Halt;

/// How many words are tried in each round of filling the table.
const ROUND: usize = 3000;
/// How many rounds improve the table once it is full.
const POLISH: usize = 3;
/// How many beginnings are tried for each answer.
const TRIES: usize = 2000;
/// The most points and steps that all the products may have. The 3×3×3 needs no limit, as its groups are small.
const MOST_WORK: u64 = 2_000_000_000;

/// For each side and place that one piece can go to, a word that takes it home from there, and that leaves all
/// earlier pieces alone.
type Returns<P> = BTreeMap<(u8, Place), Product<P>>;

pub struct StabiliserWords<P> {
    speller: Speller<P>,
    levels: Vec<Returns<P>>,
    work: u64,
}

impl<P: Permutation> StabiliserWords<P> {
    /// Gives `None` if the table takes too much work to fill.
    pub fn new(speller: Speller<P>, group: &Group<P>, job: Job) -> Result<Option<StabiliserWords<P>>, Halt> {
        // Such an order stands for a larger one, so its powers would merge wrongly.
        if speller.orders.contains(&i64::MAX) {
            return Ok(None);
        }
        let levels = vec![Returns::new(); speller.puzzle.layout.places.len()];
        let mut words = StabiliserWords { speller, levels, work: 0 };
        let (mut limit, mut polished) = (20, 0);
        // The products of entries include Schreier's generators, so with a growing limit the table fills.
        for round in 0.. {
            for number in (0..words.speller.generators.len()).chain(round * ROUND..(round + 1) * ROUND) {
                job.check()?;
                words.sift_in(words.short_word(number), limit);
            }
            for level in 0..words.levels.len() {
                words.sift_in_products(level, limit, job)?;
            }
            let size: BigUint = words.levels.iter().map(|level| 1 + level.len()).product();
            polished += usize::from(size == group.order());
            if polished == POLISH || words.is_spent() {
                break;
            }
            limit = limit.saturating_add(limit / 3);
        }
        Ok((polished > 0).then_some(words))
    }

    /// Steps whose product is `member`.
    pub fn word(&self, member: &P, job: Job) -> Result<Vec<Step>, Halt> {
        let (undone, mut best) = (member.inverse(), None::<Vec<Step>>);
        for number in 0..TRIES {
            job.check()?;
            let mut word = self.short_word(number);
            word.effect = undone.then(&word.effect);
            for (&place, level) in self.speller.puzzle.layout.places.iter().zip(&self.levels) {
                if let Some(back) = level.get(&whereabouts(place, &word)) {
                    word = self.speller.joined(word, back);
                }
            }
            best = best.into_iter().chain([word.steps]).min_by_key(Vec::len);
        }
        Ok(best.unwrap_or_default())
    }

    fn is_spent(&self) -> bool {
        !P::IS_OF_THE_CUBE && self.work > MOST_WORK
    }

    /// The word with this number in a fixed list: each generator, and then pseudo-random words that slowly grow longer.
    fn short_word(&self, number: usize) -> Product<P> {
        let count = self.speller.generators.len();
        if number < count {
            return self.speller.product(&[Step { generator: number, power: 1 }]);
        }
        let mut dice = number as u64;
        let mut roll = |sides: i64| {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (dice >> 33) as i64 % sides
        };
        let length = if count == 0 { 0 } else { roll(i64::from(number.ilog2()) + 1) };
        let step = |_| {
            let generator = roll(count as i64) as usize;
            Step { generator, power: roll(self.speller.orders[generator]) }
        };
        self.speller.product(&Vec::from_iter((0..length).map(step)))
    }

    /// Sifts in the product of each entry from this level on with each entry of this level.
    fn sift_in_products(&mut self, level: usize, limit: usize, job: Job) -> Result<(), Halt> {
        if self.levels[level].is_empty() || self.is_spent() {
            return Ok(());
        }
        let entries =
            |levels: &[Returns<P>]| Vec::from_iter(levels.iter().flat_map(Returns::values).cloned());
        let (own, below) = (entries(&self.levels[level..=level]), entries(&self.levels[level..]));
        for first in &below {
            job.check()?;
            for second in &own {
                if first.steps.len() + second.steps.len() <= limit && !self.is_spent() {
                    self.sift_in(self.speller.joined(first.clone(), second), limit);
                }
            }
        }
        Ok(())
    }

    /// Lets `word` replace the longer entries that it can stand for, level by level, while it has at most `limit` steps.
    fn sift_in(&mut self, mut word: Product<P>, limit: usize) {
        let layout = &self.speller.puzzle.layout;
        for (&place, level) in layout.places.iter().zip(&mut self.levels) {
            if word.steps.len() > limit {
                return;
            }
            if !word.effect.disturbs(place) {
                continue;
            }
            self.work += (layout.spots.len() + word.steps.len()) as u64;
            let is_no_longer = |known: &&Product<P>| known.steps.len() <= word.steps.len();
            if let Some(known) = level.get(&whereabouts(place, &word)).filter(is_no_longer) {
                word = self.speller.joined(word, known);
                continue;
            }
            let back = self.speller.inverse(&word);
            let source = whereabouts(place, &back);
            let longer = level.insert(whereabouts(place, &word), back);
            if level.get(&source).filter(is_no_longer).is_none() {
                level.insert(source, word.clone());
            }
            let Some(longer) = longer else { return };
            word = self.speller.joined(word, &longer);
        }
    }
}

/// The side and the place to which `word` takes the piece from `home`.
fn whereabouts(home: Place, word: &Product<impl Permutation>) -> (u8, Place) {
    let image = word.effect.image(home);
    (image.side, image.place)
}
