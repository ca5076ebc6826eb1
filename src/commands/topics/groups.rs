//! Questions about groups.

use crate::commands::{Action, Answer, Command, Context, Reply, Report};
use crate::error::{Error, ErrorKind};
use crate::group::Group;
use crate::puzzle::{Cubicle, Form, Kind, Operator, Symmetry};
use crate::search::{Census, Goal, SearchError};
use crate::syntax::{Expression, Generators, GroupKind, Item, Search, SearchForm, Subject};
use crate::text::counted;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "group",
        usage: "group A, B, ...",
        summary: "The order of the group that A, B, ... generate, and what it does to the pieces.",
        example: "group R, U;",
        action: Action::Generators(group),
    },
    Command {
        word: "in",
        usage: "A in B, C, ...",
        summary: "Whether A is in the group that B, C, ... generate.",
        example: "(uf ur ub) in R, U;",
        action: Action::Joint,
    },
    Command {
        word: "centre",
        usage: "centre(G)",
        summary: "The members of G that commute with all of it. Like <A, B, ...>, it stands alone,\n\
                  among generators, beside == and after `to`.",
        example: "centre(U, D, L, R, F, B); centre(R, U) == <centre(<R, U>)>;",
        action: Action::Term,
    },
    Command {
        word: "center",
        usage: "center(G)",
        summary: "The same as centre(G).",
        example: "center(R, U);",
        action: Action::Term,
    },
    Command {
        word: "derived",
        usage: "derived(G)",
        summary: "The group that the commutators of G's members generate.",
        example: "R in derived(R, U); group derived(derived(R2, U2));",
        action: Action::Term,
    },
    Command {
        word: "distances",
        usage: "distances A, B, ...",
        summary: "How many states lie at each distance, and the moves to a farthest one.\n\
                  It also takes `to GOAL`, with or without `in`, and `qtm`.",
        example: "distances R2, U2; distances to cross;",
        action: Action::Search(
            SearchForm { subject: Subject::Generators, clauses: &["to", "in", "htm", "qtm"] },
            distances,
        ),
    },
    Command {
        word: "symmetry",
        usage: "symmetry A",
        summary: "How many of the cube's 48 rotations and reflections keep A, and whether one\n\
                  turns it into its inverse.",
        example: "symmetry R2 L2 U2 D2 F2 B2;",
        action: Action::Operator(symmetry),
    },
];

/// `A == B`, or with `truth` false `A != B`
pub fn equals(context: &mut Context, ([left, right], truth): ([Expression; 2], bool)) -> Reply {
    Ok(Answer::Truth((context.operator(left)? == context.operator(right)?) == truth))
}

/// `A in B, C, ...`
pub fn contains(context: &mut Context, (subject, generators): (Expression, Generators)) -> Reply {
    let member = context.operator(subject)?;
    Ok(Answer::Truth(context.group(&generators)?.contains(member)))
}

/// `G == H`
pub fn are_one(context: &mut Context, ([left, right], truth): ([Generators; 2], bool)) -> Reply {
    let (left, right) = (context.group(&left)?, context.group(&right)?);
    Ok(Answer::Truth((left.order() == right.order() && left.includes(&right)) == truth))
}

/// `G in A, B, ...`
pub fn is_subgroup(context: &mut Context, [part, whole]: [Generators; 2]) -> Reply {
    let part = context.group(&part)?;
    Ok(Answer::Truth(context.group(&whole)?.includes(&part)))
}

fn group(context: &mut Context, generators: Generators) -> Reply {
    Ok(description(&context.group(&generators)?).into())
}

/// A group that stands alone. One that was computed is followed by generators.
pub fn group_alone(context: &mut Context, generators: Generators) -> Reply {
    let group = context.group(&generators)?;
    let mut report = description(&group);
    if !matches!(&generators.items[..], [Item::Group(only)] if only.0 == GroupKind::Generated) {
        let members = if group.order() == 1 { &[Operator::IDENTITY] } else { group.generators() };
        let spelled: Vec<String> = members.iter().map(|member| member.spelled(Form::Exact)).collect();
        report.text += &format!("\n<{}>", spelled.join(", "));
        report = report.field("generators", spelled);
    }
    Ok(report.into())
}

fn description(group: &Group) -> Report {
    let summary = group.summary();
    let power = |&(prime, exponent): &(u32, u32)| {
        if exponent == 1 { format!("{prime}") } else { format!("{prime}^{exponent}") }
    };
    let factors: Vec<String> = summary.factors.iter().map(power).collect();
    let equals = if factors.is_empty() { "" } else { " = " };
    let mut text = format!("Group of order {}{equals}{}\n", summary.order, factors.join(" * "));
    for kind in Kind::ALL {
        text += &format!("  {:<20}{}\n", format!("{kind}s that move:"), pieces(&summary.moving, kind));
    }
    text += &format!("  edges that flip:    {}\n", pieces(&summary.turning, Kind::Edge));
    text += &format!("  corners that twist: {}\n", pieces(&summary.turning, Kind::Corner));
    text += if summary.abelian { "  abelian" } else { "  not abelian" };
    let names = |cubicles: &[Cubicle]| cubicles.iter().map(|cubicle| cubicle.name()).collect::<Vec<_>>();
    Report::new("group", text)
        .field("order", summary.order.to_string())
        .field("factors", &summary.factors)
        .field("moving", names(&summary.moving))
        .field("turning", names(&summary.turning))
        .field("abelian", summary.abelian)
}

fn pieces(cubicles: &[Cubicle], kind: Kind) -> String {
    let names: Vec<&str> =
        cubicles.iter().filter(|cubicle| cubicle.kind() == kind).map(|cubicle| cubicle.name()).collect();
    match names.len() {
        0 => "none".to_owned(),
        count if count == kind.cubicles().count() => format!("all {count}"),
        _ => names.join(" "),
    }
}

fn distances(context: &mut Context, search: Search) -> Reply {
    const BAR: u64 = 50;
    let request = context.rules(&search, Goal::solved())?;
    let Census { counts, farthest } =
        context.state.solver.census(&request.rules, context.watcher).map_err(|error| match error {
            SearchError::Stopped { cause, .. } => {
                Error::new(request.span.clone(), cause).of_kind(ErrorKind::Stopped)
            }
            _ => request.failure(error),
        })?;
    let (way, value) = request
        .spelling
        .write(&farthest, &request.rules, &context.state.symbols)
        .ok_or_else(|| request.failure(SearchError::Wrong))?;
    context.state.last = Some(value.into());

    let (total, diameter, most) =
        (counts.iter().sum::<u64>(), counts.len() - 1, counts.iter().copied().max().unwrap_or(1));
    let text = format!(
        "{counts:?}\n{}, diameter {diameter}, as far as {}",
        counted(total as usize, "state"),
        way.text
    );
    let width = most.to_string().len();
    let bar = |(distance, count): (usize, &u64)| {
        format!("{distance:>4}  {count:>width$} {}", "█".repeat(((count * BAR + most / 2) / most) as usize))
            .trim_end()
            .to_owned()
            + "\n"
    };
    let moves = way.text.rsplit_once("  /*").unwrap_or_default().0;
    let report = Report::new("distances", text)
        .field("counts", &counts)
        .field("total", total)
        .field("diameter", diameter)
        .field("moves", moves);
    Ok(Report { chart: counts.iter().enumerate().map(bar).collect(), ..report }.into())
}

fn symmetry(context: &mut Context, subject: Expression) -> Reply {
    let operator = context.operator(subject)?;
    let giving = |image: Operator| Symmetry::taking(operator, image);
    let (count, reflections) =
        (giving(operator).count(), giving(operator).filter(Symmetry::reflects).count());
    let inverting = giving(operator.inverse()).count();
    let inverse = match inverting {
        _ if operator == operator.inverse() => "it is its own inverse".into(),
        0 => "none turns it into its inverse".into(),
        1 => "1 other turns it into its inverse".into(),
        _ => format!("{inverting} others turn it into its inverse"),
    };
    let text = format!(
        "{count} of 48 symmetries: {} and {}; {inverse}",
        counted(count - reflections, "rotation"),
        counted(reflections, "reflection")
    );
    let report = Report::new("symmetry", text)
        .field("symmetries", count)
        .field("rotations", count - reflections)
        .field("reflections", reflections);
    Ok(report.field("inverts", inverting > 0).into())
}
