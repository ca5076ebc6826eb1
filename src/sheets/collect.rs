//! Takes the names and the notes from cells whose roles are known.
//!
//! Every cell passes through [`Collector::table`], so no kind of sheet can lose moves in silence.

use std::collections::BTreeMap;

use super::error::SheetError;
use super::grid_check::{self, GridCell};
use super::naming::Names;
use super::notes::Note;
use super::reader::{CellValue, Reader};
use super::survey::Seen;
use super::table::{CellReading, Role, Table};
use super::text::{self, Certainty, Content, Line, Setting};
use super::wrapping;
use crate::symbols::Symbol;
use crate::text::{abridged, single_spaced, snippet};

pub struct Sheet {
    pub symbols: Vec<Symbol>,
    /// There is one for each symbol.
    pub sources: Vec<NameSource>,
    pub notes: Vec<Note>,
}

/// Where a name comes from.
pub struct NameSource {
    /// The label of its row, which its alternatives share. A cell of a grid and a timer's scramble have none.
    pub label: Option<String>,
    pub place: String,
}

pub struct Collector<'a> {
    reader: &'a Reader<'a>,
    names: Names,
    symbols: Vec<Symbol>,
    sources: Vec<NameSource>,
    notes: Vec<Note>,
    /// The places of what is left out on purpose, by the words for it and any puzzle that would take it.
    omitted: BTreeMap<(&'static str, Option<&'static str>), Vec<String>>,
    /// What has been loaded from the grids of the current table.
    in_grids: Vec<GridCell>,
}

impl<'a> Collector<'a> {
    pub fn new(reader: &'a Reader, notes: Vec<Note>) -> Collector<'a> {
        let (names, omitted) = (Names::new(reader.puzzle), BTreeMap::new());
        Collector {
            reader,
            names,
            symbols: Vec::new(),
            sources: Vec::new(),
            notes,
            omitted,
            in_grids: Vec::new(),
        }
    }

    pub fn table(&mut self, table: &Table, cells: &[Seen], roles: &[Role]) -> Result<(), SheetError> {
        for (seen, role) in cells.iter().zip(roles) {
            match *role {
                Role::Algorithm(source) => {
                    let above = seen.index.checked_sub(1).filter(|&above| roles[above].is_algorithm());
                    let may_continue = above.is_some_and(|above| wrapping::may_continue(&cells[above], seen));
                    self.load(table, seen, source, may_continue)?;
                }
                Role::Label => self.skip(table, seen, Certainty::Sure, "it is taken for a label")?,
                // A heading is chosen for what it says, so it is no loss even if it reads as moves.
                Role::Heading => {}
                Role::Remark => self.skip(table, seen, Certainty::Short, NOT_IN_ITS_COLUMN)?,
                Role::Stray => self.skip(table, seen, Certainty::Wordlike, NOT_IN_ITS_COLUMN)?,
                Role::Omitted(words) => self.omit(table, seen, words, None),
                Role::OtherPuzzle(other) => self.omit(table, seen, other.words(), other.name()),
            }
        }
        self.notes.extend(grid_check::misfits(&std::mem::take(&mut self.in_grids)));
        Ok(())
    }

    pub fn finish(mut self) -> Sheet {
        let counts = self.omitted.into_iter().map(|((words, puzzle), places)| {
            let note = match places.len() {
                1 => format!("1 cell is skipped, as it is {words}"),
                count => {
                    let places = abridged(&places.join(", "), 200);
                    format!("{count} cells are skipped, as they are {words}: at {places}")
                }
            };
            Note { puzzle, ..Note::new(words, &places[0], note) }
        });
        self.notes.splice(0..0, counts);
        Sheet { symbols: self.symbols, sources: self.sources, notes: self.notes }
    }

    fn omit(&mut self, table: &Table, seen: &Seen, words: &'static str, puzzle: Option<&'static str>) {
        self.omitted.entry((words, puzzle)).or_default().push(table.place(seen.cell.row, 0));
    }

    /// Gives a note on each line that is at least so certainly an algorithm.
    fn skip(&mut self, table: &Table, seen: &Seen, least: Certainty, reason: &str) -> Result<(), SheetError> {
        if !seen.has(least) && !seen.glance.is_broken {
            return Ok(());
        }
        for (offset, line) in seen.text().lines().enumerate() {
            self.reader.go_on()?;
            let holds_moves = match text::read(line, Setting::UNKNOWN, self.reader).content {
                Content::Algorithm(algorithm) => algorithm.certainty >= least,
                Content::Broken(_) => {
                    least < Certainty::Sure || text::has_a_run_of_moves(line, self.reader.puzzle)
                }
                Content::Other => false,
            };
            if holds_moves {
                self.notes.push(skipped("elsewhere", table.place(seen.cell.row, offset), line, reason));
            }
        }
        Ok(())
    }

    /// With `may_continue`, the cell could be the rest of the one above it.
    fn load(
        &mut self,
        table: &Table,
        seen: &Seen,
        source: CellReading,
        mut may_continue: bool,
    ) -> Result<(), SheetError> {
        let text_of = |index: Option<usize>| index.map(|index| table.cells[index].text.as_str());
        let (label, heading) = (text_of(source.label), text_of(source.heading));
        if source.is_exported
            && let Some(value) = self.in_our_spelling(seen.text())?
        {
            self.symbols.push(value.named(self.names.unique(label, heading, seen.cell.row, source.is_ours)));
            self.sources
                .push(NameSource { label: label.map(Into::into), place: table.place(seen.cell.row, 0) });
            return Ok(());
        }
        if let Some(scrambles) = source.session.and_then(|_| text::numbered_scrambles(seen.text())) {
            for (cube, scramble) in (1..).zip(scrambles) {
                let (place, cube) = (table.place(seen.cell.row, 0), format!("{cube}"));
                let context = LineContext {
                    seen,
                    source,
                    place: &place,
                    label,
                    heading: Some(&cube),
                    may_continue: false,
                };
                self.load_line(&single_spaced(scramble), &context)?;
            }
            return Ok(());
        }
        // A timer breaks a long scramble into lines, as it does each of a Megaminx.
        let is_one_scramble = source.session.is_some() && !self.reader.puzzle.is_the_cube();
        let joined = is_one_scramble.then(|| single_spaced(seen.text()));
        for (offset, line) in joined.as_deref().unwrap_or(seen.text()).lines().enumerate() {
            let place = table.place(seen.cell.row, offset);
            let loaded = self.symbols.len();
            self.load_line(line, &LineContext { seen, source, place: &place, label, heading, may_continue })?;
            may_continue = table.may_wrap && self.symbols.len() > loaded;
        }
        Ok(())
    }

    /// The value of a text that is just what `export` writes for it. Such a text has only one reading.
    fn in_our_spelling(&self, text: &str) -> Result<Option<CellValue>, SheetError> {
        self.reader.go_on()?;
        let is_ours = |value: &CellValue| value.clone().named(String::new()).spelling() == text;
        Ok(self.reader.read(text).ok().filter(is_ours))
    }

    fn load_line(&mut self, line: &str, context: &LineContext) -> Result<(), SheetError> {
        self.reader.go_on()?;
        let &LineContext { seen, source, place, label, heading, mut may_continue } = context;
        for Line { label: own_label, content } in text::read_all(line, source.setting, self.reader) {
            let is_in_doubt = source.doubts_words && own_label.is_none();
            let mut value = match content {
                Content::Algorithm(algorithm)
                    if algorithm.certainty > Certainty::Wordlike || !is_in_doubt =>
                {
                    algorithm.value
                }
                other => {
                    self.notes.extend(why_not(line, other, context));
                    continue;
                }
            };
            self.notes.extend(value.notes.drain(..).map(|(topic, note)| Note::new(topic, place, note)));
            let name =
                self.names.unique(label.or(own_label.as_deref()), heading, seen.cell.row, source.is_ours);
            if std::mem::take(&mut may_continue) && own_label.is_none() && !wrapping::starts_an_item(line) {
                let line = snippet(text::without_bullet(line.trim()).1);
                let note = format!("`{line}` is read as an algorithm of its own, `{name}`, {NOT_WRAPPED}");
                self.notes.push(Note::new("wrapped", place, note));
            }
            if let (Some(grid), Some(&operator)) = (source.grid, value.operator.cube()) {
                let headings = [label, heading].map(|text| text.unwrap_or_default().trim().to_owned());
                let (name, place) = (name.clone(), place.to_owned());
                self.in_grids.push(GridCell { grid, headings, name, place, operator });
            }
            self.symbols.push(value.named(name));
            let label =
                label.or(own_label.as_deref()).filter(|_| source.grid.is_none() && source.session.is_none());
            self.sources.push(NameSource { label: label.map(|own| own.trim().into()), place: place.into() });
        }
        Ok(())
    }
}

/// Where a line that is meant as an algorithm stands, and what its name is made of.
struct LineContext<'a> {
    seen: &'a Seen<'a>,
    source: CellReading,
    place: &'a str,
    label: Option<&'a str>,
    heading: Option<&'a str>,
    /// It could be the rest of the line above it.
    may_continue: bool,
}

const NOT_WRAPPED: &str = "and not as the rest of the line above (to join the two, write them on one line)";
const NOT_IN_ITS_COLUMN: &str = "it does not stand among the algorithms";

/// The note on a line that is not loaded, though it stands where algorithms do.
fn why_not(line: &str, content: Content, context: &LineContext) -> Option<Note> {
    let is_missed = context.source.is_expected && !context.seen.has(Certainty::Wordlike);
    let (topic, reason) = match &content {
        Content::Algorithm(_) => ("heading", "it is taken for a heading, though it could be moves"),
        Content::Broken(reason) => ("broken", reason.as_str()),
        Content::Other if is_missed && line.contains(char::is_alphabetic) => ("words", "it is no algorithm"),
        Content::Other => return None,
    };
    Some(skipped(topic, context.place, line, reason))
}

fn skipped(topic: &'static str, place: impl ToString, line: &str, reason: &str) -> Note {
    Note::new(topic, place, format!("`{}` is skipped: {reason}", snippet(line)))
}
