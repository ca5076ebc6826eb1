//! Lists the words in some moves, without those that only reorder or merge into others.

use crate::puzzle::{Move, Operator};
use crate::watch::Halt;

/// No word is longer, however few the moves.
pub const LONGEST: usize = 12;

/// The kind of a move is 0 for a face turn, 1 for a slice and 2 for a wide turn.
pub fn kind(turn: Move) -> usize {
    if turn.is_face_turn() { 0 } else { 3 - turn.lengths()[0] }
}

/// Besides the canonical order, no three moves in a row share an axis, and a wide turn shares it with none.
fn may_follow(word: &[Move], next: Move) -> bool {
    match *word {
        [.., last] if last.axis() != next.axis() => true,
        [.., before, _] if before.axis() == next.axis() => false,
        [.., last] => next.may_follow(last) && kind(last).max(kind(next)) < 2,
        [] => true,
    }
}

/// The length at which there are no more than about `words` words.
pub fn depth_within(moves: &[Move], words: usize) -> usize {
    let followers = |&first: &Move| moves.iter().filter(|&&next| may_follow(&[first], next)).count();
    let branching = moves.iter().map(followers).sum::<usize>() as f64 / moves.len() as f64;
    (0..=LONGEST).take_while(|&depth| branching.powi(depth as i32) <= words as f64).last().unwrap_or(0)
}

/// Visits `word` and all that go on from it up to this length, each with the effects of its prefixes.
pub fn each_word(
    moves: &[Move],
    word: &mut Vec<Move>,
    prefixes: &mut Vec<Operator>,
    longest: usize,
    visit: &mut impl FnMut(&[Move], &[Operator]) -> Result<(), Halt>,
) -> Result<(), Halt> {
    visit(word, prefixes)?;
    for &next in if word.len() < longest { moves } else { &[] } {
        if may_follow(word, next) {
            word.push(next);
            prefixes.push(prefixes[prefixes.len() - 1] * next.operator());
            each_word(moves, word, prefixes, longest, visit)?;
            word.pop();
            prefixes.pop();
        }
    }
    Ok(())
}
