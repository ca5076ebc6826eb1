//! Reads a plain run of moves such as `R U2 F'` by hand, which is many times as fast as pest.

use std::hint::select_unpredictable;

use crate::puzzle::Move;

/// Hands over the moves that `text` starts with, and gives the bytes that they take.
///
/// It takes a move only where one space and another term follow, or a comma, a colon, a closing bracket or
/// the end. Nothing that comes after that could change the move.
pub fn read_run(text: &str, mut take: impl FnMut(Move)) -> usize {
    /// The quarter turns of a move, indexed by the byte after its letter.
    static QUARTERS: [u8; 256] = {
        let mut table = [1; 256];
        table[b'2' as usize] = 2;
        table[b'\'' as usize] = 3;
        table
    };
    static STARTS_TERM: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            table[byte as usize] = matches!(byte, b'(' | b'[' | b'A'..=b'Z' | b'a'..=b'z');
            byte += 1;
        }
        table
    };
    let mut rest = text.as_bytes();
    loop {
        let [letter, second, third, fourth] = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
        // Whether a move has a suffix cannot be predicted, so nothing branches on it.
        let has_suffix = (second == b'2') | (second == b'\'');
        let [space, next] = select_unpredictable(has_suffix, [third, fourth], [second, third]);
        let Some(turn) = Move::from_letter(letter.into()) else { break };
        let (turn, length) = (turn.times(QUARTERS[usize::from(second)]), 1 + usize::from(has_suffix));
        if !(matches!(space, b' ' | b'\n') && STARTS_TERM[usize::from(next)]) {
            if matches!(space, b',' | b':' | b')' | b']') {
                take(turn);
                rest = &rest[length..];
            }
            break;
        }
        take(turn);
        rest = &rest[length + 1..];
    }
    text.len() - rest.len()
}

/// The last few bytes, with the end of the text as a comma.
fn padded(rest: &[u8]) -> [u8; 4] {
    std::array::from_fn(|place| rest.get(place).copied().unwrap_or(b','))
}
