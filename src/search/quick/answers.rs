//! The engines that answer at once.

use super::effort::{EFFORT_FOR_A_PROOF, longest_within};
use super::solve::{any, solve, with_detour};
use crate::host::Job;
use crate::puzzle::Permutation;
use crate::search::error::SearchError;
use crate::search::problem::{Problem, Proof, Route, Solution};
use crate::search::query::{Query, Routes, Wanted, ready};
use crate::search::shortest::Solutions;
use crate::search::tables::Tables;

/// Up to this many face turns, looking for the fewest costs less than the two-phase search.
const FEW_TURNS: usize = 7;
/// So many detours may be tried for each answer that is wanted, and for each unit of effort.
const DETOURS: usize = 3;
/// Near the goal, the solver just takes a short detour back. Each of these adds about two face turns to one.
const LONGER_DETOURS: [usize; 4] = [0, 400, 160_000, 64_000_000];

/// Face turns that solve the whole cube: the fewest if they are few, and otherwise about 20.
pub fn whole_cube<'a>(query: &'a Query, tables: &'a Tables, job: Job<'a>) -> Result<Routes<'a>, SearchError> {
    let problem @ Problem { rules, start, .. } = &query.problems[0];
    let few = Solutions::new(rules, start, Wanted::First, tables, job.unwatched())?.at_most(FEW_TURNS).next();
    Ok(ready(vec![match few {
        Some(solution) => problem.route(&solution?)?,
        None => unproved(problem, &any(rules, start, tables, job)?)?,
    }]))
}

/// One answer, for any goal and any steps.
pub fn one<'a, P: Permutation>(
    query: &'a Query<P>,
    tables: &'a Tables,
    job: Job<'a>,
) -> Result<Routes<'a, P>, SearchError> {
    let problem = &query.problems[0];
    let (solution, proof) = solve(&problem.rules, &problem.start, tables, job)?;
    Ok(ready(vec![Route { proof, ..problem.route(&solution)? }]))
}

/// The shortest answers as far as a fixed effort finds them, and then short ones. With `max`, there may be none.
pub fn several<'a, P: Permutation>(
    query: &'a Query<P>,
    tables: &'a Tables,
    job: Job<'a>,
) -> Result<Routes<'a, P>, SearchError> {
    let (wanted, mut routes) = (query.wanted(), Vec::new());
    // These are the holds that may have answers beyond the reach of a proof.
    let mut unfinished = Vec::new();
    for problem @ Problem { rules, start, .. } in &query.problems {
        let Some(reach) = longest_within(EFFORT_FOR_A_PROOF * query.effort as f64, &tables.space(rules))
        else {
            unfinished.push(problem);
            continue;
        };
        let mut solutions =
            Solutions::new(rules, start, wanted, tables, job)?.at_most(reach.min(query.longest()));
        for solution in &mut solutions {
            routes.push(problem.route(&solution?)?);
        }
        unfinished.extend((reach < query.longest() && solutions.could_go_on()).then_some(problem));
    }
    query.keep_the_best(&mut routes);
    for detour in 0..(DETOURS * wanted.count()).saturating_mul(query.effort) {
        if routes.len() == wanted.count() || unfinished.is_empty() {
            break;
        }
        for problem in &unfinished {
            routes.extend(another(problem, detour, &routes, query.longest(), tables, job)?);
        }
        query.keep_the_best(&mut routes);
    }
    if let (Some(known), [problem]) = (&query.known, &unfinished[..]) {
        routes.extend(Some(unproved(problem, known)?).filter(|route| route.length <= query.longest()));
        query.keep_the_best(&mut routes);
    }
    Ok(ready(routes))
}

/// An answer that is not among the `known`, by this detour or by a longer one.
fn another<P: Permutation>(
    problem: &Problem<P>,
    detour: usize,
    known: &[Route<P>],
    longest: usize,
    tables: &Tables,
    job: Job,
) -> Result<Option<Route<P>>, SearchError> {
    for detour in LONGER_DETOURS.map(|offset| detour.saturating_add(offset)) {
        job.check()?;
        let Some(solution) = with_detour(&problem.rules, &problem.start, detour, longest, tables, job)?
        else {
            break;
        };
        let route = unproved(problem, &solution)?;
        let likeness = route.likeness();
        if known.iter().all(|other| other.likeness() != likeness) {
            return Ok(Some(route));
        }
    }
    Ok(None)
}

/// The best answer that takes only a moment to find, for a search that was stopped.
pub fn best_known<P: Permutation>(query: &Query<P>, tables: &Tables, job: Job) -> Option<Route<P>> {
    // Such a search is tried again by the owner of the tables, so nobody would see this.
    if tables.is_shared {
        return None;
    }
    let problem @ Problem { rules, start, .. } = &query.problems[0];
    let solutions = any(rules, start, tables, job).into_iter().chain(query.known.clone());
    unproved(problem, &solutions.min_by_key(|solution| rules.length(solution))?).ok()
}

fn unproved<P: Permutation>(problem: &Problem<P>, solution: &Solution) -> Result<Route<P>, SearchError> {
    Ok(Route { proof: Proof::None, ..problem.route(solution)? })
}
