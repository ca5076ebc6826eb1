//! Answers and errors as JSON for programs, one object a line.

use std::io::{self, Write};

use serde::Serialize;

use super::{to_string, write_stack};
use crate::commands::{Answer, Report};
use crate::error::Error;
use crate::puzzle::{Form, Operator};
use crate::symbols::Symbol;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Object<'a> {
    Operator {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<&'a str>,
        order: u32,
        cycles: String,
        exact: String,
        location: [u8; 20],
        twist: [u8; 20],
        centres: [u8; 6],
        facelets: String,
        reachable: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        gap: Option<String>,
    },
    Names {
        operators: Vec<Object<'a>>,
    },
    Boolean {
        value: bool,
    },
    Ok,
    Quit,
    Error {
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        hint: Option<&'a str>,
        file: &'a str,
        line: usize,
        column: usize,
    },
}

/// `file` is named in any errors within the answer.
pub fn json(answer: &Answer, file: &str, out: &mut impl Write) -> io::Result<()> {
    let object = match answer {
        Answer::Nothing => return Ok(()),
        Answer::View(_, value) => operator(None, value),
        Answer::Symbol(symbol) => named(symbol),
        Answer::Symbols(symbols) => {
            Object::Names { operators: symbols.iter().map(|symbol| named(symbol)).collect() }
        }
        Answer::Truth(value) => Object::Boolean { value: *value },
        Answer::Report(report) => return out.write_all(&report.json).and_then(|()| out.write_all(b"}\n")),
        Answer::Stack(stack) => {
            out.write_all(br#"{"type":"fold","layers":"#)?;
            write_stack(stack, out)?;
            return out.write_all(b"}\n");
        }
        Answer::Answers(reports) => {
            return writeln!(out, r#"{{"type":"answers","answers":{}}}"#, Report::json_list(reports));
        }
        Answer::Each(results) => {
            let objects: Vec<String> =
                results.iter().map(|(name, result)| with_name(name, result, file)).collect();
            return writeln!(out, r#"{{"type":"each","results":[{}]}}"#, objects.join(","));
        }
        Answer::Done => Object::Ok,
        Answer::Quit => Object::Quit,
    };
    write_line(&object, out)
}

/// The usual object, and the name unless it has one. A name needs no escapes.
fn with_name(name: &str, result: &Result<Answer, Error>, file: &str) -> String {
    let object = to_string(|out| match result {
        Ok(answer) => json(answer, file, out),
        Err(error) => json_error(error, file, out),
    });
    match object.strip_suffix('}') {
        Some(open) if !matches!(result, Ok(Answer::Symbol(_))) => format!(r#"{open},"name":"{name}"}}"#),
        _ => object,
    }
}

pub fn json_error(error: &Error, file: &str, out: &mut impl Write) -> io::Result<()> {
    let (message, hint) = (error.to_string(), error.hint());
    let object = Object::Error { message, hint, file, line: error.line(), column: error.column() };
    let Some(answers) = error.answers() else { return write_line(&object, out) };
    let text = serde_json::to_string(&object)?;
    writeln!(out, r#"{},"answers":{answers}}}"#, &text[..text.len() - 1])
}

fn write_line(object: &Object, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

fn named(symbol: &Symbol) -> Object<'_> {
    operator(Some(&symbol.name), &symbol.operator)
}

fn operator<'a>(name: Option<&'a str>, operator: &Operator) -> Object<'a> {
    let (location, twist) = operator.arrays();
    Object::Operator {
        name,
        order: operator.order(),
        cycles: operator.spelled(Form::Short),
        exact: operator.spelled(Form::Exact),
        location,
        twist,
        centres: operator.centres(),
        facelets: operator.facelets(),
        reachable: operator.unreachable().is_none(),
        gap: operator.gap(),
    }
}
