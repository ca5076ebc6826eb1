//! What timers write of their solves. Each format says which text is the scramble.

use std::collections::HashMap;

use super::json;
use super::tree::DataTree;
use crate::puzzle::Puzzle;
use crate::sheets::scrambled::Scrambled;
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
        let stated = (puzzle != "333").then(|| other_puzzle(puzzle).unwrap_or(Scrambled::Other));
        table.add_stated(row, category, scramble, Role::scramble(session, stated));
        table.add_stated(row, "", comment, Role::Remark);
    }
    Some(table)
}

/// csTimer's text, in which a solve is a line such as `3. 1:02.50[comment]   R U F   @2024-01-02`.
pub fn time_list(text: &str, puzzle: &Puzzle) -> Option<Table> {
    let entries = entries(text);
    let with_moves =
        entries.iter().map(|&(_, entry)| entry).filter(|entry| has_a_run_of_moves(entry, puzzle));
    let (solves, others): (Vec<_>, Vec<_>) = with_moves.partition(|entry| solve_in(entry).is_some());
    // The scrambles of some puzzles have no moves of this one, and then only the list's title tells what it is.
    let has_title = || others.is_empty() && text.lines().any(|line| line.trim() == "Time List:");
    if solves.len() <= others.len() && !has_title() {
        return None;
    }
    let mut table = Table::new(RowNames::Lines);
    for (row, entry) in entries {
        match solve_in(entry) {
            Some([number, time, scramble]) => {
                table.add_stated(row, number, scramble, Role::scramble(0, None));
                table.add_stated(row, "", time, Role::Remark);
            }
            None => table.add_stated(row, "", entry, Role::Remark),
        }
    }
    Some(table)
}

/// The lines, each with its number. A multi-blind solve takes with it the lines of its other cubes, such as `2) R U`,
/// and a Megaminx's takes the other lines of its scramble.
fn entries(text: &str) -> Vec<(usize, &str)> {
    let is_another_cube = |line: &str| {
        let digits = without_bullet(line.trim()).0;
        digits.is_some_and(|digits| line.trim().starts_with(&format!("{digits})")))
            && solve_in(line).is_none()
    };
    let is_of_a_megaminx = |text: &str| ["R++", "R--"].iter().any(|turn| text.trim_start().starts_with(turn));
    let mut entries: Vec<(usize, &str)> = Vec::new();
    let (mut start, mut end, mut scramble) = (0, 0, "");
    for (row, line) in (1..).zip(text.split_inclusive('\n')) {
        let goes_on = scramble.starts_with("1)") && is_another_cube(line)
            || is_of_a_megaminx(scramble) && is_of_a_megaminx(line);
        match entries.last_mut() {
            Some((_, entry)) if goes_on => *entry = &text[start..end + line.len()],
            _ => {
                start = end;
                scramble = solve_in(line).map_or("", |[.., scramble]| scramble.trim());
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
        let role = match kind {
            Some("666p" | "777p") => {
                Role::Omitted("for another puzzle or notation, in which `3R` is a block")
            }
            _ => Role::scramble(session, kind.and_then(other_puzzle)),
        };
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

/// The puzzle of one of csTimer's kinds of scramble, or of one of Twisty Timer's codes. csTimer has dozens of kinds
/// for the 3×3×3, so it is the other puzzles that are listed, by how their codes start.
fn other_puzzle(code: &str) -> Option<Scrambled> {
    const STARTS: [(&[&str], Scrambled); 12] = [
        (&["222"], Scrambled::Cube(2)),
        (&["444", "4edge", "RrUu"], Scrambled::Cube(4)),
        (&["555", "5edge"], Scrambled::Cube(5)),
        (&["666", "6edge"], Scrambled::Cube(6)),
        (&["777", "7edge"], Scrambled::Cube(7)),
        (&["pyr"], Scrambled::Pyraminx),
        (&["skb", "skewb"], Scrambled::Skewb),
        (&["mgm", "minx", "mlsll", "mega"], Scrambled::Megaminx),
        (&["fto"], Scrambled::Octahedron),
        (&["clk", "clock"], Scrambled::Clock),
        (&["sq1", "sqr"], Scrambled::SquareOne),
        (&["klm", "giga", "prc", "mpyr", "sq", "ssq", "gear", "redi", "ivy", "cubennn"], Scrambled::Other),
    ];
    let listed = STARTS.iter().find(|(starts, _)| starts.iter().any(|start| code.starts_with(start)));
    let has_another_size =
        code.bytes().take_while(u8::is_ascii_digit).count() > 1 && !code.starts_with("333");
    listed.map(|&(_, puzzle)| puzzle).or(has_another_size.then_some(Scrambled::Other))
}
