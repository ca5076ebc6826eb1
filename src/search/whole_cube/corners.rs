//! The corner coordinate: which corners belong in the D layer and how all are twisted, up to symmetry.

use crate::puzzle::{Axis, Cubicle, Face, Kind, Move, Operator, RAISING, Sticker, Symmetry, UPRIGHT};

const TWISTS: usize = 3usize.pow(7);
/// The bits for one axis's raw coordinate, which is below 2^7 * 3^7.
const FIELD: usize = 21;

/// What a table knows of the corners.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CornerDetail {
    LayersAndTwists,
    /// With only which corners belong in the D layer, a table is small enough for a quick test.
    #[cfg(test)]
    Layers,
}

impl CornerDetail {
    /// How many states of the corners it tells apart, counting symmetric ones as one.
    pub const fn classes(self) -> usize {
        match self {
            CornerDetail::LayersAndTwists => 9930,
            #[cfg(test)]
            CornerDetail::Layers => 14,
        }
    }
}

/// A corner state's class, and the symmetry that takes it to the class's representative.
#[derive(Clone, Copy, Default)]
pub struct Class {
    pub row: u16,
    pub symmetry: u8,
}

/// The coordinate before symmetry, about all three axes at once.
#[derive(Clone, Copy)]
pub struct Raw(u64);

impl Raw {
    pub const BLANK: Raw = Raw(0);

    /// The coordinate when the cube is held so that `axis` is upright.
    #[inline(always)]
    pub fn about(self, axis: Axis) -> usize {
        (self.0 >> (FIELD * axis)) as usize % (1 << FIELD)
    }
}

pub struct Corners {
    /// What each corner adds to the raw coordinate, indexed by the code of the sticker where it is. With a
    /// place for every byte, no lookup needs a bounds check.
    shares: [[u64; 256]; 8],
    /// The class of each raw coordinate.
    classes: Vec<Class>,
    /// One state of each class, the solved one first.
    pub representatives: Vec<Operator>,
}

impl Corners {
    pub fn new(detail: CornerDetail) -> Corners {
        let mut shares = [[0; 256]; 8];
        for (axis, raise) in RAISING.iter().enumerate() {
            for (home, shares) in Kind::Corner.cubicles().zip(&mut shares) {
                for image in Kind::Corner.stickers() {
                    let (piece, place) = raise.restate(home, image);
                    shares[usize::from(image.code())] |= share(detail, piece, place) << (FIELD * axis);
                }
            }
        }
        let mut corners =
            Corners { shares, classes: vec![Class::default(); TWISTS << 7], representatives: Vec::new() };
        corners.classify();
        corners
    }

    /// Visits every class by face turns from the solved one.
    fn classify(&mut self) {
        let undo = |symmetry: &Symmetry| UPRIGHT.iter().position(|other| symmetry.then(other) == UPRIGHT[0]);
        let inverses: Vec<usize> = UPRIGHT.iter().filter_map(undo).collect();
        let mut seen = vec![false; self.classes.len()];
        let mut waiting = vec![Operator::IDENTITY];
        while let Some(state) = waiting.pop() {
            if seen[self.raw(&state).about(0)] {
                continue;
            }
            for (symmetry, &inverse) in UPRIGHT.iter().zip(&inverses) {
                let raw = self.raw(&symmetry.conjugate(&state)).about(0);
                if !std::mem::replace(&mut seen[raw], true) {
                    self.classes[raw] =
                        Class { row: self.representatives.len() as u16, symmetry: inverse as u8 };
                }
            }
            self.representatives.push(state);
            let neighbours = Move::face_turns().map(|turn| state * turn.operator());
            waiting.extend(neighbours.filter(|next| !seen[self.raw(next).about(0)]));
        }
    }

    #[inline(always)]
    pub fn raw(&self, state: &Operator) -> Raw {
        let mut sum = 0;
        for (&code, shares) in state.corner_codes().iter().zip(&self.shares) {
            sum += shares[usize::from(code)];
        }
        Raw(sum)
    }

    #[inline(always)]
    pub fn class(&self, raw: usize) -> Class {
        self.classes[raw]
    }
}

/// What one corner adds to the raw coordinate. The last cubicle adds nothing, as the other seven decide it.
fn share(detail: CornerDetail, piece: Cubicle, place: Sticker) -> u64 {
    let digit = Kind::Corner.cubicles().take(7).position(|cubicle| cubicle == place.cubicle);
    let from_below = u64::from(piece.faces()[0] == Face::D);
    let twist = if detail == CornerDetail::LayersAndTwists { u64::from(place.side) } else { 0 };
    digit.map_or(0, |digit| (from_below << digit) * TWISTS as u64 + twist * 3u64.pow(digit as u32))
}
