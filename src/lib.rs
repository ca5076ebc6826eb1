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
//!
//! | Item | Does |
//! |---|---|
//! | [`Operator`] | parses, composes, inverts, prints and draws operators of the 3×3×3 |
//! | [`PuzzleOperator`] | does the same on any puzzle, and gives the permutation of the stickers. Its orders and exponents are the integers of `num-bigint`. It comes from `Session::evaluate` or `Outcome::puzzle_operator`. |
//! | [`Session`] | runs statements and keeps their names. `choose_puzzle` puts it on another puzzle. For an editor, it also completes, colours and previews a line. It can run a long list on all cores. For a store, it exports its names, or gives a journal of each change. |
//! | [`Inputs`] | are the values that a statement reads, with which it can be run elsewhere |
//! | [`Script`], [`Statement`] | cut a file, a pipe or what is typed at a prompt into statements |
//! | [`Instruction`], [`quotable`] | write `load`, `forget` or `solve` from values, so that no text of the user's can become a statement; give a file a name that a statement can hold |
//! | [`Outcome`] | gives a statement's result as text, as JSON, as a picture or as an operator |
//! | [`Mark`] | says what a stretch of text means |
//! | [`Card`] | is one name of a list as a sheet shows it: its algorithm, caption, heading, picture and scene |
//! | [`Guide`], [`NextStep`] | give the statements that fit after an answer, for buttons to run |
//! | [`Scene`], [`SceneTurn`], [`ScenePart`], [`Mesh`] | say which turns a picture of any puzzle should play and what each stretch of them is for, and give the polygons to play them on |
//! | [`Playback`], [`Turn`] | give a scene of the 3×3×3 as operators and layers. For another puzzle there is none. |
//! | [`Error`], [`ErrorKind`], [`Remark`] | give a failure or a note, with its place and its hint |
//! | [`Watcher`], [`Progress`], [`Halt`] | follow a search, and stop it |
//! | [`Host`], [`Storage`] | supply a session's files, clock, chance and threads, where the machine's own should not be used |
//! | [`Advice`] | gives hints and `help` the keys, flags or buttons of your own front end |
//! | [`fold()`] | gives the layers of a folded sheet |
//! | [`sticker_mistakes`] | says which stickers of a partly painted cube cannot be right |
//! | [`printable`] | makes other text of the user's safe to show |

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
