//! Chooses among the engines that give an answer at once.

use super::effort::shortest_within;
use super::{two_phase, two_stages};
use crate::host::Job;
use crate::puzzle::{Face, Move, Operator, Sequence, Vector};
use crate::search::error::SearchError;
use crate::search::problem::{Generator, Goal, Rules, Solution, Space, Step};
use crate::search::shortest::{Solutions, Wanted};
use crate::search::tables::Tables;

/// The most words that each half of a proof may try.
const EFFORT_FOR_A_PROOF: f64 = 6e5;
/// Up to this many face turns, looking for the fewest costs less than the two-phase search.
const FEW_TURNS: usize = 7;

/// Whether a solution is known to have the fewest steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Shortest,
    None,
}

/// Gives steps whose product is some member of the generators' group, or gives up.
type WordFinder = fn(&Rules, Operator, &Tables, Job) -> Result<Option<Vec<Step>>, SearchError>;

struct QuickEngine {
    serves: fn(&Rules, Operator) -> bool,
    word: WordFinder,
    /// It takes so little time that it may run after the user has stopped a search.
    is_instant: bool,
}

/// They are tried in this order, which puts those with the shorter answers first. The last never gives up.
const ENGINES: [QuickEngine; 3] = [
    QuickEngine {
        serves: |rules, member| has_every_face(rules) && member.check_reachable().is_ok(),
        word: |rules, member, tables, job| {
            let turns = two_phase::face_turns(member, tables, job)?;
            Ok(rules.spelled_by(turns.moves()).map(|solution| solution.steps))
        },
        is_instant: true,
    },
    QuickEngine {
        serves: |rules, member| {
            rules.generators.iter().all(|generator| generator.turn.is_some())
                && (!has_every_face(rules) || member.moves_centres())
        },
        word: two_stages::word,
        is_instant: false,
    },
    QuickEngine {
        serves: |_, _| true,
        word: |rules, member, tables, job| {
            let space = tables.space(rules);
            Ok(Some(space.stabiliser_words(job)?.word(member)))
        },
        is_instant: true,
    },
];

fn has_every_face(rules: &Rules) -> bool {
    rules.spelled_by(&Face::ALL.map(Move::of)).is_some()
}

/// The shortest solution if a fixed effort finds it, and otherwise a short one.
pub fn solve(
    rules: &Rules,
    start: Operator,
    tables: &Tables,
    job: Job,
) -> Result<(Solution, Proof), SearchError> {
    match shortest_within(EFFORT_FOR_A_PROOF, rules, start, tables, job)? {
        Some(solution) => Ok((solution, Proof::Shortest)),
        None => Ok((by_first_of(ENGINES.iter(), rules, start, tables, job)?, Proof::None)),
    }
}

/// A solution that takes only a moment to find, for a search that was stopped.
pub fn any(rules: &Rules, start: Operator, tables: &Tables, job: Job) -> Result<Solution, SearchError> {
    by_first_of(ENGINES.iter().filter(|engine| engine.is_instant), rules, start, tables, job.unwatched())
}

/// Face turns equal to `target`, which face turns must reach: the fewest if they are few, and else about 20.
pub fn face_turns(target: Operator, tables: &Tables, job: Job) -> Result<Sequence, SearchError> {
    let rules = Rules::new(Goal::solved(), Generator::faces());
    let search = Solutions::new(&rules, target.inverse(), Wanted::First, tables, job.unwatched())?;
    let few = search.at_most(FEW_TURNS).next().transpose()?;
    let turns = match few {
        Some(solution) => rules.turns(&solution),
        None => two_phase::face_turns(target, tables, job)?,
    };
    if turns.operator() == target { Ok(turns) } else { Err(SearchError::Wrong) }
}

fn by_first_of<'e>(
    engines: impl Iterator<Item = &'e QuickEngine>,
    rules: &Rules,
    start: Operator,
    tables: &Tables,
    job: Job,
) -> Result<Solution, SearchError> {
    let space = tables.space(rules);
    let way = space.way_in(start)?;
    for engine in engines.filter(|engine| (engine.serves)(rules, way.member)) {
        if let Some(steps) = (engine.word)(rules, way.member, tables, job)? {
            let solution = trimmed(&space, start, way.opening, steps);
            return solution.filter(|solution| space.verifies(start, solution)).ok_or(SearchError::Wrong);
        }
    }
    Err(SearchError::Wrong)
}

/// The steps up to where they first meet the goal, and without a first one that an opening gives for free.
fn trimmed(space: &Space, start: Operator, mut opening: usize, mut steps: Vec<Step>) -> Option<Solution> {
    let Rules { openings, generators, .. } = &space.rules;
    let effect = |step: &Step| generators[step.generator].effect.pow(step.power);
    if let Some(first) = steps.first()
        && let Some(free) = openings.iter().position(|&free| free == openings[opening] * effect(first))
    {
        opening = free;
        steps.remove(0);
    }
    let mut key = space.keys.of(start * openings[opening]);
    let mut length = 0;
    loop {
        if let Some(ending) = space.targets.iter().position(|&target| target == key) {
            steps.truncate(length);
            return Some(Solution { opening, steps, ending });
        }
        key = space.keys.after(Vector::NARROW, key, &effect(steps.get(length)?).into());
        length += 1;
    }
}
