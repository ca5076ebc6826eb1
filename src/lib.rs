//! The calculator for Rubik's Cube, as a library.
//!
//! A [`Session`] runs statements of the `cube` language, and gives an [`Outcome`] or an [`Error`]
//! for each. An [`Operator`] can also be read from text and computed with directly. That is the 3×3×3's,
//! and a [`PuzzleOperator`] is any puzzle's.
//!
//! ```
//! let operator: cube::Operator = "[R U R', D]".parse()?;
//! assert_eq!(operator.to_string(), "(urf drf dlf)  [3]");
//! # Ok::<(), cube::Error>(())
//! ```
//!
//! A program that offers the calculator to people needs to know nothing of the language. It feeds text to a
//! [`Script`], and hands each [`Statement`] to [`Session::execute`]. The session also completes, colours and
//! previews a line, and takes all that it needs of the machine from a [`Host`].

mod advice;
mod answer;
mod blindfold;
mod cases;
mod catalogue;
mod commands;
mod commutator;
mod ease;
mod error;
mod fold;
#[doc(hidden)]
pub mod fuzz;
mod group;
mod host;
mod insertion;
mod picture;
mod puzzle;
mod reconstruction;
mod search;
mod session;
mod sheets;
mod shelf;
mod spelled;
mod symbols;
mod syntax;
mod text;
mod view;
mod watch;

pub use advice::Advice;
pub use answer::Mark;
pub use error::{Error, ErrorKind, Remark};
pub use host::{Host, Storage};
pub use picture::solid::Mesh;
pub use puzzle::{Colour, Operator, sticker_mistakes};
pub use session::{
    Card, Guide, Inputs, Instruction, NextStep, Outcome, Playback, PuzzleOperator, Scene, ScenePart,
    SceneTurn, Script, Session, Statement, TopCase, Turn, quotable,
};
pub use text::printable;
pub use watch::{Halt, Progress, Watcher};

/// Numbers a sheet from 1, row by row, folds it in half once per letter, and gives the layers from the top.
///
/// `L` brings the left edge over onto the right one; likewise `R`, `T` and `B`, in either case.
///
/// ```
/// assert_eq!(cube::fold(2, 2, "RB")?.collect::<Vec<_>>(), [3, 4, 2, 1]);
/// # Ok::<(), cube::Error>(())
/// ```
///
/// # Errors
///
/// A side is not a power of 2, there are more than 2^24 cells, or the letters do not fold the sheet to one cell.
pub fn fold(width: u32, height: u32, folds: &str) -> Result<impl Iterator<Item = u32> + use<>, Error> {
    let stack = fold::Paper::new(&[width.into(), height.into()]).and_then(|sheet| sheet.fold(folds));
    stack.map(|stack| stack.layers()).map_err(|cause| Error::new(cause.kind(), 0..0, cause))
}
