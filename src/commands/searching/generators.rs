//! The value of a list of generators.

use std::collections::HashSet;

use crate::commands::context::Context;
use crate::commands::goals::{Conditions, Places};
use crate::error::{Error, Span};
use crate::group::{Group, OrbitFinder};
use crate::puzzle::{Cubicle, Operator, Sequence};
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
    generated_by(context, &generators.items, &generators.span)
}

fn generated_by(context: &Context, items: &[Item], span: &Span) -> Result<Group, Error> {
    if let [only] = items
        && let Some(group) = computed(context, only, span)?
    {
        return Ok(group);
    }
    let mut group = Group::new([]);
    visit_items(context, items, span, &mut |generator| _ = group.add(generator.operator))?;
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
            Item::Named(name) => {
                let group =
                    context.state.scope.symbol(context.text(&name.range())).expect("the parser knew it");
                for Symbol { operator, moves, .. } in &group.generators {
                    visit(ListedGenerator { operator: *operator, expression: None, moves: moves.clone() });
                }
            }
            _ => {
                for &operator in computed(context, item, span)?.iter().flat_map(Group::generators) {
                    visit(ListedGenerator { operator, expression: None, moves: None });
                }
            }
        }
    }
    Ok(())
}

/// The group that an item stands for, unless the item only lists generators.
fn computed(context: &Context, item: &Item, span: &Span) -> Result<Option<Group>, Error> {
    let (watcher, stopped) = (context.job.watcher, |halt: Halt| Error::new(halt.kind(), span.clone(), halt));
    Ok(Some(match item {
        Item::Operator(_) | Item::Generated(_) | Item::Named(_) => return Ok(None),
        Item::Computed(function, inside) => {
            function(&group_of(context, inside)?, watcher).map_err(stopped)?
        }
        Item::Intersection(groups) => {
            let mut parts = groups.items.chunks(1).map(|item| generated_by(context, item, &groups.span));
            let first = parts.next().expect("an intersection has two groups")?;
            parts.try_fold(first, |common, next| common.intersection(&next?, watcher).map_err(stopped))?
        }
        Item::Ignoring(inside, places) => ignoring(context, inside, places.range())?,
        Item::Stabiliser(goal) => stabiliser(context, goal.range())?,
    }))
}

/// The sets of cubicles among which the generators move pieces. That needs nothing else of their group.
pub fn orbits_of(context: &Context, generators: &Generators) -> Result<Vec<Vec<Cubicle>>, Error> {
    let mut orbits = OrbitFinder::default();
    visit_each(context, generators, &mut |generator| orbits.add(&generator.operator))?;
    Ok(orbits.finish())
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
