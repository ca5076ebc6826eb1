//! Takes the names and the notes from cells whose roles are known.
//!
//! Every cell passes through [`Collector::table`], so no kind of sheet can lose moves in silence.

use std::collections::BTreeMap;

use super::error::SheetError;
use super::grid_check::{self, GridCell};
use super::naming::Names;
use super::reader::Reader;
use super::survey::Seen;
use super::table::{CellReading, Notes, Role, Table};
use super::text::{self, Certainty, Content, Line, Setting};
use crate::symbols::Symbol;
use crate::text::{abridged, snippet};

pub struct Collector<'a> {
    reader: &'a Reader<'a>,
    names: Names,
    symbols: Vec<Symbol>,
    notes: Notes,
    /// The places of what is left out on purpose, by the words for it.
    omitted: BTreeMap<&'static str, Vec<String>>,
    /// What has been loaded from the grids of the current table.
    in_grids: Vec<GridCell>,
}

impl<'a> Collector<'a> {
    pub fn new(reader: &'a Reader, notes: Notes) -> Collector<'a> {
        let (names, omitted) = Default::default();
        Collector { reader, names, symbols: Vec::new(), notes, omitted, in_grids: Vec::new() }
    }

    pub fn table(&mut self, table: &Table, cells: &[Seen], roles: &[Role]) -> Result<(), SheetError> {
        for (seen, role) in cells.iter().zip(roles) {
            match *role {
                Role::Algorithm(source) => self.load(table, seen, source)?,
                Role::Label => self.skip(table, seen, Certainty::Sure, "it is taken for a label")?,
                // A heading is chosen for what it says, so it is no loss even if it reads as moves.
                Role::Heading => {}
                Role::Remark => self.skip(table, seen, Certainty::Short, NOT_IN_ITS_COLUMN)?,
                Role::Stray => self.skip(table, seen, Certainty::Wordlike, NOT_IN_ITS_COLUMN)?,
                Role::Omitted(words) => {
                    self.omitted.entry(words).or_default().push(table.place(seen.cell.row, 0));
                }
            }
        }
        self.notes.extend(grid_check::misfits(&std::mem::take(&mut self.in_grids)));
        Ok(())
    }

    pub fn finish(mut self) -> (Vec<Symbol>, Notes) {
        let counts = self.omitted.into_iter().map(|(words, places)| {
            let note = match places.len() {
                1 => format!("1 cell is skipped, as it is {words}"),
                count => {
                    let places = abridged(&places.join(", "), 200);
                    format!("{count} cells are skipped, as they are {words}: at {places}")
                }
            };
            (places[0].clone(), note)
        });
        self.notes.splice(0..0, counts);
        (self.symbols, self.notes)
    }

    /// Gives a note on each line that is at least so certainly an algorithm.
    fn skip(&mut self, table: &Table, seen: &Seen, least: Certainty, reason: &str) -> Result<(), SheetError> {
        if !seen.has(least) && !seen.is_broken {
            return Ok(());
        }
        for (offset, line) in seen.text().lines().enumerate() {
            self.reader.go_on()?;
            let holds_moves = match text::read(line, Setting::UNKNOWN, self.reader).content {
                Content::Algorithm(algorithm) => algorithm.certainty >= least,
                Content::Broken(_) => least < Certainty::Sure || text::has_a_run_of_moves(line),
                Content::Other => false,
            };
            if holds_moves {
                self.notes.push((table.place(seen.cell.row, offset), skipped(line, reason)));
            }
        }
        Ok(())
    }

    fn load(&mut self, table: &Table, seen: &Seen, source: CellReading) -> Result<(), SheetError> {
        let text_of = |index: Option<usize>| index.map(|index| table.cells[index].text.as_str());
        for (offset, line) in seen.text().lines().enumerate() {
            self.reader.go_on()?;
            let place = || table.place(seen.cell.row, offset);
            let Line { label: own_label, content } = text::read(line, source.setting, self.reader);
            let is_in_doubt = source.doubts_words && own_label.is_none();
            let mut value = match content {
                Content::Algorithm(algorithm)
                    if algorithm.certainty > Certainty::Wordlike || !is_in_doubt =>
                {
                    algorithm.value
                }
                other => {
                    self.notes.extend(why_not(line, other, seen, source).map(|note| (place(), note)));
                    continue;
                }
            };
            self.notes.extend(value.notes.drain(..).map(|note| (place(), note)));
            let label = text_of(source.label).or(own_label.as_deref());
            let name = self.names.unique(label, text_of(source.heading), seen.cell.row, source.is_ours);
            if let Some(grid) = source.grid {
                let lines = [seen.cell.row, seen.column()];
                let (name, operator) = (name.clone(), value.operator);
                self.in_grids.push(GridCell { grid, lines, name, place: place(), operator });
            }
            self.symbols.push(value.named(name));
        }
        Ok(())
    }
}

const NOT_IN_ITS_COLUMN: &str = "it does not stand among the algorithms";

/// The note on a line that is not loaded, though it stands where algorithms do.
fn why_not(line: &str, content: Content, seen: &Seen, source: CellReading) -> Option<String> {
    match content {
        Content::Algorithm(_) => Some(skipped(line, "it is taken for a heading, though it could be moves")),
        Content::Broken(reason) => Some(skipped(line, &reason)),
        Content::Other => {
            let is_missed = source.is_expected && !seen.has(Certainty::Wordlike);
            (is_missed && line.contains(char::is_alphabetic)).then(|| skipped(line, "it is no algorithm"))
        }
    }
}

fn skipped(line: &str, reason: &str) -> String {
    format!("`{}` is skipped: {reason}", snippet(line))
}
