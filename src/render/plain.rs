//! Answers as text for people.

use std::io::{self, Write};

use super::{Screen, net, write_stack};
use crate::commands::{Answer, View};
use crate::puzzle::{Form, Operator};
use crate::symbols::Symbol;

pub fn plain(answer: &Answer, screen: Screen, out: &mut impl Write) -> io::Result<()> {
    let mut cycles = |name: Option<&str>, operator: &Operator, form: Form| {
        let mut line = String::with_capacity(160);
        if let Some(name) = name {
            line.extend([name, " = "]);
        }
        operator.write_with_order(form, &mut line);
        if let Some(wrap) = screen.wrap {
            line = wrap(&line);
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
        Answer::View(View::Net, operator) => out.write_all(net::net(operator, screen).as_bytes()),
        Answer::View(View::Facelets, operator) => writeln!(out, "{}", operator.facelets()),
        Answer::Truth(truth) => writeln!(out, "{truth}"),
        Answer::Stack(stack) => write_stack(stack, out).and_then(|()| writeln!(out)),
        Answer::Report(report) => writeln!(out, "{}", report.text),
        Answer::Answers(reports) => reports.iter().try_for_each(|report| writeln!(out, "{}", report.text)),
        Answer::Done => writeln!(out, "OK"),
    }
}
