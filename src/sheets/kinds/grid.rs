//! A grid, as blindfold solvers keep: its rows and its columns are headed by letters or stickers.

use std::collections::HashSet;

use crate::puzzle::Sticker;
use crate::sheets::survey::{Seen, SeenRow, are_adjacent, cell_in};
use crate::sheets::table::{CellReading, Role};

/// Whether a cell is a letter, a sticker, or both: `A`, `[BUL]`, `UBL (A)`.
fn is_heading(seen: &Seen) -> bool {
    const LONGEST: usize = 20;
    let is_letter = |word: &&str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let is_sticker = |word: &&str| Sticker::spelled(word).is_some();
    if seen.text().len() > LONGEST {
        return false;
    }
    let words = seen.text().split(|sign: char| sign.is_whitespace() || "()[]-:=*".contains(sign));
    match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [word] => is_letter(&word) || is_sticker(&word),
        [first, second] => {
            is_letter(&first) && is_sticker(&second) || is_sticker(&first) && is_letter(&second)
        }
        _ => false,
    }
}

pub fn is_header(row: SeenRow) -> bool {
    let headings: Vec<&Seen> = row.iter().filter(|seen| is_heading(seen)).collect();
    headings.iter().any(|heading| heading.text() != headings[0].text())
        && 2 * headings.len() > row.len()
        && row.iter().all(|seen| is_heading(seen) || !seen.has_moves())
}

/// Whether these rows start with a header, and most of those with an algorithm start with a heading.
pub fn is_one(rows: &[SeenRow]) -> bool {
    let [header, body @ ..] = rows else { return false };
    if !is_header(header) {
        return false;
    }
    let is_entry =
        |seen: &Seen| seen.has_moves() && !is_heading(seen) && column_heading(header, seen).is_some();
    let filled = body.iter().filter(|row| row.iter().any(is_entry));
    2 * filled.clone().filter(|row| row_heading(row).is_some()).count() > filled.count()
}

/// How many of these rows, from the header on, belong to the grid and not to a table below it.
pub fn height(rows: &[SeenRow]) -> usize {
    let Some(first) = rows[1..].iter().find_map(|row| row_heading(row)) else { return rows.len() };
    let columns: HashSet<&str> = rows[0].iter().map(|seen| seen.text().trim()).collect();
    let is_square = columns.contains(first.text().trim());
    let (mut used, mut latest) = (HashSet::new(), None);
    // The place of the first row that may start another table. A later row of the grid takes that doubt away.
    let mut end = None;
    for (place, pair) in (1..).zip(rows.windows(2)) {
        let follows_a_gap = latest.is_some() && !are_adjacent(pair[0], pair[1]);
        let Some(heading) = row_heading(pair[1]).map(|seen| seen.text().trim()) else {
            let has_other_label = latest.is_some() && cell_in(pair[1], first.column()).is_some();
            end = end.or((has_other_label || follows_a_gap).then_some(place));
            continue;
        };
        let is_repeated = !used.insert(heading) && latest != Some(heading);
        let is_foreign = is_square && !columns.contains(heading);
        if (is_repeated || is_foreign) && (follows_a_gap || end.is_some()) {
            return end.unwrap_or(place);
        }
        (latest, end) = (Some(heading), None);
    }
    end.unwrap_or(rows.len())
}

pub fn assign(rows: &[SeenRow], roles: &mut [Role]) {
    let header = rows[0];
    for seen in header {
        roles[seen.index] = Role::Heading;
    }
    let mut label = None;
    for &row in &rows[1..] {
        let own_label = row_heading(row);
        label = own_label.or(label);
        for seen in row {
            let is_label = own_label.is_some_and(|label| label.text() == seen.text());
            roles[seen.index] = match column_heading(header, seen) {
                _ if is_label => Role::Heading,
                Some(heading) => {
                    let mut source = CellReading {
                        label: label.map(|label| label.index),
                        heading: Some(heading.index),
                        doubts_words: true,
                        grid: Some(header[0].index),
                        ..CellReading::default()
                    };
                    source.setting.is_labelled = true;
                    source.setting.is_in_a_grid = true;
                    if is_heading(seen) { Role::Stray } else { Role::Algorithm(source) }
                }
                None if is_heading(seen) => Role::Heading,
                None => Role::Remark,
            };
        }
    }
}

fn row_heading<'a>(row: SeenRow<'a>) -> Option<&'a Seen<'a>> {
    row.iter().find(|seen| is_heading(seen) || seen.has_moves()).filter(|seen| is_heading(seen))
}

fn column_heading<'a>(header: SeenRow<'a>, seen: &Seen) -> Option<&'a Seen<'a>> {
    cell_in(header, seen.column()).filter(|heading| is_heading(heading))
}
