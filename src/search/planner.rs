//! Tries each length in turn, with the engine and the tables that cost least for it.
//!
//! Every engine gives the same words in the same order, so the choice may depend on what is cached.

use std::ops::ControlFlow::Break;
use std::time::{Duration, Instant};

use super::ball::Ball;
use super::optimal::Oracle;
use super::pass::{ORACLE_HELPS, Pass, Tally};
use super::space::Space;
use super::steps::{Order, Steps};
use super::tree::{Node, TASK, Tree};
use super::{SearchError, Solution, Solver, Wanted};
use crate::group::Keys;
use crate::puzzle::Operator;
use crate::text::megabytes;
use crate::watch::{Progress, Watcher};

/// Past this many face turns, the whole cube's tables are worth building.
const ORACLE_PAYS: usize = 12;
/// Less work than this is over before its progress could be read.
const QUIET: f64 = 1e5;

/// A length that will take this many seconds gets a note.
const LONG: f64 = 10.0;

/// One search.
pub struct Planner<'a> {
    pub solver: &'a mut Solver,
    pub watcher: &'a dyn Watcher,
    pub wanted: Wanted,
    pub sink: &'a mut dyn FnMut(Solution),
}

impl Planner<'_> {
    /// Gives the solutions of at most `longest` steps to the sink. The goal must be within reach.
    pub fn run(mut self, space: &mut Space, start: Operator, longest: usize) -> Result<(), SearchError> {
        let roots: Vec<Operator> =
            space.rules.openings.iter().map(|&opening| space.keys.of(start * opening)).collect();
        let (roots, count) =
            (&roots, if let Wanted::Shortest(count) | Wanted::Top(count) = self.wanted { count } else { 1 });
        let (mut front, mut still_wanted) = (Tree::new(roots.iter().copied().map(Node::root)), count);
        let mut latest = (Duration::ZERO, 0);
        for length in 0..=longest {
            let uses_oracle =
                self.prepare(space, &mut front, length).map_err(|error| error.at_length(length))?;
            let (steps, ball) = (space.steps()?, space.ball.as_ref().expect("it was prepared"));
            let pass = Pass {
                space,
                steps,
                graph: space.graph(steps, self.order(steps)?),
                ball,
                oracle: self.solver.oracle.as_ref().filter(|_| uses_oracle),
                start,
                roots,
                is_beyond_shortest: still_wanted < count,
                is_for_one: self.wanted == Wanted::First,
                watcher: self.watcher,
            };
            // The same tables take as much longer as there are more words, and a larger one saves about a step.
            let tables = pass.oracle.map_or(ball.radius(), Oracle::bytes);
            let growth = if tables == latest.1 {
                pass.graph.order.words(length) / pass.graph.order.words(length.saturating_sub(1)).max(1.0)
            } else {
                2.0
            };
            self.forecast(length, latest.0.as_secs_f64() * growth, pass.oracle);
            let begun = Instant::now();
            let mut tally = Tally { sink: self.sink, still_wanted, could_go_on: false };
            if let Break(Some(error)) = pass.search(&front, &|root| (root, Vec::new()), length, &mut tally) {
                return Err(error.at_length(length));
            }
            latest = (begun.elapsed(), tables);
            still_wanted = tally.still_wanted;
            let has_ended = !matches!(self.wanted, Wanted::Top(_)) || !tally.could_go_on;
            if still_wanted == 0 || still_wanted < count && has_ended {
                break;
            }
        }
        Ok(())
    }

    fn forecast(&self, length: usize, seconds: f64, oracle: Option<&Oracle>) {
        let units = [("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0), ("seconds", 1.0)];
        if let Some((unit, size)) = units.into_iter().find(|(_, size)| seconds >= LONG.max(2.0 * size)) {
            let (time, budget) = (seconds / size, megabytes(self.solver.budget));
            let advice = if oracle.is_some_and(Oracle::has_largest_table) {
                "no larger `--memory` would shorten it".to_owned()
            } else {
                format!("the tables have {budget} MB, and `--memory` allows more")
            };
            let note = format!("depth {length} will take up to about {time:.0} {unit}; {advice}");
            self.watcher.report(Progress::Note(note));
        }
    }

    fn order<'s>(&self, steps: &'s Steps) -> Result<&'s Order, SearchError> {
        if self.wanted == Wanted::First { Ok(&steps.tight) } else { steps.distinct() }
    }

    /// Makes the tables for this length ready, and says whether they include the oracle.
    fn prepare(&mut self, space: &mut Space, front: &mut Tree, length: usize) -> Result<bool, SearchError> {
        self.watcher.check()?;
        let mut ball = space.take_ball()?;
        let prepared = self.prepare_with(space, &mut ball, front, length);
        space.ball = Some(ball);
        prepared
    }

    fn prepare_with(
        &mut self,
        space: &Space,
        ball: &mut Ball,
        front: &mut Tree,
        length: usize,
    ) -> Result<bool, SearchError> {
        let steps = space.steps()?;
        let (order, table_graph) = (self.order(steps)?, space.graph(steps, &steps.tight));
        let is_whole_cube =
            matches!(space.keys, Keys::Exact) && !space.rules.counts_quarters && steps.are_the_face_turns();
        let threshold = if self.solver.oracle.is_some() { ORACLE_HELPS } else { ORACLE_PAYS };
        let uses_oracle =
            is_whole_cube && length > threshold && self.solver.ready_oracle(length, ball, self.watcher)?;
        let walked = if uses_oracle { ORACLE_HELPS } else { length };

        let work = |radius: usize| front.layer(0).len() as f64 * order.words(walked.saturating_sub(radius));
        let work =
            self.solver.grow(ball, table_graph, walked, &work, (front.bytes(), uses_oracle), self.watcher)?;
        if uses_oracle || work > QUIET || length > 2 * ORACLE_PAYS {
            self.watcher.report(Progress::Searching { length });
        }

        // The front gives the threads their tasks. Where many words have one effect, it also spares the twins.
        let merges = self.wanted == Wanted::First && ball.has_many_twins() && work > 10.0 * QUIET;
        if merges && !front.merges_twins() {
            front.merge_twins()?;
        }
        let deepest = if uses_oracle { 2 } else { ball.unseen(length) };
        while front.depth() < deepest {
            let (nodes, tasks) =
                (front.nodes.len() + front.children(order), front.layer(front.depth()).len() as f64);
            let fits = nodes <= Tree::MAX_NODES
                && nodes * Tree::NODE_BYTES <= self.solver.room_beside(ball.bytes(), uses_oracle);
            if !(uses_oracle || fits && (merges || tasks < (work / TASK).min(2000.0) && nodes < 1 << 17)) {
                break;
            }
            self.solver.make_room(ball.bytes() + nodes * Tree::NODE_BYTES);
            front.grow(space.graph(steps, order), &space.targets, self.watcher)?;
        }
        Ok(uses_oracle)
    }
}
