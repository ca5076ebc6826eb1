//! Pre-moves: turns of the first phase that are done before the state, and so come last in the answer.

use std::sync::OnceLock;

use crate::group::Stride;
use crate::puzzle::{Face, Move};

/// The most turns that are moved to the end of an answer.
pub const MOST_PREMOVES: usize = 4;

pub struct Premoves {
    pub turns: Vec<Move>,
    pub stride: Stride,
}

impl Premoves {
    fn new(turns: Vec<Move>) -> Premoves {
        Premoves { stride: Move::product(&turns).into(), turns }
    }
}

/// Pre-moves that differ only in the direction of their first turn. The difference is a half turn, which is
/// within the domino group, so they have the same first phases.
pub type Twins = Vec<Premoves>;

/// All the pre-moves of this many turns.
pub fn of_length(length: usize) -> &'static [Twins] {
    static BY_LENGTH: [OnceLock<Vec<Twins>>; MOST_PREMOVES + 1] = [const { OnceLock::new() }; _];
    let both_ways =
        |face| Vec::from([1, 3].map(|quarters| Premoves::new(vec![Move::of(face).times(quarters)])));
    BY_LENGTH[length].get_or_init(|| match length {
        0 => vec![vec![Premoves::new(Vec::new())]],
        // A first turn within the domino group would belong to the second phase.
        1 => Vec::from([Face::R, Face::F, Face::L, Face::B].map(both_ways)),
        _ => of_length(length - 1).iter().flat_map(longer).collect(),
    })
}

fn longer(twins: &Twins) -> impl Iterator<Item = Twins> {
    let may_follow = |next: &Move| twins[0].turns.last().is_none_or(|&last| next.may_follow(last));
    let with =
        |next: Move| twins.iter().map(|own| Premoves::new([&own.turns[..], &[next]].concat())).collect();
    Move::face_turns().filter(may_follow).map(with)
}
