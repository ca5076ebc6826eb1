//! Searches one length with the pruning table of its goal. A task is a run of nodes of the frontier.

use std::ops::Range;

use super::pass::{Pass, Prepared, Workload};
use super::search::{Harvest, Search};
use crate::search::error::SearchError;
use crate::search::general::{LOOKUPS_IN_A_TASK, MAX_NODES};
use crate::search::problem::SpaceCoding;
use crate::search::query::Wanted;
use crate::watch::{Halt, Progress};

/// Fewer lookups than this are over before their progress could be read.
const QUIET_LOOKUPS: f64 = 1e5;
/// Lengths past this one are always reported, since there may be very many of them.
const QUIET_LENGTH: usize = 24;
/// From this many lookups on, it pays to drop words that have the effect of an earlier one.
const MANY_LOOKUPS: f64 = 1e6;
/// The lookups that are worth starting the threads for.
const LOOKUPS_IN_A_ROUND: f64 = 2e6;
/// A frontier that only supplies tasks stops growing at so many tasks, or so many nodes.
const ENOUGH_TASKS: f64 = 2000.0;
const ENOUGH_NODES: usize = 1 << 17;

struct GeneralPass {
    /// The nodes of the frontier from which the words go on, and how many steps they go.
    starts: Range<usize>,
    steps_left: usize,
    starts_in_a_task: usize,
    lookups_in_a_task: f64,
}

/// Makes the tables ready for this length.
pub fn prepare<C: SpaceCoding>(search: &mut Search<C>, length: usize) -> Prepared<C> {
    let lookups = search.grow_pruning_table(length)?;
    if lookups > QUIET_LOOKUPS || length > QUIET_LENGTH {
        search.job.report(Progress::Searching { length });
    }
    let blind_steps = search.pruning_table.blind_steps(length);
    grow_frontier(search, blind_steps, lookups)?;

    let (depth, radius) = (search.frontier.depth().min(blind_steps), search.pruning_table.radius());
    let words = |length: usize| search.graph().order.words(length).max(1.0);
    let lookups_for_a_start = words(length.saturating_sub(radius)) / words(depth);
    let starts_in_a_task = (LOOKUPS_IN_A_TASK / lookups_for_a_start).clamp(1.0, LOOKUPS_IN_A_TASK);
    Ok(Box::new(GeneralPass {
        starts: search.frontier.layer(depth),
        steps_left: length - depth,
        starts_in_a_task: starts_in_a_task as usize,
        lookups_in_a_task: lookups_for_a_start.max(LOOKUPS_IN_A_TASK),
    }))
}

/// Deepens the frontier, up to `deepest`, until it has enough tasks for the threads.
///
/// Where many words have one effect and one answer is enough, it keeps only the first of them, and so is
/// worth growing for as long as it fits.
fn grow_frontier(
    search: &mut Search<impl SpaceCoding>,
    deepest: usize,
    lookups: f64,
) -> Result<(), SearchError> {
    let drops_duplicates = search.wanted == Wanted::First
        && search.pruning_table.has_many_duplicates()
        && lookups > MANY_LOOKUPS;
    if drops_duplicates && !search.frontier.drops_duplicates() {
        search.frontier.drop_duplicates(search.job)?;
    }
    while search.frontier.depth() < deepest {
        let nodes = search.nodes_of_a_deeper_frontier();
        let room = search.tables.room() + search.frontier_claim.bytes();
        let fits = nodes <= MAX_NODES && search.frontier.bytes_for(nodes) <= room;
        let tasks = search.frontier.layer(search.frontier.depth()).len() as f64;
        let lacks_tasks = tasks < (lookups / LOOKUPS_IN_A_TASK).min(ENOUGH_TASKS) && nodes < ENOUGH_NODES;
        if !fits || !(drops_duplicates || lacks_tasks) {
            break;
        }
        search.deepen_frontier()?;
    }
    Ok(())
}

impl<C: SpaceCoding> Pass<C> for GeneralPass {
    fn workload(&self) -> Workload {
        Workload {
            tasks: self.starts.len().div_ceil(self.starts_in_a_task),
            tasks_in_a_round: (LOOKUPS_IN_A_ROUND / self.lookups_in_a_task).ceil() as usize,
            has_greatest_tables: false,
        }
    }

    fn run(&self, search: &Search<C>, task: usize, harvest: &mut Harvest) -> Result<(), Halt> {
        let first = self.starts.start + task * self.starts_in_a_task;
        let starts = &search.frontier.nodes[first..self.starts.end.min(first + self.starts_in_a_task)];
        search.finish_words(starts, &|place| search.prefix(first + place), self.steps_left, harvest);
        Ok(())
    }
}
