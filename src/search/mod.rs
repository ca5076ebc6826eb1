//! Finding moves for an effect: at once, or provably the fewest.

mod ball;
mod index;
mod optimal;
mod pages;
mod parallel;
#[cfg(test)]
mod tests;
mod two_phase;
mod word_tree;

use std::path::PathBuf;

use crate::puzzle::{Move, Operator, Sequence};
use crate::watch::{Halt, Progress, Unwatched, Watcher};
use ball::Ball;
use optimal::{Ends, Optimal};
use two_phase::Standby;
pub use word_tree::{Step, TooManySteps};

/// Up to this many turns, `solve` gives the fewest: looking costs less than the two-phase search.
const FEW_TURNS: usize = 7;
/// Up to this many turns, `shortest` needs no pruning table.
const WITHOUT_TABLES: usize = 10;

/// What a search that was stopped had proved.
#[derive(Debug)]
pub struct Unfinished {
    pub cause: Halt,
    /// Every shorter length is ruled out.
    pub at_least: usize,
    pub best_known: Option<Sequence>,
}

/// Why there is no answer over some generators.
#[derive(Debug)]
pub enum NoAnswer {
    Stopped(Unfinished),
    TooManySteps(TooManySteps),
}

/// The searches, and the tables that they keep between statements.
#[derive(Default)]
pub struct Solver {
    face_ball: Option<Ball>,
    other_ball: Option<Ball>,
    optimal: Option<Optimal>,
    cache_folder: Option<PathBuf>,
}

impl Solver {
    /// Keeps pruning tables in this folder between runs.
    pub fn cache_in(&mut self, folder: Option<PathBuf>) {
        (self.cache_folder, self.optimal) = (folder, None);
    }

    pub fn tend_cache(&mut self, waits: bool, watcher: &dyn Watcher) {
        self.optimal.iter_mut().for_each(|optimal| optimal.cache.tend(waits, watcher));
    }

    /// At most 21 face turns equal to `target`, which face turns must reach.
    pub fn quick(&mut self, target: Operator) -> Option<Sequence> {
        let few = (0..=FEW_TURNS).find_map(|length| self.turns(target, length, &Unwatched).ok().flatten());
        few.or_else(|| two_phase::turns(target, two_phase::PROMISED))
    }

    /// The fewest face turns equal to `target`, which face turns must reach.
    pub fn shortest(&mut self, target: Operator, watcher: &dyn Watcher) -> Result<Sequence, Unfinished> {
        let mut standby = None;
        let found = deepen(watcher, |length| {
            if length > WITHOUT_TABLES {
                standby.get_or_insert_with(|| Standby::start(target));
            }
            self.turns(target, length, watcher)
        });
        found.map_err(|unfinished| {
            let best_known = standby.unwrap_or_else(|| Standby::start(target)).best();
            Unfinished { best_known, ..unfinished }
        })
    }

    /// The fewest powers of `generators` equal to `target`, which must be in their group.
    pub fn shortest_in(
        &mut self,
        target: Operator,
        generators: &[Operator],
        watcher: &dyn Watcher,
    ) -> Result<Vec<Step>, NoAnswer> {
        let ball = match self.other_ball.take() {
            Some(ball) if ball.generators() == generators => ball,
            _ => Ball::new(generators).map_err(NoAnswer::TooManySteps)?,
        };
        let ball = self.other_ball.insert(ball);
        let found = deepen(watcher, |length| {
            if let Some(optimal) = self.optimal.as_mut().filter(|_| ball.is_large()) {
                optimal.release_large_table();
            }
            ball.find(target, length, watcher)
        });
        found.map_err(NoAnswer::Stopped)
    }

    /// `length` face turns equal to `target`, once every shorter length has been tried.
    fn turns(
        &mut self,
        target: Operator,
        length: usize,
        watcher: &dyn Watcher,
    ) -> Result<Option<Sequence>, Halt> {
        let faces = || Move::face_turns().filter(|turn| turn.quarters() == 1);
        let ball = self.face_ball.get_or_insert_with(|| {
            Ball::new(&faces().map(Move::operator).collect::<Vec<_>>()).expect("18 steps are few")
        });
        if length <= WITHOUT_TABLES {
            let turn = |step: Step| faces().nth(step.generator).map(|face| face.power(step.power.into()));
            let steps = ball.find(target, length, watcher)?;
            return Ok(steps.map(|steps| steps.into_iter().filter_map(turn).collect()));
        }
        // The two kinds of table share one memory budget.
        self.other_ball = None;
        let optimal = self.optimal.get_or_insert_with(|| Optimal::new(self.cache_folder.clone()));
        let Some(Ends { first, middle, last }) = optimal.ends(target, length, ball, watcher)? else {
            return Ok(None);
        };
        // Two turns fewer take a 180th of the time, so finding them again is cheaper than keeping paths.
        let between = self.turns(middle, length - 2, watcher)?;
        Ok(between.map(|between| [&[first], between.moves(), &[last]].concat().into_iter().collect()))
    }
}

/// Tries each length in turn.
fn deepen<T>(
    watcher: &dyn Watcher,
    mut find: impl FnMut(usize) -> Result<Option<T>, Halt>,
) -> Result<T, Unfinished> {
    let mut length = 0;
    loop {
        watcher.report(Progress::Searching { length });
        match find(length) {
            Ok(Some(found)) => return Ok(found),
            Ok(None) => length += 1,
            Err(cause) => return Err(Unfinished { cause, at_least: length, best_known: None }),
        }
    }
}
