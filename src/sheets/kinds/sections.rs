//! Cuts the rows of a worksheet where one table ends and another begins.

use std::collections::HashSet;

use super::{grid, header};
use crate::sheets::survey::{Seen, SeenRow, are_adjacent};
use crate::sheets::text::{Certainty, has_word};

pub fn of<'a>(rows: &'a [SeenRow<'a>]) -> Vec<&'a [SeenRow<'a>]> {
    // What looks like a grid's header is an ordinary row unless a grid follows it.
    let mut starts = Vec::new();
    let mut candidates = (0..rows.len()).filter(|&row| grid::is_header(rows[row])).peekable();
    while let Some(start) = candidates.next() {
        let end = candidates.peek().copied().unwrap_or(rows.len());
        let end = (start + 1..end).find(|&row| header::is_known(rows[row])).unwrap_or(end);
        let end = start + grid::height(&rows[start..end]);
        if grid::is_one(&rows[start..end]) {
            starts.extend([start, end]);
        }
    }
    let parts = cut(rows, starts).into_iter();
    let tables =
        |part: &'a [SeenRow<'a>]| if grid::is_one(part) { vec![part] } else { cut(part, new_tables(part)) };
    parts.flat_map(tables).collect()
}

fn cut<'a>(rows: &'a [SeenRow<'a>], starts: Vec<usize>) -> Vec<&'a [SeenRow<'a>]> {
    let bounds = [vec![0], starts, vec![rows.len()]].concat();
    bounds.windows(2).map(|pair| &rows[pair[0]..pair[1]]).filter(|part| !part.is_empty()).collect()
}

/// The rows at which another header comes, or after which the algorithms stand in other columns.
fn new_tables(rows: &[SeenRow]) -> Vec<usize> {
    let (mut starts, mut number) = (Vec::new(), 0);
    let (mut header, mut algorithm_columns) = (None, HashSet::new());
    for block in rows.chunk_by(|above, below| are_adjacent(above, below)) {
        if has_moved(block, &algorithm_columns) {
            starts.push(number);
            algorithm_columns.clear();
        }
        for &row in block {
            if header::is_known(row) && row.len() > 1 {
                let is_new = header.replace(row).is_none_or(|old| !header::is_same(old, row));
                if is_new && !algorithm_columns.is_empty() {
                    starts.push(number);
                    algorithm_columns.clear();
                }
            }
            algorithm_columns.extend(row.iter().filter(|seen| seen.has(Certainty::Sure)).map(Seen::column));
            number += 1;
        }
    }
    starts
}

/// Whether a block of rows has words in the columns that held algorithms so far, and its algorithms elsewhere.
fn has_moved(block: &[SeenRow], algorithm_columns: &HashSet<usize>) -> bool {
    let with_algorithms = block.iter().filter(|row| row.iter().any(|seen| seen.has(Certainty::Sure)));
    let mut in_old_columns = with_algorithms
        .copied()
        .flatten()
        .filter(|seen| algorithm_columns.contains(&seen.column()))
        .peekable();
    in_old_columns.peek().is_some() && in_old_columns.all(|seen| !seen.has_moves() && has_word(seen.text()))
}
