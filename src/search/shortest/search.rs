//! What the passes share while one search runs, and which of their words count as answers.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::group::Keys;
use crate::host::Job;
use crate::puzzle::{Permutation, Vector, vectorised};
use crate::search::error::SearchError;
use crate::search::general::{DepthFirst, SearchTree};
use crate::search::problem::{Graph, MoveOrder, SearchNode, Solution, Space, SpaceCoding, Steps};
use crate::search::query::Wanted;
use crate::search::tables::{Claim, Lease, Tables};

/// A length is searched in full if it has no answer, and about half of it if it has one.
const SHARE_BEFORE_AN_ANSWER: f64 = 0.75;

pub struct Search<'a, C: SpaceCoding = Keys> {
    pub tables: &'a Tables,
    pub job: Job<'a>,
    pub space: Arc<Space<C::State>>,
    pub start: C::State,
    pub wanted: Wanted,
    pub pruning_table: Lease<'a, C>,
    /// The first few steps of every word. It has a root for each opening, and its nodes are the threads' tasks.
    pub frontier: SearchTree<C::Key>,
    pub frontier_claim: Claim<'a>,
    pub has_shorter_answers: bool,
}

/// The start of some words: an opening, and the steps after it.
#[derive(Clone)]
pub struct Prefix {
    pub opening: usize,
    pub steps: Vec<u32>,
}

impl Prefix {
    pub fn then(mut self, steps: &[u32]) -> Prefix {
        self.steps.extend(steps);
        self
    }
}

/// What one task has found.
pub struct Harvest<'a> {
    pub solutions: Vec<Solution>,
    /// Some word was given up only because it needs more steps.
    pub could_go_on: bool,
    quota: usize,
    /// Whether the task has been cancelled, or the whole search stopped.
    pub should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Harvest<'a> {
    pub fn new(quota: usize, should_stop: &'a dyn Fn() -> bool) -> Harvest<'a> {
        Harvest { solutions: Vec::new(), could_go_on: false, quota, should_stop }
    }

    pub fn is_full(&self) -> bool {
        self.solutions.len() >= self.quota
    }
}

impl<'a, C: SpaceCoding> Search<'a, C> {
    pub fn new(
        space: Arc<Space<C::State>>,
        start: &C::State,
        wanted: Wanted,
        tables: &'a Tables,
        job: Job<'a>,
    ) -> Result<Self, SearchError> {
        space.way_in(start)?;
        move_order(space.steps()?, wanted)?;
        let coding = C::tight_graph(&space)?.coding;
        let roots =
            space.rules.openings.iter().map(|opening| SearchNode::root(coding.key_of(&start.then(opening))));
        Ok(Search {
            frontier: SearchTree::new(roots),
            frontier_claim: Claim::new(tables),
            pruning_table: Lease::new(tables, &space, job)?,
            tables,
            job,
            space,
            start: start.clone(),
            wanted,
            has_shorter_answers: false,
        })
    }

    pub fn steps(&self) -> &Steps<C::State> {
        self.space.steps().expect("`new` has made sure of the steps")
    }

    pub fn graph(&self) -> Graph<'_, C> {
        graph_of(&self.space, self.wanted)
    }

    /// Grows the pruning table as far as that pays for words of this length, and gives the lookups that they will take.
    pub fn grow_pruning_table(&mut self, length: usize) -> Result<f64, SearchError> {
        let (order, roots) = (graph_of::<C>(&self.space, self.wanted).order, self.space.rules.openings.len());
        let lookups = |radius: usize| roots as f64 * order.words(length.saturating_sub(radius));
        let share = if self.wanted == Wanted::First { SHARE_BEFORE_AN_ANSWER } else { 1.0 };
        self.pruning_table.grow_for(&|radius| share * lookups(radius), length, self.job)?;
        Ok(lookups(self.pruning_table.radius()))
    }

    /// How many nodes the frontier would have if it were one step deeper, at most.
    pub fn nodes_of_a_deeper_frontier(&self) -> usize {
        self.frontier.nodes.len() + self.frontier.children(self.graph().order)
    }

    pub fn deepen_frontier(&mut self) -> Result<(), SearchError> {
        let bytes = self.frontier.bytes_for(self.nodes_of_a_deeper_frontier());
        self.tables.make_room(bytes.saturating_sub(self.frontier_claim.bytes()));
        let graph = graph_of::<C>(&self.space, self.wanted);
        self.frontier.grow(graph, graph.targets, self.job)?;
        self.frontier_claim.set(self.frontier.bytes());
        Ok(())
    }

    /// The way to a node of the frontier.
    pub fn prefix(&self, node: usize) -> Prefix {
        let (opening, steps) = self.frontier.path(node);
        Prefix { opening, steps }
    }

    /// Harvests the words that go on from `starts` for `length` more steps. `prefix` gives the way to each start.
    pub fn finish_words(
        &self,
        starts: &[SearchNode<C::Key>],
        prefix: &dyn Fn(usize) -> Prefix,
        length: usize,
        harvest: &mut Harvest,
    ) {
        let mut depth_first = DepthFirst::new(self.graph(), &self.pruning_table);
        depth_first.run(starts, length, harvest.should_stop, &mut |start, rest| {
            let word = prefix(start).then(&rest);
            harvest.solutions.extend(self.solution(word.opening, &word.steps));
            if harvest.is_full() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        harvest.could_go_on |= depth_first.could_go_on;
    }

    /// The word as an answer, unless it is padded or an earlier opening has it too.
    fn solution(&self, opening: usize, word: &[u32]) -> Option<Solution> {
        let graph = self.graph();
        let ending_after = |opening: usize| {
            let root = self.frontier.nodes[opening].key.clone();
            let key = vectorised(
                #[inline(always)]
                |vector| {
                    let mut key = root;
                    for &step in word {
                        key = graph.after(vector, &key, step);
                    }
                    key
                },
            );
            let ending = graph.targets.iter().position(|target| *target == key)?;
            (!self.is_padded(opening, word)).then_some(ending)
        };
        if (0..opening).any(|earlier| ending_after(earlier).is_some()) {
            return None;
        }
        let labels = &self.steps().labels;
        let steps = word.iter().map(|&step| labels[step as usize]).collect();
        Some(Solution { opening, steps, ending: ending_after(opening)? })
    }

    /// Whether the word is a shorter answer with needless steps added. In some order of its moves that commute,
    /// such a word meets the goal early or starts with a turn that is free.
    fn is_padded(&self, opening: usize, word: &[u32]) -> bool {
        if !self.has_shorter_answers {
            return false;
        }
        let (space, steps) = (&self.space, self.steps());
        let is_free_and_first = |(place, &step): (usize, &u32)| {
            space.rules.openings.contains(&steps.strides[step as usize].effect)
                && word[..place].iter().all(|&earlier| steps.commute(earlier, step))
        };
        let (key, mut beginnings) =
            (space.keys.of(&self.start.then(&space.rules.openings[opening])), steps.beginnings(word));
        beginnings.pop();
        beginnings.iter().any(|done| space.targets.contains(&space.keys.after(Vector::NARROW, &key, done)))
            || word.iter().enumerate().any(is_free_and_first)
    }
}

pub fn move_order(steps: &Steps<impl Permutation>, wanted: Wanted) -> Result<&MoveOrder, SearchError> {
    if wanted == Wanted::First { Ok(&steps.tight_order) } else { steps.listing_order() }
}

fn graph_of<C: SpaceCoding>(space: &Space<C::State>, wanted: Wanted) -> Graph<'_, C> {
    let graph = space.steps().and_then(|steps| Ok(C::graph(space, steps, move_order(steps, wanted)?)));
    graph.expect("`Search::new` has made sure of the steps and their order")
}
