//! How far the few pieces that a skeleton leaves are from solved.

use crate::puzzle::Operator;

/// About how many three-cycles would solve `leftover`. An exchange of two pieces counts as one.
pub fn cycles_needed(leftover: &Operator) -> usize {
    of_one_kind(&leftover.edge_codes()[..12], 2) + of_one_kind(leftover.corner_codes(), 3)
}

/// A code has a piece's new place in its low half, and its twist in its high half.
fn of_one_kind(codes: &[u8], sides: u8) -> usize {
    let (mut seen, mut needed) = (0_u16, 0);
    // For each net twist, how many cycles have it. Those cannot be solved alone.
    let (mut twisted, mut twisted_pieces) = ([0_usize; 3], 0);
    for first in (0..codes.len()).filter(|&place| usize::from(codes[place]) != place) {
        let (mut place, mut length, mut twist) = (first, 0, 0);
        while seen >> place & 1 == 0 {
            seen |= 1 << place;
            (place, length, twist) =
                (usize::from(codes[place] & 15), length + 1, twist + (codes[place] >> 4));
        }
        if twist % sides == 0 {
            needed += length / 2;
        } else {
            twisted[usize::from(twist % sides)] += 1;
            twisted_pieces += length;
        }
    }
    // Twisted cycles are joined in groups whose twists cancel: in pairs where they can be, and else in threes.
    let [_, one_way, other_way] = twisted;
    let groups =
        if sides == 2 { one_way / 2 } else { one_way.min(other_way) + one_way.abs_diff(other_way) / 3 };
    let exchanges = twisted_pieces + one_way + other_way - 2 * groups;
    // Two pieces that are only twisted need a third to help.
    needed + if exchanges == 2 { 2 } else { exchanges.div_ceil(2) }
}
