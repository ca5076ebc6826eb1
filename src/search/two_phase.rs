//! Kociemba's two-phase search, by the `min2phase` crate.

use crate::puzzle::{Move, Operator, Sequence};

/// The most turns that `solve` gives. Asking for 20 takes six times as long.
pub const PROMISED: u8 = 21;

/// At most `limit` face turns equal to `target`; `None` if the crate's answer is not that.
pub fn turns(target: Operator, limit: u8) -> Option<Sequence> {
    let answer = min2phase::solve(&target.inverse().facelets(), limit);
    let turn = |word: &str| {
        let (face, amount) = word.split_at_checked(1)?;
        let quarters = ["", "2", "'"].iter().position(|&known| known == amount)? + 1;
        Some(Move::from_letter(face.chars().next()?)?.times(quarters as u8))
    };
    let sequence: Sequence = answer.split_whitespace().map(turn).collect::<Option<_>>()?;
    (sequence.operator() == target).then_some(sequence)
}
