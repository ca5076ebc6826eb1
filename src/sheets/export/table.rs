//! The table that `load` reads back. Its columns are a released format.

use std::io;

use super::counts::lengths;
use super::edits::EDITS;
use crate::cases::{AnyCaseGoal, Stage};
use crate::catalogue::{AnyCase, CaseCard};
use crate::host::{Fingerprint, Job, Part};
use crate::puzzle::Either;
use crate::sheets::reader::Reader;
use crate::symbols::Symbol;

pub const COLUMNS: [&str; 6] = ["name", "algorithm", "htm", "qtm", "stm", "solves"];

/// The row for a name. No field can start a formula: a name is letters, digits and `_`, and the rest is our
/// own notation.
fn fields(symbol: &Symbol, case: &AnyCase) -> [String; 6] {
    let [htm, qtm, stm] =
        lengths(symbol).map_or_else(Default::default, |own| own.map(|count| count.to_string()));
    [symbol.name.clone(), symbol.spelling(), htm, qtm, stm, case.name()]
}

pub fn table(cards: &[CaseCard], job: Job) -> io::Result<Vec<u8>> {
    // Without the mark, Excel takes UTF-8 for an old encoding.
    let mark = if cards.iter().all(|card| card.symbol.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut table = csv::Writer::from_writer(mark.as_bytes().to_vec());
    table.write_record(COLUMNS)?;
    for card in cards {
        job.go_on()?;
        table.write_record(fields(&card.symbol, &card.case))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// A table of ours is known by its headings. A row that is not just what we would write, for no goal, for a
/// customary one or for one of `goals`, holds more than its name's value.
pub fn parts_of(bytes: &[u8], goals: &[AnyCaseGoal], reader: &Reader) -> Result<Vec<Part>, String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let mut table = csv::ReaderBuilder::new().flexible(true).from_reader(text.as_bytes());
    if !table.headers().is_ok_and(|header| *header == COLUMNS[..]) {
        return Err("it is not a table with the headings that `export` writes".into());
    }
    let stages = Stage::ALL.into_iter().filter(|_| reader.puzzle.is_the_cube());
    let customary: Vec<AnyCaseGoal> = stages.map(|stage| Either::Cube(stage.goal().clone())).collect();
    let mut parts = Vec::new();
    for row in table.records() {
        reader.go_on().map_err(|fault| fault.to_string())?;
        let row = row.map_err(|fault| fault.to_string())?;
        let symbol =
            row.get(1).and_then(|cell| reader.read(cell).ok()).map(|value| value.named(row[0].into()));
        let is_ours = |symbol: &Symbol| {
            let mut goals = goals.iter().map(Some).chain([None]).chain(customary.iter().map(Some));
            goals.any(|goal| row == fields(symbol, &AnyCase::solved_by(&symbol.operator, goal))[..])
        };
        if !symbol.as_ref().is_some_and(is_ours) {
            parts.push(Part::other(EDITS, Fingerprint::of(row.as_slice())));
        }
        parts.extend(symbol.as_ref().map(Symbol::as_part));
    }
    Ok(parts)
}
