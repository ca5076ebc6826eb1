//! The states within a few steps of a goal, by a breadth-first search that keeps them.
//!
//! Unlike a census, its memory grows with the states that it meets, and not with the whole space.

use std::ops::ControlFlow::{Break, Continue};

use super::census::census;
use super::error::SearchError;
use super::general::{MAX_NODES, SearchTree};
use super::problem::{
    Census, Coding, Graph, Key, Rules, SearchNode, Solution, Space, SpaceCoding, with_coding,
};
use super::tables::{Claim, Tables};
use crate::host::{Job, Task};
use crate::puzzle::{Permutation, Vector};
use crate::watch::Progress;

/// The outermost states are counted in shares of about this many, and are not kept.
const IN_A_SHARE: usize = 1 << 21;
const MOST_SHARES: usize = 256;

/// The states within `depth` steps, or all of them if none is that far.
fn tree<C: Coding>(
    graph: Graph<C>,
    depth: usize,
    claim: &mut Claim,
    tables: &Tables,
    job: Job,
) -> Result<SearchTree<C::Key>, SearchError> {
    let mut tree = SearchTree::new([SearchNode::root(graph.targets[0].clone())]);
    tree.drop_duplicates(job)?;
    while tree.depth() < depth && !tree.layer(tree.depth()).is_empty() {
        let nodes = tree.nodes.len() + tree.children(graph.order);
        let bytes = tree.bytes_for(nodes);
        if nodes > MAX_NODES || bytes > tables.room() + claim.bytes() {
            return Err(SearchError::TooFar { distance: tree.depth() + 1, budget: tables.budget });
        }
        tables.make_room(bytes.saturating_sub(claim.bytes()));
        tree.grow(graph, &[], job)?;
        claim.set(tree.bytes());
    }
    Ok(tree)
}

fn solution(space: &Space<impl Permutation>, word: &[u32]) -> Result<Solution, SearchError> {
    let labels = &space.steps()?.labels;
    Ok(Solution { opening: 0, steps: word.iter().map(|&step| labels[step as usize]).collect(), ending: 0 })
}

/// A shortest word for each state that the steps reach, shortest first.
pub fn all_words<P: Permutation>(
    rules: &Rules<P>,
    tables: &Tables,
    job: Job,
) -> Result<Vec<Solution>, SearchError> {
    let space = tables.space(rules);
    with_coding!(space: P => words_of(&space, tables, job))
}

fn words_of<C: SpaceCoding>(
    space: &Space<C::State>,
    tables: &Tables,
    job: Job,
) -> Result<Vec<Solution>, SearchError> {
    let tree = tree(C::tight_graph(space)?, usize::MAX, &mut Claim::new(tables), tables, job)?;
    (0..tree.nodes.len()).map(|node| solution(space, &tree.path(node).1)).collect()
}

/// How many states lie at each distance up to `farthest`, and whether there are no others.
pub fn census_within<P: Permutation>(
    rules: &Rules<P>,
    farthest: usize,
    tables: &Tables,
    job: Job,
) -> Result<(Census, bool), SearchError> {
    let space = tables.space(rules);
    with_coding!(space: P => count_within(&space, farthest, tables, job))
}

fn count_within<C: SpaceCoding>(
    space: &Space<C::State>,
    farthest: usize,
    tables: &Tables,
    job: Job,
) -> Result<(Census, bool), SearchError> {
    let (graph, all) = (C::tight_graph(space)?, space.cosets_if_few());
    // Where the words could reach much of the space, two bits for each state take less memory.
    if all
        .is_some_and(|all| graph.order.words(farthest) * 10.0 > all as f64 && all / 2 < tables.room() as u128)
    {
        let mut whole = census(&space.rules, tables, job)?;
        let is_whole = whole.counts.len() - 1 <= farthest;
        whole.counts.truncate(farthest.saturating_add(1));
        whole.farthest.steps.truncate(farthest);
        return Ok((whole, is_whole));
    }
    let mut claim = Claim::new(tables);
    let tree = tree(graph, farthest.saturating_sub(1), &mut claim, tables, job)?;
    let mut counts: Vec<u64> = (0..=tree.depth()).map(|depth| tree.layer(depth).len() as u64).collect();
    let mut word = tree.path(tree.nodes.len() - 1).1;
    if farthest > 0 {
        let (count, example) = outermost(&tree, graph, tables, job)?;
        counts.push(count);
        word = example.map_or(word, |(parent, step)| [tree.path(parent as usize).1, vec![step]].concat());
    }
    counts.retain(|&count| count > 0);
    let is_whole = counts.len() <= farthest || all == Some(counts.iter().sum::<u64>().into());
    Ok((Census { counts, farthest: solution(space, &word)? }, is_whole))
}

/// How many states lie one step beyond the tree, and the parent and the step of one of them.
fn outermost<C: Coding>(
    tree: &SearchTree<C::Key>,
    graph: Graph<C>,
    tables: &Tables,
    job: Job,
) -> Result<(u64, Option<(u32, u32)>), SearchError> {
    let (shares, distance) = (tree.children(graph.order).div_ceil(IN_A_SHARE), tree.depth() + 1);
    if shares > MOST_SHARES {
        return Err(SearchError::TooFar { distance, budget: tables.budget });
    }
    let key = |parent: u32, step: u32| graph.after(Vector::NARROW, &tree.nodes[parent as usize].key, step);
    let count_share = |task: &Task| {
        let mut children = Vec::new();
        for parent in tree.layer(tree.depth()).map(|parent| parent as u32).take_while(|_| job.check().is_ok())
        {
            for next in graph.order.after(tree.nodes[parent as usize].last.state) {
                let child = key(parent, next.step);
                if child.hashed() as u32 as usize % shares == task.number && !tree.has(&child) {
                    children.push((child.hashed(), parent, next.step));
                }
            }
        }
        children.sort_unstable();
        // Equal hashes nearly always mean equal states, but the count must be exact.
        let different = |alike: &[(u64, u32, u32)]| {
            let state = |place: usize| key(alike[place].1, alike[place].2);
            (0..alike.len()).filter(|&place| (0..place).all(|earlier| state(earlier) != state(place))).count()
                as u64
        };
        let count: u64 = children.chunk_by(|first, second| first.0 == second.0).map(different).sum();
        (task.number, count, children.iter().map(|&(_, parent, step)| (parent, step)).min())
    };
    let (mut total, mut example) = (0, None);
    let _ = job.threads().in_order(0..shares, count_share, |(share, count, first)| {
        if shares > 1 {
            job.report(Progress::Counting { distance, done: share as f64 / shares as f64 });
        }
        (total, example) = (total + count, example.or(first));
        if job.check().is_ok() { Continue(()) } else { Break(()) }
    });
    job.check()?;
    Ok((total, example))
}
