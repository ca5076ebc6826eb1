//! The value of a list of generators.
//!
//! A group may ignore some places. It is then what its generators do to the other pieces, and any list or
//! comparison that it takes part in ignores the same places.

use std::collections::HashSet;
use std::sync::Arc;

use crate::commands::context::Context;
use crate::commands::goals::{read_goal, read_places};
use crate::error::{Error, Span};
use crate::group::{Group, OrbitFinder};
use crate::puzzle::{Origin, Permutation, Place, Places, Sequence};
use crate::search::{Generator, Goal, MAX_STEPS, Rules, SearchError};
use crate::symbols::Symbol;
use crate::syntax::{Expression, Generators, GroupFunction, Item};
use crate::watch::Halt;

/// A list may have millions of generators, so no more than these are held at once.
const BATCH: usize = 1000;

pub struct ListedGenerator<P: Permutation> {
    pub operator: P,
    /// How it was written. There is nothing for one that was computed, such as a generator of a centre.
    pub expression: Option<Expression>,
    /// The moves that a named group remembers for it.
    pub moves: Option<Sequence<P::Move>>,
}

impl<P: Permutation> ListedGenerator<P> {
    fn computed(operator: P) -> Self {
        ListedGenerator { operator, expression: None, moves: None }
    }

    /// What a named group keeps of it.
    pub fn symbol(self, context: &Context) -> Result<Symbol, Error> {
        let written = self.expression.map(|expression| context.value::<P>(expression)).transpose()?;
        let moves = written.and_then(|value| value.moves.ok()).or(self.moves);
        Ok(Symbol::new(String::new(), self.operator, moves))
    }
}

/// Places the error for work on a group that was stopped, or that would take too much memory.
pub fn halted(span: &Span) -> impl Fn(Halt) -> Error {
    |halt| Error::new(halt.kind(), span.clone(), halt)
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

pub fn group_of<P: Permutation>(context: &Context, generators: &Generators) -> Result<Group<P>, Error> {
    generated_by(context, &generators.items, &ignored_by(context, generators)?, &generators.span)
}

/// Two groups as they are compared: without the places that either ignores. By default the second is the whole group.
pub fn compared<P: Permutation>(
    context: &Context,
    first: &Generators,
    second: Option<&Generators>,
) -> Result<[Group<P>; 2], Error> {
    let of_second = second.map(|second| ignored_by(context, second)).transpose()?;
    let ignored = ignored_by(context, first)? | of_second.unwrap_or_default();
    let group = |own: &Generators| generated_by(context, &own.items, &ignored, &own.span);
    let whole = || {
        let whole = Arc::unwrap_or_clone(whole_group(context, &first.span)?);
        same_group_without(context, &ignored, whole, &first.span)
    };
    Ok([group(first)?, second.map_or_else(whole, group)?])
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
            Ok(ignored_by(context, inside)? | read_places(context.puzzle(), context.tree.text, list.range())?)
        }
    };
    generators.items.iter().map(of_item).collect()
}

/// What a generator of the group at `span` does to the pieces that are not ignored.
pub fn seen_without<P: Permutation>(ignored: &Places, generator: &P, span: &Span) -> Result<P, Error> {
    ignored.ignored_in(generator).map_err(|places| {
        let [from, to] = places.map(|place| generator.puzzle().layout.name(place));
        let message =
            format!("this mixes the places that are ignored with others: it takes `{from}` to `{to}`");
        Error::impossible(span.clone(), message).with_hint("ignore whole orbits, which `orbits` lists")
    })
}

/// The group of what some generators do to the pieces that are not ignored.
pub fn group_without<P: Permutation>(
    context: &Context,
    ignored: &Places,
    generators: impl Iterator<Item = P>,
    span: &Span,
) -> Result<Group<P>, Error> {
    let seen: Vec<P> =
        generators.map(|generator| seen_without(ignored, &generator, span)).collect::<Result<_, _>>()?;
    Group::watched(context.puzzle(), seen, context.job.watcher).map_err(halted(span))
}

pub fn same_group_without<P: Permutation>(
    context: &Context,
    ignored: &Places,
    group: Group<P>,
    span: &Span,
) -> Result<Group<P>, Error> {
    if ignored.is_empty() {
        Ok(group)
    } else {
        group_without(context, ignored, group.generators().iter().cloned(), span)
    }
}

fn generated_by<P: Permutation>(
    context: &Context,
    items: &[Item],
    ignored: &Places,
    span: &Span,
) -> Result<Group<P>, Error> {
    if let [only] = items
        && let Some(group) = computed(context, only, span)?
    {
        return same_group_without(context, ignored, group, span);
    }
    let (mut group, mut batch) = (Group::on(context.puzzle(), []), Vec::new());
    let mut add =
        |batch: &mut Vec<P>| group.extend_watched(batch.drain(..), context.job.watcher).map_err(halted(span));
    visit_items(context, items, span, &mut |generator| {
        batch.push(seen_without(ignored, &generator.operator, span)?);
        if batch.len() == BATCH { add(&mut batch) } else { Ok(()) }
    })?;
    add(&mut batch)?;
    Ok(group)
}

/// The generators as they were given, whatever their group ignores, but without those that equal an earlier one.
pub fn generators_as_given<P: Permutation>(
    context: &Context,
    generators: &Generators,
) -> Result<Vec<ListedGenerator<P>>, Error> {
    let (mut seen, mut distinct) = (HashSet::<P>::new(), Vec::new());
    visit_items::<P>(context, &generators.items, &generators.span, &mut |generator| {
        if seen.insert(generator.operator.clone()) {
            distinct.push(generator);
        }
        let too_many = || Error::limit(generators.span.clone(), SearchError::TooManySteps);
        if distinct.len() > MAX_STEPS { Err(too_many()) } else { Ok(()) }
    })?;
    Ok(distinct)
}

/// What each of those does outside the places that the group ignores, without any that then repeat.
pub fn distinct_generators<P: Permutation>(
    context: &Context,
    generators: &Generators,
) -> Result<Vec<P>, Error> {
    let (ignored, mut seen, mut distinct) = (ignored_by(context, generators)?, HashSet::new(), Vec::new());
    for given in generators_as_given::<P>(context, generators)? {
        let operator = seen_without(&ignored, &given.operator, &generators.span)?;
        if seen.insert(operator.clone()) && (ignored.is_empty() || !operator.is_identity()) {
            distinct.push(operator);
        }
    }
    Ok(distinct)
}

fn named_group<'c>(context: &'c Context, name: Span) -> &'c Symbol {
    context.state.scope.symbol(context.text(&name)).expect("the parser knew it")
}

fn visit_items<P: Permutation>(
    context: &Context,
    items: &[Item],
    span: &Span,
    visit: &mut dyn FnMut(ListedGenerator<P>) -> Result<(), Error>,
) -> Result<(), Error> {
    for (number, item) in (1..).zip(items) {
        // A shorter list takes no time, and so leaves a search to say that it was stopped.
        if number % BATCH == 0 {
            context.job.check().map_err(halted(span))?;
        }
        match item {
            Item::Operator(expression) => {
                let operator = context.permutation(*expression)?;
                visit(ListedGenerator { operator, expression: Some(*expression), moves: None })?;
            }
            Item::Generated(inside) | Item::Ignoring(inside, _) => {
                visit_items(context, &inside.items, &inside.span, visit)?;
            }
            Item::Named(name) => {
                for Symbol { operator, moves, .. } in &named_group(context, name.range()).generators {
                    let moves = moves.as_ref().map(|moves| moves.get::<Sequence<P::Move>>().clone());
                    visit(ListedGenerator {
                        operator: operator.get::<P>().clone(),
                        expression: None,
                        moves,
                    })?;
                }
            }
            Item::Computed(..) | Item::Intersection(_) | Item::Stabiliser(_) => {
                for operator in computed::<P>(context, item, span)?.iter().flat_map(Group::generators) {
                    visit(ListedGenerator::computed(operator.clone()))?;
                }
            }
        }
    }
    Ok(())
}

/// The group that an item stands for, unless the item only lists generators.
fn computed<P: Permutation>(context: &Context, item: &Item, span: &Span) -> Result<Option<Group<P>>, Error> {
    let watcher = context.job.watcher;
    let group = match item {
        Item::Operator(_) | Item::Generated(_) | Item::Named(_) | Item::Ignoring(..) => return Ok(None),
        Item::Computed(function, inside) => {
            let group = group_of::<P>(context, inside)?;
            let computed = match function {
                GroupFunction::Centre => group.centre(watcher),
                GroupFunction::Derived => group.derived(watcher),
                GroupFunction::Centraliser => whole_group::<P>(context, span)?.centraliser(&group, watcher),
            };
            computed.map_err(halted(span))?
        }
        Item::Intersection(groups) => {
            let ignored = ignored_by(context, groups)?;
            let mut parts =
                groups.items.chunks(1).map(|item| generated_by::<P>(context, item, &ignored, &groups.span));
            let first = parts.next().expect("an intersection has two groups")?;
            parts
                .try_fold(first, |common, next| common.intersection(&next?, watcher).map_err(halted(span)))?
        }
        Item::Stabiliser(words) => {
            let goal = read_goal(context.puzzle(), context.tree.text, words.range())?;
            states_meeting(context, goal, words.range())?
        }
    };
    watcher.check().map_err(halted(span))?;
    Ok(Some(group))
}

/// The sets of cubicles among which the generators move pieces. That needs nothing else of their group.
pub fn orbits_of<P: Permutation>(
    context: &Context,
    generators: &Generators,
) -> Result<Vec<Vec<Place>>, Error> {
    let (ignored, mut orbits) = (ignored_by(context, generators)?, OrbitFinder::new(context.puzzle()));
    visit_items::<P>(context, &generators.items, &generators.span, &mut |generator| {
        orbits.add(&seen_without(&ignored, &generator.operator, &generators.span)?);
        Ok(())
    })?;
    Ok(orbits.finish())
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
