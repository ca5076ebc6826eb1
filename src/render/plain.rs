//! Answers as text for people.

use std::io::{self, Write};

use super::{Screen, net, write_stack};
use crate::commands::{Answer, View};
use crate::parallel;
use crate::puzzle::{Form, Operator};
use crate::symbols::Symbol;

/// The lines that are worth handing to another thread.
const LINES: usize = 500;

pub fn plain(answer: &Answer, screen: Screen, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    let cycles = |name: Option<&str>, operator: &Operator, form: Form| {
        let mut line = String::with_capacity(160);
        if let Some(name) = name {
            line.extend([name, " = "]);
        }
        operator.write_with_order(form, &mut line);
        if let Some(wrap) = screen.wrap {
            line = wrap(&line);
        }
        line + "\n"
    };
    let named = |symbol: &Symbol| cycles(Some(&symbol.name), &symbol.operator, Form::Short);
    let mut print = |text: String| out.write_all(text.as_bytes());
    match answer {
        Answer::Nothing | Answer::Quit => Ok(()),
        Answer::Symbol(symbol) => print(named(symbol)),
        Answer::Symbols(symbols) => parallel::in_chunks(
            symbols,
            LINES,
            |part| part.iter().map(|symbol| named(symbol)).collect(),
            print,
        ),
        Answer::View(View::Cycles, operator) => print(cycles(None, operator, Form::Short)),
        Answer::View(View::Exact, operator) => print(cycles(None, operator, Form::Exact)),
        Answer::View(View::Net, operator) => print(net::net(operator, screen)),
        Answer::View(View::Facelets, operator) => writeln!(out, "{}", operator.facelets()),
        Answer::Truth(truth) => writeln!(out, "{truth}"),
        Answer::Stack(stack) => write_stack(stack, out).and_then(|()| writeln!(out)),
        Answer::Report(report) => {
            write!(out, "{}\n{}", report.text, if screen.wrap.is_some() { &report.chart } else { "" })
        }
        Answer::Answers(reports) => reports.iter().try_for_each(|report| writeln!(out, "{}", report.text)),
        Answer::Each(results) => results.iter().try_for_each(|(name, result)| {
            let mut named = Prefixed { out: &mut &mut *out, name, is_mid_line: false };
            result.iter().try_for_each(|answer| plain(answer, screen, &mut named as &mut dyn Write))
        }),
        Answer::Done => writeln!(out, "OK"),
    }
}

/// Starts each line with a name.
struct Prefixed<'a> {
    out: &'a mut dyn Write,
    name: &'a str,
    is_mid_line: bool,
}

impl Write for Prefixed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !std::mem::replace(&mut self.is_mid_line, !line.ends_with(b"\n")) {
                write!(self.out, "{}: ", self.name)?;
            }
            self.out.write_all(line)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
