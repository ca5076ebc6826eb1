//! From the clauses of a search to its goal and its steps, and from what it finds back to text.

use super::generators::{group_of, ignored_by, seen_without};
use super::options::{AUF, QTM, STM};
use super::spelling::Spelling;
use crate::commands::context::Context;
use crate::commands::goals::Conditions;
use crate::error::{Error, Span};
use crate::puzzle::{Operator, Pattern, Places, Puzzle};
use crate::search::{Goal, Moveset, Problem, Route, SearchError, Solution};
use crate::spelled::Spelled;
use crate::symbols::Symbols;
use crate::syntax::{SearchArguments, Target};

pub struct Request {
    pub problem: Problem,
    pub spelling: Spelling,
    /// The places that the group of the steps ignores.
    pub ignored: Places,
    /// The place of the subject, or else of the whole statement.
    pub span: Span,
}

impl Request {
    /// The steps and the goal of a search, from the identity. `otherwise` is the goal if none is given.
    pub fn without_subject(
        context: &mut Context,
        search: &SearchArguments,
        otherwise: Goal,
    ) -> Result<Request, Error> {
        let (spelling, ignored) = match &search.generators {
            Some(listed) => (Spelling::new(context, listed)?, ignored_by(context, listed)?),
            None => Default::default(),
        };
        let span = search.subject.map_or(0..context.tree.text.len(), |subject| subject.span());
        let given = search.target.as_ref().map(|target| goal_of(context, target)).transpose()?;
        let goal = goal_without(&ignored, given.flatten().unwrap_or(otherwise), &span)?;
        let moveset = match &search.target {
            _ if search.generators.is_some() => Moveset::Listed(spelling.generators()),
            _ if !search.has(&STM) => Moveset::Faces,
            // A setup is undone by its inverse, so it has no hold to restore.
            Some(Target::Operator(_)) => Moveset::WithSlices,
            Some(Target::Conditions(list)) => Moveset::WithSlicesAndCentresStill {
                may_end_turned: Conditions::read(context.tree.text, list.clone())?.is_roux(),
            },
            _ => Moveset::WithSlicesAndCentresStill { may_end_turned: false },
        };
        let mut problem = Problem::new(goal, moveset, search.has(&AUF));
        problem.rules.counts_quarters = search.has(&QTM);
        Ok(Request { problem, spelling, ignored, span })
    }

    pub fn write(&self, solution: &Solution, symbols: &Symbols) -> Result<Spelled, SearchError> {
        self.write_route(&self.problem.route(solution)?, symbols)
    }

    pub fn write_route(&self, route: &Route, symbols: &Symbols) -> Result<Spelled, SearchError> {
        self.spelling.write(route, self.problem.scramble, symbols).ok_or(SearchError::Wrong)
    }

    /// What a product of the steps is as a member of their group, which may ignore some places.
    pub fn as_member(&self, product: Operator) -> Operator {
        self.ignored.ignored_in(&product).unwrap_or(product)
    }

    pub fn failure(&self, error: SearchError) -> Error {
        Error::new(error.kind(), self.span.clone(), error)
    }
}

/// The goal that stands after `to` or `then`, unless that is an operator or some places to ignore.
pub fn goal_of(context: &mut Context, target: &Target) -> Result<Option<Goal>, Error> {
    Ok(match target {
        Target::Conditions(list) => {
            Some(context.state.goal_of(Conditions::read(context.tree.text, list.clone())?))
        }
        Target::Group(generators) => {
            let free = ignored_by(context, generators)?.shuffles(Puzzle::cube());
            let group = group_of(context, generators)?;
            Some(Goal::Within(Pattern::blank(), Some([group.generators(), &free].concat())))
        }
        Target::Operator(_) | Target::Ignoring(_) => None,
    })
}

/// The same goal, but it asks nothing of the pieces in the ignored places.
pub fn goal_without(ignored: &Places, goal: Goal, span: &Span) -> Result<Goal, Error> {
    if ignored.is_empty() {
        return Ok(goal);
    }
    let (pattern, generators) = goal.parts();
    let pattern =
        Pattern::painted(|sticker| (!ignored.has(sticker.cubicle)).then(|| pattern.colour(sticker)));
    let loosened = |generators: Vec<Operator>| {
        let seen = generators.into_iter().map(|generator| seen_without(ignored, generator, span));
        seen.chain(ignored.shuffles(Puzzle::cube()).into_iter().map(Ok)).collect()
    };
    Ok(Goal::Within(pattern, generators.map(loosened).transpose()?))
}
