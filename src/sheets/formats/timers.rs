//! What timers write of their solves. Each format says which text is the scramble.

use std::collections::HashMap;

use super::json;
use super::tree::DataTree;
use crate::sheets::table::{Role, RowNames, Table};
use crate::sheets::text::{has_a_run_of_moves, without_bullet};

/// Its header has commas, and its rows have semicolons.
pub fn twisty_timer_backup(text: &str) -> Option<Table> {
    if !text.starts_with("Puzzle,Category,Time(millis),Date(millis),Scramble") || !text.contains("\";\"") {
        return None;
    }
    let mut table = Table::new(RowNames::Lines);
    let mut csv = csv::ReaderBuilder::new().delimiter(b';').flexible(true).from_reader(text.as_bytes());
    let mut sessions = HashMap::new();
    for record in csv.records().flatten() {
        let row = record.position().map_or(0, |position| position.line() as usize);
        let [puzzle, category, scramble, comment] =
            [0, 1, 4, 6].map(|field| record.get(field).unwrap_or_default());
        let session = *sessions.entry(category.to_owned()).or_insert(row);
        let role = if puzzle == "333" { Role::scramble(session) } else { Role::OTHER_PUZZLE };
        table.add_stated(row, category, scramble, role);
        table.add_stated(row, "", comment, Role::Remark);
    }
    Some(table)
}

/// csTimer's text, in which a solve is a line such as `3. 1:02.50[comment]   R U F   @2024-01-02`.
pub fn time_list(text: &str) -> Option<Table> {
    let entries = entries(text);
    let with_moves = entries.iter().map(|&(_, entry)| entry).filter(|entry| has_a_run_of_moves(entry));
    let (solves, others): (Vec<_>, Vec<_>) = with_moves.partition(|entry| solve_in(entry).is_some());
    // The scrambles of some puzzles have no moves of this cube, and then only the list's title tells what it is.
    let has_title = || others.is_empty() && text.lines().any(|line| line.trim() == "Time List:");
    if solves.len() <= others.len() && !has_title() {
        return None;
    }
    let mut table = Table::new(RowNames::Lines);
    for (row, entry) in entries {
        match solve_in(entry) {
            Some([number, time, scramble]) => {
                table.add_stated(row, number, scramble, Role::scramble(0));
                table.add_stated(row, "", time, Role::Remark);
            }
            None => table.add_stated(row, "", entry, Role::Remark),
        }
    }
    Some(table)
}

/// The lines, each with its number. A multi-blind solve takes with it the lines of its other cubes, such as `2) R U`.
fn entries(text: &str) -> Vec<(usize, &str)> {
    let is_another_cube = |line: &str| {
        let digits = without_bullet(line.trim()).0;
        digits.is_some_and(|digits| line.trim().starts_with(&format!("{digits})")))
            && solve_in(line).is_none()
    };
    let mut entries: Vec<(usize, &str)> = Vec::new();
    let (mut start, mut end, mut is_multi_blind) = (0, 0, false);
    for (row, line) in (1..).zip(text.split_inclusive('\n')) {
        match entries.last_mut() {
            Some((_, entry)) if is_multi_blind && is_another_cube(line) => {
                *entry = &text[start..end + line.len()]
            }
            _ => {
                start = end;
                is_multi_blind =
                    solve_in(line).is_some_and(|[.., scramble]| scramble.trim().starts_with("1)"));
                entries.push((row, line));
            }
        }
        end += line.len();
    }
    entries
}

/// The number of a solve, its time with any comment, and its scramble.
fn solve_in(line: &str) -> Option<[&str; 3]> {
    let (number, rest) = without_bullet(line.trim());
    let digits = rest.trim_start_matches(['(', 'D', 'N', 'F']);
    let is_timed =
        digits.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ':').starts_with('.');
    let first_gap = rest.find(char::is_whitespace).filter(|_| is_timed || rest.starts_with("DNF"))?;
    let comment_end = if rest[..first_gap].contains('[') { rest.rfind(']')? } else { 0 };
    let (time, after) = rest.split_at(comment_end + rest[comment_end..].find(char::is_whitespace)?);
    Some([number?, time, after.split_once('@').map_or(after, |(scramble, _)| scramble)])
}

/// csTimer's JSON, in which a session is a list of solves, each `[times, scramble, comment, date]`.
pub fn cs_timer_backup(backup: &DataTree) -> Option<Table> {
    let sessions =
        backup.fields().iter().filter_map(|(key, solves)| Some((key.strip_prefix("session")?, solves)));
    let sessions: Vec<(&str, &DataTree)> =
        sessions.filter(|(number, _)| number.parse::<u32>().is_ok()).collect();
    let is_solve = |solve: &DataTree| matches!(solve.items(), [DataTree::List(_), DataTree::Text(_), ..]);
    if !sessions.iter().any(|(_, solves)| solves.items().first().is_some_and(is_solve)) {
        return None;
    }
    let properties = backup.get("properties");
    let unpacked = properties.and_then(unpack);
    let settings =
        unpacked.as_ref().or(properties).and_then(|properties| unpack(properties.get("sessionData")?));

    let (mut table, mut places) = (Table::default(), Vec::new());
    for (session, (number, solves)) in sessions.into_iter().enumerate() {
        let kind = settings.as_ref().and_then(|all| all.get(number)?.get("opt")?.get("scrType")?.text());
        let role =
            if kind.is_none_or(is_for_this_cube) { Role::scramble(session) } else { Role::OTHER_PUZZLE };
        for (index, solve) in (1..).zip(solves.items()) {
            let [scramble, comment] =
                [1, 2].map(|field| solve.items().get(field).and_then(DataTree::text).unwrap_or(""));
            let label = format!("session{number}/{index}");
            places.push(label.clone());
            table.add_stated(places.len(), &label, scramble, role);
            table.add_stated(places.len(), "", comment, Role::Remark);
        }
    }
    Some(Table { places: RowNames::Named(places), ..table })
}

/// csTimer keeps some of its JSON within strings.
fn unpack(value: &DataTree) -> Option<DataTree> {
    json::parse(value.text()?).ok()?
}

/// csTimer has dozens of kinds of scramble for this cube, so it is the other puzzles that are listed.
fn is_for_this_cube(kind: &str) -> bool {
    const OTHERS: [&str; 14] = [
        "mgm", "minx", "mlsll", "klm", "pyr", "mpyr", "skb", "sq", "ssq", "clk", "fto", "gear", "redi", "ivy",
    ];
    let is_sized = kind.bytes().take_while(u8::is_ascii_digit).count() > 1;
    (!is_sized || kind.starts_with("333")) && !OTHERS.iter().any(|puzzle| kind.starts_with(puzzle))
}
