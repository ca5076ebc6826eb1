//! A random state at a given distance from a goal.
//!
//! It draws until one fits, from whichever are fewer: the words of that length, or the cosets of the goal. A word fits
//! if it is the first of the shortest answers for the state that it solves. Either way, each coset has one chance.

use std::sync::Arc;

use rand::Rng;

use super::census::census;
use super::error::SearchError;
use super::general::DepthFirst;
use super::problem::{Census, Generator, Goal, Rules, Solution, Space, SpaceCoding, Step, with_coding};
use super::query::Wanted;
use super::quick::longest_within;
use super::shortest::Solutions;
use super::tables::{Lease, Tables};
use crate::host::Job;
use crate::puzzle::{Permutation, cast_ref};

/// The most words that each half of the proof of a distance may try.
const EFFORT: f64 = 2e8;
/// No greater distance is drawn for, however few the words.
const MOST_STEPS: usize = 200;
const MOST_DRAWS: usize = 50_000;
/// So few cosets are counted in less time than drawing in vain would take.
const FEW_COSETS: u128 = 4_000_000;
/// To count more cosets than these takes too long.
const MOST_COSETS: u128 = 200_000_000;
/// Rokicki, Kociemba, Davidson and Dethridge proved in 2010 that the farthest states of the cube take so many face turns.
const GODS_NUMBER: usize = 20;

/// A state, and a shortest way from it to the goal.
pub struct Distant<P> {
    pub state: P,
    pub way_back: Vec<Step>,
}

/// A state that the steps reach, and that is just `distance` of them from the goal. All such states are equally
/// likely, unless they are too rare to be drawn. The rules must have no free turns.
pub fn distant_state<P: Permutation>(
    rules: &Rules<P>,
    distance: usize,
    rng: &mut impl Rng,
    tables: &Tables,
    job: Job,
) -> Result<Distant<P>, SearchError> {
    if distance > GODS_NUMBER && cast_ref(rules) == Some(&Rules::new(Goal::solved(), Generator::faces())) {
        return Err(SearchError::NoneSoFar { greatest: GODS_NUMBER });
    }
    let space = tables.space(rules);
    let Distant { state, way_back } = distant_coset(&space, distance, rng, tables, job)?;
    Ok(Distant { state: space.states_that_meet_the_goal()?.random(rng).then(&state), way_back })
}

fn distant_coset<P: Permutation>(
    space: &Arc<Space<P>>,
    distance: usize,
    rng: &mut impl Rng,
    tables: &Tables,
    job: Job,
) -> Result<Distant<P>, SearchError> {
    let cosets = space.cosets_if_few().unwrap_or(u128::MAX);
    // A census knows of one goal only, where a puzzle that may end in any hold has several.
    let can_be_counted = cosets <= MOST_COSETS && space.targets.len() == 1;
    if can_be_counted && (cosets <= FEW_COSETS || space.census.get().is_some()) {
        census_reaching(space, distance, tables, job)?;
    }
    let order = &space.steps()?.tight_order;
    let farthest = longest_within(EFFORT, space).unwrap_or(0).min(MOST_STEPS);
    let drawn = if distance > farthest {
        None
    } else if order.words(distance) <= cosets as f64 {
        among_words(space, distance, rng, tables, job)?
    } else {
        with_coding!(space: P => among_cosets(space, distance, rng, tables, job))?
    };
    match drawn {
        Some(distant) => Ok(distant),
        None if can_be_counted => {
            let way_out = &census_reaching(space, distance, tables, job)?.farthest.steps[..distance];
            let way_back = way_out.iter().rev().map(Step::undone).collect();
            Ok(Distant { state: space.rules.product(way_out), way_back })
        }
        None if distance > farthest => Err(SearchError::TooFarToProve { farthest }),
        None => Err(SearchError::TooRare),
    }
}

/// The census of the space, provided that some state is so far.
fn census_reaching<'s, P: Permutation>(
    space: &'s Space<P>,
    distance: usize,
    tables: &Tables,
    job: Job,
) -> Result<&'s Census, SearchError> {
    let counted = match space.census.get() {
        Some(known) => known,
        None => census(&space.rules, tables, job).map(|counted| space.census.get_or_init(|| counted))?,
    };
    let greatest = counted.counts.len() - 1;
    if distance <= greatest { Ok(counted) } else { Err(SearchError::NoneSoFar { greatest }) }
}

fn among_words<P: Permutation>(
    space: &Space<P>,
    distance: usize,
    rng: &mut impl Rng,
    tables: &Tables,
    job: Job,
) -> Result<Option<Distant<P>>, SearchError> {
    let (rules, steps) = (&space.rules, space.steps()?);
    for _ in 0..MOST_DRAWS {
        let Some(word) = steps.tight_order.random_word(distance, rng) else { break };
        let way_back = Vec::from_iter(word.into_iter().map(|step| steps.labels[step as usize]));
        let state = rules.product(&way_back).inverse();
        let first: Option<Solution> = Solutions::new(rules, &state, Wanted::First, tables, job)?
            .at_most(distance)
            .next()
            .transpose()?;
        if first.is_some_and(|first| first.steps == way_back) {
            return Ok(Some(Distant { state, way_back }));
        }
    }
    Ok(None)
}

/// This may take thousands of draws, so it holds on to the pruning table, and starts no whole search for each.
fn among_cosets<C: SpaceCoding>(
    space: &Arc<Space<C::State>>,
    distance: usize,
    rng: &mut impl Rng,
    tables: &Tables,
    job: Job,
) -> Result<Option<Distant<C::State>>, SearchError> {
    let (graph, labels) = (C::tight_graph(space)?, &space.steps()?.labels);
    let mut table = Lease::<C>::new(tables, space, job)?;
    // A search ends at the state's own distance, which is seldom more than that of most cosets.
    let cosets = space.cosets_if_few().unwrap_or(u128::MAX) as f64;
    let usual = (0..distance).find(|&length| graph.order.words(length) >= cosets).unwrap_or(distance);
    for _ in 0..MOST_DRAWS {
        job.check()?;
        table.grow_for(&|radius| graph.order.words(usual.saturating_sub(radius)), distance, job)?;
        let state = space.group.random(rng);
        let word = DepthFirst::new(graph, &table).shortest(graph.coding.key_of(&state), distance);
        if let Some(word) = word.filter(|word| word.len() == distance) {
            let way_back = word.into_iter().map(|step| labels[step as usize]).collect();
            return Ok(Some(Distant { state, way_back }));
        }
    }
    Ok(None)
}
