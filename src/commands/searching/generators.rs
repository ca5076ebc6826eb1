//! The value of a list of generators.

use std::collections::HashSet;

use crate::commands::context::Context;
use crate::commands::goals::{Conditions, Places};
use crate::error::{Error, Span};
use crate::group::Group;
use crate::puzzle::{Operator, Sequence};
use crate::search::{Generator, Goal, MAX_STEPS, Rules, SearchError};
use crate::symbols::Symbol;
use crate::syntax::{Expression, Generators, Item};
use crate::watch::Halt;

pub struct ListedGenerator {
    pub operator: Operator,
    /// How it was written. There is nothing for one that was computed, such as a generator of a centre.
    pub expression: Option<Expression>,
    /// The moves that a named group remembers for it.
    pub moves: Option<Sequence>,
}

impl ListedGenerator {
    /// What a named group keeps of it.
    pub fn symbol(self, context: &Context) -> Result<Symbol, Error> {
        let written = self.expression.map(|expression| context.value(expression)).transpose()?;
        Ok(Symbol::new(
            String::new(),
            self.operator,
            written.and_then(|value| value.moves.ok()).or(self.moves),
        ))
    }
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
    visit_items(context, &generators.items, &generators.span, visit)
}

fn visit_items(
    context: &Context,
    items: &[Item],
    span: &Span,
    visit: &mut dyn FnMut(ListedGenerator),
) -> Result<(), Error> {
    let stopped = |halt: Halt| Error::new(halt.kind(), span.clone(), halt);
    for item in items {
        match item {
            Item::Operator(expression) => {
                visit(ListedGenerator {
                    operator: context.operator(*expression)?,
                    expression: Some(*expression),
                    moves: None,
                });
            }
            Item::Generated(inside) => visit_each(context, inside, visit)?,
            Item::Computed(function, inside) => {
                visit_computed(
                    &function(&group_of(context, inside)?, context.job.watcher).map_err(stopped)?,
                    visit,
                );
            }
            Item::Named(name) => {
                let group =
                    context.state.scope.symbol(context.text(&name.range())).expect("the parser knew it");
                for Symbol { operator, moves, .. } in &group.generators {
                    visit(ListedGenerator { operator: *operator, expression: None, moves: moves.clone() });
                }
            }
            Item::Intersection(groups) => {
                let mut common: Option<Group> = None;
                for item in groups.items.chunks(1) {
                    let mut next = Group::new([]);
                    visit_items(context, item, &groups.span, &mut |generator| {
                        _ = next.add(generator.operator)
                    })?;
                    let both = common.map(|common| common.intersection(&next, context.job.watcher));
                    common = Some(both.transpose().map_err(stopped)?.unwrap_or(next));
                }
                visit_computed(&common.expect("an intersection has two groups"), visit);
            }
            Item::Ignoring(inside, places) => {
                visit_computed(&ignoring(context, inside, places.range())?, visit)
            }
            Item::Stabiliser(goal) => visit_computed(&stabiliser(context, goal.range())?, visit),
        }
    }
    Ok(())
}

fn visit_computed(group: &Group, visit: &mut dyn FnMut(ListedGenerator)) {
    for &operator in group.generators() {
        visit(ListedGenerator { operator, expression: None, moves: None });
    }
}

/// What a group does to the pieces that are not in the places whose words are at `list`.
pub fn ignoring(context: &Context, generators: &Generators, list: Span) -> Result<Group, Error> {
    let (group, places) = (group_of(context, generators)?, Places::read(context.tree.text, list.clone())?);
    for orbit in group.orbits() {
        if let [Some(ignored), Some(other)] =
            [true, false].map(|wanted| orbit.iter().find(|&&place| places.has(place) == wanted))
        {
            let message = format!(
                "this group mixes the places that are ignored with others: it takes `{ignored}` to `{other}`"
            );
            return Err(
                Error::impossible(list, message).with_hint("ignore whole orbits, which `orbits` lists")
            );
        }
    }
    let elsewhere = |generator: &Operator| {
        Operator::from_fn(|piece| if places.has(piece) { piece.sticker(0) } else { generator.image(piece) })
    };
    Ok(Group::new(group.generators().iter().map(elsewhere)))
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
