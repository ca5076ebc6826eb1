//! The turns that change no case.

use crate::puzzle::{Face, Move, Operator};

pub fn powers(turn: Move) -> impl Iterator<Item = Operator> + Clone {
    (0..4).map(move |quarters| turn.times(quarters).operator())
}

pub fn turns_of_u() -> impl Iterator<Item = Operator> + Clone {
    powers(Move::of(Face::U))
}
