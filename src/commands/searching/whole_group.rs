//! The group of a whole puzzle, its members that meet a goal, and the limits of work on groups.

use std::sync::Arc;

use crate::commands::context::Context;
use crate::error::{Error, Span};
use crate::group::{Group, Quotient};
use crate::puzzle::{Origin, Permutation, Place};
use crate::search::{Generator, Goal, Rules};
use crate::text::with_commas;
use crate::watch::Halt;

/// Ignored the error for work on a group that was stopped, or that would take too much memory.
pub fn halted(span: &Span) -> impl Fn(Halt) -> Error {
    |halt| Error::new(halt.kind(), span.clone(), halt)
}

/// Refuses a group of more than `most` members, which is the limit for `purpose`.
pub fn check_size<P: Permutation>(
    group: &Quotient<P>,
    most: usize,
    purpose: &str,
    span: &Span,
) -> Result<(), Error> {
    if group.order() <= most.into() {
        return Ok(());
    }
    let message = format!(
        "this group has {} elements, and the limit for {purpose} is {}",
        group.order(),
        with_commas(most)
    );
    Err(Error::limit(span.clone(), message))
}

/// The group of the puzzle's default generators. For plain points, which have none, it has every permutation.
pub fn whole_group<P: Permutation>(context: &Context, span: &Span) -> Result<Arc<Group<P>>, Error> {
    let (puzzle, watcher) = (context.puzzle(), context.job.watcher);
    if puzzle.origin != Origin::Points {
        return Group::of_puzzle_watched(puzzle, watcher).map_err(halted(span));
    }
    let points = &puzzle.layout.spots;
    let cycle = |length: usize| {
        P::taking(puzzle, (0..length).map(|from| (points[from], points[(from + 1) % length])))
    };
    Group::watched(puzzle, [points.len().min(2), points.len()].map(cycle), watcher)
        .map(Arc::new)
        .map_err(halted(span))
}

/// The members of the whole group that meet a goal which is written at `span`.
pub fn states_meeting<P: Permutation>(
    context: &Context,
    goal: Goal<P>,
    span: Span,
) -> Result<Group<P>, Error> {
    let (puzzle, whole) = (context.puzzle(), whole_group::<P>(context, &span)?);
    let generators = match puzzle.origin {
        Origin::Points => {
            whole.generators().iter().map(|own| Generator { effect: own.clone(), turn: None }).collect()
        }
        _ => Generator::defaults(puzzle),
    };
    let states = context.state.tables.space(&Rules::on(puzzle, goal, generators)).states_that_meet_the_goal();
    states.map_err(|error| Error::new(error.kind(), span, error))
}

/// The same group, found sooner where the goal only pins pieces. Scrambles are not drawn from this, since a seed
/// gives the same scramble only from the same chain.
pub fn stabiliser<P: Permutation>(context: &Context, goal: Goal<P>, span: Span) -> Result<Group<P>, Error> {
    match pinned_by(&goal) {
        Some(pieces) => {
            whole_group(context, &span)?.pinning(&pieces, context.job.watcher).map_err(halted(&span))
        }
        None => states_meeting(context, goal, span),
    }
}

/// The pieces that a goal leaves alone, if that is all that it asks.
fn pinned_by<P: Permutation>(goal: &Goal<P>) -> Option<Vec<Place>> {
    let Goal::Within(pattern, None) = goal else { return None };
    let places = pattern.puzzle().layout.places.iter().copied();
    let (pinned, free): (Vec<Place>, _) = places.partition(|&place| pattern.pins(place));
    let is_blank = |alike: &[Place]| {
        alike.iter().flat_map(|place| place.spots()).all(|spot| pattern.colour(spot) == alike[0].spot(0))
    };
    free.chunk_by(|one, other| one.kind() == other.kind()).all(is_blank).then_some(pinned)
}
