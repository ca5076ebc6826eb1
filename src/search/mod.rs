//! Finding moves: from a start, by some steps, into a goal.
//!
//! A goal is a subgroup, and a search moves among its cosets. `planner` tries each length with the
//! engine that suits it, and hands answers to a sink. `quick` gives up proof for speed.

mod ball;
mod cache;
mod census;
mod optimal;
mod pages;
mod pass;
mod planner;
mod problem;
mod quick;
mod sifting;
mod space;
mod steps;
#[cfg(test)]
mod tests;
mod tree;
mod two_phase;
mod walk;

use std::path::PathBuf;

use crate::group::Group;
use crate::puzzle::{Move, Operator, Sequence};
use crate::text::megabytes;
use crate::watch::{Halt, Unwatched, Watcher};
use ball::Ball;
use cache::Cache;
pub use census::Census;
use optimal::Oracle;
use planner::Planner;
pub use problem::{Generator, Goal, Rules, Solution, Step, Wanted};
pub use quick::Proof;
use space::Space;
pub use steps::MAX_STEPS;
use tree::Graph;
use two_phase::Phases;

/// The bytes that all tables together may take, unless the user says otherwise.
const DEFAULT_BUDGET: usize = 512_000_000;
/// How many goals keep their tables, however small those are.
const MAX_SPACES: usize = 32;
/// Up to this many turns, `solve` gives the fewest: looking costs less than the two-phase search.
const FEW_TURNS: usize = 7;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum SearchError {
    #[error("these steps cannot reach the goal")]
    Unreachable,
    /// Every length below `at_least` is ruled out, or has had its answers.
    #[error("{cause}")]
    Stopped { cause: Halt, at_least: usize },
    #[error("these generators have too many different powers: the limit is 65,536")]
    TooManySteps,
    #[error("these generators have too many different powers for `all` or `top`: the limit is 1,448")]
    TooManyToList,
    #[error(
        "neither this goal nor these generators' group is near a pattern of stickers, and their cosets are too many to list: the limit is 524,288"
    )]
    TooManyCosets,
    #[error("there are {states} states, which at two bits each do not fit in {} MB", megabytes(*.budget))]
    TooManyStates { states: u128, budget: usize },
    #[error("the search gave moves that do not have this effect, which is a bug in cube")]
    Wrong,
}

impl From<Halt> for SearchError {
    fn from(cause: Halt) -> SearchError {
        SearchError::Stopped { cause, at_least: 0 }
    }
}

impl SearchError {
    fn at_length(self, at_least: usize) -> SearchError {
        if let SearchError::Stopped { cause, .. } = self {
            SearchError::Stopped { cause, at_least }
        } else {
            self
        }
    }
}

/// The searches, and the tables that they keep between statements.
pub struct Solver {
    /// The latest last. The one that is being searched is taken out.
    spaces: Vec<Space>,
    oracle: Option<Oracle>,
    phases: Option<Phases>,
    cache: Cache,
    pub budget: usize,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver {
            spaces: Vec::new(),
            oracle: None,
            phases: None,
            cache: Cache::new(None),
            budget: DEFAULT_BUDGET,
        }
    }
}

impl Solver {
    /// Keeps the tables that are slow to build in this folder between runs.
    pub fn cache_in(&mut self, folder: Option<PathBuf>) {
        self.cache = Cache::new(folder);
    }

    pub fn tend_cache(&mut self, waits: bool, watcher: &dyn Watcher) {
        self.cache.tend(waits, watcher);
    }

    /// Fails at once if no steps take `start` into the goal.
    pub fn check_reach(&mut self, rules: &Rules, start: Operator) -> Result<(), SearchError> {
        self.with_space(rules, |_, space| space.way_in(start).map(drop))
    }

    /// Hands the wanted solutions to `sink` as they are found, each checked by composing it.
    pub fn shortest(
        &mut self,
        rules: &Rules,
        start: Operator,
        wanted: Wanted,
        watcher: &dyn Watcher,
        sink: &mut dyn FnMut(Solution),
    ) -> Result<(), SearchError> {
        self.with_space(rules, |solver, space| {
            space.way_in(start)?;
            solver.plan(space, start, wanted, usize::MAX, watcher, sink)
        })
    }

    /// Face turns equal to `target`, which face turns must reach: the fewest if they are few, and else about 20.
    pub fn few_turns(&mut self, target: Operator) -> Result<Sequence, SearchError> {
        let (rules, mut found) = (Rules::new(Goal::solved(), Generator::faces()), None);
        let turn = |step: &Step| {
            rules.generators[step.generator].turn.map(|turn: Move| turn.power(step.power.into()))
        };
        let sink = &mut |solution: Solution| found = Some(solution.steps.iter().filter_map(turn).collect());
        self.with_space(&rules, |solver, space| {
            solver.plan(space, target.inverse(), Wanted::First, FEW_TURNS, &Unwatched, sink)
        })?;
        found.map_or_else(|| self.face_turns(target), Ok)
    }

    /// How many states lie at each distance from the goal.
    pub fn census(&mut self, rules: &Rules, watcher: &dyn Watcher) -> Result<Census, SearchError> {
        self.with_space(rules, |solver, space| {
            space.ball = None;
            let tower = space.tower(0).ok_or(SearchError::TooManyCosets)?;
            let index = census::Index::new(tower, &space.keys);
            if index.bytes() > solver.budget as u128 {
                return Err(SearchError::TooManyStates { states: tower.cosets(), budget: solver.budget });
            }
            solver.make_room(index.bytes() as usize);
            Ok(index.census(space.steps()?, watcher)?)
        })
    }

    /// Those that the steps reach.
    pub fn states_that_meet(&mut self, rules: &Rules) -> Result<Group, SearchError> {
        self.with_space(rules, |_, space| space.common())
    }

    fn plan(
        &mut self,
        space: &mut Space,
        start: Operator,
        wanted: Wanted,
        longest: usize,
        watcher: &dyn Watcher,
        sink: &mut dyn FnMut(Solution),
    ) -> Result<(), SearchError> {
        Planner { solver: self, watcher, wanted, sink }.run(space, start, longest)
    }

    fn with_space<T>(&mut self, rules: &Rules, work: impl FnOnce(&mut Solver, &mut Space) -> T) -> T {
        let known = self.spaces.iter().rposition(|space| space.rules == *rules);
        let mut space = known.map_or_else(|| Space::new(rules.clone()), |place| self.spaces.remove(place));
        let result = work(self, &mut space);
        self.spaces.drain(..self.spaces.len().saturating_sub(MAX_SPACES - 1));
        self.spaces.push(space);
        result
    }

    /// Grows a ball once the lookups that this would have saved come to what it costs, and counts those to come.
    ///
    /// `work` gives them for a radius. `beside` is the bytes that must stay too, and whether the oracle must.
    fn grow(
        &mut self,
        ball: &mut Ball,
        graph: Graph,
        most: usize,
        work: &dyn Fn(usize) -> f64,
        (beside, keeps_oracle): (usize, bool),
        watcher: &dyn Watcher,
    ) -> Result<f64, Halt> {
        while ball.radius() < most
            && let Some(growth) = ball.growth(graph, self.room_beside(ball.bytes() + beside, keeps_oracle))
            && growth.work <= ball.spent + work(ball.radius())
        {
            self.make_room(ball.bytes() + beside + growth.bytes);
            ball.grow(&growth, graph, watcher)?;
            ball.spent = 0.0;
        }
        ball.spent += work(ball.radius());
        Ok(work(ball.radius()))
    }

    /// The bytes that a search can get beside those that it has, if other tables give way.
    fn room_beside(&self, bytes: usize, keeps_oracle: bool) -> usize {
        self.budget.saturating_sub(
            bytes + self.oracle.iter().filter(|_| keeps_oracle).map(Oracle::bytes).sum::<usize>(),
        )
    }

    /// Drops other searches' tables, the oldest first, until `bytes` fit beside the rest.
    fn make_room(&mut self, bytes: usize) {
        let balls =
            |spaces: &[Space]| spaces.iter().flat_map(|space| &space.ball).map(Ball::bytes).sum::<usize>();
        for oldest in 0..self.spaces.len() {
            if bytes + balls(&self.spaces) + self.oracle.as_ref().map_or(0, Oracle::bytes) > self.budget {
                self.spaces[oldest].ball = None;
            }
        }
        self.oracle.take_if(|oracle| bytes + oracle.bytes() > self.budget);
    }

    /// Gives the oracle the tables for this length, and says whether the budget allows any.
    fn ready_oracle(&mut self, length: usize, ball: &mut Ball, watcher: &dyn Watcher) -> Result<bool, Halt> {
        let Some(plan) = optimal::Plan::new(length, self.budget, self.oracle.as_ref(), &self.cache) else {
            return Ok(false);
        };
        let mut oracle = self.oracle.take().map_or_else(Oracle::new, Ok)?;
        let bytes = plan.bytes() as usize;
        while ball.bytes() + bytes > self.budget && ball.shrink() {}
        self.make_room(ball.bytes() + bytes);
        let readied = oracle.obtain(&plan, &mut self.cache, watcher);
        self.oracle = Some(oracle);
        readied.map(|()| true)
    }
}
