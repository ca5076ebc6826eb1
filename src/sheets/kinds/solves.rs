//! A timer's list of solves, and the puzzle that its scrambles are for.

use std::collections::HashMap;

use crate::sheets::survey::{Row, Seen};
use crate::sheets::table::Role;
use crate::sheets::text::{is_a_time, numbered_scrambles};

/// Whether most rows are a time, a scramble and a date, as Twisty Timer writes them for one puzzle.
pub fn is_a_list(rows: &[Row]) -> bool {
    let filled = rows.iter().filter(|row| row.len() > 1);
    2 * filled.clone().filter_map(|row| scramble_in(row)).count() >= filled.count().max(1)
}

pub fn assign(rows: &[Row], roles: &mut [Role]) {
    for scramble in rows.iter().filter_map(|row| scramble_in(row)) {
        roles[scramble.index] = Role::scramble(rows[0][0].index);
    }
}

fn scramble_in<'a>(row: Row<'a>) -> Option<&'a Seen<'a>> {
    let [time, scramble, date, ..] = row else { return None };
    let is_a_date = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit()) && text.matches(['-', '/', '.']).count() > 1
    };
    // A solve that was not finished may have dashes for its time.
    let is_timed = is_a_time(time.text()) || time.text().trim() == "--";
    (is_timed && is_a_date(date.text().trim())).then_some(scramble)
}

/// Leaves out the scrambles that are for another puzzle. Each is judged with all the others of its session.
pub fn omit_other_puzzles(cells: &[Seen], roles: &mut [Role]) {
    let mut sessions = HashMap::<usize, Vec<(usize, Notation)>>::new();
    for (seen, role) in cells.iter().zip(&*roles) {
        if let Role::Algorithm(reading) = role
            && let Some(session) = reading.session
        {
            let first = numbered_scrambles(seen.text()).map_or(seen.text(), |scrambles| scrambles[0]);
            sessions.entry(session).or_default().push((seen.index, Notation::of(first)));
        }
    }
    for scrambles in sessions.values() {
        let count = |wanted: Notation| scrambles.iter().filter(|(_, notation)| *notation == wanted).count();
        let has_tips = count(Notation::Pyraminx) > 0;
        let is_skewb = 2 * count(Notation::FourCorners) > scrambles.len();
        let is_pocket_cube = 2 * count(Notation::ThreeFaces) > scrambles.len();
        for &(index, notation) in scrambles {
            roles[index] = Role::Omitted(match notation {
                Notation::Pyraminx => "for another puzzle, the Pyraminx",
                Notation::FourCorners if has_tips => "for another puzzle, the Pyraminx",
                Notation::FourCorners if is_skewb => "for another puzzle, the Skewb",
                Notation::ThreeFaces if is_pocket_cube => "for another puzzle, the 2×2×2",
                Notation::BigCube => "for another puzzle, a larger cube",
                Notation::Megaminx => "for another puzzle, the Megaminx",
                Notation::Octahedron => "for another puzzle, the FTO",
                Notation::Clock => "for another puzzle, the Clock",
                Notation::SquareOne => "for another puzzle, Square-1",
                Notation::FourCorners | Notation::ThreeFaces | Notation::Cube => continue,
            });
        }
    }
}

/// What one scramble shows of its puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Cube,
    /// Quarter turns of U, L, R and B, as on a Skewb, or on a Pyraminx whose tips are solved.
    FourCorners,
    /// About ten turns of R, U and F, as on a 2×2×2.
    ThreeFaces,
    Pyraminx,
    BigCube,
    Megaminx,
    Octahedron,
    Clock,
    SquareOne,
}

impl Notation {
    fn of(scramble: &str) -> Notation {
        let moves: Vec<&str> = scramble.split_whitespace().collect();
        let has_only = |letters: &str| {
            let is_allowed = |sign: char| letters.contains(sign) || !sign.is_alphanumeric();
            scramble.chars().all(is_allowed)
        };
        let is_lower_case = |turn: &&str| turn.starts_with(['u', 'd', 'l', 'r', 'f', 'b']);
        // A scramble for blindfold solving ends in up to two wide turns, and no scramble of this cube is so long.
        let is_big = scramble.matches('w').count() > 2
            || moves.len() >= 40 && moves.iter().copied().filter(is_lower_case).count() > 2;
        let has_tips = moves.last().is_some_and(is_lower_case)
            && moves.iter().skip_while(|turn| !is_lower_case(turn)).all(is_lower_case);
        if scramble.contains("++") || scramble.contains("--") {
            Notation::Megaminx
        } else if scramble.contains('/') || scramble.contains(",-") {
            Notation::SquareOne
        } else if scramble.contains(['+', '-']) {
            Notation::Clock
        } else if is_big {
            Notation::BigCube
        } else if moves.iter().any(|turn| matches!(turn.trim_end_matches('\''), "BL" | "BR")) {
            Notation::Octahedron
        } else if has_only("ULRBulrb") && has_tips {
            Notation::Pyraminx
        } else if has_only("ULRB") && moves.len() >= 6 && scramble.contains(['L', 'B']) {
            Notation::FourCorners
        } else if has_only("RUF2") && (8..=11).contains(&moves.len()) && scramble.contains('F') {
            Notation::ThreeFaces
        } else {
            Notation::Cube
        }
    }
}
