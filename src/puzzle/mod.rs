//! Puzzles as mathematics: places, operators, moves, cycles, stickers, patterns and symmetries. No I/O.
//!
//! `permutation` has the two traits on which code for any puzzle is written. `the_cube` implements them for the
//! types of the 3×3×3, and `twist` for those of every other puzzle.

mod algorithm;
mod compose;
mod cubicle;
mod cycles;
mod either;
mod exponent;
mod face;
mod facelets;
mod families;
mod holds;
mod ignored;
mod layout;
mod letters;
mod misreading;
mod moves;
mod operator;
mod order;
mod painted_top;
mod painting;
mod pattern;
mod permutation;
mod places;
mod points;
mod reach;
mod reid;
mod sequence;
mod shape;
mod sides;
mod space;
mod spelling;
mod symmetric_hash;
mod symmetry;
#[cfg(test)]
pub mod testing;
mod the_cube;
mod tiling;
mod twist;
mod value;
mod written_move;

pub use algorithm::Algorithm;
pub use compose::{LaneSource, NO_TWIST, Row, Shuffle, Vector, vectorised};
pub use cubicle::{Cubicle, Kind, Sticker};
pub(crate) use either::for_either;
pub use either::{AnyAlgorithm, AnyOperator, AnySequence, Either, cast, cast_ref, recast};
pub use exponent::Exponent;
pub use face::{Axis, Face};
pub use families::{Family, MoveName, MoveTable};
pub use holds::Hold;
pub use ignored::Ignored;
pub use layout::{Layout, Place, Spot};
pub use misreading::Misreading;
pub use moves::Move;
pub use operator::Operator;
pub use order::may_follow;
pub use painted_top::states_with_top;
pub use painting::sticker_mistakes;
pub use pattern::Pattern;
pub use permutation::{Cycle, Form, Permutation, Turning};
pub use places::Places;
pub use reach::HOLDS;
pub use sequence::Sequence;
pub use shape::{Colour, Facet, Geometry, Swing, Tile};
pub use sides::Sides;
pub use space::{Polygon, TOLERANCE, Xyz};
pub use spelling::cycles_in;
pub use symmetric_hash::SymmetricHash;
pub use symmetry::{RAISING, Symmetry, UPRIGHT};
pub use twist::{Twist, Wide, WrittenTwist};
pub use value::{Origin, Puzzle};
pub use written_move::WrittenMove;
