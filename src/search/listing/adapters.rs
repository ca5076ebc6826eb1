//! What options do to a list of answers that comes length by length.

use std::collections::HashSet;
use std::{iter, mem};

use super::every_hold::{Event, Events};
use crate::puzzle::{Sequence, Sides};
use crate::search::error::SearchError;
use crate::search::problem::{Route, Way};
use crate::search::query::{Routes, Wanted};

/// Ends the list when it has what is `wanted`, or after the answers of the `longest` length.
pub fn as_wanted(mut events: Events<'_>, wanted: Wanted, longest: usize) -> Routes<'_> {
    let (mut given, mut length, mut has_ended) = (0, 0, false);
    Box::new(iter::from_fn(move || {
        while given < wanted.count() && !has_ended {
            match events.next()? {
                Ok(Event::Found(route)) => {
                    given += 1;
                    return Some(Ok(route));
                }
                Ok(Event::EndOfLength { could_go_on }) => {
                    let wants_longer = given == 0 || matches!(wanted, Wanted::Top(_));
                    has_ended = !(could_go_on && wants_longer && length < longest);
                    length += 1;
                }
                Err(error) => {
                    has_ended = true;
                    return Some(Err(error.at_length(length)));
                }
            }
        }
        None
    }))
}

/// Leaves out each answer that has a clockwise twin in the list, as `R F'` has `R F`.
pub fn clockwise<'a>(events: impl Iterator<Item = Result<Event, SearchError>> + 'a) -> Events<'a> {
    let mut of_this_length = Vec::new();
    Box::new(events.flat_map(move |event| match event {
        Ok(Event::Found(route)) => {
            of_this_length.push(route);
            Vec::new()
        }
        Ok(end) => {
            let mut routes = mem::take(&mut of_this_length);
            let all: HashSet<Sides> = routes.iter().filter_map(sorted_sides).collect();
            routes.retain(|route| !clockwise_twins(route).iter().any(|twin| all.contains(twin)));
            routes.into_iter().map(Event::Found).chain([end]).map(Ok).collect()
        }
        Err(error) => vec![Err(error)],
    }))
}

fn sorted_sides(route: &Route) -> Option<Sides> {
    match route.likeness() {
        Way::Moves(moves) => Some(moves.into()),
        Way::BothSides(sides) => Some(sides),
        Way::Powers(_) | Way::Stages(_) => None,
    }
}

/// The same moves in sorted order, with one anticlockwise quarter turn among the last ones of a side reversed.
fn clockwise_twins(route: &Route) -> Vec<Sides> {
    let Some(moves) = sorted_sides(route) else { return Vec::new() };
    let reversals = |side: &Sequence| {
        let last_run = side.runs().next_back().unwrap_or_default();
        let anticlockwise = last_run.iter().filter(|turn| turn.quarters() == 3);
        Vec::from_iter(anticlockwise.map(|turn| Sides::from(Sequence::from_iter([turn.times(2)]))))
    };
    let on_inverse = reversals(&moves.inverse).into_iter().map(Sides::swapped);
    let changes = reversals(&moves.normal).into_iter().chain(on_inverse);
    changes.map(|change| moves.clone().then(&change)).collect()
}
