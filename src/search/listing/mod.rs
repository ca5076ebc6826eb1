//! The engines that list shortest answers, and the adapters that their options put on a list.
//!
//! A plain search is one [`Solutions`]. Otherwise the list is made length by length, by a chain of iterators:
//! a search of one side or of both (`niss`), [`EveryHold`] (`any`), [`clockwise`], and [`as_wanted`].

mod adapters;
mod every_hold;

use std::iter;

use super::both_sides::{could_go_on_both_sides, words_on_both_sides};
use super::error::SearchError;
use super::problem::{Generator, Goal, Problem, Route, Rules, Solution};
use super::query::{Choice, Query, Routes, Wanted, ready};
use super::quick;
use super::shortest::{Lengths, Solutions, easiest};
use super::tables::Tables;
use crate::host::Job;
use crate::puzzle::{Permutation, cast_ref};
use adapters::{as_wanted, clockwise};
use every_hold::{Event, Events, EveryHold, OneLength};

/// Unless `max` is given, `easiest` looks at all answers with up to so many more steps than the shortest.
const SLACK: usize = 2;
/// It goes on, up to so many more steps, for as long as a length takes no more lookups than these.
const MOST_SLACK: usize = 12;
const EFFORT_FOR_EASE: f64 = 3e7;
/// Up to this many steps a search is soon over, so it gives the first answer in order, whatever is known.
const QUICK_LENGTH: usize = 12;
/// From this many face turns on, the answer of `solve` is often one of the shortest.
const LENGTH_OF_SOLVE: usize = 19;

/// The list for one problem, with no adapter.
pub fn in_one_search<'a, P: Permutation>(
    query: &'a Query<P>,
    tables: &'a Tables,
    job: Job<'a>,
) -> Result<Routes<'a, P>, SearchError> {
    let problem = &query.problems[0];
    let solutions = Solutions::new(&problem.rules, &problem.start, query.wanted(), tables, job)?
        .at_most(query.longest())
        .knowing(move |length| known_answer(query, length, tables, job));
    Ok(Box::new(solutions.map(|solution| problem.route(&solution?))))
}

pub fn on_one_side<'a>(
    query: &'a Query,
    tables: &'a Tables,
    job: Job<'a>,
) -> Result<Routes<'a>, SearchError> {
    if query.problems.len() == 1 && !query.has(Choice::Clockwise) {
        return in_one_search(query, tables, job);
    }
    let one_length = move |problem: &'a Problem, length, most| -> Result<Events<'a>, SearchError> {
        let wanted =
            if most == 1 && query.wanted() == Wanted::First { Wanted::First } else { Wanted::Top(most) };
        let mut solutions =
            Solutions::new(&problem.rules, &problem.start, wanted, tables, job)?.of_length(length);
        Ok(Box::new(iter::repeat_with(move || match solutions.next() {
            Some(solution) => problem.route(&solution?).map(Event::Found),
            None => Ok(Event::EndOfLength { could_go_on: solutions.could_go_on() }),
        })))
    };
    Ok(length_by_length(query, Box::new(one_length)))
}

pub fn on_both_sides<'a>(
    query: &'a Query,
    tables: &'a Tables,
    job: Job<'a>,
) -> Result<Routes<'a>, SearchError> {
    // No way to the solved cube is shorter on both sides than on one.
    if query.wanted() == Wanted::First && query.problems[0].rules.goal == Goal::solved() {
        return on_one_side(query, tables, job);
    }
    let one_length = move |problem: &'a Problem, length, most| -> Result<Events<'a>, SearchError> {
        let Problem { rules, start, .. } = problem;
        let found = words_on_both_sides(rules, *start, length, most, tables, job)?;
        let end = Event::EndOfLength { could_go_on: could_go_on_both_sides(rules, *start, length, tables)? };
        let routes = found.into_iter().map(move |moves| problem.route_on_both_sides(&moves, length));
        Ok(Box::new(routes.map(Event::Found).chain([end]).map(Ok)))
    };
    Ok(length_by_length(query, Box::new(one_length)))
}

/// The easiest answers. None is known to be among them until the search has ended.
pub fn by_ease<'a>(query: &'a Query, tables: &'a Tables, job: Job<'a>) -> Result<Routes<'a>, SearchError> {
    let [surely, at_most] = match query.max {
        Some(longest) => [longest; 2],
        None => {
            let fewest = fewest_steps(query, tables, job)?;
            [SLACK, MOST_SLACK].map(|slack| fewest.saturating_add(slack))
        }
    };
    let lengths = Lengths { surely, at_most, effort: EFFORT_FOR_EASE / query.problems.len() as f64 };
    let mut routes = Vec::new();
    for problem in &query.problems {
        for (ease, solution) in easiest(problem, lengths, query.wanted().count(), tables, job)? {
            routes.push(Route { ease: Some(ease), ..problem.route(&solution)? });
        }
    }
    query.keep_the_best(&mut routes);
    Ok(ready(routes))
}

fn length_by_length<'a>(query: &'a Query, one_length: OneLength<'a>) -> Routes<'a> {
    let events: Events = if query.has(Choice::Clockwise) {
        // An answer can be judged only once all of its length are known.
        clockwise(EveryHold::new(&query.problems, one_length, usize::MAX))
    } else {
        Box::new(EveryHold::new(&query.problems, one_length, query.wanted().count()))
    };
    as_wanted(events, query.wanted(), query.longest())
}

/// The length of the shortest answer in any hold.
fn fewest_steps(query: &Query, tables: &Tables, job: Job) -> Result<usize, SearchError> {
    let mut fewest = usize::MAX;
    for Problem { rules, start, .. } in &query.problems {
        let first = Solutions::new(rules, start, Wanted::First, tables, job)?.at_most(fewest).next();
        fewest = first.transpose()?.map_or(fewest, |solution| rules.length(&solution));
    }
    Ok(fewest)
}

/// An answer of this length that needs no search. The last length is by far the dearest, so that saves much.
fn known_answer(
    query: &Query<impl Permutation>,
    length: usize,
    tables: &Tables,
    job: Job,
) -> Option<Solution> {
    let Problem { rules, start, .. } = &query.problems[0];
    let fits = |solution: &Solution| length > QUICK_LENGTH && rules.length(solution) == length;
    let is_for_solve = || {
        length >= LENGTH_OF_SOLVE && cast_ref(rules) == Some(&Rules::new(Goal::solved(), Generator::faces()))
    };
    let by_solve = || is_for_solve().then(|| quick::any(rules, start, tables, job).ok()).flatten();
    query.known.clone().filter(fits).or_else(|| by_solve().filter(fits))
}
