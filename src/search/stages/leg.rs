//! One search of a staged solve: from many attempts to the next goal, by the total of their turns.
//!
//! Its work is reckoned for a pruning table of a fixed radius, whatever the real one has grown to. So the
//! answers depend neither on the budget nor on earlier searches.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use super::plan::Leg;
use crate::group::{Keys, Stride};
use crate::host::{Job, Task};
use crate::puzzle::{Move, Operator, Sequence, Sides, Vector};
use crate::search::both_sides::{BothSides, Split, sides_of};
use crate::search::error::SearchError;
use crate::search::general::LOOKUPS_IN_A_TASK;
use crate::search::problem::{MoveOrder, Space};
use crate::search::quick;
use crate::search::tables::{Lease, Tables};

/// The lookups that a stage may take, for each unit of effort.
const LOOKUPS: f64 = 1e6;
/// A stage that has too few answers yet may take so many times as long.
const PATIENCE: f64 = 300.0;
/// The work is reckoned for the largest table that has no more keys than this.
const TABLE_KEYS: f64 = 7e5;
/// The most turns on the shorter side of a stage that uses both: in the first stage, and in later ones.
const SHORTER_SIDE: [usize; 2] = [2, 1];
/// No group of face turns is nearly this wide.
const LONGEST: usize = 40;
/// Where a stage is too long to search, so many attempts are finished by the quick solver, for each unit of effort.
const QUICK_FINISHES: usize = 8;

/// A way through the stages so far. Its moves are for the cube as it is held.
pub struct Attempt {
    /// The number of the way in which the cube is held.
    pub hold: usize,
    /// The place of the attempt that this one goes on from.
    pub parent: usize,
    pub state: Stride,
    /// The moves of its latest stage.
    pub own: Sides,
    /// The moves of all its stages, after cancelling.
    pub total: Sides,
}

impl Attempt {
    /// With its moves, and its share of the starts and the sets of a search.
    pub const BYTES: usize = 2 * size_of::<Attempt>() + 200;

    pub fn first(hold: usize, state: Operator) -> Attempt {
        Attempt { hold, parent: 0, state: state.into(), own: Sides::default(), total: Sides::default() }
    }
}

/// Where a search starts: after an attempt, and perhaps a first turn that costs nothing as it cancels into that.
struct Start {
    attempt: usize,
    /// The turn, and whether it is on the inverse.
    free_turn: Option<(Move, bool)>,
    state: Stride,
    total: usize,
}

/// One task: some starts that have the same total, and the words that are tried from them.
struct Batch<'a> {
    starts: &'a [Start],
    split: Split,
}

impl Batch<'_> {
    fn lookups(&self, order: &MoveOrder, radius: usize) -> f64 {
        let Split { shorter, longer, .. } = self.split;
        self.starts.len() as f64 * order.words(shorter) * order.words(longer.saturating_sub(radius)).max(1.0)
    }
}

pub struct LegSearch<'a> {
    pub leg: &'a Leg,
    pub effort: usize,
    pub earlier: &'a [Attempt],
    pub tables: &'a Tables,
    pub job: Job<'a>,
}

impl LegSearch<'_> {
    /// About `wanted` attempts that meet the goal, those with the least totals. It works harder until it has those
    /// that are `needed`. `is_new` tells which to keep.
    pub fn run(
        &self,
        needed: usize,
        wanted: usize,
        is_new: &mut dyn FnMut(&Attempt) -> bool,
    ) -> Result<Vec<Attempt>, SearchError> {
        let space = self.tables.space(&self.leg.rules);
        let (order, mut table) = (&space.steps()?.tight_order, Lease::new(self.tables, &space, self.job)?);
        let radius = (1..LONGEST).take_while(|&radius| order.words(radius) <= TABLE_KEYS).count();
        let (starts, allowance) = (self.starts(&space)?, LOOKUPS * self.effort as f64);
        let (mut kept, mut spent, mut is_out_of_effort) = (Vec::new(), 0.0, false);
        let longest = self.leg.most_turns.map_or(LONGEST, |most| most.min(LONGEST));
        for total in starts[0].total..=starts[starts.len() - 1].total + longest {
            let mut batches = self.batches(&starts, total, longest, &space, radius)?;
            let limit = if kept.len() < needed { PATIENCE * allowance } else { allowance };
            batches.retain(|batch| {
                spent += batch.lookups(order, radius);
                spent <= limit
            });
            let lookups = |radius: usize| batches.iter().map(|batch| batch.lookups(order, radius)).sum();
            let deepest = batches.iter().map(|batch| batch.split.longer).max().unwrap_or(0);
            table.grow_for(&lookups, deepest, self.job)?;

            let work = |task: &Task| {
                let (Batch { starts, split }, mut found) = (&batches[task.number], Vec::new());
                let should_stop = || task.is_cancelled() || self.job.check().is_err();
                let (mut search, steps) = (BothSides::new(&space, &table, &should_stop)?, space.steps()?);
                let _ = search.run(starts.iter().map(|start| start.state), *split, &mut |place, words| {
                    found.extend(self.attempt(&starts[place], sides_of(steps, words)));
                    if found.len() < wanted { Continue(()) } else { Break(()) }
                });
                self.job.check().map(|()| found).map_err(SearchError::from)
            };
            let ended = self.job.threads().in_order(0..batches.len(), work, |found| match found {
                Ok(found) => {
                    kept.extend(found.into_iter().filter(|attempt| is_new(attempt)));
                    if kept.len() < wanted { Continue(()) } else { Break(Ok(())) }
                }
                Err(error) => Break(Err(error)),
            });
            is_out_of_effort = spent > limit;
            if ended.break_value().transpose()?.is_some() || is_out_of_effort {
                break;
            }
        }
        drop(table);
        if kept.len() < needed && is_out_of_effort {
            for start in starts.iter().take(needed.max(QUICK_FINISHES * self.effort)) {
                let (solution, _) = quick::solve(&self.leg.rules, start.state.effect, self.tables, self.job)?;
                kept.extend(
                    self.attempt(start, self.leg.rules.turns(&solution).into()).filter(|own| is_new(own)),
                );
            }
        }
        Ok(kept)
    }

    /// The starts, least total first, each with a state of its own.
    fn starts(&self, space: &Space) -> Result<Vec<Start>, SearchError> {
        let steps = space.steps()?;
        let plain = |(attempt, own): (usize, &Attempt)| Start {
            attempt,
            free_turn: None,
            state: own.state,
            total: own.total.len(),
        };
        let mut starts: Vec<Start> = self.earlier.iter().enumerate().map(plain).collect();
        let mut seen: HashSet<u64> = starts.iter().map(|start| start.state.effect.fingerprint()).collect();
        for (attempt, Attempt { state, total, .. }) in self.earlier.iter().enumerate() {
            if space.keys.after(Vector::NARROW, space.targets[0], state) == space.targets[0] {
                continue;
            }
            for (side, is_inverse) in [(&total.normal, false), (&total.inverse, true)] {
                let last_run = side.runs().next_back().unwrap_or_default();
                for (&turn, &stride) in steps.turns.iter().flatten().zip(&steps.strides) {
                    let Some(merged) = last_run.iter().find_map(|last| last.merged(turn)) else { continue };
                    let state = if is_inverse { stride.reversed().then(*state) } else { state.then(stride) };
                    if seen.insert(state.effect.fingerprint()) {
                        let total = total.len() - usize::from(merged.quarters() == 0);
                        starts.push(Start { attempt, free_turn: Some((turn, is_inverse)), state, total });
                    }
                }
            }
        }
        starts.sort_by_key(|start| start.total);
        Ok(starts)
    }

    /// The tasks that try every way to come to this total, with at most `longest` more turns.
    fn batches<'s>(
        &self,
        starts: &'s [Start],
        total: usize,
        longest: usize,
        space: &Space,
        radius: usize,
    ) -> Result<Vec<Batch<'s>>, SearchError> {
        let (order, mut batches) = (&space.steps()?.tight_order, Vec::new());
        // Any way to the solved cube can be done on the normal side alone.
        let has_two_sides = self.leg.uses_inverse && !matches!(space.keys, Keys::Exact);
        // The shortest words come first, as they cost the least.
        for alike in starts.chunk_by(|first, second| first.total == second.total).rev() {
            let Some(length) = total.checked_sub(alike[0].total).filter(|&length| length <= longest) else {
                continue;
            };
            for split in Split::all(length, SHORTER_SIDE[usize::from(self.leg.first_stage > 0)])
                .take(if has_two_sides { usize::MAX } else { 1 })
            {
                let for_one = Batch { starts: &alike[..1], split }.lookups(order, radius);
                let size = (LOOKUPS_IN_A_TASK / for_one).clamp(1.0, LOOKUPS_IN_A_TASK) as usize;
                batches.extend(alike.chunks(size).map(|starts| Batch { starts, split }));
            }
        }
        Ok(batches)
    }

    /// The attempt that goes on from `start` with these moves, unless they are too many for the stage.
    fn attempt(&self, start: &Start, moves: Sides) -> Option<Attempt> {
        let state = moves.after(start.state.effect).into();
        let own = match start.free_turn {
            None => moves,
            Some((turn, false)) => Sides::from(Sequence::from_iter([turn])).then(&moves),
            Some((turn, true)) => Sides::from(Sequence::from_iter([turn])).swapped().then(&moves),
        };
        let earlier = &self.earlier[start.attempt];
        let total = earlier.total.clone().then(&own);
        let fits = self.leg.most_turns.is_none_or(|most| own.len() <= most);
        fits.then_some(Attempt { hold: earlier.hold, parent: start.attempt, state, own, total })
    }
}
