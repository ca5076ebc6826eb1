//! Goes down a table, and takes a name from each algorithm and a note from each line that is skipped.

use std::collections::BTreeMap;

use super::layout::Layout;
use super::line::{self, Certainty, Content};
use super::naming::Names;
use super::read_cell::{ReadCell, Row, cell_in};
use super::{Notes, Reader, Sheet, Table, export};
use crate::symbols::Symbol;
use crate::text::snippet;

pub fn sheet(tables: &[Table], reader: Reader, notes: Notes) -> Sheet {
    let is_sure =
        |line| matches!(line::read(line, false, reader).content, Content::Algorithm(_, Certainty::Sure));
    let mut lines = tables.iter().flat_map(|table| &table.cells).flat_map(|cell| cell.text.lines());
    let sheet = Sheet { symbols: Vec::new(), notes };
    let mut row_reader = RowReader { has_algorithms: lines.any(is_sure), names: Names::default(), sheet };
    for table in tables {
        row_reader.table(table, reader);
    }
    row_reader.sheet
}

struct RowReader {
    /// The file has some algorithms beyond doubt.
    has_algorithms: bool,
    names: Names,
    sheet: Sheet,
}

/// Where a cell stands.
struct Setting<'a> {
    table: &'a Table,
    layout: &'a Layout<'a>,
    row: &'a Row<'a>,
    is_in_body: bool,
    /// The table has the header that `export` writes.
    is_ours: bool,
    /// The latest label in each column of labels.
    labels: &'a BTreeMap<usize, &'a str>,
}

impl RowReader {
    fn table(&mut self, table: &Table, reader: Reader) {
        let is_list = table.cells.iter().all(|cell| cell.column == table.cells[0].column);
        let read_cell = |cell| ReadCell {
            cell,
            lines: cell.text.lines().map(|line| line::read(line, !is_list, reader)).collect(),
        };
        let cells: Vec<ReadCell> = table.cells.iter().map(read_cell).collect();
        let rows: Vec<&Row> = cells.chunk_by(|a, b| a.cell.row == b.cell.row).collect();
        let (layout, mut labels) = (&Layout::find(&rows, self.has_algorithms), BTreeMap::new());
        let is_ours = layout.header.iter().map(|heading| &*heading.cell.text).eq(export::COLUMNS);
        for (number, row) in rows.iter().enumerate() {
            let is_in_body = number >= rows.len() - layout.body.len() && !layout.repeats_header(row);
            let is_label = |read: &&ReadCell| layout.is_label(read.cell.column);
            if is_in_body {
                labels
                    .extend(row.iter().filter(is_label).map(|label| (label.cell.column, &*label.cell.text)));
            }
            let setting = Setting { table, layout, row, is_in_body, is_ours, labels: &labels };
            for read in row.iter().filter(|read| !is_label(read)) {
                self.cell(read, &setting);
            }
        }
    }

    fn cell(&mut self, read: &ReadCell, setting: &Setting) {
        let Setting { table, layout, row, is_in_body, is_ours, labels } = *setting;
        let (cell, label_column) = (read.cell, layout.label_for(read.cell.column));
        let is_algorithm = layout.algorithms.contains(&cell.column);
        let has_label = label_column.is_some_and(|column| cell_in(row, column).is_some());
        for (offset, (line, text)) in read.lines.iter().zip(cell.text.lines()).enumerate() {
            let mut note = |note: String| self.sheet.notes.push((table.place(cell, offset), note));
            let skipped = |reason: &str| format!("`{}` is skipped: {reason}", snippet(text));
            match &line.content {
                Content::Broken(reason) if is_algorithm || layout.algorithms.is_empty() || !is_in_body => {
                    note(reason.clone())
                }
                Content::Algorithm(_, Certainty::Sure) if !is_algorithm => {
                    note(skipped("its column is not one of algorithms"))
                }
                _ if !is_algorithm || !is_in_body => {}
                Content::Algorithm(_, Certainty::Wordlike)
                    if self.has_algorithms && !has_label && line.label.is_none() =>
                {
                    note(skipped("it is taken for a heading, though it could be moves"))
                }
                Content::Algorithm(reading, _) => {
                    reading.notes.iter().cloned().for_each(note);
                    let label = label_column
                        .and_then(|column| labels.get(&column).copied())
                        .or(line.label.as_deref());
                    let name = self.names.unique(label, layout.heading_for(cell.column), cell.row, is_ours);
                    self.sheet.symbols.push(Symbol {
                        name,
                        operator: reading.operator,
                        moves: reading.moves.clone(),
                    });
                }
                _ if has_label && text.contains(char::is_alphabetic) && !read.has(Certainty::Wordlike) => {
                    note(skipped("it is no algorithm"))
                }
                _ => {}
            }
        }
    }
}
