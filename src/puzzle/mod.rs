//! The cube as mathematics: cubicles, operators, moves, cycles and stickers. No I/O.

mod compose;
mod cubicle;
mod cycles;
mod exponent;
mod face;
mod facelets;
mod moves;
mod operator;
mod reach;
mod sequence;
#[cfg(test)]
pub mod testing;

pub use cubicle::{Cubicle, Kind, Sticker};
pub use cycles::Form;
pub use exponent::Exponent;
pub use face::{Axis, Face};
pub use moves::Move;
pub use operator::Operator;
pub use reach::Unreachable;
pub use sequence::Sequence;
