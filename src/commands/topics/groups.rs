//! Questions about groups.

use crate::commands::{Action, Answer, Command, Context, Reply, Report};
use crate::puzzle::{Cubicle, Kind};
use crate::syntax::{Expression, Generators};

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

pub fn group(context: &mut Context, generators: Generators) -> Reply {
    let summary = context.group(&generators)?.summary();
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
    let report = Report::new("group", text)
        .field("order", summary.order.to_string())
        .field("factors", &summary.factors)
        .field("moving", names(&summary.moving))
        .field("turning", names(&summary.turning))
        .field("abelian", summary.abelian);
    Ok(report.into())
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
