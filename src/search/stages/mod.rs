//! A solve in stages: one goal after another, with a short total and a fixed effort.
//!
//! It knows no method. [`plan`] works out which turns each stage may use. [`leg`] then takes many attempts that
//! meet one goal on to the next, those with the least total first, and keeps many again.

mod attempt;
mod budget;
mod leg;
mod plan;

use std::collections::HashSet;

use super::error::SearchError;
use super::problem::{Goal, Proof, Route, Way};
use super::query::{Choice, Query, Routes, StageGoal, ready};
use super::tables::{Claim, Tables};
use crate::host::Job;
use crate::puzzle::{HOLDS, Move, Operator, Pattern, Sequence, Sides};
use crate::watch::Progress;
use attempt::Attempt;
use leg::{LegSearch, Quota};
use plan::Chain;

/// How many attempts are kept from one stage to the next, for each unit of effort.
const KEPT: usize = 8_000;
/// After so many times as many, dead ends count towards those too, so that the search ends.
const DEAD_ENDS: usize = 20;

struct StagedSolution {
    /// The rotation after which the goals hold. The moves are for the cube as it is, without that.
    held: &'static Sequence,
    stages: Vec<Sides>,
}

impl StagedSolution {
    /// Takes stages that were found with the cube `turned` by the scramble, and then `held`.
    fn as_it_is_done(
        mut stages: Vec<Sides>,
        held: &'static Sequence,
        turned: Operator,
        chain: &Chain,
    ) -> Self {
        if chain.own_turns().next().is_none() {
            let renamed =
                |stage: Sides| stage.map(|moves| moves.without(held.operator())).for_scramble(turned);
            return StagedSolution { held, stages: stages.into_iter().map(renamed).collect() };
        }
        // Steps that were asked for keep their names, so the rotation is made first.
        stages[0].normal = held.clone().then(&stages[0].normal);
        let stages = stages.into_iter().map(|stage| stage.for_scramble(turned * held.operator())).collect();
        StagedSolution { held: &HOLDS[0], stages }
    }

    fn keeps_to_the_limits_of(&self, chain: &Chain) -> bool {
        let fits =
            |(moves, stage): (&Sides, &StageGoal)| stage.most_turns.is_none_or(|most| moves.steps() <= most);
        self.stages.iter().zip(&chain.stages).all(fits)
    }
}

/// The engine for a solve in stages, of which there may be just one.
pub fn in_stages<'a>(query: &'a Query, tables: &'a Tables, job: Job<'a>) -> Result<Routes<'a>, SearchError> {
    let problem = &query.problems[0];
    let chain = Chain {
        stages: query.stages.clone(),
        turns: problem.rules.generators.iter().filter_map(|generator| generator.turn).collect(),
        uses_inverse: query.has(Choice::Niss),
        bottoms: query.has(Choice::Any).then(|| query.bottoms.clone()),
        effort: query.effort,
    };
    let route = |StagedSolution { held, stages }| {
        let total = stages.iter().fold(Sides::default(), Sides::then);
        let route = Route::new(Way::Stages(stages), total.steps(), total.joined().operator(), Some(held));
        Route { proof: Proof::None, ..route }
    };
    let solutions = solutions(&chain, problem.scramble, query.wanted().count(), tables, job)?;
    Ok(ready(solutions.into_iter().map(route).collect()))
}

/// Up to `wanted` different solutions, shortest first. The goals are judged as the cube is held after `scramble`.
fn solutions(
    chain: &Chain,
    scramble: Operator,
    wanted: usize,
    tables: &Tables,
    job: Job,
) -> Result<Vec<StagedSolution>, SearchError> {
    let failed_stage = match follow(chain, scramble, wanted, tables, job) {
        // The first stage is searched from the same starts whatever the limits are.
        Err(SearchError::NoStage(stage)) if stage > 1 => stage,
        result => return result,
    };
    // A limit changes which stages are searched as one, and which attempts are kept. So a search without it may
    // yet find a way that keeps to it.
    let mut looser =
        vec![chain.without_limits(|stage| stage + 1 == failed_stage), chain.without_limits(|_| true)];
    looser.dedup();
    for other in &looser {
        let mut solutions = match follow(other, scramble, wanted, tables, job) {
            Err(SearchError::NoStage(_)) => continue,
            result => result?,
        };
        solutions.retain(|solution| solution.keeps_to_the_limits_of(chain));
        if !solutions.is_empty() {
            return Ok(solutions);
        }
    }
    Err(SearchError::NoStage(failed_stage))
}

/// Searches the legs of `chain` one after another.
fn follow(
    chain: &Chain,
    scramble: Operator,
    wanted: usize,
    tables: &Tables,
    job: Job,
) -> Result<Vec<StagedSolution>, SearchError> {
    let turned = scramble.rotation().map_err(|_| SearchError::Unreachable)?.operator();
    let start = turned.inverse() * scramble;
    let goals = plan::goals_so_far(chain, job)?;
    let legs = plan::legs(chain, &goals, tables)?;
    let kept = KEPT.saturating_mul(chain.effort).max(wanted);
    let (bytes, mut claim) = (kept.saturating_mul(legs.len() * Attempt::BYTES), Claim::new(tables));
    if chain.effort > 1 && bytes > tables.room() {
        return Err(SearchError::TooMuchEffort { budget: tables.budget });
    }
    tables.make_room(bytes);
    claim.set(bytes);

    let (mut holds, all_turns) = (holds_of(chain, &goals, turned), chain.all_turns());
    let whole = tables.space(&plan::rules(&goals[goals.len() - 1], &all_turns));
    // Where stages have steps of their own, a state that meets one goal may be a dead end for the next.
    let spaces = Vec::from_iter(legs.iter().map(|leg| tables.space(&leg.rules)));
    let can_start = |leg: usize, state: &Operator| {
        chain.own_turns().next().is_none() || spaces[leg].way_in(state).is_ok()
    };
    holds.retain(|hold| whole.way_in(&start.seen_after(hold.operator())).is_ok());
    if holds.is_empty() {
        return Err(SearchError::Unreachable);
    }
    holds.retain(|hold| can_start(0, &start.seen_after(hold.operator())));
    if holds.is_empty() {
        return Err(SearchError::DeadEnd(1));
    }
    let first =
        |(number, hold): (usize, &&Sequence)| Attempt::first(number, start.seen_after(hold.operator()));
    let mut levels: Vec<Vec<Attempt>> = vec![holds.iter().enumerate().map(first).collect()];
    for (number, leg) in legs.iter().enumerate() {
        job.report(Progress::Working { what: "solving in stages", done: number as f64 / legs.len() as f64 });
        let search = LegSearch { leg, effort: chain.effort, earlier: &levels[number], tables, job };
        let mut states = HashSet::new();
        let mut solutions = HashSet::new();
        let attempts = if number + 1 < legs.len() {
            let goes_on = |attempt: &Attempt| can_start(number + 1, &attempt.state.effect);
            let is_new = &mut |attempt: &Attempt| {
                states.insert(attempt.state.effect.fingerprint())
                    && (goes_on(attempt) || states.len() / kept >= DEAD_ENDS)
            };
            let mut attempts = search.run(Quota { needed: 1, wanted: kept }, is_new)?;
            attempts.retain(goes_on);
            attempts
        } else {
            let as_done = |attempt: &Attempt| attempt.total.joined().without(holds[attempt.hold].operator());
            let is_new = &mut |attempt: &Attempt| solutions.insert(as_done(attempt).sorted());
            search.run(Quota { needed: wanted, wanted }, is_new)?
        };
        if attempts.is_empty() {
            let had_dead_ends = !states.is_empty();
            return Err(if had_dead_ends {
                SearchError::DeadEnd(leg.first_stage + 2)
            } else {
                SearchError::NoStage(leg.first_stage + 1)
            });
        }
        levels.push(attempts);
    }

    let mut finished: Vec<&Attempt> = levels[legs.len()].iter().collect();
    finished.sort_by_cached_key(|attempt| attempt.total.joined().len());
    let solution = |last: &Attempt| {
        let mut attempt = last;
        let mut stages = Vec::new();
        for (leg, earlier) in legs.iter().zip(&levels).rev() {
            let Attempt { own, parent, .. } = attempt;
            stages.splice(..0, leg.cut(own));
            attempt = &earlier[*parent];
        }
        let held = holds[attempt.hold];
        let mut state = start.seen_after(held.operator());
        for (stage, goal) in stages.iter_mut().zip(&goals) {
            state = stage.after(state);
            if !tables.space(&plan::rules(goal, &all_turns)).is_met_by(&state) {
                return Err(SearchError::Wrong);
            }
        }
        Ok(StagedSolution::as_it_is_done(stages, held, turned, chain))
    };
    finished.into_iter().take(wanted).map(solution).collect()
}

/// The ways to hold the cube that are worth trying, after a scramble that has `turned` it.
fn holds_of(chain: &Chain, goals: &[Goal], turned: Operator) -> Vec<&'static Sequence> {
    let Some(bottoms) = &chain.bottoms else { return vec![&HOLDS[0]] };
    let group = |turns: &Vec<Move>| {
        Goal::Within(Pattern::blank(), Some(turns.iter().map(|turn| turn.operator()).collect()))
    };
    // Two holds that the goals do not tell apart may still differ in the steps of a stage.
    let telling = Vec::from_iter(goals.iter().cloned().chain(chain.own_turns().map(group)));
    Goal::holds(&telling, &|hold| bottoms.contains(&(turned * hold).bottom()))
}
