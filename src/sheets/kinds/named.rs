//! Tables whose two columns are known by their headings, so that nothing is guessed.

use super::header;
use crate::sheets::export;
use crate::sheets::survey::{Seen, SeenRow, cell_in};
use crate::sheets::table::{CellReading, Headings, Role};

/// Each row that has both headings starts a table.
pub fn by_the_user(rows: &[SeenRow], headings: Headings, roles: &mut [Role]) {
    let columns_in = |row: SeenRow| {
        let column = |heading| row.iter().find(|seen| seen.is_one_of(&[heading])).map(Seen::column);
        Some([column(headings.labels)?, column(headings.algorithms)?])
    };
    for seen in rows.iter().copied().flatten().filter(|seen| seen.has_moves()) {
        roles[seen.index] = Role::OTHER_COLUMN;
    }
    for table in rows.chunk_by(|_, below| columns_in(below).is_none()) {
        if let Some(columns) = columns_in(table[0]) {
            assign(table, columns, false, roles);
        }
    }
}

/// Gives the roles if the table has the header that `export` writes, and says whether it has.
pub fn by_export(rows: &[SeenRow], roles: &mut [Role]) -> bool {
    let is_ours = |header: &&SeenRow| header.iter().map(Seen::text).eq(export::COLUMNS);
    let Some(header) = rows.first().filter(is_ours) else { return false };
    assign(rows, [header[0].column(), header[1].column()], true, roles);
    true
}

/// The first of the rows is the header.
fn assign(rows: &[SeenRow], [labels, algorithms]: [usize; 2], is_ours: bool, roles: &mut [Role]) {
    let mut label = None;
    for &row in rows {
        if header::is_same(row, rows[0]) {
            row.iter().for_each(|seen| roles[seen.index] = Role::Heading);
            continue;
        }
        // The last column of ours names the case, as `U 1` does.
        let case = cell_in(row, labels + export::COLUMNS.len() - 1).filter(|_| is_ours);
        let is_exported = case.is_some();
        if let Some(seen) = cell_in(row, labels) {
            // A name of ours is no loss, even if it looks like moves in italics, as `_RUF2_` does.
            roles[seen.index] = if is_exported { Role::Heading } else { Role::Label };
            label = Some(seen.index);
        }
        if let Some(seen) = case {
            roles[seen.index] = Role::Label;
        }
        if let Some(seen) = cell_in(row, algorithms) {
            let mut source =
                CellReading { label, is_ours, is_exported, is_expected: true, ..CellReading::default() };
            source.setting.is_labelled = true;
            roles[seen.index] = Role::Algorithm(source);
        }
    }
}
