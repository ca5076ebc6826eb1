//! The answers that are easiest for the hands, by branch and bound.
//!
//! Nearly all of a search's time goes into the first steps of each word, which no pruning table can judge. Here a
//! beginning is dropped as soon as it, with the cheapest steps that could follow, costs more than the answers so far.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::search::{Harvest, Prefix, Search, Wanted};
use crate::ease::{Ease, Effort, Grip};
use crate::host::Job;
use crate::puzzle::{Move, Operator, Vector};
use crate::search::error::SearchError;
use crate::search::general::LOOKUPS_IN_A_TASK;
use crate::search::problem::{Graph, Rules, SearchNode, Solution};
use crate::search::tables::Tables;
use crate::watch::Progress;

/// So many beginnings are finished together.
const BEGINNINGS: usize = 256;
/// The steps that tell the tasks apart.
const TASK_STEPS: usize = 2;

/// Some first steps, with what they cost.
#[derive(Clone, Copy)]
struct Beginning {
    node: SearchNode,
    cost: u32,
    grip: Grip,
}

/// The easiest answers so far. Ties go to the shorter, and then to the earlier, whichever was found first.
struct Podium {
    answers: Mutex<Vec<(Ease, Solution)>>,
    wanted: usize,
    /// No answer that costs more is wanted.
    bound: AtomicU32,
}

impl Podium {
    fn add(&self, ease: Ease, solution: Solution) {
        let rank = |(ease, solution): &(Ease, Solution)| {
            (
                *ease,
                solution.steps.len(),
                Vec::from_iter(solution.steps.iter().map(|step| (step.generator, step.power))),
            )
        };
        let (mut answers, new) =
            (self.answers.lock().unwrap_or_else(PoisonError::into_inner), (ease, solution));
        let place = answers.partition_point(|known| rank(known) < rank(&new));
        answers.insert(place, new);
        answers.truncate(self.wanted);
        if let Some((last, _)) = answers.get(self.wanted - 1) {
            self.bound.store(last.0, Relaxed);
        }
    }
}

/// The search of one length.
struct EasePass<'a> {
    search: &'a Search<'a>,
    graph: Graph<'a>,
    /// The move that each generator is written as.
    turns: &'a [Move],
    efforts: Vec<Effort>,
    /// For each number of further steps, each last step and each wrist, the least that those steps can cost.
    least: Vec<Vec<[u32; 4]>>,
    length: usize,
    podium: &'a Podium,
}

/// Up to `wanted` of the easiest answers whose lengths are among `lengths`. `turns` has each generator's move.
pub fn easiest(
    (rules, start): (&Rules, Operator),
    turns: &[Move],
    lengths: impl Iterator<Item = usize>,
    wanted: usize,
    tables: &Tables,
    job: Job,
) -> Result<Vec<(Ease, Solution)>, SearchError> {
    let mut search = Search::new(rules, start, Wanted::Top(wanted), tables, job)?;
    search.has_shorter_answers = true;
    let podium = Podium { answers: Mutex::default(), wanted, bound: (u32::MAX - 1).into() };
    for length in lengths {
        let bound = podium.bound.load(Relaxed);
        if EasePass::new(&search, turns, length, &podium).least_in_all() > bound {
            break;
        }
        let lookups = search.grow_pruning_table(length).map_err(|error| error.at_length(length))?;
        let pass = EasePass::new(&search, turns, length, &podium);
        let is_long = lookups > LOOKUPS_IN_A_TASK;
        if is_long {
            job.report(Progress::Searching { length });
        }
        pass.run(search.pruning_table.blind_steps(length), if is_long { TASK_STEPS } else { 0 });
        job.check().map_err(|halt| SearchError::from(halt).at_length(length))?;
    }
    Ok(podium.answers.into_inner().unwrap_or_else(PoisonError::into_inner))
}

impl<'a> EasePass<'a> {
    fn new(search: &'a Search<'a>, turns: &'a [Move], length: usize, podium: &'a Podium) -> EasePass<'a> {
        let graph = search.graph();
        let efforts: Vec<Effort> = search
            .steps()
            .labels
            .iter()
            .map(|step| turns[step.generator].power(step.power.into()).into())
            .collect();
        let mut least = vec![vec![[0; 4]; efforts.len()]];
        for further in 0..length {
            let cheapest = |last: usize, wrist: usize| {
                // Where half turns count as one, the state of the move order is one more than the last step.
                let costs = graph.order.after(last as u32 + 1).iter().map(|next| {
                    let (cost, grip) =
                        Grip::following(efforts[last], wrist).make(efforts[next.step as usize]);
                    cost.saturating_add(least[further][next.step as usize][grip.wrist()])
                });
                costs.min().unwrap_or(u32::MAX)
            };
            least.push(
                (0..efforts.len()).map(|last| std::array::from_fn(|wrist| cheapest(last, wrist))).collect(),
            );
        }
        EasePass { search, graph, turns, efforts, least, length, podium }
    }

    /// No word of this length, or of a greater one, costs less. It is the greatest cost if there are none.
    fn least_in_all(&self) -> u32 {
        let Some(further) = self.length.checked_sub(1) else { return 0 };
        self.least[further].iter().flatten().copied().min().unwrap_or(u32::MAX)
    }

    /// `blind` steps are tried without the pruning table. The first `shared` of them make a task.
    fn run(&self, blind: usize, shared: usize) {
        let mut tasks = Vec::new();
        for (opening, &node) in self.search.frontier.nodes.iter().enumerate() {
            let root = Beginning { node, cost: 0, grip: Grip::default() };
            self.extend(
                root,
                &mut Prefix { opening, steps: Vec::new() },
                shared.min(blind),
                &mut |beginning, prefix| {
                    tasks.push((beginning, prefix.clone()));
                    true
                },
            );
        }
        // The cheapest beginnings come first, so that the bound falls early.
        tasks.sort_by_key(|(beginning, _)| beginning.cost);
        let work = |(beginning, mut prefix): (Beginning, Prefix)| {
            let (opening, mut nodes, mut steps) = (prefix.opening, Vec::new(), Vec::new());
            let goes_on = self.extend(beginning, &mut prefix, blind, &mut |beginning, prefix| {
                nodes.push(beginning.node);
                steps.extend(&prefix.steps);
                nodes.len() < BEGINNINGS || self.finish(opening, &mut nodes, &mut steps)
            });
            goes_on && self.finish(opening, &mut nodes, &mut steps)
        };
        if shared == 0 {
            _ = tasks.into_iter().all(work)
        } else {
            self.search.job.threads().each(tasks.into_iter(), work)
        }
    }

    /// Visits each way to go on to `depth` steps that could still be cheap enough, until `visit` gives `false`.
    fn extend(
        &self,
        from: Beginning,
        prefix: &mut Prefix,
        depth: usize,
        visit: &mut impl FnMut(Beginning, &Prefix) -> bool,
    ) -> bool {
        if prefix.steps.len() == depth {
            return visit(from, prefix);
        }
        let least = &self.least[self.length - prefix.steps.len() - 1];
        self.graph.order.after(from.node.last.state).iter().all(|&next| {
            let (cost, grip) = from.grip.make(self.efforts[next.step as usize]);
            let cost = from.cost + cost;
            if cost.saturating_add(least[next.step as usize][grip.wrist()]) > self.podium.bound.load(Relaxed)
            {
                return true;
            }
            prefix.steps.push(next.step);
            let node = self.graph.child(Vector::NARROW, &from.node, 0, next);
            let goes_on = self.extend(Beginning { node, cost, grip }, prefix, depth, visit);
            prefix.steps.pop();
            goes_on
        })
    }

    /// Searches on from these nodes, whose steps follow one another in `steps`. It says whether to go on.
    fn finish(&self, opening: usize, nodes: &mut Vec<SearchNode>, steps: &mut Vec<u32>) -> bool {
        let should_stop = || self.search.job.check().is_err();
        let (depth, mut harvest) = (steps.len() / nodes.len().max(1), Harvest::new(usize::MAX, &should_stop));
        let prefix = |place: usize| Prefix { opening, steps: steps[place * depth..][..depth].to_vec() };
        self.search.finish_words(nodes, &prefix, self.length - depth, &mut harvest);
        for solution in harvest.solutions {
            let ease = Ease::of(
                solution.steps.iter().map(|step| self.turns[step.generator].power(step.power.into())),
            );
            if ease.0 <= self.podium.bound.load(Relaxed) {
                self.podium.add(ease, solution);
            }
        }
        nodes.clear();
        steps.clear();
        !should_stop()
    }
}
