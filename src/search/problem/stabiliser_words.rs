//! Some word for any member of a group, without a search: Minkwitz's short words in a stabiliser chain.

use num_bigint::BigUint;

use super::rules::{Generator, Step};
use crate::group::Group;
use crate::host::Job;
use crate::puzzle::{Permutation, Puzzle};
use crate::watch::Halt;

/// How many words are tried in each round of filling the table.
const ROUND: usize = 3000;
/// How many rounds improve the table once it is full.
const POLISH: usize = 3;
/// How many beginnings are tried for each answer.
const TRIES: usize = 2000;

/// Some steps, and their effect.
#[derive(Clone)]
struct Product<P> {
    effect: P,
    steps: Vec<Step>,
}

pub struct StabiliserWords<P> {
    puzzle: &'static Puzzle,
    generators: Vec<P>,
    orders: Vec<i64>,
    /// For each piece and each place, by its point, a word that takes the piece home from there and leaves
    /// all earlier pieces alone.
    returns: Vec<Vec<Option<Product<P>>>>,
}

impl<P: Permutation> StabiliserWords<P> {
    pub fn new(generators: &[Generator<P>], group: &Group<P>, job: Job) -> Result<StabiliserWords<P>, Halt> {
        let (puzzle, layout) = (group.puzzle(), &group.puzzle().layout);
        let mut words = StabiliserWords {
            puzzle,
            generators: generators.iter().map(|generator| generator.effect.clone()).collect(),
            orders: generators.iter().map(Generator::order).collect(),
            returns: vec![vec![None; layout.spots.len()]; layout.places.len()],
        };
        let (mut limit, mut polished) = (20, 0);
        // The products of entries include Schreier's generators, so with a growing limit the table fills.
        for round in 0.. {
            for number in (0..words.generators.len()).chain(round * ROUND..(round + 1) * ROUND) {
                words.sift_in(words.short_word(number), limit);
            }
            for level in 0..layout.places.len() {
                job.check()?;
                let entries = |levels: &[Vec<Option<Product<P>>>]| {
                    levels.iter().flatten().flatten().cloned().collect::<Vec<Product<P>>>()
                };
                let (own, below) = (entries(&words.returns[level..=level]), entries(&words.returns[level..]));
                for (first, second) in
                    below.iter().flat_map(|first| own.iter().map(move |second| (first, second)))
                {
                    if first.steps.len() + second.steps.len() <= limit {
                        words.sift_in(words.joined(first.clone(), second), limit);
                    }
                }
            }
            let size: BigUint =
                words.returns.iter().map(|level| BigUint::from(1 + level.iter().flatten().count())).product();
            polished += usize::from(size == group.order());
            if polished == POLISH {
                break;
            }
            limit += limit / 3;
        }
        Ok(words)
    }

    /// Steps whose product is `member`.
    pub fn word(&self, member: &P) -> Vec<Step> {
        let undoing = |number: usize| {
            let mut word = self.short_word(number);
            word.effect = member.inverse().then(&word.effect);
            for (&place, level) in self.puzzle.layout.places.iter().zip(&self.returns) {
                if let Some(back) = &level[word.effect.image(place).point()] {
                    word = self.joined(word, back);
                }
            }
            word.steps
        };
        (0..TRIES).map(undoing).min_by_key(Vec::len).unwrap_or_default()
    }

    /// The word with this number in a fixed list: each generator, and then pseudo-random words that slowly grow longer.
    fn short_word(&self, number: usize) -> Product<P> {
        let power = |generator: usize, power: i64| Product {
            effect: self.generators[generator].pow(power),
            steps: vec![Step { generator, power }],
        };
        let (mut word, count) =
            (Product { effect: P::identity(self.puzzle), steps: Vec::new() }, self.generators.len());
        if number < count {
            return self.joined(word, &power(number, 1));
        }
        let mut dice = number as u64;
        let mut roll = |sides: usize| {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (dice >> 33) as usize % sides
        };
        for _ in 0..roll(number.max(1).ilog2() as usize + 1) * count.min(1) {
            let generator = roll(count);
            word = self.joined(word, &power(generator, roll(self.orders[generator] as usize) as i64));
        }
        word
    }

    /// Lets `word` replace the longer entries that it can stand for, level by level, while it has at most `limit` steps.
    fn sift_in(&mut self, mut word: Product<P>, limit: usize) {
        while let Some(&cubicle) = self
            .puzzle
            .layout
            .places
            .iter()
            .find(|&&cubicle| word.effect.disturbs(cubicle))
            .filter(|_| word.steps.len() <= limit)
        {
            let (level, place) = (cubicle.index(), word.effect.image(cubicle).point());
            match &self.returns[level][place] {
                Some(known) if known.steps.len() <= word.steps.len() => word = self.joined(word, known),
                _ => {
                    let (back, source) = (self.inverse(&word), word.effect.inverse().image(cubicle).point());
                    let longer = self.returns[level][place].replace(back);
                    if self.returns[level][source]
                        .as_ref()
                        .is_none_or(|known| known.steps.len() > word.steps.len())
                    {
                        self.returns[level][source] = Some(word.clone());
                    }
                    let Some(longer) = longer else { return };
                    word = self.joined(word, &longer);
                }
            }
        }
    }

    fn inverse(&self, word: &Product<P>) -> Product<P> {
        let mut steps = Vec::with_capacity(word.steps.len());
        for step in word.steps.iter().rev() {
            Step { power: -step.power, ..*step }.append_to(&mut steps, self.orders[step.generator]);
        }
        Product { effect: word.effect.inverse(), steps }
    }

    fn joined(&self, mut word: Product<P>, next: &Product<P>) -> Product<P> {
        for step in &next.steps {
            step.append_to(&mut word.steps, self.orders[step.generator]);
        }
        Product { effect: word.effect.then(&next.effect), ..word }
    }
}
