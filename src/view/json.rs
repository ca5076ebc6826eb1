//! The JSON object of a statement: its answer or its error, with what any object may have beside that.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::answer::{Answer, NamedResult};
use crate::error::{Error, ErrorKind, Remark};
use crate::spelled::{Found, Spelled};

#[derive(Serialize)]
pub struct Object<'a> {
    #[serde(flatten)]
    body: Body<'a>,
    /// Within `each`, the name that it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<&'a str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Body<'a> {
    Error {
        message: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        hint: Option<&'a str>,
        file: &'a str,
        line: usize,
        column: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        answers: Option<&'a [Found]>,
        kind: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        best: Option<&'a str>,
    },
    #[serde(untagged)]
    Answer(&'a Answer),
}

impl<'a> Object<'a> {
    pub fn new(result: Result<&'a Answer, &'a Error>, notes: &'a [Remark]) -> Object<'a> {
        let body = result.map_or_else(error_body, Body::Answer);
        Object { body, name: None, notes: notes.iter().flat_map(Remark::messages).collect() }
    }

    /// Writes it on one line. An empty statement has no object.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        if matches!(self.body, Body::Answer(Answer::Nothing)) {
            return Ok(());
        }
        self.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, SmallNumbers))?;
        out.write_all(b"\n")
    }
}

/// The compact format, but quicker for the 46 small numbers of an operator: a write of a fixed length needs no call.
struct SmallNumbers;

impl serde_json::ser::Formatter for SmallNumbers {
    fn write_u8<W: Write + ?Sized>(&mut self, out: &mut W, number: u8) -> io::Result<()> {
        match number {
            ..10 => out.write_all(&[b'0' + number]),
            10..20 => out.write_all(&[b'1', b'0' + number - 10]),
            20.. => self.write_u16(out, number.into()),
        }
    }
}

fn error_body(error: &Error) -> Body<'_> {
    let remark = error.remark();
    Body::Error {
        message: &remark.message,
        hint: remark.hint(),
        file: remark.file(),
        line: remark.line(),
        column: remark.column(),
        answers: error.0.answers.as_deref(),
        kind: match error.kind() {
            ErrorKind::Syntax => "syntax",
            ErrorKind::UnknownName => "unknown name",
            ErrorKind::Impossible => "impossible",
            ErrorKind::File => "file",
            ErrorKind::Limit => "limit",
            ErrorKind::Stopped => "stopped",
        },
        best: error.0.best.as_deref(),
    }
}

impl Serialize for NamedResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The object of a definition has a `name` already.
        let name = (!matches!(self.result, Ok(Answer::Definition(_)))).then_some(self.symbol.name.as_str());
        // That of moves for one of several names gives way.
        let unnamed = match &self.result {
            Ok(Answer::Moves(Found(moves))) if moves.name.is_some() => {
                Some(Spelled { name: None, ..moves.clone() }.into())
            }
            _ => None,
        };
        let result = unnamed.as_ref().map_or(self.result.as_ref(), Ok);
        Object { name, ..Object::new(result, &self.notes) }.serialize(serializer)
    }
}
