//! The value of a list of generators.
//!
//! A group may ignore some places. It is then what its generators do to the other pieces, and any list or
//! comparison that it takes part in ignores the same places.

use std::collections::HashSet;

use crate::commands::context::Context;
use crate::commands::goals::{Conditions, read_places};
use crate::error::{Error, Span};
use crate::group::{Group, OrbitFinder};
use crate::puzzle::{Cubicle, Operator, Places, Puzzle, Sequence};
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
    generated_by(context, &generators.items, &ignored_by(context, generators)?, &generators.span)
}

/// Two groups as they are compared: without the places that either ignores. By default the second is the group
/// of the six faces.
pub fn compared(
    context: &Context,
    first: &Generators,
    second: Option<&Generators>,
) -> Result<[Group; 2], Error> {
    let of_second = second.map(|second| ignored_by(context, second)).transpose()?;
    let ignored = ignored_by(context, first)? | of_second.unwrap_or_default();
    let group = |own: &Generators| generated_by(context, &own.items, &ignored, &own.span);
    let faces = || group_without(&ignored, Group::of_faces().clone(), &first.span);
    Ok([group(first)?, second.map_or_else(faces, group)?])
}

/// The places that any group among the generators ignores.
pub fn ignored_by(context: &Context, generators: &Generators) -> Result<Places, Error> {
    let of_item = |item: &Item| match item {
        Item::Operator(_) | Item::Stabiliser(_) => Ok(Places::default()),
        Item::Named(name) => Ok(named_group(context, name.range()).ignored.clone()),
        Item::Generated(inside) | Item::Computed(_, inside) | Item::Intersection(inside) => {
            ignored_by(context, inside)
        }
        Item::Ignoring(inside, list) => {
            Ok(ignored_by(context, inside)? | read_places(context.tree.text, list.range())?)
        }
    };
    generators.items.iter().map(of_item).collect()
}

/// What a generator of the group at `span` does to the pieces that are not ignored.
pub fn seen_without(ignored: &Places, generator: Operator, span: &Span) -> Result<Operator, Error> {
    ignored.ignored_in(&generator).map_err(|places| {
        let [from, to] = places.map(Cubicle::from);
        let message =
            format!("this mixes the places that are ignored with others: it takes `{from}` to `{to}`");
        Error::impossible(span.clone(), message).with_hint("ignore whole orbits, which `orbits` lists")
    })
}

pub fn group_without(ignored: &Places, group: Group, span: &Span) -> Result<Group, Error> {
    if ignored.is_empty() {
        return Ok(group);
    }
    let seen = group.generators().iter().map(|&generator| seen_without(ignored, generator, span));
    Ok(Group::new(seen.collect::<Result<Vec<_>, _>>()?))
}

fn generated_by(context: &Context, items: &[Item], ignored: &Places, span: &Span) -> Result<Group, Error> {
    if let [only] = items
        && let Some(group) = computed(context, only, span)?
    {
        return group_without(ignored, group, span);
    }
    let mut group = Group::new([]);
    visit_items(context, items, span, &mut |generator| {
        group.add(seen_without(ignored, generator.operator, span)?);
        Ok(())
    })?;
    Ok(group)
}

/// The generators as they were given, whatever their group ignores, but without those that equal an earlier one.
pub fn generators_as_given(
    context: &Context,
    generators: &Generators,
) -> Result<Vec<ListedGenerator>, Error> {
    let (mut seen, mut distinct) = (HashSet::new(), Vec::new());
    visit_items(context, &generators.items, &generators.span, &mut |generator| {
        if seen.insert(generator.operator) {
            distinct.push(generator);
        }
        let too_many = || Error::limit(generators.span.clone(), SearchError::TooManySteps);
        if distinct.len() > MAX_STEPS { Err(too_many()) } else { Ok(()) }
    })?;
    Ok(distinct)
}

/// The same, but each does nothing in the places that the group ignores.
pub fn distinct_generators(
    context: &Context,
    generators: &Generators,
) -> Result<Vec<ListedGenerator>, Error> {
    let (ignored, mut seen, mut distinct) = (ignored_by(context, generators)?, HashSet::new(), Vec::new());
    for given in generators_as_given(context, generators)? {
        let operator = seen_without(&ignored, given.operator, &generators.span)?;
        let without_moves = ListedGenerator { operator, expression: None, moves: None };
        if seen.insert(operator) && (ignored.is_empty() || operator != Operator::IDENTITY) {
            distinct.push(if operator == given.operator { given } else { without_moves });
        }
    }
    Ok(distinct)
}

fn named_group<'c>(context: &'c Context, name: Span) -> &'c Symbol {
    context.state.scope.symbol(context.text(&name)).expect("the parser knew it")
}

/// A list may have millions of generators, so they are not all held at once.
fn visit_items(
    context: &Context,
    items: &[Item],
    span: &Span,
    visit: &mut dyn FnMut(ListedGenerator) -> Result<(), Error>,
) -> Result<(), Error> {
    /// A list that is shorter than this takes no time, and so leaves a search to say that it was stopped.
    const ITEMS_FOR_A_CHECK: usize = 1000;
    for (number, item) in (1..).zip(items) {
        if number % ITEMS_FOR_A_CHECK == 0 {
            context.job.check().map_err(|halt| Error::new(halt.kind(), span.clone(), halt))?;
        }
        match item {
            Item::Operator(expression) => {
                let operator = context.operator(*expression)?;
                visit(ListedGenerator { operator, expression: Some(*expression), moves: None })?;
            }
            Item::Generated(inside) | Item::Ignoring(inside, _) => {
                visit_items(context, &inside.items, &inside.span, visit)?;
            }
            Item::Named(name) => {
                for Symbol { operator, moves, .. } in &named_group(context, name.range()).generators {
                    visit(ListedGenerator { operator: *operator, expression: None, moves: moves.clone() })?;
                }
            }
            Item::Computed(..) | Item::Intersection(_) | Item::Stabiliser(_) => {
                for &operator in computed(context, item, span)?.iter().flat_map(Group::generators) {
                    visit(ListedGenerator { operator, expression: None, moves: None })?;
                }
            }
        }
    }
    Ok(())
}

/// The group that an item stands for, unless the item only lists generators.
fn computed(context: &Context, item: &Item, span: &Span) -> Result<Option<Group>, Error> {
    let (watcher, stopped) = (context.job.watcher, |halt: Halt| Error::new(halt.kind(), span.clone(), halt));
    let group = match item {
        Item::Operator(_) | Item::Generated(_) | Item::Named(_) | Item::Ignoring(..) => return Ok(None),
        Item::Computed(function, inside) => {
            function(&group_of(context, inside)?, watcher).map_err(stopped)?
        }
        Item::Intersection(groups) => {
            let ignored = ignored_by(context, groups)?;
            let mut parts =
                groups.items.chunks(1).map(|item| generated_by(context, item, &ignored, &groups.span));
            let first = parts.next().expect("an intersection has two groups")?;
            parts.try_fold(first, |common, next| common.intersection(&next?, watcher).map_err(stopped))?
        }
        Item::Stabiliser(goal) => stabiliser(context, goal.range())?,
    };
    watcher.check().map_err(stopped)?;
    Ok(Some(group))
}

/// The sets of cubicles among which the generators move pieces. That needs nothing else of their group.
pub fn orbits_of(context: &Context, generators: &Generators) -> Result<Vec<Vec<Cubicle>>, Error> {
    let (ignored, mut orbits) = (ignored_by(context, generators)?, OrbitFinder::new(Puzzle::cube()));
    visit_items(context, &generators.items, &generators.span, &mut |generator| {
        orbits.add(&seen_without(&ignored, generator.operator, &generators.span)?);
        Ok(())
    })?;
    Ok(orbits.finish().into_iter().map(|orbit| orbit.into_iter().map(Cubicle::from).collect()).collect())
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
