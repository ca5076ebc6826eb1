//! The steps that some generators give, and which may follow which.

use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::sync::OnceLock;

use super::move_order::{MoveOrder, Transition};
use super::rules::{Generator, Rules, Step};
use crate::group::Stride;
use crate::puzzle::{Axis, Move, Operator, Rank};
use crate::search::error::SearchError;

pub const MAX_STEPS: usize = 1 << 16;
/// The most transitions that a [`MoveOrder`] lists.
const MAX_TRANSITIONS: usize = 1 << 21;

/// The steps are numbered in the order in which a search tries them, and each list here goes by that number.
pub struct Steps {
    /// Which power of which generator each step is.
    pub labels: Vec<Step>,
    pub strides: Vec<Stride>,
    /// The move that each step is written as, where it is one.
    pub turns: Vec<Option<Move>>,
    /// Steps of one family print as one: they are powers of one generator, or turn the same layers.
    families: Vec<usize>,
    counts_quarters: bool,
    listing_order: OnceLock<Option<MoveOrder>>,
    /// The order for finding one answer. It allows the first of the shortest words for each state, and few others.
    pub tight_order: MoveOrder,
}

impl Steps {
    /// Gives `None` if there are too many.
    pub fn new(Rules { generators, counts_quarters, .. }: &Rules) -> Option<Steps> {
        let mut seen = HashSet::from([Operator::IDENTITY]);
        let mut found = Vec::new();
        for (generator, &Generator { effect, turn }) in generators.iter().enumerate() {
            let same_layers = |other: &Generator| {
                turn.zip(other.turn).is_some_and(|(own, other)| own.merged(other).is_some())
            };
            let family = turn.and_then(|_| generators.iter().position(same_layers)).unwrap_or(generator);
            let largest = if *counts_quarters { 1 } else { i64::from(effect.order()) / 2 };
            for power in (1..=largest).flat_map(|size| [size, -size]) {
                if seen.insert(effect.pow(power)) {
                    found.push((family, Step { generator, power }));
                }
            }
            if found.len() > MAX_STEPS {
                return None;
            }
        }
        found.sort_by_key(|(family, _)| *family);
        let (families, labels): (Vec<usize>, Vec<Step>) = found.into_iter().unzip();
        let stride = |step: &Step| generators[step.generator].effect.pow(step.power).into();
        let turn = |step: &Step| generators[step.generator].turn.map(|turn| turn.power(step.power.into()));
        let mut steps = Steps {
            strides: labels.iter().map(stride).collect(),
            turns: labels.iter().map(turn).collect(),
            tight_order: MoveOrder::allowing_all(labels.len()),
            labels,
            families,
            counts_quarters: *counts_quarters,
            listing_order: OnceLock::new(),
        };
        if let Some(order) = steps.tightest_order() {
            steps.tight_order = order;
        }
        Some(steps)
    }

    /// The order for listing answers. Of words that print alike, or that differ only in the order of moves
    /// about one axis, it allows one.
    pub fn listing_order(&self) -> Result<&MoveOrder, SearchError> {
        self.listing_order.get_or_init(|| self.order(|_, _| true)).as_ref().ok_or(SearchError::TooManyToList)
    }

    pub fn axis(&self, step: u32) -> Option<Axis> {
        self.turns[step as usize].map(Move::axis)
    }

    /// The moves of a word. Steps that are no moves are left out.
    pub fn moves(&self, word: &[u32]) -> impl Iterator<Item = Move> {
        word.iter().filter_map(|&step| self.turns[step as usize])
    }

    /// All that a word may have done at some point on its way, from nothing to the whole word, which comes last.
    /// Its moves about one axis may be done in any order, and a half turn of quarters in either direction.
    pub fn beginnings(&self, word: &[u32]) -> Vec<Stride> {
        let mut beginnings = vec![Stride::from(Operator::IDENTITY)];
        for run in word.chunk_by(|&first, &second| first == second || self.share_an_axis(first, second)) {
            let before_run = beginnings.len() - 1;
            for repeats in run.chunk_by(|first, second| first == second) {
                let within_run = beginnings[before_run..].to_vec();
                for power in powers_on_the_way(self.strides[repeats[0] as usize], repeats.len()) {
                    beginnings.extend(within_run.iter().map(|done| done.then(&power)));
                }
            }
        }
        beginnings
    }

    pub fn are_the_face_turns(&self) -> bool {
        self.turns.len() == 18 && self.turns.iter().all(|turn| turn.is_some_and(Move::is_face_turn))
    }

    /// Also forbids each pair of steps whose effect an earlier pair, or a shorter word, has too.
    fn tightest_order(&self) -> Option<MoveOrder> {
        const MOST_STEPS_TO_PAIR: usize = 300;
        if self.strides.len() > MOST_STEPS_TO_PAIR {
            return self.order(|_, _| true);
        }
        let effects = || self.strides.iter().map(|stride| stride.effect);
        let mut first_pairs: HashMap<Operator, Option<(usize, usize)>> =
            effects().chain([Operator::IDENTITY]).map(|effect| (effect, None)).collect();
        for (first, before) in effects().enumerate() {
            for (second, after) in effects().enumerate() {
                first_pairs.entry(before * after).or_insert(Some((first, second)));
            }
        }
        self.order(|first, second| {
            first_pairs[&(self.strides[first].effect * self.strides[second].effect)] == Some((first, second))
        })
    }

    /// Builds an order in which one step follows another only if `allows` says so. It gives `None` if that
    /// would be too large.
    ///
    /// Each state but the start is a run of steps of one family, such as `R R` where quarter turns are counted.
    fn order(&self, allows: impl Fn(usize, usize) -> bool) -> Option<MoveOrder> {
        let count = self.strides.len();
        // Each run is given by its last step and its effect. Run `n` is state `n + 1`.
        let mut runs: Vec<(usize, Operator)> =
            (0..count).map(|step| (step, self.strides[step].effect)).collect();
        let mut seen: HashSet<_> = runs.iter().map(|&(step, effect)| (self.families[step], effect)).collect();
        let mut transitions =
            vec![(0..count as u32).map(|step| Transition { step, state: step + 1 }).collect()];
        while let Some(&(last, effect)) = runs.get(transitions.len() - 1) {
            if runs.len() * count > MAX_TRANSITIONS {
                return None;
            }
            let mut allowed = Vec::new();
            for step in 0..count {
                let (family, longer) = (self.families[step], effect * self.strides[step].effect);
                let state = if self.rank(step).may_follow(self.rank(last)) {
                    step + 1
                } else if self.counts_quarters
                    && family == self.families[last]
                    && longer != Operator::IDENTITY
                    && seen.insert((family, longer))
                {
                    runs.push((step, longer));
                    runs.len()
                } else {
                    continue;
                };
                if allows(last, step) {
                    allowed.push(Transition { step: step as u32, state: state as u32 });
                }
            }
            transitions.push(allowed);
        }
        Some(MoveOrder::new(transitions))
    }

    /// The families are ranked as the generators are listed, so `in D, U` gives `D U`.
    fn rank(&self, step: usize) -> Rank {
        Rank { family: self.families[step], axis: self.axis(step as u32) }
    }

    /// Whether both steps are moves about one axis, and so can be done in either order.
    pub fn share_an_axis(&self, first: u32, second: u32) -> bool {
        self.axis(first).is_some() && self.axis(first) == self.axis(second)
    }
}

/// The powers of `step` that lead to the one of `count`, which comes last. Half-way round, both directions do.
fn powers_on_the_way(step: Stride, count: usize) -> Vec<Stride> {
    let forward: Vec<Stride> = successors(Some(step), |power| Some(power.then(&step))).take(count).collect();
    let (whole, lesser) = forward.split_last().expect("the step is done once at least");
    let backward = lesser.iter().filter(|_| whole.effect == whole.undo).map(|power| power.reversed());
    backward.chain(forward.iter().copied()).collect()
}
