//! A timer's list of solves.

use crate::sheets::survey::{Seen, SeenRow};
use crate::sheets::table::Role;
use crate::sheets::text::is_a_time;

/// Whether most rows are a time, a scramble and a date, as Twisty Timer writes them for one puzzle.
pub fn is_a_list(rows: &[SeenRow]) -> bool {
    let filled = rows.iter().filter(|row| row.len() > 1);
    2 * filled.clone().filter_map(|row| scramble_in(row)).count() >= filled.count().max(1)
}

pub fn assign(rows: &[SeenRow], roles: &mut [Role]) {
    for scramble in rows.iter().filter_map(|row| scramble_in(row)) {
        roles[scramble.index] = Role::scramble(rows[0][0].index, None);
    }
}

fn scramble_in<'a>(row: SeenRow<'a>) -> Option<&'a Seen<'a>> {
    let [time, scramble, date, ..] = row else { return None };
    let is_a_date = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit()) && text.matches(['-', '/', '.']).count() > 1
    };
    // A solve that was not finished may have dashes for its time.
    let is_timed = is_a_time(time.text()) || time.text().trim() == "--";
    (is_timed && is_a_date(date.text().trim())).then_some(scramble)
}
