//! One short solution. Some member of the steps' group leads into the goal, and this finds a word for it.

use super::effort::{EFFORT_FOR_A_PROOF, shortest_within};
use super::{supercube, two_phase, two_stages};
use crate::host::Job;
use crate::puzzle::{Face, Move, Operator, Permutation, Spot, Vector, cast_ref, recast};
use crate::search::error::SearchError;
use crate::search::problem::{Proof, Rules, Solution, Space, Step};
use crate::search::tables::Tables;

/// A group whose order has more bits than this is a giant, which no group of the 3×3×3 is.
const GIANT_BITS: u64 = 80;

/// What a word should be like, and how long it may take to find.
#[derive(Clone, Copy)]
enum Care {
    /// It takes so little time that it may run after the user has stopped a search.
    Hasty,
    /// It is short. One of more than so many steps is of no use.
    Within(usize),
}

/// The shortest solution if a fixed effort finds it, and otherwise a short one.
pub fn solve<P: Permutation>(
    rules: &Rules<P>,
    start: &P,
    tables: &Tables,
    job: Job,
) -> Result<(Solution, Proof), SearchError> {
    if let Some(solution) = shortest_within(EFFORT_FOR_A_PROOF, rules, start, tables, job)? {
        return Ok((solution, Proof::Shortest));
    }
    let solution = with_detour(rules, start, 0, usize::MAX, tables, job)?;
    Ok((solution.ok_or(SearchError::Wrong)?, Proof::None))
}

/// A solution that takes only a moment to find, and cannot be stopped. A giant group has none.
pub fn any<P: Permutation>(
    rules: &Rules<P>,
    start: &P,
    tables: &Tables,
    job: Job,
) -> Result<Solution, SearchError> {
    beginning_with(Vec::new(), rules, start, Care::Hasty, tables, job.unwatched())?.ok_or(SearchError::Wrong)
}

/// A short solution of at most `longest` steps, if one is found. Each number of a `detour` stands for other first
/// steps, and so is likely to give another solution. Number 0 has none.
pub fn with_detour<P: Permutation>(
    rules: &Rules<P>,
    start: &P,
    mut detour: usize,
    longest: usize,
    tables: &Tables,
    job: Job,
) -> Result<Option<Solution>, SearchError> {
    let (space, mut first_steps) = (tables.space(rules), Vec::new());
    while detour > 0 {
        let labels = &space.steps()?.labels;
        rules.append(&mut first_steps, labels[(detour - 1) % labels.len()]);
        detour = (detour - 1) / labels.len();
    }
    let care = Care::Within(longest.saturating_sub(first_steps.len()));
    let solution = beginning_with(first_steps, rules, start, care, tables, job)?;
    Ok(solution.filter(|solution| rules.length(solution) <= longest))
}

fn beginning_with<P: Permutation>(
    first_steps: Vec<Step>,
    rules: &Rules<P>,
    start: &P,
    care: Care,
    tables: &Tables,
    job: Job,
) -> Result<Option<Solution>, SearchError> {
    let space = tables.space(rules);
    let (way, mut steps) = (space.way_in(start)?, first_steps);
    let rest = rules.product(&steps).inverse().then(&way.member);
    let colour = |spot: Spot| space.colour(spot, way.ending);
    let Some(word) = word(&space, &rest, &colour, care, tables, job)? else { return Ok(None) };
    for step in word {
        rules.append(&mut steps, step);
    }
    let solution = trimmed(&space, start, way.opening, steps);
    solution.filter(|solution| space.verifies(start, solution)).map(Some).ok_or(SearchError::Wrong)
}

/// Steps whose product is `member`, or differs from it only in what `colour` does not show. They come from the method
/// with the shortest answers that suits the generators.
fn word<P: Permutation>(
    space: &Space<P>,
    member: &P,
    colour: &dyn Fn(Spot) -> usize,
    care: Care,
    tables: &Tables,
    job: Job,
) -> Result<Option<Vec<Step>>, SearchError> {
    let (Some(rules), Some(&member)) = (cast_ref::<Rules>(&space.rules), cast_ref::<Operator>(member)) else {
        return word_on_another_puzzle(space, member, colour, care, tables, job);
    };
    let has_every_face = rules.spelled_by(&Face::ALL.map(Move::of)).is_some();
    if has_every_face && member.check_reachable().is_ok() {
        let longest = if let Care::Within(longest) = care { longest } else { usize::MAX };
        let turns = two_phase::face_turns(member, longest, tables, job)?;
        return Ok(turns.and_then(|turns| rules.spelled_by(turns.moves())).map(|solution| solution.steps));
    }
    if matches!(care, Care::Within(_))
        && rules.generators.iter().all(|generator| generator.turn.is_some())
        && (!has_every_face || member.moves_centres())
        && let Some(steps) = two_stages::word(rules, member, tables, job)?
    {
        return Ok(Some(steps));
    }
    Ok(Some(space.stabiliser_words(job)?.word(&recast(member), job)?))
}

fn word_on_another_puzzle<P: Permutation>(
    space: &Space<P>,
    member: &P,
    colour: &dyn Fn(Spot) -> usize,
    care: Care,
    tables: &Tables,
    job: Job,
) -> Result<Option<Vec<Step>>, SearchError> {
    let is_giant = space.group.order().bits() > GIANT_BITS;
    if is_giant && matches!(care, Care::Hasty) {
        return Ok(None);
    }
    if let Some(steps) = supercube::word(&space.rules, member, colour, tables, job)? {
        return Ok(Some(steps));
    }
    if is_giant
        && let Some(cycles) = space.three_cycles(job)?
        && let Some(steps) = cycles.word(member, colour, job)?
    {
        return Ok(Some(steps));
    }
    Ok(Some(space.stabiliser_words(job)?.word(member, job)?))
}

/// The steps up to where they first meet the goal, and without a first one that an opening gives for free.
fn trimmed<P: Permutation>(
    space: &Space<P>,
    start: &P,
    mut opening: usize,
    mut steps: Vec<Step>,
) -> Option<Solution> {
    let (openings, effect) = (&space.rules.openings, |step: &Step| space.rules.effect_of(*step));
    if let Some(first) = steps.first()
        && let Some(free) = openings.iter().position(|free| *free == openings[opening].then(&effect(first)))
    {
        opening = free;
        steps.remove(0);
    }
    let mut key = space.keys.of(&start.then(&openings[opening]));
    let mut length = 0;
    loop {
        if let Some(ending) = space.targets.iter().position(|target| *target == key) {
            steps.truncate(length);
            return Some(Solution { opening, steps, ending });
        }
        key = space.keys.after(Vector::NARROW, &key, &effect(steps.get(length)?).into());
        length += 1;
    }
}
