//! Tells a table's header from its other rows.

use std::collections::BTreeSet;

use crate::sheets::survey::{Seen, SeenRow};
use crate::sheets::text::{ALGORITHM_HEADINGS, Certainty, LABEL_HEADINGS};

/// Whether a row has one of the usual headings, and no algorithm that this could be the label of.
pub fn is_known(row: SeenRow) -> bool {
    // A heading such as `R U gen` may start as an algorithm does, but is short.
    let is_mistyped = |seen: &Seen| seen.glance.is_broken && seen.text().split_whitespace().count() > 4;
    row.iter().any(|seen| seen.is_one_of(&LABEL_HEADINGS) || seen.is_one_of(&ALGORITHM_HEADINGS))
        && !row.iter().any(|seen| seen.has(Certainty::Sure) || is_mistyped(seen))
        && (row.len() > 2 || !row.iter().any(Seen::has_moves))
}

/// The place of the last row with one of the usual headings, of those before any sure algorithm.
pub fn find_known(rows: &[SeenRow]) -> Option<usize> {
    rows[..first_with_an_algorithm(rows).unwrap_or(rows.len())].iter().rposition(|row| is_known(row))
}

/// The place of a header in other words. It is the last row with a word in a column of algorithms, of those before
/// any moves in such a column.
pub fn find_above(algorithm_columns: &BTreeSet<usize>, rows: &[SeenRow]) -> Option<usize> {
    let is_over_algorithms = |seen: &Seen| algorithm_columns.contains(&seen.column());
    let is_moves = |seen: &Seen| {
        let is_lone_move = seen.has(Certainty::Wordlike) && seen.text().trim().len() == 1;
        is_over_algorithms(seen) && (seen.has_moves() || is_lone_move)
    };
    let rows = &rows[..first_with_an_algorithm(rows)?];
    let titles = rows.iter().take_while(|row| !row.iter().any(is_moves)).count();
    rows[..titles].iter().rposition(|row| row.iter().any(is_over_algorithms))
}

/// The column of scrambles, if this is the header of a timer's table.
pub fn column_of_scrambles(header: SeenRow) -> Option<usize> {
    let headed = |word| header.iter().find(|heading| heading.is_one_of(&[word]));
    headed("time").and(headed("scramble")).map(Seen::column)
}

/// Whether a row is the header, or repeats it as a long table may.
pub fn is_same(row: SeenRow, header: SeenRow) -> bool {
    row.iter()
        .map(|seen| (seen.column(), seen.text()))
        .eq(header.iter().map(|seen| (seen.column(), seen.text())))
}

fn first_with_an_algorithm(rows: &[SeenRow]) -> Option<usize> {
    rows.iter().position(|row| row.iter().any(|seen| seen.has(Certainty::Sure)))
}
