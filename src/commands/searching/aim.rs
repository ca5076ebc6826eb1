//! Where a search starts and what it aims at, given its subject.

use super::ignoring::seen_without;
use super::request::Request;
use super::whole_group::whole_group;
use crate::commands::context::Context;
use crate::commands::goals::{OtherConditions, read_ignored};
use crate::error::Error;
use crate::group::conjugacy;
use crate::puzzle::{Hold, Ignored, Operator, Pattern, Permutation, Sequence, Turning, cast_ref, recast};
use crate::search::{Goal, Problem, Purpose};
use crate::syntax::{SearchArguments, Target};
use crate::text::snippet;

/// Fits the request's problem to the subject, and gives the starts to try.
pub fn aim<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    purpose: Purpose,
    subject: &P,
    Request { problem, ignored, span, .. }: &mut Request<P>,
) -> Result<Vec<P>, Error> {
    Ok(match &search.target {
        Some(Target::Operator(_)) if ignored.twists => {
            let error = Error::impossible(span.clone(), "`setup` cannot ignore twists");
            return Err(error.with_hint("`conjugate` finds a setup in such a group, though not the shortest"));
        }
        Some(Target::Operator(conjugate)) => {
            let subject = seen_without(ignored, subject, span)?;
            let conjugate = seen_without(ignored, &context.permutation(*conjugate)?, &conjugate.span())?;
            let start = conjugacy::conjugator(&subject, &conjugate).map(|setup| setup.inverse());
            problem.rules.goal = Goal::Centraliser(subject);
            Vec::from_iter(start)
        }
        // With no goal, `shortest` equals its subject, and `solve` undoes it.
        None if purpose == Purpose::Shortest => {
            vec![aim_to_equal(context, search, problem, subject, ignored)?]
        }
        Some(Target::Ignoring(list)) => {
            let ignored = ignored.clone() | read_ignored(context.puzzle(), context.tree.text, list.clone())?;
            vec![aim_to_equal(context, search, problem, subject, &ignored)?]
        }
        _ => {
            problem.scramble = subject.clone();
            match (cast_ref(subject), cast_ref(&problem.rules.goal)) {
                (Some(&subject), Some(goal)) => recast(as_held(subject, goal)),
                _ => however_held(context, search, problem, subject)?,
            }
        }
    })
}

/// Sets the goal for moves that equal `subject`, and gives their start: they equal it just when they
/// undo its inverse. The default generators do that but for a last rotation.
fn aim_to_equal<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    problem: &mut Problem<P>,
    subject: &P,
    ignored: &Ignored,
) -> Result<P, Error> {
    if search.generators.is_none() {
        problem.rotation = last_rotation(context, search, subject)?;
    }
    let (puzzle, rotation) = (context.puzzle(), P::Move::product(context.puzzle(), problem.rotation.moves()));
    problem.rules.goal = match ignored.is_empty() {
        true => Goal::identity(puzzle),
        false => Goal::Within(Pattern::painted_on(puzzle, |spot| ignored.seen(rotation.carry(spot))), None),
    };
    Ok(rotation.then(&subject.inverse()))
}

fn last_rotation<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    subject: &P,
) -> Result<Sequence<P::Move>, Error> {
    if let Some(subject) = cast_ref::<Operator>(subject) {
        return Ok(recast(subject.rotation().ok().cloned().unwrap_or_default()));
    }
    let (whole, holds) = (whole_group::<P>(context, &(0..0))?, holds_after(context, search, subject)?);
    let leaves_a_member = |hold: &&Hold<P>| whole.contains(&subject.then(&hold.effect.inverse()));
    Ok(holds.iter().find(leaves_a_member).unwrap_or(&holds[0]).moves.clone())
}

fn holds_after<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    subject: &P,
) -> Result<Vec<Hold<P>>, Error> {
    let typed = search.subject.map(|typed| context.value::<P>(typed)).transpose()?;
    Ok(Hold::likeliest_first(subject, typed.and_then(|typed| typed.moves.ok()).unwrap_or_default().moves()))
}

/// The states to try: with the cube judged as it is held after `subject`, and with the centres' old places.
fn as_held(subject: Operator, goal: &Goal) -> Vec<Operator> {
    let hold = subject.rotation().ok().filter(|hold| !hold.is_empty());
    let held = hold.map(|hold| hold.operator().inverse() * subject);
    let mut starts: Vec<Operator> = held.into_iter().chain([subject]).collect();
    // A group that moves the centres says itself where they may be.
    if matches!(goal, Goal::Within(_, Some(generators)) if generators.iter().any(Operator::moves_centres)) {
        starts.reverse();
    }
    starts
}

/// The same for any other puzzle. Where it does not matter how that is held, its colours may be named after any
/// rotation, and the answer may end in any rotation that suits the goal.
fn however_held<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    problem: &mut Problem<P>,
    subject: &P,
) -> Result<Vec<P>, Error> {
    let holds = holds_after(context, search, subject)?;
    let renamed = |hold: &Hold<P>| hold.effect.inverse().then(subject);
    match &search.target {
        Some(Target::Group(_)) => return Ok(vec![subject.clone(), renamed(&holds[0])]),
        Some(Target::Conditions(list))
            if !OtherConditions::read(context.puzzle(), context.tree.text, list.clone())?.is_held_freely =>
        {
            return Ok(vec![renamed(&holds[0]), subject.clone()]);
        }
        _ => {}
    }
    let (pattern, _) = problem.rules.goal.parts();
    // These are in one order for every subject, so that all share their tables.
    let rotations = Hold::<P>::all(context.puzzle()).into_iter().map(|hold| hold.effect);
    problem.however_held(&Vec::from_iter(rotations.filter(|rotation| pattern.suits(rotation))));
    Ok(holds.iter().map(renamed).collect())
}

/// Says why a search has no answer. `are_unlike` is for a setup between two operators whose cycles differ.
/// The `subject` is given for the 3×3×3, whose laws name the fault.
pub fn out_of_reach(
    search: &SearchArguments,
    written: &str,
    subject: Option<&Operator>,
    purpose: Purpose,
    are_unlike: bool,
) -> String {
    let written = snippet(written);
    match (&search.target, subject.and_then(Operator::unreachable)) {
        (Some(Target::Operator(_)), _) if are_unlike => {
            "no setup can exist: the two differ in the lengths or the twists of their cycles".into()
        }
        (Some(Target::Operator(_)), _) => "no setup exists among the states that these steps reach".into(),
        (None, Some(fault)) if search.generators.is_none() => {
            format!("no turning reaches this state: {fault}")
        }
        (None, _) if search.generators.is_none() && subject.is_none() => {
            "no turning reaches this state".into()
        }
        (None, _) if purpose == Purpose::Shortest => {
            format!("`{written}` is not in the group of these generators")
        }
        (None, _) => format!("these generators cannot solve `{written}`: it is not in their group"),
        (Some(Target::Ignoring(_)), _) => {
            format!("these steps cannot reach the effect of `{written}` on the other pieces")
        }
        (Some(_), Some(fault)) => format!("these steps cannot reach the goal from `{written}`, as {fault}"),
        (Some(_), None) => format!("these steps cannot reach the goal from `{written}`"),
    }
}
