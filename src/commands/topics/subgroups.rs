//! What a course asks of groups: how they lie in each other, and what they are made of.

use std::sync::Arc;

use super::graph_labels::labelled_graph;
use crate::answer::{Answer, Drawing, Element, Orbits};
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::searching::options::{IN, TO};
use crate::commands::searching::{
    Request, compared, group_of, halted, ignored_by, orbits_of, seen_without, whole_group,
};
use crate::commands::values::Merged;
use crate::error::{Error, Span};
use crate::picture::CayleyGraph;
use crate::puzzle::{Permutation, Places};
use crate::search::{Goal, Solution, all_words};
use crate::syntax::{
    Expression, Function, Generators, GroupFunction, SearchArguments, SearchForm, Subject, Target,
};
use crate::text::{single_spaced, snippet};

/// The most elements in one list.
const MAX_ELEMENTS: u128 = 100_000;

const CENTRALISER: Action = Action::Function(Function::Group(GroupFunction::Centraliser));

pub const COMMANDS: &[Command] = &[
    Command {
        word: "centraliser",
        usage: "centraliser(A, ...)",
        summary: "The states that face turns reach and that commute with each of these.",
        example: "centraliser(R); centraliser(R, U) & <R, U>;",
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
        summary: "Whether some S in G makes [S: A] equal to B. If so, it becomes `last`.",
        example: "conjugate R to U; conjugate R U to U R in R, U;",
        action: Action::Question(
            SearchForm { subject: Subject::TwoOperators, clauses: &[&TO, &IN] },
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
        word: "elements",
        usage: "elements G",
        summary: "A shortest word for each element of G, with its order.",
        example: "elements R2, U2;",
        action: Action::Generators(on_any_puzzle!(elements)),
    },
    Command {
        word: "structure",
        usage: "structure G",
        summary: "The composition factors of G, and whether it is abelian or dihedral.",
        example: "structure R, U; structure R2, U2;",
        action: Action::Generators(on_any_puzzle!(structure)),
    },
];

/// Words for a group that does not lie in `whole`.
fn no_subgroup(context: &Context, part: &Generators, whole: Option<&Generators>) -> String {
    let usual =
        if context.puzzle().is_the_cube() { "the group of the six faces" } else { "the puzzle's group" };
    let whole = whole.map_or(usual.into(), |whole| format!("`{}`", snippet(context.text(&whole.span))));
    format!("`{}` is no subgroup of {whole}", snippet(context.text(&part.span)))
}

fn orbits<P: Permutation>(context: &mut Context, generators: Generators) -> Reply {
    Ok(Answer::Orbits(Orbits::new(context.puzzle(), orbits_of::<P>(context, &generators)?)))
}

fn structure<P: Permutation>(context: &mut Context, generators: Generators) -> Reply {
    let structure = group_of::<P>(context, &generators)?.structure(context.job.watcher);
    structure.map(Answer::Structure).map_err(|cause| Error::new(cause.kind(), generators.span, cause))
}

fn index<P: Permutation>(context: &mut Context, (part, whole): (Generators, Option<Generators>)) -> Reply {
    let [small, large] = compared::<P>(context, &part, whole.as_ref())?;
    if !large.includes(&small) {
        return Err(Error::impossible(part.span.clone(), no_subgroup(context, &part, whole.as_ref())));
    }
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
    let (Some(first), Some(Target::Operator(second))) = (search.subject, search.target) else {
        unreachable!("the form has two operators")
    };
    let (group, ignored) = match &search.generators {
        Some(generators) => (Arc::new(group_of::<P>(context, generators)?), ignored_by(context, generators)?),
        None => (whole_group(context, &first.span())?, Places::default()),
    };
    let seen =
        |subject: Expression| seen_without(&ignored, &context.permutation::<P>(subject)?, &subject.span());
    let found = group.conjugator(&seen(first)?, &seen(second)?, context.job.watcher);
    let found = found.map_err(halted(&first.span()))?;
    if let Some(setup) = found.clone() {
        context.state.scope.last = Some(Merged::<P>::unspelled(setup, first.span()).into());
    }
    Ok(Answer::Boolean { value: found.is_some() })
}

/// A shortest word for each element, unless there are more than `most`.
fn words<P: Permutation>(
    context: &mut Context,
    generators: Generators,
    most: u128,
    limit: &str,
) -> Result<(Request<P>, Vec<Solution>), Error> {
    let (order, span) = (group_of::<P>(context, &generators)?.order(), generators.span.clone());
    if order > most.into() {
        return Err(Error::limit(span, format!("this group has {order} elements, and the limit {limit}")));
    }
    let search = SearchArguments { generators: Some(generators), ..SearchArguments::default() };
    let request = Request {
        span,
        ..Request::without_subject(context, &search, |context| Goal::identity(context.puzzle()))?
    };
    let words = all_words(&request.problem.rules, &context.state.tables, context.job)
        .map_err(|error| request.failure(error))?;
    Ok((request, words))
}

fn elements<P: Permutation>(context: &mut Context, generators: Generators) -> Reply {
    let (request, words) = words::<P>(context, generators, MAX_ELEMENTS, "for a list is 100,000")?;
    let element = |word: &Solution| {
        let word = request.write(word, context.symbols())?;
        Ok(Element::new(&request.as_member(word.operator.get()), word))
    };
    let elements =
        words.iter().map(element).collect::<Result<_, _>>().map_err(|error| request.failure(error))?;
    Ok(Answer::Elements { elements })
}

pub fn cayley_graph<P: Permutation>(context: &mut Context, generators: Generators) -> Result<Drawing, Error> {
    let (span, caption): (Span, _) = (generators.span.clone(), single_spaced(context.text(&generators.span)));
    let (request, words) = words::<P>(context, generators, CayleyGraph::MOST_ELEMENTS, "for a graph is 200")?;
    if request.problem.rules.generators.len() > CayleyGraph::MOST_GENERATORS {
        return Err(Error::limit(
            span,
            "there are too many generators to tell by their colours: the limit is 8",
        ));
    }
    let graph = labelled_graph(&request, &words, context.symbols(), caption);
    Ok(Drawing::Graph(graph.map_err(|error| request.failure(error))?))
}
