//! The six variants of a state: it may be held with any axis upright, and it may be inverted. Solving any
//! one solves the state, and each has first phases of its own.

use crate::puzzle::{Axis, Face, Move, Operator, RAISING, Sequence, Symmetry, UPRIGHT};

pub struct Variant {
    pub state: Operator,
    /// The symmetries that keep both the state and the domino group, but for the identity.
    pub symmetries: Vec<Symmetry>,
    axis: Axis,
    is_inverse: bool,
}

impl Variant {
    /// The variants of `target`, without those that are only an earlier one turned over or reflected.
    pub fn all(target: Operator) -> Vec<Variant> {
        let (mut variants, mut seen) = (Vec::new(), Vec::new());
        for (axis, is_inverse) in (0..RAISING.len()).flat_map(|axis| [(axis, false), (axis, true)]) {
            let state = RAISING[axis].conjugate(&if is_inverse { target } else { target.inverse() });
            if seen.contains(&state) {
                continue;
            }
            let mut symmetries = Vec::new();
            seen.push(state);
            for symmetry in &UPRIGHT[1..] {
                match symmetry.conjugate(&state) {
                    image if image == state => symmetries.push(*symmetry),
                    image => seen.push(image),
                }
            }
            variants.push(Variant { state, symmetries, axis, is_inverse });
        }
        variants
    }

    /// The turns that equal the target, from those that solve this variant.
    pub fn undo(&self, turns: &[Move]) -> Sequence {
        let faces = Face::ALL.map(|face| RAISING[self.axis].conjugate(&Move::of(face).operator()));
        let own = |turn: Move| {
            Face::ALL.into_iter().find(|&face| faces[face as usize] == Move::of(turn.face()).operator())
        };
        let moves: Sequence =
            turns.iter().filter_map(|&turn| Some(Move::of(own(turn)?).times(turn.quarters()))).collect();
        if self.is_inverse { moves.inverse() } else { moves }
    }
}
