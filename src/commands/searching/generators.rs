//! The value of a list of generators.

use std::collections::HashSet;
use std::sync::Arc;

use super::ignoring::{ignored_by, ignored_by_either, named_group, same_group_without, seen_without};
use super::whole_group::{check_size, halted, stabiliser, whole_group};
use crate::commands::context::Context;
use crate::commands::goals::read_goal;
use crate::commands::values::Merged;
use crate::error::{Error, Span};
use crate::group::{Group, MOST_MEMBERS, OrbitFinder, Quotient};
use crate::puzzle::{Ignored, Permutation, Place, Sequence};
use crate::search::{MAX_STEPS, SearchError};
use crate::symbols::{MAX_REMEMBERED, Symbol};
use crate::syntax::{Expression, Generators, GroupFunction, Item, SubgroupFunction};
use crate::text::snippet;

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

    fn known_moves(&self, context: &Context) -> Result<Option<Sequence<P::Move>>, Error> {
        let written = self.expression.map(|expression| context.value::<P>(expression)).transpose()?;
        Ok(written.and_then(|value| value.moves.ok()).or_else(|| self.moves.clone()))
    }

    /// What a named group keeps of it.
    pub fn symbol(self, context: &Context) -> Result<Symbol, Error> {
        let moves = self.known_moves(context)?;
        Ok(Symbol::new(String::new(), self.operator, moves))
    }

    /// `[S: A]`, where this is A.
    fn after_setup(self, context: &Context, setup: &Merged<P>) -> Result<Self, Error> {
        let both = self.known_moves(context)?.zip(setup.moves.as_ref().ok());
        let moves = both.map(|(own, setup)| setup.clone().then(&own).then(&setup.inverse()));
        Ok(ListedGenerator {
            operator: self.operator.conjugated(&setup.operator.inverse()),
            expression: None,
            moves: moves.filter(|moves| moves.len() <= MAX_REMEMBERED),
        })
    }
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
    let ignored = ignored_by_either(context, first, second)?;
    let group = |own: &Generators| generated_by(context, &own.items, &ignored, &own.span);
    let whole = || {
        let whole = Arc::unwrap_or_clone(whole_group(context, &first.span)?);
        same_group_without(context, &ignored, whole, &first.span)
    };
    Ok([group(first)?, second.map_or_else(whole, group)?])
}

fn generated_by<P: Permutation>(
    context: &Context,
    items: &[Item],
    ignored: &Ignored,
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
            Item::Conjugate(parts) => {
                let (setup, inside) = (context.value::<P>(parts.0)?, &parts.1);
                visit_items(context, &inside.items, &inside.span, &mut |own| {
                    visit(own.after_setup(context, &setup)?)
                })?;
            }
            Item::Computed(..)
            | Item::Relative(..)
            | Item::Intersection(_)
            | Item::Stabiliser(_)
            | Item::Quotient(_) => {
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
        Item::Operator(_) | Item::Generated(_) | Item::Named(_) | Item::Ignoring(..) | Item::Conjugate(_) => {
            return Ok(None);
        }
        Item::Quotient(groups) => {
            let error = Error::syntax(
                groups[0].span.start..groups[1].span.end,
                "a quotient cannot stand here, as its members are no operators",
            );
            return Err(
                error.with_hint("it follows `group`, `structure`, `classes`, `orders`, `table` or `draw`")
            );
        }
        Item::Relative(function, groups) => {
            let (part, whole) = &**groups;
            match function {
                SubgroupFunction::Centraliser if whole.is_none() => {
                    let part = group_of::<P>(context, part)?;
                    whole_group::<P>(context, span)?.centraliser(&part, watcher).map_err(halted(span))?
                }
                SubgroupFunction::Centraliser => {
                    let [small, large] = compared::<P>(context, part, whole.as_ref())?;
                    large.centraliser(&small, watcher).map_err(halted(span))?
                }
                SubgroupFunction::Normaliser => normaliser(context, part, whole.as_ref())?,
                SubgroupFunction::Closure => {
                    let [small, large] = subgroup_and_whole::<P>(context, part, whole.as_ref())?;
                    large.normal_closure(small.generators().to_vec(), watcher).map_err(halted(span))?
                }
            }
        }
        Item::Computed(function, inside) => {
            let group = group_of::<P>(context, inside)?;
            let computed = match function {
                GroupFunction::Centre => group.centre(watcher),
                GroupFunction::Derived => group.derived(watcher),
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
            stabiliser(context, goal, words.range())?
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

/// Words for a group that does not lie in `whole`.
pub fn no_subgroup(context: &Context, part: &Generators, whole: Option<&Generators>) -> String {
    let usual =
        if context.puzzle().is_the_cube() { "the group of the six faces" } else { "the puzzle's group" };
    let whole = whole.map_or(usual.into(), |whole| format!("`{}`", snippet(context.text(&whole.span))));
    format!("`{}` is no subgroup of {whole}", snippet(context.text(&part.span)))
}

/// The same as [`compared`], where the first must lie in the second.
pub fn subgroup_and_whole<P: Permutation>(
    context: &Context,
    part: &Generators,
    whole: Option<&Generators>,
) -> Result<[Group<P>; 2], Error> {
    let [small, large] = compared::<P>(context, part, whole)?;
    if !large.includes(&small) {
        return Err(Error::impossible(part.span.clone(), no_subgroup(context, part, whole)));
    }
    Ok([small, large])
}

fn normaliser<P: Permutation>(
    context: &Context,
    part: &Generators,
    whole: Option<&Generators>,
) -> Result<Group<P>, Error> {
    let ([small, large], span) = (compared::<P>(context, part, whole)?, &whole.unwrap_or(part).span);
    if small.is_normalised_by(&large) {
        return Ok(large);
    }
    let (large, watcher) = (Quotient::from(large), context.job.watcher);
    check_size(&large, MOST_MEMBERS, "a normaliser", span)?;
    let members = large.members(large.generators(), watcher).map_err(halted(span))?;
    Group::watched(context.puzzle(), members.conjugators(&small, &small).cloned(), watcher)
        .map_err(halted(span))
}

/// The group after a command that also takes `G / N`. If none is written, it is that of the whole puzzle.
pub fn quotient_of<P: Permutation>(
    context: &Context,
    written: Option<&Generators>,
) -> Result<Quotient<P>, Error> {
    let Some(written) = written else {
        return Ok(Arc::unwrap_or_clone(whole_group(context, &(0..context.tree.text.len()))?).into());
    };
    let [Item::Quotient(parts)] = &written.items[..] else { return Ok(group_of(context, written)?.into()) };
    let [whole, part] = &**parts;
    let [small, large] = compared::<P>(context, part, Some(whole))?;
    let hint = match large.includes(&small) {
        true => "`closure(H in G)` is the least normal subgroup that has H in it",
        false => "it does not even lie in that group",
    };
    Quotient::new(large, small).ok_or_else(|| {
        let [whole, normal] = [whole, part].map(|own| snippet(context.text(&own.span)));
        Error::impossible(
            part.span.clone(),
            format!("`{normal}` is no normal subgroup of `{whole}`, so there is no quotient"),
        )
        .with_hint(hint)
    })
}
