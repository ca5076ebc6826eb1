//! A Markdown page as tables. What lies between them is a list.

use super::limits::{MAX_CELLS, TOO_MANY_CELLS};
use crate::sheets::error::SheetError;
use crate::sheets::table::Table;

/// The line under a table's header, such as `|---|:-:|`.
pub fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|sign| matches!(sign, '|' | '-' | ':' | ' ' | '\t'))
}

pub fn tables(text: &str) -> Result<Vec<Table>, SheetError> {
    let (mut tables, mut was_table, mut count) = (Vec::<Table>::new(), None, 0);
    for (row, line) in (1..).zip(text.lines()) {
        let is_table = line.contains('|');
        if was_table.replace(is_table) != Some(is_table) {
            tables.push(Table::default());
        }
        let line = line.trim().replace("\\|", "/");
        let cells = line
            .strip_prefix('|')
            .unwrap_or(&line)
            .split('|')
            .enumerate()
            .filter(|(_, text)| !text.trim().is_empty() && !is_rule(&line));
        for (column, text) in cells {
            count += 1;
            let table = tables.last_mut().filter(|_| count <= MAX_CELLS).ok_or(TOO_MANY_CELLS)?;
            table.add(row, column, &plain(text));
        }
    }
    tables.retain(|table| !table.cells.is_empty());
    Ok(tables)
}

/// A cell as it is shown: with its line breaks, and with a link as its text.
fn plain(cell: &str) -> String {
    let marks = [
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
        ("<BR>", "\n"),
        ("&nbsp;", " "),
        ("&#39;", "'"),
        ("\\", ""),
    ];
    let mut text = marks.iter().fold(cell.to_owned(), |text, (mark, shown)| text.replace(mark, shown));
    for _ in 0..100 {
        let Some((before, after)) =
            ["](http", "](#", "](.", "](/"].iter().find_map(|start| text.split_once(start))
        else {
            break;
        };
        let (Some((head, shown)), Some((_, tail))) = (
            before.rsplit_once('['),
            after.rsplit_once(')').filter(|_| !after.contains('\n')).or(after.split_once(')')),
        ) else {
            break;
        };
        text = if head.ends_with('!') {
            [head.trim_end_matches('!'), tail].concat()
        } else {
            [head, shown, tail].concat()
        };
    }
    text
}
