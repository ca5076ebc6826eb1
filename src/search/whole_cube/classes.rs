//! Sorts the values of a coordinate into classes of symmetric ones. A table has one row for each class.

use crate::puzzle::{Move, Operator, Symmetry};

/// A value's class, and the symmetry that takes it to the class's representative.
#[derive(Clone, Copy, Default)]
pub struct Class {
    pub row: u16,
    pub symmetry: u8,
}

pub struct Classes {
    of_values: Vec<Class>,
    /// One state of each class, the solved one first.
    pub representatives: Vec<Operator>,
}

impl Classes {
    /// Visits every class by face turns. The identity is the first of `symmetries`, and each value is below `count`.
    pub fn new(symmetries: &[Symmetry], count: usize, value: impl Fn(&Operator) -> usize) -> Classes {
        let undo = |done: &Symmetry| symmetries.iter().position(|other| done.then(other) == symmetries[0]);
        let inverses: Vec<usize> = symmetries.iter().filter_map(undo).collect();
        let (mut of_values, mut seen) = (vec![Class::default(); count], vec![false; count]);
        let (mut representatives, mut waiting) = (Vec::new(), vec![Operator::IDENTITY]);
        while let Some(state) = waiting.pop() {
            if seen[value(&state)] {
                continue;
            }
            for (symmetry, &inverse) in symmetries.iter().zip(&inverses) {
                let image = value(&symmetry.conjugate(&state));
                if !std::mem::replace(&mut seen[image], true) {
                    of_values[image] = Class { row: representatives.len() as u16, symmetry: inverse as u8 };
                }
            }
            representatives.push(state);
            let neighbours = Move::face_turns().map(|turn| state * turn.operator());
            waiting.extend(neighbours.filter(|next| !seen[value(next)]));
        }
        Classes { of_values, representatives }
    }

    #[inline(always)]
    pub fn of(&self, value: usize) -> Class {
        self.of_values[value]
    }
}
