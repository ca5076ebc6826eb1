//! The calculator for Rubik's Cube, as a library.
//!
//! A [`Session`] runs statements of the `cube` language, and gives an [`Outcome`] or an [`Error`]
//! for each. An [`Operator`] can also be read from text and computed with directly.
//!
//! ```
//! let operator: cube::Operator = "[R U R', D]".parse()?;
//! assert_eq!(operator.to_string(), "(urf drf dlf)  [3]");
//! # Ok::<(), cube::Error>(())
//! ```

// The core keeps a few things ready for the program, which need not be built.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod cases;
#[cfg(feature = "cli")]
mod cli;
mod commands;
mod commutator;
mod error;
mod files;
mod fold;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzz;
mod group;
mod parallel;
mod picture;
mod puzzle;
mod render;
mod search;
mod session;
mod sheets;
mod symbols;
mod syntax;
mod text;
mod watch;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use error::{Error, ErrorKind};
pub use puzzle::Operator;
pub use session::{Outcome, Session};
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
    stack.map(|stack| stack.layers()).map_err(|cause| Error::new(0..0, cause))
}
