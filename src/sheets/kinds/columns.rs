//! Finds a table's header, its columns of algorithms and its labels, by what is in the cells.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::sections::is_same;
use crate::sheets::survey::{Row, Seen, cell_in};
use crate::sheets::table::{CellReading, Role};
use crate::sheets::text::{ALGORITHM_HEADINGS, Certainty, LABEL_HEADINGS, has_word, is_for_another_puzzle};

pub struct Columns<'a> {
    header: Row<'a>,
    /// The rows after the header.
    body: &'a [Row<'a>],
    algorithms: BTreeSet<usize>,
    /// Where tables stand side by side, each has its own labels under the same heading.
    labels: BTreeSet<usize>,
}

/// A column's cells, and how many of them have a line that is at least so certain, or that is broken.
#[derive(Default)]
struct Counts {
    cells: usize,
    sure: usize,
    short: usize,
    wordlike: usize,
    broken: usize,
}

impl Counts {
    fn add(&mut self, seen: &Seen) {
        self.cells += 1;
        self.sure += usize::from(seen.has(Certainty::Sure));
        self.short += usize::from(seen.has(Certainty::Short));
        self.wordlike += usize::from(seen.has(Certainty::Wordlike));
        self.broken += usize::from(seen.is_broken);
    }
}

/// Whether a row has one of the usual headings, and no algorithm that this could be the label of.
pub fn is_known_header(row: Row) -> bool {
    // A heading such as `R U gen` may start as an algorithm does, but is short.
    let is_mistyped = |seen: &Seen| seen.is_broken && seen.text().split_whitespace().count() > 4;
    row.iter().any(|seen| seen.is_one_of(&LABEL_HEADINGS) || seen.is_one_of(&ALGORITHM_HEADINGS))
        && !row.iter().any(|seen| seen.has(Certainty::Sure) || is_mistyped(seen))
        && (row.len() > 2 || !row.iter().any(Seen::has_moves))
}

impl<'a> Columns<'a> {
    pub fn find(rows: &'a [Row<'a>], has_algorithms: bool) -> Columns<'a> {
        let first_sure = rows.iter().position(|row| row.iter().any(|seen| seen.has(Certainty::Sure)));
        let known_header =
            rows[..first_sure.unwrap_or(rows.len())].iter().rposition(|row| is_known_header(row));
        let mut columns = Columns {
            header: known_header.map_or(&[], |header| rows[header]),
            body: &rows[known_header.map_or(0, |header| header + 1)..],
            algorithms: BTreeSet::new(),
            labels: BTreeSet::new(),
        };
        columns.algorithms = columns.of_algorithms(has_algorithms);
        if known_header.is_none()
            && let Some(header) = columns.last_title(&rows[..first_sure.unwrap_or(0)])
        {
            columns.header = rows[header];
            columns.body = &rows[header + 1..];
        }
        columns.labels = columns.of_labels().map(|first| columns.with_twins(first)).unwrap_or_default();
        columns
    }

    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }

    /// Gives a role to each cell of `rows`, which are those that the columns were found in.
    pub fn assign(&self, rows: &[Row], has_algorithms: bool, roles: &mut [Role]) {
        let label_columns: BTreeSet<_> =
            self.algorithms.iter().map(|&column| self.label_for(column)).collect();
        let shares_labels = label_columns.len() < self.algorithms.len();
        let is_a_timers =
            ["time", "scramble"].map(|word| self.header.iter().any(|seen| seen.is_one_of(&[word])));
        // This has the latest label in each column of labels, which holds until the next.
        let mut labels = BTreeMap::new();
        for (number, &row) in rows.iter().enumerate() {
            if is_same(row, self.header) {
                row.iter()
                    .filter(|seen| !seen.has_moves())
                    .for_each(|seen| roles[seen.index] = Role::Heading);
                continue;
            }
            if number < rows.len() - self.body.len() {
                continue;
            }
            let is_label = |seen: &Seen| self.labels.contains(&seen.column()) && !is_an_entry_of_a_list(row);
            labels.extend(row.iter().filter(|seen| is_label(seen)).map(|seen| (seen.column(), seen.index)));
            for seen in row {
                let (column, label_column) = (seen.column(), self.label_for(seen.column()));
                let heading = cell_in(self.header, column).map(|heading| heading.index);
                let is_expected = label_column.is_some_and(|column| cell_in(row, column).is_some());
                let mut source = CellReading {
                    label: label_column.and_then(|column| labels.get(&column).copied()),
                    heading: heading.filter(|_| shares_labels),
                    is_expected,
                    doubts_words: has_algorithms && !is_expected,
                    ..CellReading::default()
                };
                source.setting.is_labelled = self.has_labels();
                let follows_algorithms = self.algorithms.range(..column).next().is_some();
                roles[seen.index] = match self.algorithms.contains(&column) {
                    _ if is_label(seen) => Role::Label,
                    true if is_a_timers == [true; 2] && is_for_another_puzzle(seen.text()) => {
                        Role::OTHER_PUZZLE
                    }
                    true => Role::Algorithm(source),
                    false if is_an_entry_of_a_list(row) => Role::algorithm(),
                    false if heading.is_none() && follows_algorithms => Role::Stray,
                    false => Role::Remark,
                };
            }
        }
    }

    /// The last row before any algorithm that has a word over one.
    fn last_title(&self, rows: &[Row]) -> Option<usize> {
        let is_heading = |seen: &Seen| {
            let is_lone_move = seen.has(Certainty::Wordlike) && seen.text().trim().len() == 1;
            !seen.has_moves() && !is_lone_move
        };
        let is_over_algorithms = |seen: &Seen| self.algorithms.contains(&seen.column());
        let is_title = |row: &&Row| row.iter().all(|seen| !is_over_algorithms(seen) || is_heading(seen));
        let titles = &rows[..rows.iter().take_while(is_title).count()];
        titles.iter().rposition(|row| row.iter().any(is_over_algorithms))
    }

    fn heading_is(&self, column: usize, headings: &[&str]) -> bool {
        cell_in(self.header, column).is_some_and(|heading| heading.is_one_of(headings))
    }

    fn cells(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.body.iter().copied().flatten()
    }

    fn of_algorithms(&self, has_algorithms: bool) -> BTreeSet<usize> {
        let mut counts = BTreeMap::<usize, Counts>::new();
        for seen in self.cells().filter(|seen| !self.heading_is(seen.column(), &LABEL_HEADINGS)) {
            counts.entry(seen.column()).or_default().add(seen);
        }
        let is_clear = |&(&column, counts): &(&usize, &Counts)| {
            counts.sure > 0 && 2 * (counts.short + counts.broken) >= counts.cells
                || counts.wordlike + counts.broken > 0 && self.heading_is(column, &ALGORITHM_HEADINGS)
        };
        let clear: BTreeSet<usize> = counts.iter().filter(is_clear).map(|(column, _)| *column).collect();
        if !clear.is_empty() {
            return clear;
        }
        let likeliest = counts
            .iter()
            .max_by_key(|(_, counts)| (counts.sure, counts.short, counts.broken, counts.wordlike));
        let will_do = |counts: &Counts| {
            counts.short + counts.broken > 0 || !has_algorithms && 2 * counts.wordlike > counts.cells
        };
        BTreeSet::from_iter(likeliest.filter(|(_, counts)| will_do(counts)).map(|(column, _)| *column))
    }

    fn of_labels(&self) -> Option<usize> {
        // A column of pictures has a heading, but no cells.
        let filled: HashSet<usize> = self.cells().map(Seen::column).collect();
        let mut headed = self.header.iter().filter(|heading| heading.is_one_of(&LABEL_HEADINGS));
        if let Some(heading) = headed.find(|heading| filled.contains(&heading.column())) {
            return Some(heading.column());
        }
        let first = *self.algorithms.first()?;
        // For each column left of the algorithms, this counts the words that stand beside one.
        let (mut words, mut rows) = (BTreeMap::<usize, usize>::new(), 0);
        for row in self.body {
            let has_algorithm = row.iter().any(|seen| self.algorithms.contains(&seen.column()));
            rows += usize::from(has_algorithm);
            for seen in row.iter().take_while(|seen| seen.column() < first) {
                *words.entry(seen.column()).or_default() +=
                    usize::from(has_algorithm && has_word(seen.text()));
            }
        }
        words
            .iter()
            .find(|(_, words)| 2 * **words > rows)
            .or(words.first_key_value())
            .map(|(column, _)| *column)
    }

    /// A column, and those that have the same heading.
    fn with_twins(&self, first: usize) -> BTreeSet<usize> {
        let heading = cell_in(self.header, first).map(Seen::text);
        let twins = self.header.iter().filter(|other| Some(other.text()) == heading);
        twins.map(Seen::column).chain([first]).collect()
    }

    fn label_for(&self, column: usize) -> Option<usize> {
        self.labels.range(..column).next_back().or(self.labels.first()).copied()
    }
}

/// Whether a row is one cell, with both a label and an algorithm.
fn is_an_entry_of_a_list(row: Row) -> bool {
    matches!(row, [only] if only.has_label && only.has(Certainty::Sure))
}
