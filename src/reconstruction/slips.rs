//! The single mistakes that would explain why a solve does not end solved.
//!
//! With the moves before and after a place known, just one operator there leaves the cube solved in each of its
//! 24 holds. So no move needs to be tried: it is enough to see whether that operator is one.

use std::collections::HashSet;

use serde::Serialize;

use crate::puzzle::{Algorithm, HOLDS, Move, Operator, WrittenMove};

#[derive(Clone, Debug, Serialize)]
pub struct Slip {
    /// The whole solve, corrected.
    pub moves: String,
    /// Which move is wrong, or is missing, counted from 1.
    pub place: usize,
    pub text: String,
    #[serde(skip)]
    pub turns: Algorithm,
}

pub fn slips(scramble: Operator, moves: &[WrittenMove]) -> Vec<Slip> {
    let (mut slips, mut seen) = (Vec::new(), HashSet::new());
    for (index, place) in (0..=moves.len()).zip(1..) {
        let (before, state) = (&moves[..index], scramble * Move::product(&moves[..index]));
        // A slip either adds a move here, or takes the place of the one that is here.
        for written in [None].into_iter().chain(moves.get(index).map(Some)) {
            let after = &moves[index + usize::from(written.is_some())..];
            let undone = Move::product(after).inverse();
            for needed in HOLDS.iter().map(|hold| state.inverse() * hold.operator() * undone) {
                let turn = Move::with_effect(needed);
                let text = match (written, turn) {
                    (Some(written), Some(turn)) => format!("move {place} is {written}, but should be {turn}"),
                    (Some(written), None) if needed == Operator::IDENTITY => {
                        format!("move {place}, {written}, is one too many")
                    }
                    (None, Some(turn)) if after.is_empty() => format!("{turn} is missing at the end"),
                    (None, Some(turn)) => format!("{turn} is missing before move {place}"),
                    _ => continue,
                };
                let turns = Algorithm([before, &Vec::from_iter(turn.map(WrittenMove::from)), after].concat());
                if seen.insert(turns.to_string()) {
                    slips.push(Slip { moves: turns.to_string(), place, text, turns });
                }
            }
        }
    }
    slips
}
