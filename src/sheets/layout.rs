//! Finds a table's header, its columns of algorithms and its labels, by what is in the cells.

use std::collections::{BTreeMap, BTreeSet};

use super::line::Certainty;
use super::read_cell::{ReadCell, Row, cell_in};

const LABEL_HEADINGS: [&str; 2] = ["name", "case"];
const ALGORITHM_HEADINGS: [&str; 7] =
    ["alg", "algs", "algorithm", "algorithms", "moves", "scramble", "solution"];

pub struct Layout<'a> {
    pub header: &'a Row<'a>,
    /// The rows after the header.
    pub body: &'a [&'a Row<'a>],
    /// The columns of algorithms.
    pub algorithms: BTreeSet<usize>,
    /// The columns of labels. Where tables stand side by side, each has its own under the same heading.
    labels: BTreeSet<usize>,
    /// Several columns of algorithms have the same labels.
    shares_labels: bool,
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
    fn add(&mut self, read: &ReadCell) {
        self.cells += 1;
        self.sure += usize::from(read.has(Certainty::Sure));
        self.short += usize::from(read.has(Certainty::Short));
        self.wordlike += usize::from(read.has(Certainty::Wordlike));
        self.broken += usize::from(read.is_broken());
    }
}

impl<'a> Layout<'a> {
    /// `has_algorithms` says that the file has some beyond doubt, so that a lone word is more likely a heading.
    pub fn find(rows: &'a [&'a Row<'a>], has_algorithms: bool) -> Layout<'a> {
        let first_sure = rows.iter().position(|row| row.iter().any(|read| read.has(Certainty::Sure)));
        let is_known =
            |read: &ReadCell| read.is_one_of(&LABEL_HEADINGS) || read.is_one_of(&ALGORITHM_HEADINGS);
        let known_header =
            rows[..first_sure.unwrap_or(rows.len())].iter().rposition(|row| row.iter().any(is_known));
        let mut layout = Layout {
            header: known_header.map_or(&[], |header| rows[header]),
            body: &rows[known_header.map_or(0, |header| header + 1)..],
            algorithms: BTreeSet::new(),
            labels: BTreeSet::new(),
            shares_labels: false,
        };
        layout.algorithms = layout.columns_of_algorithms(has_algorithms);
        if known_header.is_none()
            && let Some(header) = layout.last_title(&rows[..first_sure.unwrap_or(0)])
        {
            layout.header = rows[header];
            layout.body = &rows[header + 1..];
        }
        layout.labels = layout.column_of_labels().map(|first| layout.with_twins(first)).unwrap_or_default();
        let labels: BTreeSet<_> = layout.algorithms.iter().map(|&column| layout.label_for(column)).collect();
        layout.shares_labels = labels.len() < layout.algorithms.len();
        layout
    }

    /// The last row before any algorithm that has a word over one.
    fn last_title(&self, rows: &[&Row]) -> Option<usize> {
        let is_heading = |read: &ReadCell| {
            let is_lone_move = read.has(Certainty::Wordlike) && read.cell.text.trim().len() == 1;
            !read.has(Certainty::Short) && !read.is_broken() && !is_lone_move
        };
        let is_over_algorithms = |read: &ReadCell| self.algorithms.contains(&read.cell.column);
        let is_title = |row: &&&Row| row.iter().all(|read| !is_over_algorithms(read) || is_heading(read));
        rows[..rows.iter().take_while(is_title).count()]
            .iter()
            .rposition(|row| row.iter().any(is_over_algorithms))
    }

    fn heading_is(&self, column: usize, headings: &[&str]) -> bool {
        cell_in(self.header, column).is_some_and(|heading| heading.is_one_of(headings))
    }

    fn cells(&self) -> impl Iterator<Item = &ReadCell<'a>> {
        self.body.iter().copied().flatten()
    }

    fn columns_of_algorithms(&self, has_algorithms: bool) -> BTreeSet<usize> {
        let mut counts = BTreeMap::<usize, Counts>::new();
        for read in self.cells().filter(|read| !self.heading_is(read.cell.column, &LABEL_HEADINGS)) {
            counts.entry(read.cell.column).or_default().add(read);
        }
        let is_clear = |&(&column, counts): &(&usize, &Counts)| {
            counts.sure > 0 && 2 * (counts.short + counts.broken) >= counts.cells
                || counts.wordlike + counts.broken > 0 && self.heading_is(column, &ALGORITHM_HEADINGS)
        };
        let clear: BTreeSet<usize> = counts.iter().filter(is_clear).map(|(column, _)| *column).collect();
        if !clear.is_empty() {
            return clear;
        }
        let likeliest = counts.iter().max_by_key(|(_, counts)| (counts.sure, counts.short, counts.wordlike));
        let will_do =
            |counts: &Counts| counts.short > 0 || !has_algorithms && 2 * counts.wordlike > counts.cells;
        BTreeSet::from_iter(likeliest.filter(|(_, counts)| will_do(counts)).map(|(column, _)| *column))
    }

    fn column_of_labels(&self) -> Option<usize> {
        if let Some(heading) = self.header.iter().find(|heading| heading.is_one_of(&LABEL_HEADINGS)) {
            return Some(heading.cell.column);
        }
        let first = *self.algorithms.first()?;
        // For each column left of the algorithms, this counts the words that stand beside one.
        let (mut words, mut rows) = (BTreeMap::<usize, usize>::new(), 0);
        for row in self.body {
            let has_algorithm = row.iter().any(|read| self.algorithms.contains(&read.cell.column));
            rows += usize::from(has_algorithm);
            for ReadCell { cell, .. } in row.iter().take_while(|read| read.cell.column < first) {
                *words.entry(cell.column).or_default() += usize::from(has_algorithm && has_word(&cell.text));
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
        let heading = cell_in(self.header, first).map(|heading| &heading.cell.text);
        let twins = self.header.iter().filter(|other| Some(&other.cell.text) == heading);
        twins.map(|twin| twin.cell.column).chain([first]).collect()
    }

    pub fn label_for(&self, column: usize) -> Option<usize> {
        self.labels.range(..column).next_back().or(self.labels.first()).copied()
    }

    pub fn is_label(&self, column: usize) -> bool {
        self.labels.contains(&column)
    }

    /// The heading of a column, but only where the labels alone would not tell the columns apart.
    pub fn heading_for(&self, column: usize) -> Option<&str> {
        cell_in(self.header, column).filter(|_| self.shares_labels).map(|heading| heading.cell.text.as_str())
    }

    pub fn repeats_header(&self, row: &Row) -> bool {
        row.iter().map(|read| &read.cell.text).eq(self.header.iter().map(|read| &read.cell.text))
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
