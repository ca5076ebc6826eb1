//! Decides what a table is, from all of its cells, and so gives each of them a role.
//!
//! A table may be several, one above the other (`sections`). Each of those is a `grid`, or else has `columns` of
//! algorithms and of labels. With no column of labels it is a `list`. Nothing is guessed where the columns are
//! `named`, by the user or by the header that `export` writes.

mod columns;
mod grid;
mod list;
mod named;
mod sections;

use std::collections::HashMap;

use super::reader::Reader;
use super::survey::{Row, Seen};
use super::table::{CellReading, Headings, Role, Table};
use columns::Columns;

/// `has_algorithms` says that the file has some beyond doubt, so that a lone word is more likely a heading.
pub fn roles(
    table: &Table,
    cells: &[Seen],
    headings: Option<Headings>,
    has_algorithms: bool,
    reader: &Reader,
) -> Vec<Role> {
    let rows: Vec<Row> = cells.chunk_by(|a, b| a.cell.row == b.cell.row).collect();
    let mut roles = vec![Role::Remark; cells.len()];
    if !table.stated_roles.is_empty() {
        roles.clone_from(&table.stated_roles);
    } else if let Some(headings) = headings {
        named::by_the_user(&rows, headings, &mut roles);
    } else if !named::by_export(&rows, &mut roles) {
        for section in sections::of(&rows) {
            if grid::is_one(section) {
                grid::assign(section, &mut roles);
                continue;
            }
            let columns = Columns::find(section, has_algorithms);
            columns.assign(section, has_algorithms, &mut roles);
            if !columns.has_labels() {
                list::find_labels(section, reader, &mut roles);
            }
        }
    }
    expect_commutators(cells, &mut roles);
    roles
}

/// Lets commutators go without brackets in each column that is mostly of commutators, and in each grid that has any.
fn expect_commutators(cells: &[Seen], roles: &mut [Role]) {
    let group = |seen: &Seen, source: &CellReading| source.grid.ok_or(seen.column());
    let mut balances = HashMap::<_, isize>::new();
    for (seen, role) in cells.iter().zip(&*roles) {
        if let Role::Algorithm(source) = role {
            let is_against = seen.has_moves() && !seen.is_broken && source.grid.is_none();
            let weight = if seen.is_commutator { 2 } else { -isize::from(is_against) };
            *balances.entry(group(seen, source)).or_default() += weight;
        }
    }
    for (seen, role) in cells.iter().zip(roles) {
        if let Role::Algorithm(source) = role
            && balances[&group(seen, source)] > 0
        {
            source.setting.expect_commutators();
        }
    }
}
