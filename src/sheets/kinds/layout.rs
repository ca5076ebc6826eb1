//! Finds a table's header, its columns of algorithms and its columns of labels, by what is in the cells.

use std::collections::{BTreeMap, BTreeSet};

use super::header;
use crate::sheets::survey::{Seen, SeenRow, cell_in};
use crate::sheets::text::{ALGORITHM_HEADINGS, LABEL_HEADINGS, Tally, has_word};

pub struct TableLayout<'a> {
    /// This is empty if the table has no header.
    pub header: SeenRow<'a>,
    /// The rows after the header.
    pub body: &'a [SeenRow<'a>],
    pub algorithms: BTreeSet<usize>,
    /// Where tables stand side by side, each has its own column of labels, under the same heading.
    pub labels: BTreeSet<usize>,
}

impl<'a> TableLayout<'a> {
    /// `has_algorithms` says that the file has some beyond doubt.
    pub fn of(rows: &'a [SeenRow<'a>], has_algorithms: bool) -> TableLayout<'a> {
        let split_at = |place: Option<usize>| match place {
            Some(place) => (rows[place], &rows[place + 1..]),
            None => (&[][..], rows),
        };
        // A header in the usual words helps to find the algorithms. Any other is found with their help.
        let known = header::find_known(rows);
        let (header, body) = split_at(known);
        let mut algorithms = algorithm_columns(header, body, has_algorithms);
        // The scrambles of some puzzles have no moves of this one to be found by.
        algorithms.extend(header::column_of_scrambles(header));
        let (header, body) = split_at(known.or_else(|| header::find_above(&algorithms, rows)));

        let first_labels = headed_labels(header, body).or_else(|| labels_left_of(&algorithms, body));
        let labels = first_labels.map(|column| with_the_same_heading(column, header)).unwrap_or_default();
        TableLayout { header, body, algorithms, labels }
    }

    /// The column that labels another: the nearest on its left, or else the first.
    pub fn labels_for(&self, column: usize) -> Option<usize> {
        self.labels.range(..column).next_back().or(self.labels.first()).copied()
    }

    /// Whether several columns of algorithms have the same labels, so that only their headings tell them apart.
    pub fn shares_labels(&self) -> bool {
        let used: BTreeSet<_> = self.algorithms.iter().map(|&column| self.labels_for(column)).collect();
        used.len() < self.algorithms.len()
    }
}

/// The columns that clearly hold algorithms, by their cells or their heading. If none does, it is the likeliest.
fn algorithm_columns(header: SeenRow, body: &[SeenRow], has_algorithms: bool) -> BTreeSet<usize> {
    let is_headed =
        |column, words: &[&str]| cell_in(header, column).is_some_and(|seen| seen.is_one_of(words));
    let mut tallies = BTreeMap::<usize, Tally>::new();
    for seen in body.iter().copied().flatten().filter(|seen| !is_headed(seen.column(), &LABEL_HEADINGS)) {
        tallies.entry(seen.column()).or_default().add(seen.glance);
    }
    let is_clear = |column: &usize| {
        let tally = &tallies[column];
        tally.is_of_algorithms()
            || tally.wordlike + tally.broken > 0 && is_headed(*column, &ALGORITHM_HEADINGS)
    };
    let clear: BTreeSet<usize> = tallies.keys().copied().filter(is_clear).collect();
    if clear.is_empty() { likeliest_column(&tallies, has_algorithms).into_iter().collect() } else { clear }
}

/// The column that has most of an algorithm. Words such as `U` and `F2L` count only in a file with nothing better.
fn likeliest_column(tallies: &BTreeMap<usize, Tally>, has_algorithms: bool) -> Option<usize> {
    let (&column, tally) =
        tallies.iter().max_by_key(|(_, tally)| (tally.sure, tally.short, tally.broken, tally.wordlike))?;
    let has_moves = tally.short + tally.broken > 0;
    let is_mostly_wordlike = 2 * tally.wordlike > tally.texts;
    (has_moves || is_mostly_wordlike && !has_algorithms).then_some(column)
}

/// The first column headed `name` or `case` that has any text. A column of pictures has none.
fn headed_labels(header: SeenRow, body: &[SeenRow]) -> Option<usize> {
    let filled: BTreeSet<usize> = body.iter().copied().flatten().map(Seen::column).collect();
    let headed = header.iter().filter(|heading| heading.is_one_of(&LABEL_HEADINGS));
    headed.map(Seen::column).find(|column| filled.contains(column))
}

/// The first column left of the algorithms that has a word beside most of them. Otherwise it is the first column
/// there that is not empty.
fn labels_left_of(algorithms: &BTreeSet<usize>, body: &[SeenRow]) -> Option<usize> {
    let leftmost = *algorithms.first()?;
    let mut words_by_column = BTreeMap::<usize, usize>::new();
    let mut rows_with_algorithms = 0;
    for row in body {
        let has_algorithm = row.iter().any(|seen| algorithms.contains(&seen.column()));
        rows_with_algorithms += usize::from(has_algorithm);
        for seen in row.iter().take_while(|seen| seen.column() < leftmost) {
            let words = words_by_column.entry(seen.column()).or_default();
            *words += usize::from(has_algorithm && has_word(seen.text()));
        }
    }
    let mostly_words = words_by_column.iter().find(|&(_, words)| 2 * words > rows_with_algorithms);
    mostly_words.or(words_by_column.first_key_value()).map(|(&column, _)| column)
}

/// A column, and the others that have its heading.
fn with_the_same_heading(column: usize, header: SeenRow) -> BTreeSet<usize> {
    let heading = cell_in(header, column).map(Seen::text);
    let others = header.iter().filter(|other| Some(other.text()) == heading);
    others.map(Seen::column).chain([column]).collect()
}
