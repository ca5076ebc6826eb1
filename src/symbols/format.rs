//! The `.sym` format: JSON, with one name on each line.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::layout;
use super::puzzles::{DefinedPuzzles, PuzzleRecord};
use super::record::{LetteringRecord, Record};
use super::symbol::Symbol;
use super::workspace::Contents;
use crate::text::snippet;

const FORMAT: &str = "cube-sym";
/// Each version only adds fields, so one reader serves them all. The last is the one that is written.
const VERSIONS: RangeInclusive<u64> = 1..=3;
/// The most bytes in a file.
pub const MAX_FILE: usize = 64 << 20;

/// Why some bytes are not a symbol file, or some names cannot become one.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("a symbol file may be no larger than the limit of 64 MiB")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("line {0} is not valid UTF-8 (or UTF-16 with a BOM)")]
    Encoding(usize),
    #[error("it is not valid JSON: {0}")]
    Json(serde_json::Error),
    #[error("it is not a symbol file, as it lacks `\"format\": \"{FORMAT}\"`")]
    Foreign,
    #[error("it has format version {0}, and this release reads version 1, version 2 and version 3")]
    Version(String),
    #[error("{0}")]
    Shape(serde_json::Error),
    #[error("operator {number} (`{}`): {fault}", snippet(name))]
    Operator { number: usize, name: String, fault: String },
    #[error("its lettering is wrong: {0}")]
    Lettering(String),
    #[error("{0}")]
    Puzzle(String),
}

/// What every version has, however the rest may change.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<serde_json::Number>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct File<Operators> {
    format: String,
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettering: Option<LetteringRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    definitions: Vec<String>,
    operators: Operators,
}

/// A record is checked as soon as it is read, so that the records are never all in memory. The error has its
/// name and its fault. Only a record that needs one of the file's definitions has to wait.
#[derive(Deserialize)]
#[serde(from = "Record")]
enum Checked {
    Done(Result<Arc<Symbol>, [String; 2]>),
    Waiting(Box<Record>),
}

impl From<Record> for Checked {
    fn from(record: Record) -> Checked {
        match record.puzzle {
            Some(PuzzleRecord::Defined(_)) => Checked::Waiting(Box::new(record)),
            _ => Checked::Done(check(&record, &DefinedPuzzles::default())),
        }
    }
}

fn check(record: &Record, defined: &DefinedPuzzles) -> Result<Arc<Symbol>, [String; 2]> {
    record.symbol(defined).map(Arc::new).map_err(|fault| [record.name.clone().unwrap_or_default(), fault])
}

/// Whether some bytes are JSON that names this format, whatever else may be wrong with them.
pub fn is_claimed_by(bytes: &[u8]) -> bool {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    text.trim_start().starts_with(['{', '[']) && text.contains(&format!("\"{FORMAT}\""))
}

/// Checks everything but the written forms and the goals of the names, which only the language can read.
pub fn read(bytes: &[u8]) -> Result<Contents, FormatError> {
    if bytes.len() > MAX_FILE {
        return Err(FormatError::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(FormatError::Encoding(1 + good.matches('\n').count()));
    }
    let file = match serde_json::from_str::<File<Vec<Checked>>>(&text) {
        Ok(file) if file.format == FORMAT && VERSIONS.contains(&file.version) => file,
        other => return Err(diagnose(&text, other.err())),
    };
    let defined = DefinedPuzzles::read(&file.definitions).map_err(FormatError::Puzzle)?;
    let finished = |checked| match checked {
        Checked::Done(result) => result,
        Checked::Waiting(record) => check(&record, &defined),
    };
    let operators = Vec::from_iter(file.operators.into_iter().map(finished));
    let (mut names, mut symbols) = (HashSet::new(), Vec::new());
    for (number, checked) in (1..).zip(&operators) {
        let [name, fault] = match checked {
            Ok(symbol) if names.insert((&symbol.name, std::ptr::from_ref(symbol.puzzle()))) => {
                symbols.push(symbol.clone());
                continue;
            }
            Ok(symbol) => [symbol.name.clone(), "the name appears twice".into()],
            Err(faulty) => faulty.clone(),
        };
        return Err(FormatError::Operator { number, name, fault });
    }
    let lettering = file.lettering.map(|record| record.lettering()).transpose();
    Ok(Contents { symbols, lettering: lettering.map_err(FormatError::Lettering)? })
}

/// Blames the format or the version before any detail, which they would explain.
fn diagnose(text: &str, detail: Option<serde_json::Error>) -> FormatError {
    match (serde_json::from_str::<Header>(text), detail) {
        _ if text.trim().is_empty() => FormatError::Empty,
        (Err(error), _) if !error.is_data() => FormatError::Json(error),
        (Ok(header), _) if header.format.as_deref() != Some(FORMAT) => FormatError::Foreign,
        (Ok(Header { version: Some(version), .. }), _)
            if version.as_u64().is_none_or(|own| !VERSIONS.contains(&own)) =>
        {
            FormatError::Version(version.to_string())
        }
        (_, Some(detail)) if text.contains(FORMAT) => FormatError::Shape(detail),
        _ => FormatError::Foreign,
    }
}

pub fn write(Contents { symbols, lettering }: &Contents) -> Result<Vec<u8>, FormatError> {
    let defined = DefinedPuzzles::among(symbols.iter().map(|symbol| symbol.puzzle()));
    let file = File {
        format: FORMAT.into(),
        version: *VERSIONS.end(),
        lettering: lettering.as_ref().map(LetteringRecord::from),
        definitions: defined.texts(),
        operators: Records(symbols, &defined),
    };
    layout::to_vec(&file, MAX_FILE).ok_or(FormatError::TooLarge)
}

/// Each record is made only as it is written, so that the records are never all in memory.
struct Records<'a>(&'a [Arc<Symbol>], &'a DefinedPuzzles);

impl Serialize for Records<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|symbol| Record::of(symbol, self.1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Sequence;
    use crate::puzzle::testing::{any_moves, any_operator, seeded};
    use proptest::{collection::vec, prelude::*};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn reading_gives_back_what_was_written(states in vec(any_operator(), 0..5), algorithms in vec(any_moves(0..9), 0..5)) {
            let spelled = algorithms.into_iter().map(Sequence::from_iter).map(|moves| (moves.operator(), Some(moves)));
            let values = states.into_iter().map(|state| (state, None)).chain(spelled).enumerate();
            let symbols = values.map(|(n, (operator, moves))| Symbol::new(format!("größe_{n}"), operator, moves).into());
            let contents = Contents { symbols: symbols.collect(), lettering: None };
            prop_assert_eq!(read(&write(&contents)?)?, contents);
        }
    }
}
