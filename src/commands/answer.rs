//! What a statement gives.

use std::sync::Arc;

use serde::Serialize;

use crate::error::Error;
use crate::fold::Stack;
use crate::puzzle::{Operator, Sequence};
use crate::symbols::Symbol;

/// Results that several commands give, or that are too large to hold as text, have a variant each.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The statement was empty.
    Nothing,
    View(View, Operator),
    Symbol(Arc<Symbol>),
    Symbols(Vec<Arc<Symbol>>),
    Truth(bool),
    Stack(Stack),
    Report(Report),
    /// Each was also handed over early.
    Answers(Vec<Report>),
    /// By name. These too were handed over early.
    Each(Vec<(String, Result<Answer, Error>)>),
    Done,
    Quit,
}

impl Answer {
    /// Of the statements within it.
    pub fn failures(&self) -> impl Iterator<Item = &Error> {
        let results = if let Answer::Each(results) = self { &results[..] } else { &[] };
        results.iter().filter_map(|(_, result)| result.as_ref().err())
    }

    /// The operator that is shown, defined or spelled in moves, if there is just one.
    pub fn operator(&self) -> Option<Operator> {
        match self {
            Answer::View(_, operator) => Some(*operator),
            Answer::Symbol(symbol) => Some(symbol.operator),
            Answer::Report(report) => report.operator,
            _ => None,
        }
    }
}

/// A way to look at an operator.
#[derive(Clone, Copy, Debug)]
pub enum View {
    Cycles,
    Exact,
    Net,
    Facelets,
}

/// A result that its command has put into words, and into JSON.
#[derive(Clone, Debug)]
pub struct Report {
    pub text: String,
    /// Lines that follow it at a terminal only.
    pub chart: String,
    /// An object, without its closing brace.
    pub json: Vec<u8>,
    /// The operator that `text` gives when it is typed back.
    pub operator: Option<Operator>,
}

impl Report {
    /// `kind` is the `type` in JSON.
    pub(super) fn new(kind: &str, text: impl Into<String>) -> Report {
        Report {
            text: text.into(),
            chart: String::new(),
            json: format!(r#"{{"type":"{kind}""#).into_bytes(),
            operator: None,
        }
    }

    pub(super) fn field(mut self, name: &str, value: impl Serialize) -> Report {
        self.json.extend([",\"", name, "\":"].into_iter().flat_map(str::bytes));
        serde_json::to_writer(&mut self.json, &value).expect("fields are numbers, text and lists");
        self
    }

    pub fn json_list(reports: &[Report]) -> String {
        let objects: Vec<String> =
            reports.iter().map(|report| format!("{}}}", String::from_utf8_lossy(&report.json))).collect();
        format!("[{}]", objects.join(","))
    }

    /// `moves`, written as `text`, and their counts.
    pub(super) fn counted(kind: &str, text: &str, moves: &Sequence) -> Report {
        let [htm, qtm, stm] = moves.lengths();
        let report = Report::new(kind, format!("{text}  /* {htm} HTM, {qtm} QTM, {stm} STM */"));
        let report = Report { operator: Some(moves.operator()), ..report };
        report.field("moves", text).field("htm", htm).field("qtm", qtm).field("stm", stm)
    }
}

impl From<Report> for Answer {
    fn from(report: Report) -> Answer {
        Answer::Report(report)
    }
}
