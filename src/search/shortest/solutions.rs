//! The iterator of a search's answers.

use std::collections::VecDeque;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::forecast::{Forecast, announce};
use super::pass::Workload;
use super::passes::{Passes, passes};
use super::search::Harvest;
use crate::host::{Job, Task};
use crate::puzzle::Permutation;
use crate::search::error::SearchError;
use crate::search::problem::{Rules, Solution, with_coding};
use crate::search::query::Wanted;
use crate::search::tables::Tables;

/// The answers of one search, shortest first, each checked by composing it. An error is the last item.
///
/// Nothing runs between two calls of `next`. So the caller may drop the search at any point, or run other
/// searches with the same tables before it asks for more.
pub struct Solutions<'a> {
    passes: Box<dyn Passes + 'a>,
    wanted: Wanted,
    tables: &'a Tables,
    job: Job<'a>,
    longest: usize,
    /// For even lengths and for odd ones, whether they need a search.
    possible_parities: [bool; 2],
    /// The length that is being searched, or that is next.
    length: usize,
    current: Option<CurrentPass>,
    known: Box<dyn Fn(usize) -> Option<Solution> + 'a>,
    /// How many solutions have been found, counting those that are still in `ready`.
    found: usize,
    ready: VecDeque<Result<Solution, SearchError>>,
    skips_shorter_answers: bool,
    has_ended: bool,
    could_go_on: bool,
}

/// A pass, and how far it has come.
struct CurrentPass {
    workload: Workload,
    next_task: usize,
    forecast: Forecast,
    /// Some word was given up only because it needs more steps, so there may be longer answers.
    could_go_on: bool,
}

impl<'a> Solutions<'a> {
    /// Fails at once if no steps take `start` into the goal.
    pub fn new<P: Permutation>(
        rules: &Rules<P>,
        start: &P,
        wanted: Wanted,
        tables: &'a Tables,
        job: Job<'a>,
    ) -> Result<Solutions<'a>, SearchError> {
        let space = tables.space(rules);
        Ok(Solutions {
            passes: with_coding!(space: P => passes(space.clone(), start, wanted, tables, job))?,
            wanted,
            tables,
            job,
            longest: usize::MAX,
            possible_parities: space.possible_parities(start, space.steps()?),
            length: 0,
            current: None,
            known: Box::new(|_| None),
            found: 0,
            ready: VecDeque::new(),
            skips_shorter_answers: false,
            has_ended: false,
            could_go_on: true,
        })
    }

    /// Ends the search after the answers of this many steps.
    pub fn at_most(self, longest: usize) -> Solutions<'a> {
        Solutions { longest, ..self }
    }

    /// Where one answer is enough, a length is not searched if `known` has an answer of that length.
    pub fn knowing(self, known: impl Fn(usize) -> Option<Solution> + 'a) -> Solutions<'a> {
        if self.wanted == Wanted::First { Solutions { known: Box::new(known), ..self } } else { self }
    }

    /// Gives the answers of just this many steps, for a caller that has had the shorter ones.
    pub fn of_length(self, length: usize) -> Solutions<'a> {
        Solutions { length, longest: length, skips_shorter_answers: true, ..self }
    }

    /// Whether the latest length that was searched to its end leaves room for longer answers.
    pub fn could_go_on(&self) -> bool {
        self.could_go_on
    }

    /// Searches on until some answers are ready, or the current length is done.
    fn advance(&mut self) -> Result<(), SearchError> {
        if self.current.is_none()
            && let Some(solution) = (self.known)(self.length)
        {
            self.ready.push_back(verified(&*self.passes, solution));
            self.has_ended = true;
            return Ok(());
        }
        if !self.possible_parities[self.length % 2] {
            self.has_ended = self.length == self.longest;
            self.length += 1;
            return Ok(());
        }
        let mut current = match self.current.take() {
            Some(current) => current,
            None => self.begin_length()?,
        };
        self.run_round(&mut current)?;
        if self.found == self.wanted.count() {
            self.has_ended = true;
        } else if current.next_task < current.workload.tasks {
            self.current = Some(current);
        } else {
            self.could_go_on = current.could_go_on;
            let wants_longer = matches!(self.wanted, Wanted::Top(_)) && self.could_go_on;
            self.has_ended = self.length == self.longest || self.found > 0 && !wants_longer;
            self.length += 1;
        }
        Ok(())
    }

    fn begin_length(&mut self) -> Result<CurrentPass, SearchError> {
        self.job.check()?;
        let workload = self.passes.begin(self.length, self.skips_shorter_answers || self.found > 0)?;
        Ok(CurrentPass { workload, next_task: 0, forecast: Forecast::default(), could_go_on: false })
    }

    /// Runs tasks on all cores. Once one has an answer, those that have started are finished, and the rest
    /// wait until the caller wants more.
    fn run_round(&mut self, current: &mut CurrentPass) -> Result<(), SearchError> {
        let (passes, job, workload) = (&*self.passes, self.job, current.workload);
        let still_wanted = self.wanted.count() - self.found;
        let end_of_round = current.next_task + workload.tasks_in_a_round;
        let has_answers = AtomicBool::new(false);
        let work = |task: &Task| {
            let should_stop = || task.is_cancelled() || job.check().is_err();
            let mut harvest = Harvest::new(still_wanted, &should_stop);
            let ended = passes.run(task.number, &mut harvest);
            if !harvest.solutions.is_empty() {
                has_answers.store(true, Relaxed);
            }
            if harvest.is_full() {
                task.cancel_later_ones();
            } else if has_answers.load(Relaxed) && task.number + 1 >= end_of_round {
                task.postpone_the_rest();
            }
            (harvest.solutions, harvest.could_go_on, ended)
        };
        let (tasks, mut timed_until) = (current.next_task..workload.tasks, job.now());
        let ended = job.threads().in_order(tasks, work, |(solutions, could_go_on, ended)| {
            current.next_task += 1;
            current.could_go_on |= could_go_on;
            for solution in solutions {
                match verified(passes, solution) {
                    Ok(solution) => self.ready.push_back(Ok(solution)),
                    Err(error) => return Break(Err(error)),
                }
                self.found += 1;
                if self.found == self.wanted.count() {
                    return Break(Ok(()));
                }
            }
            // A task that was stopped has gaps after what it found, so no later task's answers may follow.
            if let Err(halt) = ended.and_then(|()| job.check()) {
                return Break(Err(halt.into()));
            }
            let since = std::mem::replace(&mut timed_until, job.now());
            let done = current.next_task as f64 / workload.tasks as f64;
            if let Some(seconds) = current.forecast.update(timed_until.saturating_sub(since), done) {
                announce(self.length, seconds, workload, self.tables, job);
            }
            Continue(())
        });
        ended.break_value().unwrap_or(Ok(()))
    }
}

fn verified(passes: &dyn Passes, solution: Solution) -> Result<Solution, SearchError> {
    if passes.verifies(&solution) { Ok(solution) } else { Err(SearchError::Wrong) }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Solution, SearchError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            if let Err(error) = self.advance() {
                self.ready.push_back(Err(error.at_length(self.length)));
                self.has_ended = true;
            }
        }
        self.ready.pop_front()
    }
}
