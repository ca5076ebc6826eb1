//! Which puzzle a timer's scrambles are for.

use std::collections::HashMap;

use crate::puzzle::Puzzle;
use crate::sheets::scrambled::Scrambled;
use crate::sheets::survey::Seen;
use crate::sheets::table::Role;
use crate::sheets::text::numbered_scrambles;

/// Leaves out the scrambles that are for another puzzle. Each is judged with all the others of its session.
///
/// A timer names only the latest puzzle of a session. So a scramble must both be said to be this puzzle's, where
/// anything is said, and look like one.
pub fn omit_other_puzzles(cells: &[Seen], present: &Puzzle, roles: &mut [Role]) {
    let mut sessions = HashMap::<_, Vec<(usize, Notation)>>::new();
    for (seen, role) in cells.iter().zip(&*roles) {
        if let Role::Algorithm(reading) = role
            && let Some(session) = reading.session
        {
            let first = numbered_scrambles(seen.text()).map_or(seen.text(), |scrambles| scrambles[0]);
            sessions.entry((session, reading.stated)).or_default().push((seen.index, Notation::of(first)));
        }
    }
    for ((_, stated), scrambles) in sessions {
        let count = |wanted: Notation| scrambles.iter().filter(|(_, notation)| *notation == wanted).count();
        let has_tips = count(Notation::Surely(Scrambled::Pyraminx)) > 0;
        let is_skewb = 2 * count(Notation::FourCorners) > scrambles.len();
        let is_pocket_cube = 2 * count(Notation::ThreeFaces) > scrambles.len();
        for &(index, notation) in &scrambles {
            let shown = match (notation, stated) {
                (Notation::Surely(puzzle), _) => puzzle,
                (Notation::Blocks(_), Some(puzzle @ Scrambled::Cube(4..))) => puzzle,
                (Notation::Blocks(layers), _) => Scrambled::Cube(layers),
                (Notation::BackFaces, Some(Scrambled::Megaminx)) => Scrambled::Megaminx,
                (Notation::BackFaces, _) => Scrambled::Octahedron,
                (Notation::FourCorners, Some(Scrambled::Cube(_))) => Scrambled::Skewb,
                (Notation::ThreeFaces, Some(Scrambled::Cube(_))) => Scrambled::Cube(2),
                (_, Some(puzzle)) => puzzle,
                (Notation::FourCorners, None) if has_tips => Scrambled::Pyraminx,
                (Notation::FourCorners, None) if is_skewb => Scrambled::Skewb,
                (Notation::ThreeFaces, None) if is_pocket_cube => Scrambled::Cube(2),
                (Notation::FewTurns, None) if is_pocket_cube && !present.is_the_cube() => Scrambled::Cube(2),
                (_, None) => Scrambled::Cube(3),
            };
            if let Some(other) = stated.into_iter().chain([shown]).find(|puzzle| !puzzle.is_for(present)) {
                roles[index] = Role::OtherPuzzle(other);
            }
        }
    }
}

/// What one scramble shows of its puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Surely(Scrambled),
    /// Wide turns that suit a cube of so many layers, but not as many as the WCA's scrambles for it have.
    Blocks(u8),
    /// `BL` or `BR`, as on an FTO or a Megaminx.
    BackFaces,
    /// Quarter turns of U, L, R and B, as on a Skewb, or on a Pyraminx whose tips are solved.
    FourCorners,
    /// About ten turns of R, U and F, as on a 2×2×2.
    ThreeFaces,
    /// Fewer of those, which say nothing by themselves.
    FewTurns,
    Unclear,
}

impl Notation {
    fn of(scramble: &str) -> Notation {
        let moves: Vec<&str> = scramble.split_whitespace().collect();
        let has_only = |letters: &str| {
            let is_allowed = |sign: char| letters.contains(sign) || !sign.is_alphanumeric();
            scramble.chars().all(is_allowed)
        };
        // A scramble for blindfold solving ends in up to two wide turns, and no scramble of the 3×3×3 is so long.
        let is_big = scramble.matches('w').count() > 2
            || moves.len() >= 40 && moves.iter().copied().filter(is_lower_case).count() > 2;
        let has_tips = moves.last().is_some_and(is_lower_case)
            && moves.iter().skip_while(|turn| !is_lower_case(turn)).all(is_lower_case);
        let faces = "UDLRFB".chars().filter(|&face| scramble.contains(face)).count();
        if scramble.contains("++") || scramble.contains("--") {
            Notation::Surely(Scrambled::Megaminx)
        } else if scramble.contains('/') || scramble.contains(",-") {
            Notation::Surely(Scrambled::SquareOne)
        } else if scramble.contains(['+', '-']) {
            Notation::Surely(Scrambled::Clock)
        } else if is_big {
            Notation::of_a_big_cube(&moves)
        } else if moves.iter().any(|turn| matches!(turn.trim_end_matches('\''), "BL" | "BR")) {
            Notation::BackFaces
        } else if has_only("ULRBulrb") && has_tips {
            Notation::Surely(Scrambled::Pyraminx)
        } else if has_only("ULRB") && moves.len() >= 6 && scramble.contains(['L', 'B']) {
            Notation::FourCorners
        } else if has_only("RUF2") && (8..=11).contains(&moves.len()) && scramble.contains('F') {
            Notation::ThreeFaces
        } else if has_only("RUF2") && moves.len() < 8 {
            Notation::FewTurns
        } else if has_only("UDLRFB2w") && moves.len() >= 15 && faces >= 5 && scramble.contains('2') {
            Notation::Surely(Scrambled::Cube(3))
        } else {
            Notation::Unclear
        }
    }

    /// A scramble turns blocks of up to half the cube, and of two halves only that of U, R or F.
    fn of_a_big_cube(moves: &[&str]) -> Notation {
        let deep: Vec<&str> = moves.iter().filter_map(|turn| turn.strip_prefix('3')).collect();
        let is_on_the_far_side =
            |turn: &&str| ["Dw", "Lw", "Bw", "d", "l", "b"].iter().any(|block| turn.starts_with(block));
        // On a 5×5×5 it is with three layers that a scramble for blindfold solving ends.
        let (layers, usual_length) = match deep.len() > 2 {
            true if deep.iter().any(is_on_the_far_side) => (7, 100..=102),
            true => (6, 80..=82),
            false if moves.iter().any(is_on_the_far_side) => (5, 60..=62),
            false => (4, 38..=50),
        };
        if usual_length.contains(&moves.len()) {
            Notation::Surely(Scrambled::Cube(layers))
        } else {
            Notation::Blocks(layers)
        }
    }
}

fn is_lower_case(turn: &&str) -> bool {
    turn.starts_with(['u', 'd', 'l', 'r', 'f', 'b'])
}
