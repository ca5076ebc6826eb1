//! Turns of the first phase that are done before the state, and so come last in the answer.

use crate::group::Stride;
use crate::puzzle::{Face, Move};

pub struct Ending {
    pub turns: Vec<Move>,
    pub stride: Stride,
}

impl Ending {
    fn new(turns: Vec<Move>) -> Ending {
        Ending { stride: Move::product(&turns).into(), turns }
    }
}

/// Endings that differ only in the direction of their first turn. That is a half turn, which is within the
/// domino group, so they have the same first phases.
pub type Twins = Vec<Ending>;

/// By length.
#[derive(Default)]
pub struct Endings(Vec<Vec<Twins>>);

impl Endings {
    pub fn list_up_to(&mut self, length: usize) {
        while self.0.len() <= length {
            self.0.push(match &self.0[..] {
                [] => vec![vec![Ending::new(Vec::new())]],
                // A first turn within the domino group would belong to the second phase.
                [_] => [Face::R, Face::F, Face::L, Face::B]
                    .map(|face| {
                        [1, 3].map(|quarters| Ending::new(vec![Move::of(face).times(quarters)])).into()
                    })
                    .into(),
                [.., shorter] => shorter.iter().flat_map(longer).collect(),
            });
        }
    }

    /// They must have been listed.
    pub fn of_length(&self, length: usize) -> &[Twins] {
        &self.0[length]
    }
}

fn longer(twins: &Twins) -> impl Iterator<Item = Twins> {
    let may_follow = |next: &Move| {
        twins[0].turns.last().is_none_or(|last| last.axis() != next.axis() || last.times(0) < next.times(0))
    };
    Move::face_turns()
        .filter(may_follow)
        .map(|next| twins.iter().map(|ending| Ending::new([&ending.turns[..], &[next]].concat())).collect())
}
