//! Finds a table's header, its columns of algorithms and its labels, by what is in the cells.

use std::collections::BTreeMap;

use super::entry::{self, Certainty, Entry, Line};
use super::naming::Names;
use super::{Cell, Reader, Sheet, Table, export};
use crate::symbols::Symbol;
use crate::text::snippet;

const LABEL_HEADINGS: [&str; 2] = ["name", "case"];
const ALGORITHM_HEADINGS: [&str; 7] =
    ["alg", "algs", "algorithm", "algorithms", "moves", "scramble", "solution"];

/// A cell, with each of its lines judged.
struct Judged<'a> {
    cell: &'a Cell,
    lines: Box<[Line]>,
}

impl Judged<'_> {
    fn has(&self, least: Certainty) -> bool {
        self.lines
            .iter()
            .any(|line| matches!(line.entry, Entry::Algorithm(_, certainty) if certainty >= least))
    }

    fn is_broken(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.entry, Entry::Broken(_)))
    }

    fn is_one_of(&self, headings: &[&str]) -> bool {
        let text = self.cell.text.trim_matches(|sign: char| !sign.is_alphanumeric());
        headings.iter().any(|heading| heading.eq_ignore_ascii_case(text))
    }
}

type Row<'a> = [Judged<'a>];

fn cell_in<'r, 'a>(row: &'r Row<'a>, column: usize) -> Option<&'r Judged<'a>> {
    row.binary_search_by_key(&column, |judged| judged.cell.column).ok().map(|place| &row[place])
}

pub fn has_a_sure_algorithm(table: &Table, reader: Reader) -> bool {
    let mut lines = table.cells.iter().flat_map(|cell| cell.text.lines());
    lines.any(|line| matches!(entry::read(line, false, reader).entry, Entry::Algorithm(_, Certainty::Sure)))
}

struct Layout<'a> {
    header: &'a Row<'a>,
    /// The rows after the header.
    body: &'a [&'a Row<'a>],
    algorithms: Vec<usize>,
    label: Option<usize>,
}

/// `has_algorithms` says that the file has some beyond doubt, so that a lone word is more likely a heading.
pub fn read(table: &Table, reader: Reader, has_algorithms: bool, names: &mut Names, sheet: &mut Sheet) {
    let is_list = table.cells.iter().all(|cell| cell.column == table.cells[0].column);
    let judge = |cell| Judged {
        cell,
        lines: cell.text.lines().map(|line| entry::read(line, !is_list, reader)).collect(),
    };
    let cells: Vec<Judged> = table.cells.iter().map(judge).collect();
    let rows: Vec<&Row> = cells.chunk_by(|a, b| a.cell.row == b.cell.row).collect();
    let layout = Layout::find(&rows, has_algorithms);
    let is_ours = layout.header.iter().map(|judged| judged.cell.text.as_str()).eq(export::COLUMNS);
    let place = |judged: &Judged, line: usize| {
        let row = judged.cell.row + if table.is_text { line } else { 0 };
        table.name.as_ref().map_or(row.to_string(), |name| format!("{name}:{row}"))
    };
    let mut labels = BTreeMap::new();
    for (number, row) in rows.iter().enumerate() {
        let is_in_body = number >= rows.len() - layout.body.len() && !layout.repeats_header(row);
        let is_label = |judged: &Judged| layout.label_for(judged.cell.column + 1) == Some(judged.cell.column);
        labels.extend(
            row.iter()
                .filter(|judged| is_in_body && is_label(judged))
                .map(|judged| (judged.cell.column, judged.cell.text.as_str())),
        );
        for judged in *row {
            let (column, is_label) = (judged.cell.column, is_label(judged));
            let is_algorithm = layout.algorithms.contains(&column);
            let has_label = layout.label_for(column).is_some_and(|label| cell_in(row, label).is_some());
            for (offset, (line, text)) in judged.lines.iter().zip(judged.cell.text.lines()).enumerate() {
                let mut note = |note: String| sheet.notes.push((place(judged, offset), note));
                let skipped = |reason: &str| format!("`{}` is skipped: {reason}", snippet(text));
                match &line.entry {
                    _ if is_label => {}
                    Entry::Broken(reason) if is_algorithm || layout.algorithms.is_empty() || !is_in_body => {
                        note(reason.clone())
                    }
                    Entry::Algorithm(_, Certainty::Sure) if !is_algorithm => {
                        note(skipped("its column is not one of algorithms"))
                    }
                    _ if !is_algorithm || !is_in_body => {}
                    Entry::Algorithm(_, Certainty::Wordlike)
                        if has_algorithms && !has_label && line.label.is_none() =>
                    {
                        note(skipped("it is taken for a heading, though it could be moves"))
                    }
                    Entry::Algorithm(reading, _) => {
                        reading.notes.iter().cloned().for_each(note);
                        let label = layout
                            .label_for(column)
                            .and_then(|label| labels.get(&label).copied())
                            .or(line.label.as_deref());
                        let heading = cell_in(layout.header, column)
                            .filter(|_| layout.needs_headings())
                            .map(|heading| heading.cell.text.as_str());
                        let name = names.unique(label, heading, judged.cell.row, is_ours);
                        sheet.symbols.push(Symbol {
                            name,
                            operator: reading.operator,
                            moves: reading.moves.clone(),
                        });
                    }
                    _ if has_label
                        && text.contains(char::is_alphabetic)
                        && !judged.has(Certainty::Wordlike) =>
                    {
                        note(skipped("it is no algorithm"))
                    }
                    _ => {}
                }
            }
        }
    }
}

impl<'a> Layout<'a> {
    fn find(rows: &'a [&'a Row<'a>], has_algorithms: bool) -> Layout<'a> {
        let first_with =
            |least: Certainty| rows.iter().position(|row| row.iter().any(|judged| judged.has(least)));
        let is_header = |row: &&Row| {
            row.iter()
                .any(|judged| judged.is_one_of(&LABEL_HEADINGS) || judged.is_one_of(&ALGORITHM_HEADINGS))
        };
        let first_sure = first_with(Certainty::Sure);
        let named_header = rows[..first_sure.unwrap_or(rows.len())].iter().rposition(is_header);
        let mut layout = Layout {
            header: named_header.map_or(&[], |header| rows[header]),
            body: &rows[named_header.map_or(0, |header| header + 1)..],
            algorithms: Vec::new(),
            label: None,
        };
        layout.algorithms = layout.columns_of_algorithms(has_algorithms);
        if named_header.is_none() {
            // Otherwise it is the last row before any algorithm that has a word over one.
            let is_heading = |judged: &Judged| {
                !judged.has(Certainty::Short)
                    && !judged.is_broken()
                    && judged.cell.text.trim().len() + usize::from(!judged.has(Certainty::Wordlike)) > 1
            };
            let over_algorithms = |row: &&'a Row<'a>| {
                row.iter()
                    .filter(|judged| layout.algorithms.contains(&judged.cell.column))
                    .map(is_heading)
                    .collect::<Vec<_>>()
            };
            let titles = rows[..first_sure.unwrap_or(0)]
                .iter()
                .take_while(|row| !over_algorithms(row).contains(&false));
            if let Some((header, _)) =
                titles.enumerate().filter(|(_, row)| !over_algorithms(row).is_empty()).last()
            {
                (layout.header, layout.body) = (rows[header], &rows[header + 1..]);
            }
        }
        layout.label = layout.column_of_labels();
        layout
    }

    fn heading_is(&self, column: usize, headings: &[&str]) -> bool {
        cell_in(self.header, column).is_some_and(|heading| heading.is_one_of(headings))
    }

    fn columns_of_algorithms(&self, has_algorithms: bool) -> Vec<usize> {
        // By column: its cells, and how many are sure, broken, short and wordlike.
        let mut counts = BTreeMap::<usize, [usize; 5]>::new();
        for judged in self
            .body
            .iter()
            .copied()
            .flatten()
            .filter(|judged| !self.heading_is(judged.cell.column, &LABEL_HEADINGS))
        {
            let kinds = [
                true,
                judged.has(Certainty::Sure),
                judged.is_broken(),
                judged.has(Certainty::Short),
                judged.has(Certainty::Wordlike),
            ];
            counts
                .entry(judged.cell.column)
                .or_default()
                .iter_mut()
                .zip(kinds)
                .for_each(|(count, is)| *count += usize::from(is));
        }
        let is_of_algorithms = |&(&column, &[cells, sure, broken, short, any]): &(&usize, &[usize; 5])| {
            sure > 0 && 2 * (short + broken) >= cells
                || any + broken > 0 && self.heading_is(column, &ALGORITHM_HEADINGS)
        };
        let columns: Vec<usize> = counts.iter().filter(is_of_algorithms).map(|(column, _)| *column).collect();
        let likeliest = counts.iter().max_by_key(|(_, [_, sure, _, short, any])| (sure, short, any));
        let likeliest = likeliest.filter(|(_, [cells, sure, _, short, any])| {
            sure + short > 0 || !has_algorithms && 2 * any > *cells
        });
        if columns.is_empty() { Vec::from_iter(likeliest.map(|(column, _)| *column)) } else { columns }
    }

    fn column_of_labels(&self) -> Option<usize> {
        if let Some(heading) = self.header.iter().find(|heading| heading.is_one_of(&LABEL_HEADINGS)) {
            return Some(heading.cell.column);
        }
        let first = *self.algorithms.first()?;
        let rows = self
            .body
            .iter()
            .filter(|row| self.algorithms.iter().any(|&column| cell_in(row, column).is_some()));
        let mut words = BTreeMap::<usize, usize>::new();
        for judged in self.body.iter().copied().flatten().filter(|judged| judged.cell.column < first) {
            words.entry(judged.cell.column).or_default();
        }
        for judged in rows
            .clone()
            .copied()
            .flatten()
            .filter(|judged| judged.cell.column < first && has_word(&judged.cell.text))
        {
            *words.entry(judged.cell.column).or_default() += 1;
        }
        let count = rows.count();
        words
            .iter()
            .find(|(_, words)| 2 * **words > count)
            .or(words.first_key_value())
            .map(|(column, _)| *column)
    }

    /// Where tables stand side by side, each has its own column under the same heading.
    fn label_for(&self, column: usize) -> Option<usize> {
        let heading = self.label.and_then(|label| cell_in(self.header, label));
        let is_twin = |other: &&Judged| {
            other.cell.column < column && heading.is_some_and(|heading| heading.cell.text == other.cell.text)
        };
        self.header.iter().rfind(is_twin).map(|twin| twin.cell.column).or(self.label)
    }

    fn needs_headings(&self) -> bool {
        self.algorithms.windows(2).any(|pair| self.label_for(pair[0]) == self.label_for(pair[1]))
    }

    fn repeats_header(&self, row: &Row) -> bool {
        row.iter().map(|judged| &judged.cell.text).eq(self.header.iter().map(|judged| &judged.cell.text))
    }
}

/// Times, dates, ticks and addresses are no words.
fn has_word(text: &str) -> bool {
    let is_figure = text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().filter(|sign| sign.is_alphabetic()).all(|unit| "TZsm".contains(unit));
    let is_mark =
        ["DNF", "DNS", "TRUE", "FALSE", "true", "false", "http"].iter().any(|mark| text.starts_with(mark));
    text.contains(char::is_alphabetic) && !is_figure && !is_mark
}
