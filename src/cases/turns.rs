//! The turns that change no case.

use crate::puzzle::{Face, Move, Operator, Puzzle, Turning};

/// Each free turn can come both before and after, so there is the square of their number to try.
const MOST_FREE_TURNS: u32 = 64;

/// The move whose powers are free, on any puzzle that has one.
pub fn free_turn<M: Turning>(puzzle: &'static Puzzle) -> Option<M> {
    M::named(puzzle, "U").filter(|turn| turn.period() <= MOST_FREE_TURNS)
}

pub fn powers(turn: Move) -> impl Iterator<Item = Operator> + Clone {
    (0..4).map(move |quarters| turn.times(quarters).operator())
}

pub fn turns_of_u() -> impl Iterator<Item = Operator> + Clone {
    powers(Move::of(Face::U))
}
