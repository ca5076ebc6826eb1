//! What a group ignores.
//!
//! A group may ignore some places, or all twists. It is then what its generators do apart from those, and any list or
//! comparison that it takes part in ignores the same.

use super::whole_group::halted;
use crate::commands::context::Context;
use crate::commands::goals::read_ignored;
use crate::error::{Error, Span};
use crate::group::Group;
use crate::puzzle::{Ignored, Permutation, Wide};
use crate::symbols::Symbol;
use crate::syntax::{Generators, Item};

/// All that any group among the generators ignores.
pub fn ignored_by(context: &Context, generators: &Generators) -> Result<Ignored, Error> {
    let of_item =
        |item: &Item| match item {
            Item::Operator(_) | Item::Stabiliser(_) => Ok(Ignored::default()),
            Item::Named(name) => Ok(named_group(context, name.range()).ignored.clone()),
            Item::Generated(inside) | Item::Computed(_, inside) | Item::Intersection(inside) => {
                ignored_by(context, inside)
            }
            Item::Relative(_, groups) => ignored_by_either(context, &groups.0, groups.1.as_ref()),
            Item::Quotient(groups) => ignored_by_either(context, &groups[0], Some(&groups[1])),
            Item::Conjugate(parts) => {
                let (setup, ignored) = (parts.0, ignored_by(context, &parts.1)?);
                Ok(match context.puzzle().is_the_cube() {
                    true => ignored.before(&context.operator(setup)?),
                    false => ignored.before(&context.permutation::<Wide>(setup)?),
                })
            }
            Item::Ignoring(inside, list) => Ok(ignored_by(context, inside)?
                | read_ignored(context.puzzle(), context.tree.text, list.range())?),
        };
    generators.items.iter().map(of_item).collect()
}

pub fn ignored_by_either(
    context: &Context,
    first: &Generators,
    second: Option<&Generators>,
) -> Result<Ignored, Error> {
    [first].into_iter().chain(second).map(|group| ignored_by(context, group)).collect()
}

pub fn named_group<'c>(context: &'c Context, name: Span) -> &'c Symbol {
    context.state.scope.symbol(context.text(&name)).expect("the parser knew it")
}

/// What a generator of the group at `span` does to the pieces that are not ignored.
pub fn seen_without<P: Permutation>(ignored: &Ignored, generator: &P, span: &Span) -> Result<P, Error> {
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
    ignored: &Ignored,
    generators: impl Iterator<Item = P>,
    span: &Span,
) -> Result<Group<P>, Error> {
    let seen: Vec<P> =
        generators.map(|generator| seen_without(ignored, &generator, span)).collect::<Result<_, _>>()?;
    Group::watched(context.puzzle(), seen, context.job.watcher).map_err(halted(span))
}

pub fn same_group_without<P: Permutation>(
    context: &Context,
    ignored: &Ignored,
    group: Group<P>,
    span: &Span,
) -> Result<Group<P>, Error> {
    if ignored.is_empty() {
        Ok(group)
    } else {
        group_without(context, ignored, group.generators().iter().cloned(), span)
    }
}
