//! Some word for any member of a group: Minkwitz's short words in a stabiliser chain.

use super::{Generator, Step};
use crate::group::Group;
use crate::puzzle::{Cubicle, Operator, Sticker};
use crate::watch::{Halt, Watcher};

/// Words tried in each round of filling the table.
const ROUND: usize = 3000;
/// Rounds that go on improving a table that is full.
const POLISH: usize = 3;
/// Beginnings that are tried for each answer.
const TRIES: usize = 2000;

#[derive(Clone)]
struct Word {
    effect: Operator,
    steps: Vec<Step>,
}

pub struct Sieve {
    generators: Vec<Operator>,
    orders: Vec<i64>,
    /// By cubicle and code, a word that takes its piece home from there and leaves earlier cubicles alone.
    returns: Vec<Vec<Option<Word>>>,
}

impl Sieve {
    pub fn new(generators: &[Generator], group: &Group, watcher: &dyn Watcher) -> Result<Sieve, Halt> {
        let generators: Vec<Operator> = generators.iter().map(|generator| generator.effect).collect();
        let orders = generators.iter().map(|generator| generator.order().into()).collect();
        let mut sieve =
            Sieve { generators, orders, returns: vec![vec![None; Sticker::CODES]; Cubicle::COUNT] };
        let (mut limit, mut polished) = (20, 0);
        // The products of entries include Schreier's generators, so with a growing limit the table fills.
        for round in 0.. {
            for number in (0..sieve.generators.len()).chain(round * ROUND..(round + 1) * ROUND) {
                sieve.sift_in(sieve.short_word(number), limit);
            }
            for level in 0..Cubicle::COUNT {
                watcher.check()?;
                let entries = |levels: &[Vec<Option<Word>>]| {
                    levels.iter().flatten().flatten().cloned().collect::<Vec<Word>>()
                };
                let (own, below) = (entries(&sieve.returns[level..=level]), entries(&sieve.returns[level..]));
                for (first, second) in
                    below.iter().flat_map(|first| own.iter().map(move |second| (first, second)))
                {
                    if first.steps.len() + second.steps.len() <= limit {
                        sieve.sift_in(sieve.joined(first.clone(), second), limit);
                    }
                }
            }
            let size: u128 =
                sieve.returns.iter().map(|level| 1 + level.iter().flatten().count() as u128).product();
            polished += usize::from(size == group.order());
            if polished == POLISH {
                break;
            }
            limit += limit / 3;
        }
        Ok(sieve)
    }

    /// Steps whose product is `member`.
    pub fn word(&self, member: Operator) -> Vec<Step> {
        let undoing = |number: usize| {
            let mut word = self.short_word(number);
            word.effect = member.inverse() * word.effect;
            for (cubicle, level) in Cubicle::all().zip(&self.returns) {
                if let Some(back) = &level[usize::from(word.effect.code(cubicle))] {
                    word = self.joined(word, back);
                }
            }
            word.steps
        };
        (0..TRIES).map(undoing).min_by_key(Vec::len).unwrap_or_default()
    }

    /// Each generator, and then words that grow longer slowly, by a fixed pseudo-random rule.
    fn short_word(&self, number: usize) -> Word {
        let power = |generator: usize, power: i64| Word {
            effect: self.generators[generator].pow(power),
            steps: vec![Step { generator, power }],
        };
        let (mut word, count) =
            (Word { effect: Operator::IDENTITY, steps: Vec::new() }, self.generators.len());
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

    fn sift_in(&mut self, mut word: Word, limit: usize) {
        while let Some(cubicle) = Cubicle::all()
            .find(|&cubicle| word.effect.disturbs(cubicle))
            .filter(|_| word.steps.len() <= limit)
        {
            let (level, place) = (cubicle.index(), usize::from(word.effect.code(cubicle)));
            match &self.returns[level][place] {
                Some(known) if known.steps.len() <= word.steps.len() => word = self.joined(word, known),
                _ => {
                    let (back, source) =
                        (self.inverse(&word), usize::from(word.effect.inverse().code(cubicle)));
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

    fn inverse(&self, word: &Word) -> Word {
        let mut steps = Vec::with_capacity(word.steps.len());
        word.steps.iter().rev().for_each(|step| {
            push(&mut steps, Step { power: -step.power, ..*step }, self.orders[step.generator])
        });
        Word { effect: word.effect.inverse(), steps }
    }

    fn joined(&self, mut word: Word, next: &Word) -> Word {
        next.steps.iter().for_each(|&step| push(&mut word.steps, step, self.orders[step.generator]));
        Word { effect: word.effect * next.effect, ..word }
    }
}

/// Appends a power of a generator of this order, merged with any that is last.
pub fn push(steps: &mut Vec<Step>, step: Step, order: i64) {
    let before = steps.pop_if(|last| last.generator == step.generator).map_or(0, |last| last.power);
    let power = (before + step.power).rem_euclid(order);
    if power != 0 {
        steps.push(Step { power: if 2 * power > order { power - order } else { power }, ..step });
    }
}
