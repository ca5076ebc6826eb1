//! The answers that are easiest for the hands, by branch and bound.
//!
//! Nearly all of a search's time goes into the first steps of each word, which no pruning table can judge. Here a
//! beginning is dropped as soon as it, with the cheapest steps that could follow, costs more than the answers so far.

mod costs;
mod estimate;
mod podium;

use std::ops::ControlFlow::{self, Break, Continue};

use super::search::{Harvest, Prefix, Search, move_order};
use crate::ease::{Ease, Grip};
use crate::host::Job;
use crate::puzzle::{Move, Vector};
use crate::search::error::SearchError;
use crate::search::general::LOOKUPS_IN_A_TASK;
use crate::search::problem::{Graph, Problem, SearchNode, Solution, Step};
use crate::search::query::Wanted;
use crate::search::tables::Tables;
use crate::watch::Progress;
use costs::Costs;
use estimate::Estimate;
use podium::Podium;

/// So many beginnings are finished together, so that their lookups overlap.
const IN_A_BUNDLE: usize = 256;
/// The steps that tell the tasks apart.
const TASK_STEPS: usize = 2;

/// The lengths that are searched.
#[derive(Clone, Copy)]
pub struct Lengths {
    /// Those up to this are, whatever that takes.
    pub surely: usize,
    /// Those up to this are, for as long as each takes no more than `effort` lookups.
    pub at_most: usize,
    pub effort: f64,
}

/// Up to `wanted` of the easiest solutions. The generators must be moves, and a half turn must be one step.
pub fn easiest(
    problem: &Problem,
    lengths: Lengths,
    wanted: usize,
    tables: &Tables,
    job: Job,
) -> Result<Vec<(Ease, Solution)>, SearchError> {
    let turns = problem.turns.as_deref().expect("the table of engines asks for single moves");
    let mut search =
        <Search>::new(tables.space(&problem.rules), &problem.start, Wanted::Top(wanted), tables, job)?;
    search.has_shorter_answers = true;
    let mut costs =
        Costs::new(search.steps().labels.iter().map(|step| turn_of(step, turns).into()).collect());
    let podium = Podium::new(wanted);
    let space = search.space.clone();
    let order = move_order(space.steps()?, search.wanted)?;
    for length in 0..=lengths.at_most {
        if !podium.admits(costs.least_of_length(length)) {
            break;
        }
        let estimate = Estimate::new(&space, order, &costs, length, podium.bound());
        if length > lengths.surely && estimate.total() > lengths.effort {
            break;
        }
        // Until there is a bound, only the table can rule words out, however many answers it leaves.
        let grown = match podium.bound() {
            Some(_) => {
                search.pruning_table.grow_for(&|radius| estimate.lookups(radius), estimate.useful_radius, job)
            }
            None => search.grow_pruning_table(length).map(drop),
        };
        grown.map_err(|error| error.at_length(length))?;
        let radius = search.pruning_table.radius();
        let pass = EasePass {
            search: &search,
            graph: search.graph(),
            turns,
            costs: &costs,
            length,
            first_steps: estimate.first_steps(radius),
            podium: &podium,
        };
        if estimate.lookups(radius) > LOOKUPS_IN_A_TASK {
            job.report(Progress::Searching { length });
            job.threads().each(pass.tasks(TASK_STEPS).into_iter(), |task| pass.run(task).is_continue());
        } else {
            let _ = pass.tasks(0).into_iter().try_for_each(|task| pass.run(task));
        }
        job.check().map_err(|halt| SearchError::from(halt).at_length(length))?;
        costs.look_further(order);
    }
    Ok(podium.into_answers())
}

fn turn_of(step: &Step, turns: &[Move]) -> Move {
    turns[step.generator].power(step.power.into())
}

/// Where some first steps lead, and what they cost.
#[derive(Clone, Copy)]
struct Beginning {
    node: SearchNode,
    cost: u32,
    grip: Grip,
}

/// Beginnings of one opening that wait to be finished. Their steps follow one another in `steps`.
struct Bundle {
    opening: usize,
    nodes: Vec<SearchNode>,
    steps: Vec<u32>,
}

/// The search of one length.
struct EasePass<'a> {
    search: &'a Search<'a>,
    graph: Graph<'a>,
    /// The move that the user does for each generator.
    turns: &'a [Move],
    costs: &'a Costs,
    length: usize,
    /// So many steps are chosen by their cost. The pruning table alone finds the rest.
    first_steps: usize,
    podium: &'a Podium,
}

impl EasePass<'_> {
    /// The beginnings of up to `depth` steps. The cheapest come first, so that the bound falls early.
    fn tasks(&self, depth: usize) -> Vec<(Beginning, Prefix)> {
        let (depth, mut tasks) = (depth.min(self.first_steps), Vec::new());
        for (opening, &node) in self.search.frontier.nodes.iter().enumerate() {
            let root = Beginning { node, cost: 0, grip: Grip::default() };
            let _ = self.extend(
                root,
                &mut Prefix { opening, steps: Vec::new() },
                depth,
                &mut |beginning, prefix| {
                    tasks.push((beginning, prefix.clone()));
                    Continue(())
                },
            );
        }
        tasks.sort_by_key(|(beginning, _)| beginning.cost);
        tasks
    }

    /// Tries every word that goes on from this beginning. It breaks off if the search is stopped.
    fn run(&self, (beginning, mut prefix): (Beginning, Prefix)) -> ControlFlow<()> {
        let mut bundle = Bundle { opening: prefix.opening, nodes: Vec::new(), steps: Vec::new() };
        self.extend(beginning, &mut prefix, self.first_steps, &mut |beginning, prefix| {
            bundle.nodes.push(beginning.node);
            bundle.steps.extend(&prefix.steps);
            if bundle.nodes.len() < IN_A_BUNDLE { Continue(()) } else { self.finish(&mut bundle) }
        })?;
        self.finish(&mut bundle)
    }

    /// Visits each way to go on to `depth` steps that could still be cheap enough.
    fn extend(
        &self,
        from: Beginning,
        prefix: &mut Prefix,
        depth: usize,
        visit: &mut impl FnMut(Beginning, &Prefix) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if prefix.steps.len() == depth {
            return visit(from, prefix);
        }
        let steps_after_next = self.length - prefix.steps.len() - 1;
        for &next in self.graph.order.after(from.node.last.state) {
            let (cost, grip) = self.costs.of_step(from.grip, next.step);
            let cost = from.cost + cost;
            if self.podium.admits(cost.saturating_add(self.costs.least_after(
                next.step,
                grip,
                steps_after_next,
            ))) {
                let node = self.graph.child(Vector::NARROW, &from.node, 0, next);
                let table = &self.search.pruning_table;
                if steps_after_next <= table.radius()
                    && !table.within(steps_after_next).may_have_key(&node.key)
                {
                    continue;
                }
                prefix.steps.push(next.step);
                self.extend(Beginning { node, cost, grip }, prefix, depth, visit)?;
                prefix.steps.pop();
            }
        }
        Continue(())
    }

    /// Lets the pruning table finish the words of a bundle, which it empties, and offers those to the podium.
    fn finish(&self, bundle: &mut Bundle) -> ControlFlow<()> {
        let should_stop = || self.search.job.check().is_err();
        let (depth, mut harvest) = (self.first_steps, Harvest::new(usize::MAX, &should_stop));
        let prefix = |place: usize| Prefix {
            opening: bundle.opening,
            steps: bundle.steps[place * depth..][..depth].to_vec(),
        };
        self.search.finish_words(&bundle.nodes, &prefix, self.length - depth, &mut harvest);
        for solution in harvest.solutions {
            let ease = Ease::of(solution.steps.iter().map(|step| turn_of(step, self.turns)));
            if self.podium.admits(ease.0) {
                self.podium.add(ease, solution);
            }
        }
        bundle.nodes.clear();
        bundle.steps.clear();
        if should_stop() { Break(()) } else { Continue(()) }
    }
}
