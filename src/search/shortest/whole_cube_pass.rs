//! Searches one length with the whole cube's tables. A task is a run of branches: the first few turns of some words.
//!
//! Those tables say only which branch is the first to lead to an answer. The branches after that one are asked
//! about in the same way, until so few turns are left that the general search can spell them out.

use std::sync::Arc;

use super::pass::{Pass, Prepared, Workload};
use super::search::{Harvest, Prefix, Search};
use crate::group::Keys;
use crate::puzzle::Symmetry;
use crate::search::general::SearchTree;
use crate::search::query::Wanted;
use crate::search::whole_cube::{Question, Shape, WholeCube};
use crate::watch::{Halt, Progress};

/// Up to this many turns, the general search is as quick.
const FEW_TURNS: usize = 7;
/// The fewest and the most turns in a branch. Longer ones have more symmetric twins, which need no search.
const SHORT_BRANCH: usize = 2;
const LONG_BRANCH: usize = 4;
/// The tables prune from about this many turns to go, so a branch should end before then.
const UNPRUNED: usize = 13;
const MOST_TASKS: usize = 1024;

struct WholeCubePass {
    tables: Arc<WholeCube>,
    /// The nodes of the frontier that are to be asked about.
    branches: Vec<usize>,
    branches_in_a_task: usize,
    turns_left: usize,
    has_greatest_tables: bool,
}

/// Whether the whole cube's tables can prune this length, and are worth having for it.
pub fn suits(search: &Search, length: usize) -> bool {
    length > FEW_TURNS
        && matches!(search.space.keys, Keys::Exact)
        && !search.space.rules.counts_quarters
        && search.steps().are_the_face_turns()
        && !shapes(search, length).is_empty()
}

fn shapes(search: &Search, length: usize) -> Vec<Shape> {
    search.tables.shapes_for(length, search.pruning_table.bytes() + search.frontier_claim.bytes(), search.job)
}

/// Makes the tables ready for this length.
pub fn prepare(search: &mut Search, length: usize) -> Prepared<Keys> {
    let shapes = shapes(search, length);
    let bytes = WholeCube::bytes_with(&shapes) as usize;
    search.pruning_table.shrink_to(search.tables.budget.saturating_sub(bytes));
    let tables = search.tables.whole_cube(&shapes, search.job)?;
    search.grow_pruning_table(FEW_TURNS)?;
    search.job.report(Progress::Searching { length });
    let depth = length.saturating_sub(UNPRUNED).clamp(SHORT_BRANCH, LONG_BRANCH);
    while search.frontier.depth() < depth {
        search.deepen_frontier()?;
    }
    let branches = branches(search, &search.frontier, depth);
    Ok(Box::new(WholeCubePass {
        tables,
        branches_in_a_task: branches.len().div_ceil(MOST_TASKS).max(1),
        branches,
        turns_left: length - depth,
        has_greatest_tables: shapes.last() == search.tables.shapes.last(),
    }))
}

/// The nodes at this depth. If one answer is enough, a node is left out where it or its inverse is symmetric to an
/// earlier one, as the two are exactly as far from solved.
fn branches(search: &Search, tree: &SearchTree, depth: usize) -> Vec<usize> {
    let (mut branches, root) = (Vec::from_iter(tree.layer(depth)), tree.nodes[0].key);
    let symmetries: Vec<Symmetry> = Symmetry::taking(root, root).collect();
    if symmetries.len() > 1 && search.wanted == Wanted::First && search.space.rules.openings.len() == 1 {
        let sides = |&number: &usize| [tree.nodes[number].key, tree.nodes[number].key.inverse()];
        Symmetry::drop_images(&symmetries, &mut branches, sides);
    }
    branches
}

impl WholeCubePass {
    /// Harvests the words that go on from some `branches` of `tree` for `left` more turns.
    fn follow(
        &self,
        search: &Search,
        (tree, mut waiting): (&SearchTree, &[usize]),
        prefix: &dyn Fn(usize) -> Prefix,
        left: usize,
        harvest: &mut Harvest,
    ) -> Result<(), Halt> {
        while !harvest.is_full()
            && let Some(place) =
                self.tables.first_answerable(questions(search, tree, waiting), left, harvest.should_stop)
        {
            let (node, way) = (tree.nodes[waiting[place]], prefix(waiting[place]));
            waiting = &waiting[place + 1..];
            if left <= FEW_TURNS {
                search.finish_words(&[node], &|_| way.clone(), left, harvest);
                continue;
            }
            let mut onward = SearchTree::new([node]);
            for _ in 0..SHORT_BRANCH {
                onward.grow(search.graph(), &search.space.targets, search.job)?;
            }
            let prefix = |branch| way.clone().then(&onward.path(branch).1);
            let next = branches(search, &onward, SHORT_BRANCH);
            self.follow(search, (&onward, &next), &prefix, left - SHORT_BRANCH, harvest)?;
        }
        Ok(())
    }
}

/// One question for each of `branches` and each free ending, numbered by the place of its branch.
fn questions(search: &Search, tree: &SearchTree, branches: &[usize]) -> impl Iterator<Item = Question> {
    branches.iter().enumerate().flat_map(move |(place, &branch)| {
        let node = tree.nodes[branch];
        search.space.rules.endings.iter().map(move |ending| {
            let next_steps = search.graph().order.after(node.last.state);
            let firsts = next_steps.iter().filter_map(|next| search.steps().turns[next.step as usize]);
            Question::new(place, node.key * ending.inverse(), firsts)
        })
    })
}

impl Pass<Keys> for WholeCubePass {
    fn workload(&self) -> Workload {
        Workload {
            tasks: self.branches.len().div_ceil(self.branches_in_a_task),
            tasks_in_a_round: 1,
            has_greatest_tables: self.has_greatest_tables,
        }
    }

    fn run(&self, search: &Search, task: usize, harvest: &mut Harvest) -> Result<(), Halt> {
        // Face turns give every state answers of ever greater lengths.
        harvest.could_go_on = true;
        let branches = self.branches.chunks(self.branches_in_a_task).nth(task).unwrap_or_default();
        self.follow(
            search,
            (&search.frontier, branches),
            &|branch| search.prefix(branch),
            self.turns_left,
            harvest,
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::host::Job;
    use crate::puzzle::Operator;
    use crate::puzzle::testing::operator;
    use crate::search::problem::{Generator, Goal, Rules};
    use crate::search::tables::Tables;

    #[test]
    fn a_symmetric_state_keeps_the_first_branch_of_each_kind() {
        let (rules, tables) = (Rules::new(Goal::solved(), Generator::faces()), Tables::default());
        let superflip = operator("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
        for (state, most) in [(superflip, 520), (operator("(fr)+ (fl)+ (br)+ (bl)+"), 2800)] {
            let mut search =
                <Search>::new(tables.space(&rules), &state, Wanted::First, &tables, Job::for_tests())
                    .unwrap();
            (0..LONG_BRANCH).for_each(|_| search.deepen_frontier().unwrap());
            let kept = branches(&search, &search.frontier, LONG_BRANCH);
            assert!(kept.len() <= most, "{}", kept.len());

            let (symmetries, mut covered) = (Vec::from_iter(Symmetry::all()), HashSet::<Operator>::new());
            for branch in search.frontier.layer(LONG_BRANCH) {
                let key = search.frontier.nodes[branch].key;
                if kept.binary_search(&branch).is_ok() {
                    covered.extend(symmetries.iter().map(|symmetry| symmetry.conjugate(&key)));
                }
                assert!(covered.contains(&key) || covered.contains(&key.inverse()));
            }
        }
    }
}
