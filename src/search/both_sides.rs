//! Words that are done partly on the inverse of the scramble, which cubers call NISS.
//!
//! Moves N on a state S, with moves I on its inverse, leave `I' S N`. A goal is a group, so it holds there just
//! when it holds at `N' S' I`. The search tries every word for the shorter side, and lets the pruning table find
//! the longer one.

use std::ops::ControlFlow::{self, Break, Continue};

use super::error::SearchError;
use super::general::{DepthFirst, PruningTable};
use super::problem::{Graph, MoveOrder, Rules, SearchNode, Space, Steps};
use super::tables::{Lease, Tables};
use crate::group::Stride;
use crate::host::{Job, Task};
use crate::puzzle::{Operator, Sides, Vector};
use crate::watch::Progress;

/// So many starts are searched together.
const ROOTS: usize = 1024;

/// How the steps of a word are shared between the two sides.
#[derive(Clone, Copy)]
pub struct Split {
    pub shorter: usize,
    pub longer: usize,
    longer_is_inverse: bool,
}

impl Split {
    /// Every way to share `length` steps with at most `most` on the shorter side. The first has all on the normal side.
    pub fn all(length: usize, most: usize) -> impl Iterator<Item = Split> {
        let both = move |shorter: usize| {
            [false, true].map(|longer_is_inverse| Split {
                shorter,
                longer: length - shorter,
                longer_is_inverse,
            })
        };
        let splits = (0..=most.min(length / 2)).flat_map(both);
        splits.filter(|split| split.shorter < split.longer || !split.longer_is_inverse)
    }
}

/// Takes the place of a state among those that were given, and the steps on its normal and its inverse side.
pub type SidesSink<'a> = dyn FnMut(usize, [&[u32]; 2]) -> ControlFlow<()> + 'a;

/// One thread's search. The steps must be moves, and the rules must have no free turns.
pub struct BothSides<'a> {
    space: &'a Space,
    steps: &'a Steps,
    graph: Graph<'a>,
    table: &'a PruningTable,
    depth_first: DepthFirst<'a>,
    should_stop: &'a dyn Fn() -> bool,
    /// For each step, whether it lies in the goal, and so is never needed at the end of a side.
    is_idle: Vec<bool>,
    /// The starts that wait to be searched, and for each its state's place and the steps of its shorter side.
    roots: Vec<SearchNode>,
    origins: Vec<usize>,
    shorter_sides: Vec<u32>,
}

impl<'a> BothSides<'a> {
    pub fn new(
        space: &'a Space,
        table: &'a PruningTable,
        should_stop: &'a dyn Fn() -> bool,
    ) -> Result<BothSides<'a>, SearchError> {
        let steps = space.steps()?;
        let graph = space.graph(steps, steps.listing_order()?);
        let goal = space.targets[0];
        Ok(BothSides {
            space,
            steps,
            graph,
            table,
            depth_first: DepthFirst::new(graph, table),
            should_stop,
            is_idle: steps
                .strides
                .iter()
                .map(|step| space.keys.after(Vector::NARROW, &goal, step) == goal)
                .collect(),
            roots: Vec::new(),
            origins: Vec::new(),
            shorter_sides: Vec::new(),
        })
    }

    /// Hands over the words with this split that take any of `states` into the goal.
    pub fn run(
        &mut self,
        states: impl Iterator<Item = Stride>,
        split: Split,
        found: &mut SidesSink,
    ) -> ControlFlow<()> {
        for (origin, state) in states.enumerate() {
            let state = if split.longer_is_inverse { state.reversed() } else { state };
            self.grow_shorter_side(origin, state, &mut Vec::new(), MoveOrder::START, split, found)?;
        }
        self.search_roots(split, found)
    }

    /// `order_state` is the state of the move order after `word`.
    fn grow_shorter_side(
        &mut self,
        origin: usize,
        state: Stride,
        word: &mut Vec<u32>,
        order_state: u32,
        split: Split,
        found: &mut SidesSink,
    ) -> ControlFlow<()> {
        if word.len() < split.shorter {
            // Far from the goal no word becomes a root, so this may be the only place that sees a stop.
            if word.len() + 1 < split.shorter && (self.should_stop)() {
                return Break(());
            }
            for next in self.graph.order.after(order_state) {
                let premoved = self.steps.strides[next.step as usize].reversed().then(&state);
                word.push(next.step);
                self.grow_shorter_side(origin, premoved, word, next.state, split, found)?;
                word.pop();
            }
        } else if !ends_idly(self.steps, &self.is_idle, word) {
            let key = self.space.keys.after(Vector::NARROW, &self.space.targets[0], &state);
            let is_near =
                || split.longer > self.table.radius() || self.table.within(split.longer).may_have_key(&key);
            if (split.longer == 0) == (key == self.space.targets[0]) && is_near() {
                self.roots.push(SearchNode::root(key));
                self.origins.push(origin);
                self.shorter_sides.extend(&*word);
            }
        }
        if self.roots.len() == ROOTS { self.search_roots(split, found) } else { Continue(()) }
    }

    fn search_roots(&mut self, split: Split, found: &mut SidesSink) -> ControlFlow<()> {
        let mut flow = Continue(());
        self.depth_first.run(&self.roots, split.longer, self.should_stop, &mut |root, longer| {
            let shorter = &self.shorter_sides[root * split.shorter..][..split.shorter];
            if !ends_idly(self.steps, &self.is_idle, &longer) {
                flow = found(
                    self.origins[root],
                    if split.longer_is_inverse { [shorter, &longer] } else { [&longer, shorter] },
                );
            }
            flow
        });
        self.roots.clear();
        self.origins.clear();
        self.shorter_sides.clear();
        if (self.should_stop)() { Break(()) } else { flow }
    }
}

/// Whether some step among the last ones about one axis is idle.
fn ends_idly(steps: &Steps, is_idle: &[bool], word: &[u32]) -> bool {
    let last_run = word.chunk_by(|&first, &second| steps.commute(first, second)).next_back();
    last_run.is_some_and(|run| run.iter().any(|&step| is_idle[step as usize]))
}

/// Whether the goal is met before both sides have ended, whichever of them is done first and however they take turns.
fn is_padded(space: &Space, steps: &Steps, start: Operator, words: [&[u32]; 2]) -> bool {
    let [normal, inverse] = words.map(|word| steps.beginnings(word));
    let states =
        inverse.iter().flat_map(|before| normal.iter().map(|after| before.undo * start * after.effect));
    // The last of them is the whole answer.
    states.take(normal.len() * inverse.len() - 1).any(|state| space.is_met_by(&state))
}

pub fn sides_of(steps: &Steps, [normal, inverse]: [&[u32]; 2]) -> Sides {
    Sides { normal: steps.moves(normal).collect(), inverse: steps.moves(inverse).collect() }
}

/// Up to `most` of the answers with `length` steps on both sides together.
pub fn words_on_both_sides(
    rules: &Rules,
    start: Operator,
    length: usize,
    most: usize,
    tables: &Tables,
    job: Job,
) -> Result<Vec<Sides>, SearchError> {
    let space = tables.space(rules);
    let (steps, mut table) = (space.steps()?, <Lease>::new(tables, &space, job)?);
    let splits: Vec<Split> = Split::all(length, usize::MAX).collect();
    let lookups =
        |radius: usize| splits.len() as f64 * steps.tight_order.words(length.saturating_sub(radius));
    table.grow_for(&lookups, length, job)?;
    job.report(Progress::Searching { length });
    let work = |task: &Task| {
        let should_stop = || task.is_cancelled() || job.check().is_err();
        let (mut search, mut answers) = (BothSides::new(&space, &table, &should_stop)?, Vec::new());
        let _ = search.run([start.into()].into_iter(), splits[task.number], &mut |_, words| {
            answers.extend((!is_padded(&space, steps, start, words)).then(|| sides_of(steps, words)));
            if answers.len() < most { Continue(()) } else { Break(()) }
        });
        job.check().map(|()| answers).map_err(SearchError::from)
    };
    let mut answers = Vec::new();
    let ended = job.threads().in_order(0..splits.len(), work, |result| match result {
        Ok(found) => {
            answers.extend(found);
            if answers.len() < most { Continue(()) } else { Break(Ok(())) }
        }
        Err(error) => Break(Err(error)),
    });
    ended.break_value().unwrap_or(Ok(()))?;
    answers.truncate(most);
    Ok(answers)
}

/// Whether an answer on both sides may have more than `length` steps. Its longer side would go on for half of
/// those without meeting the goal.
pub fn could_go_on_both_sides(
    rules: &Rules,
    start: Operator,
    length: usize,
    tables: &Tables,
) -> Result<bool, SearchError> {
    let space = tables.space(rules);
    let (steps, half) = (space.steps()?, length / 2);
    // Two steps can only go round in a circle, and a side that has been all the way round finds nothing new.
    if steps.strides.len() == 2 && space.group.order() <= half.into() {
        return Ok(false);
    }
    let graph = space.graph(steps, steps.listing_order()?);
    let roots = [start, start.inverse()].map(|state| SearchNode::root(space.keys.of(&state)));
    Ok(roots.iter().any(|root| can_avoid(graph, root, half)))
}

/// Whether some word of `length` steps from `node` is at no point in a target.
fn can_avoid(graph: Graph, node: &SearchNode, length: usize) -> bool {
    let mut children =
        graph.order.after(node.last.state).iter().map(|&next| graph.child(Vector::NARROW, node, 0, next));
    !graph.targets.contains(&node.key)
        && (length == 0 || children.any(|child| can_avoid(graph, &child, length - 1)))
}
