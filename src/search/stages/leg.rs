//! One search of a staged solve: from many attempts to the next goal, by the total of their turns.

use std::ops::ControlFlow::{Break, Continue};

use super::attempt::{Attempt, Start};
use super::budget::{Batch, LONGEST, WorkBudget};
use super::plan::Leg;
use crate::group::Keys;
use crate::host::{Job, Task};
use crate::puzzle::Sides;
use crate::search::both_sides::{BothSides, Split, sides_of};
use crate::search::error::SearchError;
use crate::search::general::PruningTable;
use crate::search::problem::Space;
use crate::search::quick;
use crate::search::tables::{Lease, Tables};

/// The most turns on the shorter side of a stage that uses both: in the first stage, and in later ones.
const SHORTER_SIDE: [usize; 2] = [2, 1];
/// Where a stage is too long to search, so many attempts are finished by the quick solver, for each unit of effort.
const QUICK_FINISHES: usize = 8;

/// How many attempts to look for.
#[derive(Clone, Copy)]
pub struct Quota {
    /// The search works harder until it has so many.
    pub needed: usize,
    /// It stops once it has about so many.
    pub wanted: usize,
}

/// The attempts that have met the goal so far.
struct Haul<'a> {
    attempts: Vec<Attempt>,
    quota: Quota,
    is_new: &'a mut dyn FnMut(&Attempt) -> bool,
}

impl Haul<'_> {
    fn add(&mut self, found: impl IntoIterator<Item = Attempt>) {
        self.attempts.extend(found.into_iter().filter(&mut *self.is_new));
    }

    fn is_short(&self) -> bool {
        self.attempts.len() < self.quota.needed
    }

    fn is_full(&self) -> bool {
        self.attempts.len() >= self.quota.wanted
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
    /// Attempts that meet the goal, those with the least totals. `is_new` tells which to keep.
    pub fn run(
        &self,
        quota: Quota,
        is_new: &mut dyn FnMut(&Attempt) -> bool,
    ) -> Result<Vec<Attempt>, SearchError> {
        let space = self.tables.space(&self.leg.rules);
        let (steps, mut haul) = (space.steps()?, Haul { attempts: Vec::new(), quota, is_new });
        let starts = Start::all_after(self.earlier, &space, steps);
        let mut budget = WorkBudget::new(&steps.tight_order, self.effort);
        self.try_each_total(&starts, &mut budget, &mut haul)?;
        if haul.is_short() && budget.has_run_out {
            self.finish_quickly(&starts, &mut haul)?;
        }
        Ok(haul.attempts)
    }

    /// Tries the least total first, and goes on until the haul is full or the budget has run out.
    fn try_each_total(
        &self,
        starts: &[Start],
        budget: &mut WorkBudget,
        haul: &mut Haul,
    ) -> Result<(), SearchError> {
        let space = self.tables.space(&self.leg.rules);
        let (order, mut table) = (&space.steps()?.tight_order, <Lease>::new(self.tables, &space, self.job)?);
        for total in starts[0].total..=starts[starts.len() - 1].total + self.longest() {
            let mut batches = self.batches(starts, total, &space, budget);
            budget.pay_for(&mut batches, haul.is_short());
            let lookups = |radius: usize| batches.iter().map(|batch| batch.lookups(order, radius)).sum();
            let deepest = batches.iter().map(|batch| batch.split.longer).max().unwrap_or(0);
            table.grow_for(&lookups, deepest, self.job)?;
            self.try_batches(&batches, &space, &table, haul)?;
            if haul.is_full() || budget.has_run_out {
                break;
            }
        }
        Ok(())
    }

    /// The tasks that try every way to come to this total.
    fn batches<'s>(
        &self,
        starts: &'s [Start],
        total: usize,
        space: &Space,
        budget: &WorkBudget,
    ) -> Vec<Batch<'s>> {
        // Any way to the solved cube can be done on the normal side alone.
        let has_two_sides = self.leg.uses_inverse && !matches!(space.keys, Keys::Exact);
        let shorter_side = SHORTER_SIDE[usize::from(self.leg.first_stage > 0)];
        let mut batches = Vec::new();
        // The shortest words come first, as they cost the least.
        for alike in starts.chunk_by(|first, second| first.total == second.total).rev() {
            if let Some(length) = total.checked_sub(alike[0].total).filter(|&length| length <= self.longest())
            {
                let splits =
                    Split::all(length, shorter_side).take(if has_two_sides { usize::MAX } else { 1 });
                batches.extend(splits.flat_map(|split| budget.batches(alike, split)));
            }
        }
        batches
    }

    /// Shares the batches among the cores, and takes what they find in their order, until the haul is full.
    fn try_batches(
        &self,
        batches: &[Batch],
        space: &Space,
        table: &PruningTable,
        haul: &mut Haul,
    ) -> Result<(), SearchError> {
        let (steps, wanted) = (space.steps()?, haul.quota.wanted);
        let work = |task: &Task| -> Result<Vec<Attempt>, SearchError> {
            let (Batch { starts, split }, mut found) = (&batches[task.number], Vec::new());
            let should_stop = || task.is_cancelled() || self.job.check().is_err();
            let states = starts.iter().map(|start| start.state);
            let _ = BothSides::new(space, table, &should_stop)?.run(states, *split, &mut |place, words| {
                found.extend(self.attempt(&starts[place], sides_of(steps, words)));
                if found.len() < wanted { Continue(()) } else { Break(()) }
            });
            self.job.check()?;
            Ok(found)
        };
        let ended = self.job.threads().in_order(0..batches.len(), work, |found| {
            match found.map(|found| haul.add(found)) {
                Ok(()) if !haul.is_full() => Continue(()),
                result => Break(result),
            }
        });
        ended.break_value().unwrap_or(Ok(()))
    }

    /// Has the quick solver finish a few of the best starts, for a stage that is too long to search.
    fn finish_quickly(&self, starts: &[Start], haul: &mut Haul) -> Result<(), SearchError> {
        let rules = &self.leg.rules;
        for start in starts.iter().take(haul.quota.needed.max(QUICK_FINISHES * self.effort)) {
            let (solution, _) = quick::solve(rules, &start.state.effect, self.tables, self.job)?;
            haul.add(self.attempt(start, rules.turns(&solution).into()));
        }
        Ok(())
    }

    /// The most turns that are tried from a start.
    fn longest(&self) -> usize {
        self.leg.most_turns.map_or(LONGEST, |most| most.min(LONGEST))
    }

    /// The attempt that goes on from `start` with these moves, unless they are too many for the stage.
    fn attempt(&self, start: &Start, moves: Sides) -> Option<Attempt> {
        let attempt = start.then(moves, self.earlier);
        self.leg.most_turns.is_none_or(|most| attempt.own.len() <= most).then_some(attempt)
    }
}
