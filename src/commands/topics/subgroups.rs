//! How groups lie in each other.

use std::sync::Arc;

use crate::answer::{Answer, Orbits};
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::searching::options::{IN, TO};
use crate::commands::searching::{
    check_size, compared, group_of, halted, ignored_by, ignored_by_either, no_subgroup, orbits_of,
    same_group_without, seen_without, subgroup_and_whole, whole_group,
};
use crate::commands::values::Merged;
use crate::error::Error;
use crate::group::{Group, MOST_MEMBERS, Quotient};
use crate::puzzle::{Ignored, Permutation};
use crate::syntax::{
    Expression, Function, Generators, SearchArguments, SearchForm, SubgroupFunction, Subject, Target,
};

const NORMALISER: Action = Action::Function(Function::Subgroup(SubgroupFunction::Normaliser));
const CENTRALISER: Action = Action::Function(Function::Subgroup(SubgroupFunction::Centraliser));

pub const COMMANDS: &[Command] = &[
    Command {
        word: "centraliser",
        usage: "centraliser(A, ...)",
        summary: "The states that face turns reach and that commute with each of these.\n\
                  centraliser(A in G) gives the members of G that do.",
        example: "centraliser(R); centraliser(x in <x, y>);",
        action: CENTRALISER,
    },
    Command {
        word: "centralizer",
        usage: "centralizer(A, ...)",
        summary: "The same as centraliser(A, ...).",
        example: "centralizer(R U);",
        action: CENTRALISER,
    },
    Command {
        word: "index",
        usage: "index H [in G]",
        summary: "How many cosets H has in G, which is by default the group of the six faces.",
        example: "index R, U; index R2, U2 in R, U;",
        action: Action::PartAndWhole(on_any_puzzle!(index)),
    },
    Command {
        word: "normal",
        usage: "normal H [in G]",
        summary: "Whether H is a normal subgroup of G, by default the group of the six faces.",
        example: "normal derived(R, U) in R, U;",
        action: Action::PartAndWhole(on_any_puzzle!(normal)),
    },
    Command {
        word: "conjugate",
        usage: "conjugate A to B [in G]",
        summary: "Whether some S in G makes [S: A] equal to B. If so, it becomes `last`.\n\
                  A and B may be two groups, where G is small.",
        example: "conjugate R to U; conjugate R U to U R in R, U;",
        action: Action::Question(
            SearchForm { subject: Subject::TwoOperands, clauses: &[&TO, &IN] },
            on_any_puzzle!(conjugate),
        ),
    },
    Command {
        word: "orbits",
        usage: "orbits G",
        summary: "The sets of cubicles among which G moves pieces.",
        example: "orbits R2, U2;",
        action: Action::Generators(on_any_puzzle!(orbits)),
    },
    Command {
        word: "normaliser",
        usage: "normaliser(H in G)",
        summary: "The members S of G for which [S: H] is H.",
        example: "normaliser(<x> in <x, y>);",
        action: NORMALISER,
    },
    Command {
        word: "normalizer",
        usage: "normalizer(H in G)",
        summary: "The same as normaliser(H in G).",
        example: "normalizer(<R2> in <R2, U2>);",
        action: NORMALISER,
    },
    Command {
        word: "closure",
        usage: "closure(H in G)",
        summary: "The least normal subgroup of G that has H in it.",
        example: "closure(<x2> in <x, y>);",
        action: Action::Function(Function::Subgroup(SubgroupFunction::Closure)),
    },
];

fn orbits<P: Permutation>(context: &mut Context, generators: Generators) -> Reply {
    Ok(Answer::Orbits(Orbits::new(context.puzzle(), orbits_of::<P>(context, &generators)?)))
}

fn index<P: Permutation>(context: &mut Context, (part, whole): (Generators, Option<Generators>)) -> Reply {
    let [small, large] = subgroup_and_whole::<P>(context, &part, whole.as_ref())?;
    Ok(Answer::Index { index: (large.order() / small.order()).to_string() })
}

fn normal<P: Permutation>(context: &mut Context, (part, whole): (Generators, Option<Generators>)) -> Reply {
    let [small, large] = compared::<P>(context, &part, whole.as_ref())?;
    if !large.includes(&small) {
        context.note(&part.span, no_subgroup(context, &part, whole.as_ref()));
    }
    Ok(Answer::Boolean { value: large.includes(&small) && small.is_normalised_by(&large) })
}

fn conjugate<P: Permutation>(context: &mut Context, search: SearchArguments) -> Reply {
    let (whole, span) = (search.generators.as_ref(), 0..context.tree.text.len());
    let found: Option<P> = match (search.subject, &search.origin, &search.target) {
        (Some(first), _, Some(Target::Operator(second))) => {
            setup_of_operators(context, [first, *second], whole)?
        }
        (_, Some(Target::Group(first)), Some(Target::Group(second))) => {
            setup_of_groups(context, [first, second], whole)?
        }
        _ => unreachable!("the form has two operators or two groups"),
    };
    if let Some(setup) = found.clone() {
        context.state.scope.last = Some(Merged::<P>::unspelled(setup, span).into());
    }
    Ok(Answer::Boolean { value: found.is_some() })
}

fn setup_of_operators<P: Permutation>(
    context: &Context,
    [first, second]: [Expression; 2],
    whole: Option<&Generators>,
) -> Result<Option<P>, Error> {
    let (group, ignored) = match whole {
        Some(generators) => (Arc::new(group_of::<P>(context, generators)?), ignored_by(context, generators)?),
        None => (whole_group(context, &first.span())?, Ignored::default()),
    };
    let seen =
        |subject: Expression| seen_without(&ignored, &context.permutation::<P>(subject)?, &subject.span());
    group.conjugator(&seen(first)?, &seen(second)?, context.job.watcher).map_err(halted(&first.span()))
}

fn setup_of_groups<P: Permutation>(
    context: &Context,
    [first, second]: [&Generators; 2],
    whole: Option<&Generators>,
) -> Result<Option<P>, Error> {
    let ignored = ignored_by_either(context, first, whole)? | ignored_by(context, second)?;
    let span = &whole.unwrap_or(first).span;
    let seen = |group: Group<P>| same_group_without(context, &ignored, group, span);
    let [from, large] = compared(context, first, whole)?;
    let (from, to, large) = (seen(from)?, seen(group_of(context, second)?)?, Quotient::from(seen(large)?));
    if from.order() != to.order() {
        return Ok(None);
    }
    check_size(&large, MOST_MEMBERS, "conjugate subgroups", span)?;
    let members = large.members(large.generators(), context.job.watcher).map_err(halted(span))?;
    Ok(members.conjugators(&from, &to).next().cloned())
}
