//! The corner coordinate: which corners belong in the D layer and how all are twisted, up to symmetry.

use super::classes::{Class, Classes};
use crate::puzzle::{Axis, Cubicle, Face, Kind, Operator, RAISING, Sticker, UPRIGHT};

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

/// What each corner adds to the raw coordinate, indexed by the code of the sticker where it is. With a
/// place for every byte, no lookup needs a bounds check.
type CornerShares = [[u64; 256]; 8];

pub struct Corners {
    shares: CornerShares,
    pub classes: Classes,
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
        let raw = |state: &Operator| raw(&shares, state).about(0);
        Corners { classes: Classes::new(&UPRIGHT, TWISTS << 7, raw), shares }
    }

    #[inline(always)]
    pub fn raw(&self, state: &Operator) -> Raw {
        raw(&self.shares, state)
    }

    /// The class of a state as it is held.
    pub fn class(&self, state: &Operator) -> Class {
        self.classes.of(self.raw(state).about(0))
    }
}

#[inline(always)]
fn raw(shares: &CornerShares, state: &Operator) -> Raw {
    let mut total = 0;
    for (corner, &code) in state.corner_codes().iter().enumerate() {
        total += shares[corner][usize::from(code)];
    }
    Raw(total)
}

/// What one corner adds to the raw coordinate. The last cubicle adds nothing, as the other seven decide it.
fn share(detail: CornerDetail, piece: Cubicle, place: Sticker) -> u64 {
    let digit = Kind::Corner.cubicles().take(7).position(|cubicle| cubicle == place.cubicle);
    let from_below = u64::from(piece.faces()[0] == Face::D);
    let twist = if detail == CornerDetail::LayersAndTwists { u64::from(place.side) } else { 0 };
    digit.map_or(0, |digit| (from_below << digit) * TWISTS as u64 + twist * 3u64.pow(digit as u32))
}
