//! One entry of a journal: a line of JSON, with names as a symbol file writes them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::format::FormatError;
use super::record::{LetteringRecord, Record};
use super::symbol::Symbol;
use super::workspace::{Cause, Changes, Contents};

#[derive(Default)]
pub struct JournalEntry {
    pub changes: Changes,
    /// A value for `last`. It has no name.
    pub last: Option<Symbol>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct EntryFields {
    cause: Cause,
    operators: Vec<Record>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forgotten: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettering: Option<LetteringRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<Record>,
}

impl JournalEntry {
    /// Checks everything but the written forms of the names, which only the language can read.
    pub fn read(text: &str) -> Result<JournalEntry, FormatError> {
        let EntryFields { cause, operators, forgotten, lettering, last } =
            serde_json::from_str(text).map_err(FormatError::Shape)?;
        let faulty = |number, record: &Record, fault| FormatError::Operator {
            number,
            name: record.name.clone().unwrap_or("last".into()),
            fault,
        };
        let symbol = |(number, record): (usize, &Record)| {
            record.symbol().map(Arc::new).map_err(|fault| faulty(number, record, fault))
        };
        let contents = Contents {
            symbols: (1..).zip(&operators).map(symbol).collect::<Result<_, _>>()?,
            lettering: lettering.map(|own| own.lettering()).transpose().map_err(FormatError::Lettering)?,
        };
        let last =
            last.map(|record| record.value().map_err(|fault| faulty(1, &record, fault))).transpose()?;
        Ok(JournalEntry { changes: Changes { cause, contents, forgotten }, last })
    }

    pub fn into_text(self) -> String {
        let Changes { cause, contents, forgotten } = self.changes;
        let line = EntryFields {
            cause,
            operators: contents.symbols.iter().map(|symbol| Record::from(&**symbol)).collect(),
            forgotten,
            lettering: contents.lettering.as_ref().map(Into::into),
            last: self.last.as_ref().map(Into::into),
        };
        serde_json::to_string(&line).expect("it is plain data")
    }
}

impl From<Changes> for JournalEntry {
    fn from(changes: Changes) -> JournalEntry {
        JournalEntry { changes, last: None }
    }
}
