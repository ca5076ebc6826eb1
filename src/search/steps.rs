//! The steps that some generators give, and which may follow which.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use super::{Generator, Rules, SearchError, Step};
use crate::group::Stride;
use crate::puzzle::{Axis, Move, Operator};

pub const MAX_STEPS: usize = 1 << 16;
/// The most transitions that an [`Order`] lists.
const MAX_TRANSITIONS: usize = 1 << 21;

pub struct Steps {
    /// By number, which is their order.
    pub labels: Vec<Step>,
    pub strides: Vec<Stride>,
    /// What each is written as, where it is a move.
    pub turns: Vec<Option<Move>>,
    /// Steps of one family print as one: they are powers of one generator, or turn the same layers.
    families: Vec<usize>,
    counts_quarters: bool,
    distinct: OnceLock<Option<Order>>,
    /// Allows the first of the shortest words for each state, and few others.
    pub tight: Order,
}

/// A small automaton that allows some words.
pub struct Order {
    /// By state, or for all states alike. State 0 is the start.
    transitions: Vec<Vec<Transition>>,
    /// By length, how many words it allows, for as long as that could matter.
    words: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Transition {
    pub step: u32,
    pub state: u32,
}

impl Steps {
    /// `None` if there are too many.
    pub fn new(Rules { generators, counts_quarters, .. }: &Rules) -> Option<Steps> {
        let (mut seen, mut found) = (HashSet::from([Operator::IDENTITY]), Vec::new());
        for (generator, &Generator { effect, turn }) in generators.iter().enumerate() {
            let same_layers = |other: &Generator| {
                turn.zip(other.turn).is_some_and(|(own, other)| own.merged(other).is_some())
            };
            let family = turn.and_then(|_| generators.iter().position(same_layers)).unwrap_or(generator);
            let largest = if *counts_quarters { 1 } else { i64::from(effect.order()) / 2 };
            let powers =
                (1..=largest).flat_map(|size| [size, -size]).filter(|&power| seen.insert(effect.pow(power)));
            found.extend(powers.map(|power| (family, Step { generator, power })));
            if found.len() > MAX_STEPS {
                return None;
            }
        }
        found.sort_by_key(|(family, _)| *family);
        let (families, labels): (Vec<usize>, Vec<Step>) = found.into_iter().unzip();
        let mut steps = Steps {
            strides: labels
                .iter()
                .map(|step| generators[step.generator].effect.pow(step.power).into())
                .collect(),
            turns: labels
                .iter()
                .map(|step| generators[step.generator].turn.map(|turn| turn.power(step.power.into())))
                .collect(),
            tight: Order::new(vec![
                (0..labels.len() as u32).map(|step| Transition { step, state: 0 }).collect(),
            ]),
            labels,
            families,
            counts_quarters: *counts_quarters,
            distinct: OnceLock::new(),
        };
        if let Some(tight) = steps.tight_order() {
            steps.tight = tight;
        }
        Some(steps)
    }

    /// Allows one of any words that print alike, or differ only in the order of moves about one axis.
    pub fn distinct(&self) -> Result<&Order, SearchError> {
        self.distinct.get_or_init(|| self.order(|_, _| true)).as_ref().ok_or(SearchError::TooManyToList)
    }

    pub fn axis(&self, step: u32) -> Option<Axis> {
        self.turns[step as usize].map(Move::axis)
    }

    pub fn are_the_face_turns(&self) -> bool {
        self.turns.len() == 18 && self.turns.iter().all(|turn| turn.is_some_and(Move::is_face_turn))
    }

    fn tight_order(&self) -> Option<Order> {
        const MOST: usize = 300;
        if self.strides.len() > MOST {
            return self.order(|_, _| true);
        }
        let effects = || self.strides.iter().map(|stride| stride.effect);
        let mut firsts: HashMap<Operator, _> =
            effects().chain([Operator::IDENTITY]).map(|effect| (effect, None)).collect();
        for (first, before) in effects().enumerate() {
            effects().enumerate().for_each(|(second, after)| {
                _ = firsts.entry(before * after).or_insert(Some((first, second)))
            });
        }
        self.order(|first, second| {
            firsts[&(self.strides[first].effect * self.strides[second].effect)] == Some((first, second))
        })
    }

    /// A state is a run of steps of one family: the first of the shortest runs that have its effect.
    fn order(&self, allows: impl Fn(usize, usize) -> bool) -> Option<Order> {
        let count = self.strides.len();
        // For each state but the start, its last step and its effect.
        let mut runs: Vec<(usize, Operator)> =
            (0..count).map(|step| (step, self.strides[step].effect)).collect();
        let mut seen: HashSet<_> = runs.iter().map(|&(step, effect)| (self.families[step], effect)).collect();
        let mut transitions =
            vec![(0..count as u32).map(|step| Transition { step, state: step + 1 }).collect()];
        while let Some(&(last, effect)) = runs.get(transitions.len() - 1) {
            if runs.len() * count > MAX_TRANSITIONS {
                return None;
            }
            let axis = self.axis(last as u32);
            let follows = |step: usize| {
                let (family, longer) = (self.families[step], effect * self.strides[step].effect);
                if family != self.families[last] {
                    let commutes = axis.is_some() && axis == self.axis(step as u32);
                    return (!commutes || family > self.families[last]).then_some(step + 1);
                }
                let is_new =
                    self.counts_quarters && longer != Operator::IDENTITY && seen.insert((family, longer));
                is_new.then(|| runs.push((step, longer))).map(|()| runs.len())
            };
            let next = (0..count).zip((0..count).map(follows)).filter(|&(step, _)| allows(last, step));
            transitions.push(
                next.filter_map(|(step, state)| Some(Transition { step: step as u32, state: state? as u32 }))
                    .collect(),
            );
        }
        Some(Order::new(transitions))
    }
}

impl Order {
    fn new(transitions: Vec<Vec<Transition>>) -> Order {
        let (mut words, mut ending_in) = (vec![1.0], vec![0.0; transitions.len()]);
        ending_in[0] = 1.0;
        while words.len() < 100 && words[words.len() - 1] < 1e20 {
            let before = std::mem::replace(&mut ending_in, vec![0.0; transitions.len()]);
            for (count, next) in before.into_iter().zip(&transitions) {
                next.iter().for_each(|transition| ending_in[transition.state as usize] += count);
            }
            words.push(ending_in.iter().sum());
        }
        Order { transitions, words }
    }

    #[inline]
    pub fn after(&self, state: u32) -> &[Transition] {
        &self.transitions[state as usize]
    }

    /// About how many words of this length it allows.
    pub fn words(&self, length: usize) -> f64 {
        self.words[length.min(self.words.len() - 1)]
    }
}
