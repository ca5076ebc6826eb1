//! One entry of a journal: a line of JSON, with names as a symbol file writes them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::format::FormatError;
use super::puzzles::{DefinedPuzzles, PuzzleRecord};
use super::record::{LetteringRecord, Record};
use super::symbol::Symbol;
use super::workspace::{Cause, Changes, Contents};
use crate::puzzle::Puzzle;

#[derive(Default)]
pub struct JournalEntry {
    pub changes: Changes,
    /// A value for `last`. It has no name.
    pub last: Option<Symbol>,
    /// The puzzle to choose, which is that of any `last`. The 3×3×3 is read, but is never written.
    pub puzzle: Option<&'static Puzzle>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct EntryFields {
    cause: Cause,
    operators: Vec<Record>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forgotten: Vec<Forgotten>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lettering: Option<LetteringRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    definitions: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged)]
enum Forgotten {
    OfTheCube(String),
    Other { name: String, puzzle: Option<PuzzleRecord> },
}

impl JournalEntry {
    /// Checks everything but the written forms and the goals of the names, which only the language can read.
    pub fn read(text: &str) -> Result<JournalEntry, FormatError> {
        let EntryFields { cause, operators, forgotten, lettering, last, puzzle, definitions } =
            serde_json::from_str(text).map_err(FormatError::Shape)?;
        let defined = DefinedPuzzles::read(&definitions).map_err(FormatError::Puzzle)?;
        let puzzle_of = |record: &_| defined.puzzle(record).map_err(FormatError::Puzzle);
        let full_name = |own: &Forgotten| match own {
            Forgotten::OfTheCube(name) => Ok((Puzzle::cube(), name.clone())),
            Forgotten::Other { name, puzzle } => Ok((puzzle_of(puzzle)?, name.clone())),
        };
        let has_a_puzzle = puzzle.is_some();
        let (forgotten, puzzle) =
            (forgotten.iter().map(full_name).collect::<Result<_, _>>()?, puzzle_of(&puzzle)?);
        let faulty = |number, record: &Record, fault| FormatError::Operator {
            number,
            name: record.name.clone().unwrap_or("last".into()),
            fault,
        };
        let symbol = |(number, record): (usize, &Record)| {
            record.symbol(&defined).map(Arc::new).map_err(|fault| faulty(number, record, fault))
        };
        let contents = Contents {
            symbols: (1..).zip(&operators).map(symbol).collect::<Result<_, _>>()?,
            lettering: lettering.map(|own| own.lettering()).transpose().map_err(FormatError::Lettering)?,
        };
        let last =
            last.map(|record| record.value(puzzle).map_err(|fault| faulty(1, &record, fault))).transpose()?;
        Ok(JournalEntry {
            changes: Changes { cause, contents, forgotten },
            last,
            puzzle: has_a_puzzle.then_some(puzzle),
        })
    }

    pub fn into_text(self) -> String {
        let Changes { cause, contents, forgotten } = self.changes;
        let of_names = contents.symbols.iter().map(|symbol| symbol.puzzle());
        let defined = DefinedPuzzles::among(
            of_names.chain(forgotten.iter().map(|(puzzle, _)| *puzzle)).chain(self.puzzle),
        );
        let record = |(puzzle, name)| match defined.record(puzzle) {
            None => Forgotten::OfTheCube(name),
            puzzle => Forgotten::Other { name, puzzle },
        };
        let line = EntryFields {
            cause,
            operators: contents.symbols.iter().map(|symbol| Record::of(symbol, &defined)).collect(),
            forgotten: forgotten.into_iter().map(record).collect(),
            lettering: contents.lettering.as_ref().map(Into::into),
            last: self.last.as_ref().map(Record::without_puzzle),
            puzzle: self.puzzle.and_then(|puzzle| defined.record(puzzle)),
            definitions: defined.texts(),
        };
        serde_json::to_string(&line).expect("it is plain data")
    }
}

impl From<Changes> for JournalEntry {
    fn from(changes: Changes) -> JournalEntry {
        JournalEntry { changes, ..JournalEntry::default() }
    }
}
