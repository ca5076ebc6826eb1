//! From the clauses of a search to its goal and its steps, and from what it finds back to text.

use std::sync::Arc;

use super::generators::group_of;
use super::ignoring::{ignored_by, seen_without};
use super::options::{AUF, QTM, STM};
use super::spelling::Spelling;
use super::whole_group::halted;
use crate::cases::free_turn;
use crate::commands::context::Context;
use crate::commands::goals::{Conditions, OtherConditions};
use crate::error::{Error, Span};
use crate::puzzle::{Ignored, Operator, Pattern, Permutation, recast};
use crate::search::{Goal, Moveset, Problem, Route, SearchError, Solution, Space};
use crate::spelled::Spelled;
use crate::symbols::Symbols;
use crate::syntax::{SearchArguments, Target};

pub struct Request<P: Permutation = Operator> {
    pub problem: Problem<P>,
    pub spelling: Spelling<P>,
    /// What the group of the steps ignores.
    pub ignored: Ignored,
    /// The place of the subject, or else of the whole statement.
    pub span: Span,
}

impl<P: Permutation> Request<P> {
    /// The steps and the goal of a search, from the identity. `otherwise` makes the goal if none is given.
    pub fn without_subject(
        context: &mut Context,
        search: &SearchArguments,
        otherwise: impl FnOnce(&Context) -> Goal<P>,
    ) -> Result<Request<P>, Error> {
        let (spelling, ignored) = match &search.generators {
            Some(listed) => (Spelling::new(context, listed)?, ignored_by(context, listed)?),
            None => (Spelling::none(context.puzzle()), Ignored::default()),
        };
        let span = search.subject.map_or(0..context.tree.text.len(), |subject| subject.span());
        if !P::IS_OF_THE_CUBE {
            check_the_puzzle::<P>(context, search, &span)?;
        }
        let given = search.target.as_ref().map(|target| goal_of(context, target)).transpose()?;
        let goal = goal_without(&ignored, given.flatten().unwrap_or_else(|| otherwise(context)), &span)?;
        let moveset = match &search.target {
            _ if search.generators.is_some() => Moveset::Listed(spelling.generators()),
            _ if !search.has(&STM) || !P::IS_OF_THE_CUBE => Moveset::Faces,
            // A setup is undone by its inverse, so it has no hold to restore.
            Some(Target::Operator(_)) => Moveset::WithSlices,
            Some(Target::Conditions(list)) => Moveset::WithSlicesAndCentresStill {
                may_end_turned: Conditions::read(context.tree.text, list.clone())?.is_roux(),
            },
            _ => Moveset::WithSlicesAndCentresStill { may_end_turned: false },
        };
        let mut problem = Problem::on(context.puzzle(), goal, moveset, search.has(&AUF));
        problem.rules.counts_quarters = search.has(&QTM);
        Ok(Request { problem, spelling, ignored, span })
    }

    /// Works out the group of the steps, which Stop can end, and which may be refused as too large. On the 3×3×3
    /// that takes no time, so the search is left to say that it was stopped.
    pub fn prepare(&self, context: &Context) -> Result<Arc<Space<P>>, Error> {
        let watcher = if P::IS_OF_THE_CUBE { &() } else { context.job.watcher };
        context.state.tables.space_watched(&self.problem.rules, watcher).map_err(halted(&self.span))
    }

    pub fn write(&self, solution: &Solution, symbols: &Symbols) -> Result<Spelled, SearchError> {
        self.write_route(&self.problem.route(solution)?, symbols)
    }

    pub fn write_route(&self, route: &Route<P>, symbols: &Symbols) -> Result<Spelled, SearchError> {
        self.spelling.write(route, &self.problem.scramble, symbols).ok_or(SearchError::Wrong)
    }

    /// What a product of the steps is as a member of their group, which may ignore some places.
    pub fn as_member(&self, product: &P) -> P {
        self.ignored.ignored_in(product).unwrap_or_else(|_| product.clone())
    }

    pub fn failure(&self, error: SearchError) -> Error {
        Error::new(error.kind(), self.span.clone(), error)
    }
}

/// Refuses a search that needs moves which the puzzle lacks.
fn check_the_puzzle<P: Permutation>(
    context: &Context,
    search: &SearchArguments,
    span: &Span,
) -> Result<(), Error> {
    let puzzle = context.puzzle();
    if let Some(given) = search.given(&AUF).filter(|_| free_turn::<P::Move>(puzzle).is_none()) {
        return Err(Error::syntax(
            given.span.clone(),
            "`auf` frees the turns of `U`, and this puzzle has no such move",
        ));
    }
    if search.generators.is_none() && puzzle.generators.is_empty() {
        let error =
            Error::syntax(span.clone(), "this puzzle has no default generators, so a search needs `in`");
        return Err(error.with_hint("list the steps, as in `in (1,2), (1,2,3)`"));
    }
    Ok(())
}

/// The goal of `solve`: every piece looks solved.
pub fn solved<P: Permutation>(context: &Context) -> Goal<P> {
    if P::IS_OF_THE_CUBE { recast(Goal::solved()) } else { OtherConditions::solved(context.puzzle()).goal() }
}

/// The goal that stands after `to` or `then`, unless that is an operator or some places to ignore.
pub fn goal_of<P: Permutation>(context: &mut Context, target: &Target) -> Result<Option<Goal<P>>, Error> {
    let (puzzle, text) = (context.puzzle(), context.tree.text);
    Ok(match target {
        Target::Conditions(list) if P::IS_OF_THE_CUBE => {
            Some(recast(context.state.goal_of(Conditions::read(text, list.clone())?)))
        }
        Target::Conditions(list) => Some(OtherConditions::read(puzzle, text, list.clone())?.goal()),
        Target::Group(generators) => {
            let free = ignored_by(context, generators)?.shuffles::<P>(puzzle);
            let group = group_of::<P>(context, generators)?;
            Some(Goal::Within(
                Pattern::pinning_on(puzzle, |_| false),
                Some([group.generators(), &free].concat()),
            ))
        }
        Target::Operator(_) | Target::Ignoring(_) => None,
    })
}

/// The same goal, but it asks nothing of the pieces in the ignored places.
pub fn goal_without<P: Permutation>(ignored: &Ignored, goal: Goal<P>, span: &Span) -> Result<Goal<P>, Error> {
    if ignored.is_empty() {
        return Ok(goal);
    }
    let (pattern, generators) = goal.parts();
    let (puzzle, pattern) = (pattern.puzzle(), ignored.loosened(&pattern));
    let loosened = |generators: Vec<P>| {
        let seen = generators.iter().map(|generator| seen_without(ignored, generator, span));
        seen.chain(ignored.shuffles(puzzle).into_iter().map(Ok)).collect()
    };
    Ok(Goal::Within(pattern, generators.map(loosened).transpose()?))
}
