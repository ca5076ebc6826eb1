//! The value of a list of generators.

use std::collections::HashSet;

use crate::commands::context::Context;
use crate::commands::goals::Conditions;
use crate::error::{Error, Span};
use crate::group::Group;
use crate::puzzle::Operator;
use crate::search::{Generator, Goal, MAX_STEPS, Rules, SearchError};
use crate::syntax::{Expression, Generators, Item};

pub struct ListedGenerator {
    pub operator: Operator,
    /// How it was written. There is nothing for one that was computed, such as a generator of a centre.
    pub expression: Option<Expression>,
}

pub fn group_of(context: &Context, generators: &Generators) -> Result<Group, Error> {
    let mut group = Group::new([]);
    visit_each(context, generators, &mut |generator| {
        group.add(generator.operator);
    })?;
    Ok(group)
}

/// The generators, without those that equal an earlier one.
pub fn distinct_generators(
    context: &Context,
    generators: &Generators,
) -> Result<Vec<ListedGenerator>, Error> {
    let (mut seen, mut distinct) = (HashSet::new(), Vec::new());
    visit_each(context, generators, &mut |generator| {
        if distinct.len() <= MAX_STEPS && seen.insert(generator.operator) {
            distinct.push(generator);
        }
    })?;
    if distinct.len() > MAX_STEPS {
        return Err(Error::limit(generators.span.clone(), SearchError::TooManySteps));
    }
    Ok(distinct)
}

/// A list may have millions of generators, so they are not all held at once.
fn visit_each(
    context: &Context,
    generators: &Generators,
    visit: &mut dyn FnMut(ListedGenerator),
) -> Result<(), Error> {
    for item in &generators.items {
        match item {
            Item::Operator(expression) => {
                visit(ListedGenerator {
                    operator: context.operator(*expression)?,
                    expression: Some(*expression),
                });
            }
            Item::Generated(inside) => visit_each(context, inside, visit)?,
            Item::Computed(function, inside) => visit_computed(&function(&group_of(context, inside)?), visit),
            Item::Stabiliser(goal) => visit_computed(&stabiliser(context, goal.range())?, visit),
        }
    }
    Ok(())
}

fn visit_computed(group: &Group, visit: &mut dyn FnMut(ListedGenerator)) {
    for &operator in group.generators() {
        visit(ListedGenerator { operator, expression: None });
    }
}

/// The states that face turns reach, and that meet the goal whose words are at `goal`.
fn stabiliser(context: &Context, goal: Span) -> Result<Group, Error> {
    states_meeting(context, Conditions::read(context.tree.text, goal.clone())?.goal(), goal)
}

/// The states that face turns reach, and that meet a goal which is written at `span`.
pub fn states_meeting(context: &Context, goal: Goal, span: Span) -> Result<Group, Error> {
    let states =
        context.state.tables.space(&Rules::new(goal, Generator::faces())).states_that_meet_the_goal();
    states.map_err(|error| Error::new(error.kind(), span, error))
}
