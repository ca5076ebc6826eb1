//! Decides what a table is, from all of its cells, and so gives each of them a role.
//!
//! A table may be several, one above the other (`sections`). Each of those is a `grid` or a timer's list of `solves`,
//! or else has a `layout` with `columns` of algorithms and of labels. With no column of labels it is a `list`, whose
//! labels may stand `above`. Nothing is guessed where the columns are `named`, by the user or by the header that
//! `export` writes. Last, a timer's `sessions` for other puzzles are left out.

mod above;
mod columns;
mod grid;
mod header;
mod layout;
mod list;
mod named;
mod sections;
mod sessions;
mod solves;

use std::collections::HashMap;

use super::reader::Reader;
use super::survey::{Seen, SeenRow};
use super::table::{CellReading, Headings, Role, Table};
use super::text::Commas;
use layout::TableLayout;

/// `has_algorithms` says that the file has some beyond doubt, so that a lone word is more likely a heading.
pub fn roles(
    table: &Table,
    cells: &[Seen],
    headings: Option<Headings>,
    has_algorithms: bool,
    reader: &Reader,
) -> Vec<Role> {
    let rows: Vec<SeenRow> = cells.chunk_by(|a, b| a.cell.row == b.cell.row).collect();
    let mut roles = vec![Role::Remark; cells.len()];
    if !table.stated_roles.is_empty() {
        roles.clone_from(&table.stated_roles);
    } else if let Some(headings) = headings {
        named::by_the_user(&rows, headings, &mut roles);
    } else if !named::by_export(&rows, &mut roles) {
        for section in sections::of(&rows) {
            if grid::is_one(section) {
                grid::assign(section, &mut roles);
            } else if solves::is_a_list(section) {
                solves::assign(section, &mut roles);
            } else {
                let layout = TableLayout::of(section, has_algorithms);
                columns::assign(&layout, section, has_algorithms, &mut roles);
                if layout.labels.is_empty() {
                    list::find_labels(section, reader, &mut roles);
                }
            }
        }
    }
    sessions::omit_other_puzzles(cells, reader.puzzle, &mut roles);
    settle_commas(cells, &mut roles);
    roles
}

/// The algorithms of a column or a grid, by whether they are commutators.
#[derive(Default)]
struct Spellings {
    commutators: usize,
    others: usize,
}

/// A comma makes a commutator in a column that has many, and in a grid that has any. Where there are none, it
/// stands between alternatives.
fn settle_commas(cells: &[Seen], roles: &mut [Role]) {
    let group = |seen: &Seen, reading: &CellReading| reading.grid.ok_or(seen.column());
    let mut groups = HashMap::<_, Spellings>::new();
    for (seen, role) in cells.iter().zip(&*roles) {
        if let Role::Algorithm(reading) = role {
            let (spellings, glance) = (groups.entry(group(seen, reading)).or_default(), seen.glance);
            if glance.is_commutator {
                spellings.commutators += 1;
            } else if glance.has_moves() && !glance.is_broken && !glance.has_alternatives {
                spellings.others += 1;
            }
        }
    }
    for (seen, role) in cells.iter().zip(roles) {
        if let Role::Algorithm(reading) = role {
            let Spellings { commutators, others } = groups[&group(seen, reading)];
            reading.setting.commas = match commutators {
                0 => Commas::Alternatives,
                _ if reading.grid.is_some() || 2 * commutators > others => Commas::Commutators,
                _ => Commas::Refused,
            };
        }
    }
}
