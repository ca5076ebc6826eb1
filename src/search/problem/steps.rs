//! The steps that some generators give, and which may follow which.

use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::sync::OnceLock;

use super::move_order::{MoveOrder, Transition};
use super::rules::{Generator, Rules, Step};
use crate::group::Stride;
use crate::puzzle::{Operator, Permutation, Puzzle, Turning, may_follow};
use crate::search::error::SearchError;

pub const MAX_STEPS: usize = 1 << 16;
/// The most transitions that a [`MoveOrder`] lists.
const MAX_TRANSITIONS: usize = 1 << 21;

/// The steps are numbered in the order in which a search tries them, and each list here goes by that number.
pub struct Steps<P: Permutation = Operator> {
    puzzle: &'static Puzzle,
    /// Which power of which generator each step is.
    pub labels: Vec<Step>,
    pub strides: Vec<Stride<P>>,
    /// The move that each step is written as, where it is one.
    pub turns: Vec<Option<P::Move>>,
    /// Steps of one family print as one: they are powers of one generator, or turn the same layers. A family has
    /// the number of its first generator, so `in D, U` gives `D U`.
    families: Vec<usize>,
    /// For each family of moves, those that commute with it, in order.
    commuting: Vec<Vec<usize>>,
    counts_quarters: bool,
    listing_order: OnceLock<Option<MoveOrder>>,
    /// The order for finding one answer. It allows the first of the shortest words for each state, and few others.
    pub tight_order: MoveOrder,
}

/// Steps of one family in a row, such as `R R` where quarter turns are counted. Otherwise a run is one step.
struct StepRun {
    last: usize,
    /// The steps that may be added, each with the number of the run that this gives.
    longer: Vec<(usize, usize)>,
}

impl<P: Permutation> Steps<P> {
    /// Gives `None` if there are too many.
    pub fn new(rules @ Rules { puzzle, generators, counts_quarters, .. }: &Rules<P>) -> Option<Steps<P>> {
        let of_generators = families(generators);
        let (mut seen, mut labels) = (HashSet::from([P::identity(puzzle)]), Vec::new());
        for (number, generator) in generators.iter().enumerate() {
            let largest = if *counts_quarters { 1 } else { generator.order() / 2 };
            if largest > MAX_STEPS as i64 / 2 {
                return None;
            }
            let powers =
                (1..=largest).flat_map(|size| [size, -size]).map(|power| Step { generator: number, power });
            labels.extend(powers.filter(|&step| seen.insert(rules.effect_of(step))));
            if labels.len() > MAX_STEPS {
                return None;
            }
        }
        labels.sort_by_key(|step| of_generators[step.generator]);
        let mut steps = Steps {
            puzzle,
            strides: labels.iter().map(|&step| rules.effect_of(step).into()).collect(),
            turns: labels.iter().map(|&step| rules.turn_of(step)).collect(),
            families: labels.iter().map(|step| of_generators[step.generator]).collect(),
            commuting: commuting(generators, &of_generators),
            tight_order: MoveOrder::allowing_all(labels.len()),
            labels,
            counts_quarters: *counts_quarters,
            listing_order: OnceLock::new(),
        };
        if let Some(order) = steps.tightest_order() {
            steps.tight_order = order;
        }
        Some(steps)
    }

    /// The order for listing answers. Of words that print alike, or that differ only in the order of moves
    /// that commute, it allows one.
    pub fn listing_order(&self) -> Result<&MoveOrder, SearchError> {
        let order = self.listing_order.get_or_init(|| self.order(&|_, _| true, true));
        order.as_ref().ok_or(SearchError::TooManyToList)
    }

    /// The moves of a word. Steps that are no moves are left out.
    pub fn moves(&self, word: &[u32]) -> impl Iterator<Item = P::Move> {
        word.iter().filter_map(|&step| self.turns[step as usize])
    }

    /// Whether both steps are moves that can be done in either order.
    pub fn commute(&self, first: u32, second: u32) -> bool {
        self.families_commute(self.families[first as usize], self.families[second as usize])
    }

    fn families_commute(&self, first: usize, second: usize) -> bool {
        self.commuting[first].binary_search(&second).is_ok()
    }

    /// What a word may have done at some point on its way, from nothing to the whole word, which comes last.
    /// Moves in a row that all commute may be done in any order, and a half turn of quarters in either direction.
    pub fn beginnings(&self, mut word: &[u32]) -> Vec<Stride<P>> {
        let mut beginnings = vec![Stride::from(P::identity(self.puzzle))];
        while !word.is_empty() {
            let joins = |&end: &usize| {
                word[..end].iter().all(|&own| own == word[end] || self.commute(own, word[end]))
            };
            let (run, rest) = word.split_at((0..word.len()).take_while(joins).count());
            let before_run = beginnings.len() - 1;
            for repeats in run.chunk_by(|first, second| first == second) {
                let within_run = beginnings[before_run..].to_vec();
                for power in powers_on_the_way(&self.strides[repeats[0] as usize], repeats.len()) {
                    beginnings.extend(within_run.iter().map(|done| done.then(&power)));
                }
            }
            word = rest;
        }
        beginnings
    }

    /// Also forbids each pair of steps whose effect an earlier pair, or a shorter word, has too.
    fn tightest_order(&self) -> Option<MoveOrder> {
        const MOST_STEPS_TO_PAIR: usize = 300;
        let (count, effects) = (self.strides.len(), || self.strides.iter().map(|stride| &stride.effect));
        let mut is_new_pair = Vec::new();
        if count <= MOST_STEPS_TO_PAIR {
            let mut seen: HashSet<P> = effects().cloned().chain([P::identity(self.puzzle)]).collect();
            let pairs = effects().flat_map(|first| effects().map(|second| first.then(second)));
            is_new_pair.extend(pairs.map(|pair| seen.insert(pair)));
        }
        let allows = |first: usize, second: usize| is_new_pair.get(first * count + second) != Some(&false);
        self.order(&allows, true).or_else(|| self.order(&allows, false))
    }

    /// Builds an order in which one step follows another only if `allows` says so. It gives `None` if that
    /// would be too large.
    ///
    /// A family is forbidden where it [may not follow](may_follow) the last. If the order `looks_back`, it also stays
    /// forbidden for as long as it commutes with what is done. So each state but the start is a run, and the
    /// families that stay forbidden after it. Where moves commute only about one axis, there are none.
    fn order(&self, allows: &dyn Fn(usize, usize) -> bool, looks_back: bool) -> Option<MoveOrder> {
        let (count, runs) = (self.strides.len(), self.runs()?);
        // State `n + 1` is the one at place `n` here. The first of them are the runs with nothing else forbidden.
        let mut states: Vec<(usize, Vec<usize>)> = (0..runs.len()).map(|run| (run, Vec::new())).collect();
        let mut places = HashMap::new();
        let mut transitions =
            vec![(0..count as u32).map(|step| Transition { step, state: step + 1 }).collect()];
        while let Some((run, still_forbidden)) = states.get(transitions.len() - 1).cloned() {
            if states.len() * count > MAX_TRANSITIONS {
                return None;
            }
            let (StepRun { last, longer }, mut allowed) = (&runs[run], Vec::new());
            let is_forbidden = |family: usize| {
                let commutes = self.families_commute(family, self.families[*last]);
                !may_follow(family, self.families[*last], commutes) || still_forbidden.contains(&family)
            };
            for step in (0..count).filter(|&step| allows(*last, step)) {
                let family = self.families[step];
                let next = if !is_forbidden(family) {
                    let stays = |&other: &usize| looks_back && other > family && is_forbidden(other);
                    (step, self.commuting[family].iter().copied().filter(stays).collect())
                } else if let Some(&(_, run)) = longer.iter().find(|(own, _)| *own == step) {
                    (run, still_forbidden.clone())
                } else {
                    continue;
                };
                let place = match next {
                    (run, forbidden) if forbidden.is_empty() => run,
                    next => *places.entry(next).or_insert_with_key(|next| {
                        states.push(next.clone());
                        states.len() - 1
                    }),
                };
                allowed.push(Transition { step: step as u32, state: place as u32 + 1 });
            }
            transitions.push(allowed);
        }
        Some(MoveOrder::new(transitions))
    }

    /// One run for each effect that a family has, unless they are too many. Run `n` is step `n`, if there is one.
    fn runs(&self) -> Option<Vec<StepRun>> {
        let count = self.strides.len();
        let mut runs: Vec<StepRun> = (0..count).map(|last| StepRun { last, longer: Vec::new() }).collect();
        let mut effects: Vec<P> = self.strides.iter().map(|stride| stride.effect.clone()).collect();
        let mut seen: HashSet<(usize, P)> = self.families.iter().copied().zip(effects.clone()).collect();
        let mut done = 0;
        while self.counts_quarters && done < runs.len() {
            if runs.len() * count > MAX_TRANSITIONS || runs.len() > MAX_STEPS {
                return None;
            }
            let family = self.families[runs[done].last];
            for step in (0..count).filter(|&step| self.families[step] == family) {
                let effect = effects[done].then(&self.strides[step].effect);
                if !effect.is_identity() && seen.insert((family, effect.clone())) {
                    runs[done].longer.push((step, effects.len()));
                    runs.push(StepRun { last: step, longer: Vec::new() });
                    effects.push(effect);
                }
            }
            done += 1;
        }
        Some(runs)
    }
}

impl Steps {
    pub fn are_the_face_turns(&self) -> bool {
        self.turns.len() == 18 && self.turns.iter().all(|turn| turn.is_some_and(|turn| turn.is_face_turn()))
    }
}

/// For each generator, the number of the first that turns the same layers.
fn families<P: Permutation>(generators: &[Generator<P>]) -> Vec<usize> {
    let first_like = |own: P::Move| {
        generators.iter().position(|other| other.turn.and_then(|other| own.merged(other)).is_some())
    };
    generators
        .iter()
        .enumerate()
        .map(|(number, own)| own.turn.and_then(first_like).unwrap_or(number))
        .collect()
}

/// For each family of moves, those whose generators all commute with its own. On the 3×3×3 only moves about one
/// axis count, as nobody takes `M2 E2` and `E2 M2` for one algorithm.
fn commuting<P: Permutation>(generators: &[Generator<P>], families: &[usize]) -> Vec<Vec<usize>> {
    let moves = Vec::from_iter(
        generators
            .iter()
            .zip(families)
            .filter_map(|(own, &family)| Some((family, own.turn?.axis(), &own.effect))),
    );
    let mut commuting = vec![Vec::new(); generators.len()];
    for &(family, ..) in &moves {
        commuting[family] = moves.iter().map(|&(other, ..)| other).collect();
        commuting[family].sort_unstable();
        commuting[family].dedup();
    }
    for &(family, axis, own) in &moves {
        for &(other_family, other_axis, other) in &moves {
            let agree = |&place| other.carry(own.image(place)) == own.carry(other.image(place));
            if axis != other_axis && (P::IS_OF_THE_CUBE || !own.puzzle().layout.places.iter().all(agree)) {
                commuting[family].retain(|&known| known != other_family);
            }
        }
    }
    commuting
}

/// The powers of `step` that lead to the one of `count`, which comes last. Half-way round, both directions do.
fn powers_on_the_way<P: Permutation>(step: &Stride<P>, count: usize) -> Vec<Stride<P>> {
    let forward: Vec<Stride<P>> =
        successors(Some(step.clone()), |power| Some(power.then(step))).take(count).collect();
    let (whole, lesser) = forward.split_last().expect("the step is done once at least");
    let backward = lesser.iter().filter(|_| whole.effect == whole.undo).map(|power| power.clone().reversed());
    backward.chain(forward.iter().cloned()).collect()
}
