//! Searches one length with the whole cube's tables. A task is a branch: the first two turns of some words.
//!
//! Those tables say only whether a branch leads to an answer. Where one does, the branches after it are
//! asked in the same way, until so few turns are left that the general engine can spell them out.

use std::sync::Arc;

use super::engine::{Engine, Pass, Prepared, Strength};
use super::search::{Harvest, Prefix, Search, Wanted};
use crate::group::Keys;
use crate::puzzle::Symmetry;
use crate::search::general::SearchTree;
use crate::search::problem::SearchNode;
use crate::search::whole_cube::{Shape, WholeCube};
use crate::watch::{Halt, Progress};

pub const ENGINE: Engine = Engine { serves, prepare };

/// Up to this many turns, the general engine is as quick.
const FEW_TURNS: usize = 7;
/// The turns in a branch.
const BRANCH: usize = 2;

struct WholeCubePass {
    tables: Arc<WholeCube>,
    /// The nodes of the frontier that are to be asked about.
    branches: Vec<usize>,
    length: usize,
    strength: Strength,
}

fn serves(search: &Search, length: usize) -> bool {
    length > FEW_TURNS
        && matches!(search.space.keys, Keys::Exact)
        && !search.space.rules.counts_quarters
        && search.steps().are_the_face_turns()
        && !shapes(search, length).is_empty()
}

fn shapes(search: &Search, length: usize) -> Vec<Shape> {
    search.tables.shapes_for(length, search.pruning_table.bytes() + search.frontier_claim.bytes(), search.job)
}

fn prepare(search: &mut Search, length: usize) -> Prepared {
    let shapes = shapes(search, length);
    let bytes = WholeCube::bytes_with(&shapes) as usize;
    search.pruning_table.shrink_to(search.tables.budget.saturating_sub(bytes));
    let tables = search.tables.whole_cube(&shapes, search.job)?;
    search.grow_pruning_table(FEW_TURNS)?;
    search.job.report(Progress::Searching { length });
    while search.frontier.depth() < BRANCH {
        search.deepen_frontier()?;
    }
    let strength = Strength { size: bytes, is_greatest: shapes.last() == search.tables.shapes.last() };
    Ok(Box::new(WholeCubePass { tables, branches: branches(search, &search.frontier), length, strength }))
}

/// The nodes two turns from the root. If one answer is enough, those that are symmetric to an earlier one are
/// left out, as they are exactly as far from solved.
fn branches(search: &Search, tree: &SearchTree) -> Vec<usize> {
    let mut branches: Vec<usize> = tree.layer(BRANCH).collect();
    if search.wanted == Wanted::First && search.space.rules.openings.len() == 1 {
        let root = tree.nodes[0].key;
        let symmetries: Vec<Symmetry> = Symmetry::taking(root, root).collect();
        Symmetry::drop_images(&symmetries, &mut branches, |&number| [tree.nodes[number].key]);
    }
    branches
}

impl WholeCubePass {
    /// Harvests the words that go on from `node` for `left` more turns.
    fn follow(
        &self,
        search: &Search,
        node: SearchNode,
        prefix: Prefix,
        left: usize,
        harvest: &mut Harvest,
    ) -> Result<(), Halt> {
        let next_steps = search.graph().order.after(node.last.state);
        let next_turns = next_steps.iter().filter_map(|next| search.steps().turns[next.step as usize]);
        let leads_to_an_answer = search.space.rules.endings.iter().any(|ending| {
            self.tables.finds(node.key * ending.inverse(), next_turns.clone(), left, harvest.should_stop)
        });
        if !leads_to_an_answer {
            return Ok(());
        }
        if left <= FEW_TURNS {
            search.finish_words(&[node], &|_| prefix.clone(), left, harvest);
            return Ok(());
        }
        let mut onward = SearchTree::new([node]);
        for _ in 0..BRANCH {
            onward.grow(search.graph(), &search.space.targets, search.job)?;
        }
        for branch in branches(search, &onward) {
            if harvest.is_full() || (harvest.should_stop)() {
                break;
            }
            let (_, steps) = onward.path(branch);
            self.follow(search, onward.nodes[branch], prefix.clone().then(&steps), left - BRANCH, harvest)?;
        }
        Ok(())
    }
}

impl Pass for WholeCubePass {
    fn tasks(&self) -> usize {
        self.branches.len()
    }

    fn tasks_in_a_round(&self) -> usize {
        1
    }

    fn strength(&self) -> Strength {
        self.strength
    }

    fn run(&self, search: &Search, task: usize, harvest: &mut Harvest) -> Result<(), Halt> {
        // Face turns give every state answers of ever greater lengths.
        harvest.could_go_on = true;
        let branch = self.branches[task];
        self.follow(
            search,
            search.frontier.nodes[branch],
            search.prefix(branch),
            self.length - BRANCH,
            harvest,
        )
    }
}
