//! Answers as text for people.

use std::fmt;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Screen, help, net, write_stack};
use crate::group::Summary;
use crate::puzzle::{Cubicle, Form, Kind, Operator};
use crate::session::{Answer, Outcome};
use crate::symbols::Symbol;
use crate::syntax::View;
use crate::text::counted;

pub fn plain(answer: &Answer, screen: Screen, out: &mut impl Write) -> io::Result<()> {
    let mut cycles = |name: Option<&str>, operator: &Operator, form: Form| {
        let mut line = cycle_line(name, operator, form);
        if let Some(width) = screen.width {
            line = wrapped(&line, width);
        }
        line.push('\n');
        out.write_all(line.as_bytes())
    };
    let mut named = |symbol: &Symbol| cycles(Some(&symbol.name), &symbol.operator, Form::Short);
    match answer {
        Answer::Nothing | Answer::Quit => Ok(()),
        Answer::Symbol(symbol) => named(symbol),
        Answer::Symbols(symbols) => symbols.iter().try_for_each(|symbol| named(symbol)),
        Answer::View(View::Cycles, operator) => cycles(None, operator, Form::Short),
        Answer::View(View::Exact, operator) => cycles(None, operator, Form::Exact),
        Answer::View(View::Net, operator) => out.write_all(net::net(operator, screen.colour).as_bytes()),
        Answer::View(View::Facelets, operator) => writeln!(out, "{}", operator.facelets()),
        Answer::Truth(truth) => writeln!(out, "{truth}"),
        Answer::Moves(moves) => {
            let [half, quarter, slice] = moves.lengths();
            writeln!(out, "{moves}  /* {half} HTM, {quarter} QTM, {slice} STM */")
        }
        Answer::Steps { steps, .. } => {
            writeln!(out, "{}  /* {} */", steps_text(steps), counted(steps.len(), "step"))
        }
        Answer::Group(summary) => group(summary, out),
        Answer::Stack(stack) => write_stack(stack, out).and_then(|()| writeln!(out)),
        Answer::Folds(folds) => writeln!(out, "\"{folds}\""),
        Answer::Done => writeln!(out, "OK"),
        Answer::Overview => out.write_all(help::overview().as_bytes()),
        Answer::Notation => out.write_all(help::NOTATION.as_bytes()),
        Answer::Help(command) => out.write_all(help::entry(command).as_bytes()),
    }
}

/// What [`plain`] writes to a pipe.
pub(super) fn piped_text(answer: &Answer) -> String {
    let mut text = Vec::new();
    plain(answer, Screen::default(), &mut text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).into_owned()
}

pub(super) fn steps_text(steps: &[String]) -> String {
    if steps.is_empty() { "Identity".to_owned() } else { steps.join(" ") }
}

fn cycle_line(name: Option<&str>, operator: &Operator, form: Form) -> String {
    let mut line = String::with_capacity(160);
    if let Some(name) = name {
        line.extend([name, " = "]);
    }
    let order = operator.write_cycles(form, &mut line);
    if form == Form::Short && order > 1 {
        line.extend(["  [", itoa::Buffer::new().format(order), "]"]);
    }
    line
}

/// Breaks a line between cycles, hanging under `name = `. The order stays with the last cycle.
fn wrapped(line: &str, width: usize) -> String {
    let (head, cycles) = line.split_at(line.find('(').unwrap_or(line.len()));
    let indent = head.width();
    let (mut text, mut column) = (head.to_owned(), indent);
    for (place, cycle) in cycles.split('(').skip(1).map(str::trim_end).enumerate() {
        if place > 0 && column + " (".len() + cycle.len() > width {
            text.extend(["\n", &" ".repeat(indent.min(width / 2))]);
            column = indent.min(width / 2);
        } else if place > 0 {
            text.push(' ');
            column += 1;
        }
        text.extend(["(", cycle]);
        column += 1 + cycle.len();
    }
    text
}

fn group(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    let power = |&(prime, exponent): &(u32, u32)| {
        if exponent == 1 { format!("{prime}") } else { format!("{prime}^{exponent}") }
    };
    let factors: Vec<String> = summary.factors.iter().map(power).collect();
    let equals = if factors.is_empty() { "" } else { " = " };
    writeln!(out, "Group of order {}{equals}{}", summary.order, factors.join(" * "))?;
    for kind in Kind::ALL {
        writeln!(out, "  {:<20}{}", format!("{kind}s that move:"), pieces(&summary.moving, kind))?;
    }
    writeln!(out, "  edges that flip:    {}", pieces(&summary.turning, Kind::Edge))?;
    writeln!(out, "  corners that twist: {}", pieces(&summary.turning, Kind::Corner))?;
    writeln!(out, "  {}abelian", if summary.abelian { "" } else { "not " })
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

/// The short form: the cycles, and the order in square brackets.
impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&cycle_line(None, self, Form::Short))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(piped_text(&self.answer).trim_end_matches('\n'))
    }
}
