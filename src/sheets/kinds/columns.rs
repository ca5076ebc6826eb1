//! Gives each cell of a table the role of its column.

use std::collections::BTreeMap;

use super::header;
use super::layout::TableLayout;
use crate::sheets::survey::{Seen, SeenRow, cell_in};
use crate::sheets::table::{CellReading, Role};
use crate::sheets::text::Certainty;

/// `rows` are those that the layout was found in. `has_algorithms` says that the file has some beyond doubt.
pub fn assign(layout: &TableLayout, rows: &[SeenRow], has_algorithms: bool, roles: &mut [Role]) {
    let is_header = |row: &&SeenRow| header::is_same(row, layout.header);
    for seen in rows.iter().filter(is_header).copied().flatten().filter(|seen| !seen.has_moves()) {
        roles[seen.index] = Role::Heading;
    }
    let mut columns = Columns {
        layout,
        has_algorithms,
        shares_labels: layout.shares_labels(),
        session: header::column_of_scrambles(layout.header).map(|_| layout.header[0].index),
        latest_labels: BTreeMap::new(),
    };
    for &row in layout.body.iter().filter(|row| !is_header(row)) {
        columns.remember_labels(row);
        for seen in row {
            roles[seen.index] = columns.role(seen, row);
        }
    }
}

struct Columns<'a> {
    layout: &'a TableLayout<'a>,
    has_algorithms: bool,
    shares_labels: bool,
    /// What the algorithms share if they are a timer's scrambles.
    session: Option<usize>,
    /// The latest cell of each column of labels. A row without a label takes the label above it.
    latest_labels: BTreeMap<usize, usize>,
}

impl Columns<'_> {
    fn remember_labels(&mut self, row: SeenRow) {
        for seen in row {
            if self.is_label(seen, row) {
                self.latest_labels.insert(seen.column(), seen.index);
            }
        }
    }

    fn is_label(&self, seen: &Seen, row: SeenRow) -> bool {
        self.layout.labels.contains(&seen.column()) && !is_an_entry_of_a_list(row)
    }

    fn role(&self, seen: &Seen, row: SeenRow) -> Role {
        let (layout, column) = (self.layout, seen.column());
        let follows_algorithms = layout.algorithms.range(..column).next().is_some();
        if self.is_label(seen, row) {
            Role::Label
        } else if layout.algorithms.contains(&column) {
            Role::Algorithm(self.reading(column, row))
        } else if is_an_entry_of_a_list(row) {
            Role::algorithm()
        } else if follows_algorithms && cell_in(layout.header, column).is_none() {
            Role::Stray
        } else {
            Role::Remark
        }
    }

    /// How the cell of a row in a column of algorithms is read and named.
    fn reading(&self, column: usize, row: SeenRow) -> CellReading {
        let labels = self.layout.labels_for(column);
        let has_own_label = labels.is_some_and(|labels| cell_in(row, labels).is_some());
        let heading = cell_in(self.layout.header, column).filter(|_| self.shares_labels);
        let mut reading = CellReading {
            label: labels.and_then(|labels| self.latest_labels.get(&labels).copied()),
            heading: heading.map(|heading| heading.index),
            is_expected: has_own_label,
            doubts_words: self.has_algorithms && !has_own_label,
            session: self.session,
            ..CellReading::default()
        };
        reading.setting.is_labelled = labels.is_some();
        reading
    }
}

/// Whether a row is one cell with both a label and an algorithm, such as `Sune: R U R' U R U2 R'`.
fn is_an_entry_of_a_list(row: SeenRow) -> bool {
    matches!(row, [only] if only.glance.has_label && only.has(Certainty::Sure))
}
