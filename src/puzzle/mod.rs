//! The cube as mathematics: cubicles, operators, moves, cycles, stickers, patterns and symmetries. No I/O.

mod algorithm;
mod compose;
mod cubicle;
mod cycles;
mod exponent;
mod face;
mod facelets;
mod misreading;
mod moves;
mod operator;
mod order;
mod painting;
mod pattern;
mod places;
mod points;
mod reach;
mod reid;
mod sequence;
mod sides;
mod symmetry;
#[cfg(test)]
pub mod testing;

pub use algorithm::{Algorithm, WrittenMove};
pub use compose::{Vector, vectorised};
pub use cubicle::{Cubicle, Kind, Sticker};
pub use cycles::Form;
pub use exponent::Exponent;
pub use face::{Axis, Face};
pub use misreading::Misreading;
pub use moves::Move;
pub use operator::Operator;
pub use order::Rank;
pub use painting::sticker_mistakes;
pub use pattern::Pattern;
pub use places::Places;
pub use reach::HOLDS;
pub use sequence::Sequence;
pub use sides::Sides;
pub use symmetry::{RAISING, Symmetry, UPRIGHT};
