//! What a course asks of a group's members: list them, and look.

use super::member_labels::LabelledGroup;
use crate::answer::{Answer, Cosets, Drawing, Element, MultiplicationTable, Tallies};
use crate::commands::context::{Action, Command, Context, Reply, on_any_puzzle};
use crate::commands::searching::{
    Request, check_size, group_of, halted, ignored_by_either, quotient_of, subgroup_and_whole,
};
use crate::error::{Error, Span};
use crate::group::{MOST_MEMBERS, MemberCount, Quotient};
use crate::picture::CayleyGraph;
use crate::puzzle::{Form, Permutation};
use crate::search::{Goal, Solution, all_words};
use crate::syntax::{Generators, SearchArguments};
use crate::text::single_spaced;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "structure",
        usage: "structure G",
        summary: "The composition factors of G, and its name if it is abelian, symmetric,\n\
                  alternating, dihedral or the quaternion group.",
        example: "structure R, U; structure x, y;",
        action: Action::AnyGenerators(on_any_puzzle!(structure)),
    },
    Command {
        word: "elements",
        usage: "elements G",
        summary: "A shortest word for each element of G, with its order.",
        example: "elements R2, U2;",
        action: Action::Generators(on_any_puzzle!(elements)),
    },
    Command {
        word: "classes",
        usage: "classes G",
        summary: "Each conjugacy class of G: its size, the order of its members, and one of them.",
        example: "classes x, y;",
        action: Action::AnyGenerators(on_any_puzzle!(classes)),
    },
    Command {
        word: "orders",
        usage: "orders G",
        summary: "How many members of G have each order, with one of them.\n\
                  It also takes large groups such as that of the six faces.",
        example: "orders R2, U2;",
        action: Action::AnyGenerators(on_any_puzzle!(orders)),
    },
    Command {
        word: "table",
        usage: "table G",
        summary: "The multiplication table of a group of up to 64 members.\n\
                  A B stands in the row of A and the column of B.",
        example: "table x2, y2;",
        action: Action::AnyGenerators(on_any_puzzle!(table)),
    },
    Command {
        word: "cosets",
        usage: "cosets H [in G]",
        summary: "The members of each coset H A in G, one coset on each line.",
        example: "cosets <R2> in <R2, U2>;",
        action: Action::PartAndWhole(on_any_puzzle!(cosets)),
    },
];

/// The place of a group, or of the whole statement if that names none.
fn span_of(context: &Context, written: Option<&Generators>) -> Span {
    written.map_or(0..context.tree.text.len(), |written| written.span.clone())
}

fn structure<P: Permutation>(context: &mut Context, written: Option<Generators>) -> Reply {
    let span = span_of(context, written.as_ref());
    let structure = quotient_of::<P>(context, written.as_ref())?.structure(context.job.watcher);
    structure.map(Answer::Structure).map_err(|cause| Error::new(cause.kind(), span, cause))
}

fn elements<P: Permutation>(context: &mut Context, generators: Generators) -> Reply {
    let span = generators.span.clone();
    check_size(&group_of::<P>(context, &generators)?.into(), MOST_MEMBERS, "a list", &span)?;
    let search = SearchArguments { generators: Some(generators), ..SearchArguments::default() };
    let request: Request<P> = Request {
        span,
        ..Request::without_subject(context, &search, |context| Goal::identity(context.puzzle()))?
    };
    let element = |word: &Solution| {
        let word = request.write(word, context.symbols())?;
        Ok(Element::new(&request.as_member(word.operator.get()), word))
    };
    let words = all_words(&request.problem.rules, &context.state.tables, context.job);
    let elements = words.and_then(|words| words.iter().map(element).collect());
    Ok(Answer::Elements { elements: elements.map_err(|error| request.failure(error))? })
}

fn tallied<P>(are_classes: bool, tallies: Vec<MemberCount<P>>, label: impl Fn(&P) -> String) -> Answer {
    let labelled =
        |MemberCount { count, order, member }| MemberCount { count, order, member: label(&member) };
    Answer::Tallies(Tallies { are_classes, tallies: tallies.into_iter().map(labelled).collect() })
}

fn classes<P: Permutation>(context: &mut Context, written: Option<Generators>) -> Reply {
    let (group, span) = (quotient_of::<P>(context, written.as_ref())?, span_of(context, written.as_ref()));
    check_size(&group, MOST_MEMBERS, "its classes", &span)?;
    let listed = LabelledGroup::new(context, &group, written.as_ref(), &span)?;
    let classes = listed.members.classes(context.job.watcher).map_err(halted(&span))?;
    Ok(tallied(true, classes, |member| listed.label(member)))
}

fn orders<P: Permutation>(context: &mut Context, written: Option<Generators>) -> Reply {
    let (group, span) = (quotient_of::<P>(context, written.as_ref())?, span_of(context, written.as_ref()));
    if let Err(error) = check_size(&group, MOST_MEMBERS, "its orders", &span) {
        let orders = group.orders_by_cycle_types(context.job.watcher);
        context.job.check().map_err(halted(&span))?;
        let hint = "of larger groups it takes only those like the cube's, in which the pieces of each kind can be arranged freely";
        let orders = orders.ok_or_else(|| error.with_hint(hint))?;
        return Ok(tallied(false, orders, |member| member.spelled(Form::Exact)));
    }
    let listed = LabelledGroup::new(context, &group, written.as_ref(), &span)?;
    let orders = listed.members.orders(context.job.watcher).map_err(halted(&span))?;
    Ok(tallied(false, orders, |member| listed.label(member)))
}

fn table<P: Permutation>(context: &mut Context, written: Option<Generators>) -> Reply {
    let (group, span) = (quotient_of::<P>(context, written.as_ref())?, span_of(context, written.as_ref()));
    check_size(&group, MultiplicationTable::MOST_MEMBERS, "a table", &span)?;
    let listed = LabelledGroup::new(context, &group, written.as_ref(), &span)?;
    let members = listed.members.list.iter().map(|member| listed.label(member)).collect();
    Ok(Answer::Table(MultiplicationTable { members, rows: listed.members.table() }))
}

fn cosets<P: Permutation>(context: &mut Context, (part, whole): (Generators, Option<Generators>)) -> Reply {
    let [small, large] = subgroup_and_whole::<P>(context, &part, whole.as_ref())?;
    let (large, span) = (Quotient::from(large), span_of(context, whole.as_ref()));
    check_size(&large, MOST_MEMBERS, "its cosets", &span)?;
    let ignored = ignored_by_either(context, &part, whole.as_ref())?;
    let listed = LabelledGroup::without(context, &large, whole.as_ref(), &ignored, &span)?;
    let labels = |coset: Vec<&P>| coset.into_iter().map(|member| listed.label(member)).collect();
    Ok(Answer::Cosets(Cosets { cosets: listed.members.cosets(&small).into_iter().map(labels).collect() }))
}

pub fn cayley_graph<P: Permutation>(context: &mut Context, written: Generators) -> Result<Drawing, Error> {
    let (group, span) = (quotient_of::<P>(context, Some(&written))?, &written.span);
    check_size(&group, CayleyGraph::MOST_ELEMENTS, "a graph", span)?;
    let listed = LabelledGroup::new(context, &group, Some(&written), span)?;
    if listed.generator_count() > CayleyGraph::MOST_GENERATORS {
        let message = "there are too many generators to tell by their colours: the limit is 8";
        return Err(Error::limit(span.clone(), message));
    }
    Ok(Drawing::Graph(listed.graph(single_spaced(context.text(span)))))
}
