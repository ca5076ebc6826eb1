//! The statements that a program asks for by itself, such as when a button is pressed.

use serde::Deserialize;

use crate::commands::built_in;
use crate::error::Error;
use crate::syntax::is_a_word;
use crate::text::{single_spaced, snippet};

/// A string has no escapes, so it cannot hold a quote, a line break, or the sign for bytes that did not decode.
const UNQUOTABLE: [char; 10] =
    ['"', '“', '”', '„', '\n', '\r', '\u{85}', '\u{2028}', '\u{2029}', char::REPLACEMENT_CHARACTER];

/// A statement as a value. Whatever its fields hold, its text is that one statement and no other.
///
/// ```
/// use cube::Instruction;
///
/// assert_eq!(Instruction::Load { file: "my; algs.csv".into() }.text()?, r#"load "my; algs.csv""#);
/// assert!(Instruction::Forget { names: vec!["joe; quit".into()] }.text().is_err());
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Instruction {
    /// Defines the names in a file.
    Load {
        /// The name of the file.
        file: String,
    },
    /// Chooses a puzzle that is built in.
    Puzzle {
        /// Its name, such as `4x4x4` or `points 12`.
        name: String,
    },
    /// Chooses the puzzle that a file defines.
    Definition {
        /// The name of the file.
        file: String,
    },
    /// Removes names.
    Forget {
        /// The names to remove.
        names: Vec<String>,
    },
    /// Lists the names.
    List,
    /// Writes names to a symbol file.
    Save {
        /// The name of the file.
        file: String,
        /// The names to write.
        names: Vec<String>,
    },
    /// Writes names as a page to print, or as a table.
    Export {
        /// The name of the file.
        file: String,
        /// The names to write.
        names: Vec<String>,
    },
    /// Gives a scramble for the case that a name solves.
    ScrambleFor {
        /// The name.
        name: String,
    },
    /// Solves the last result with a name's algorithm, and the turns of U that it needs.
    SolveWith {
        /// The name.
        name: String,
    },
    /// Gives a scramble whose cross takes a number of moves.
    ScrambleCross {
        /// The number of moves.
        moves: usize,
    },
    /// Finds a shortest cross for the last result.
    SolveCross,
    /// Finds moves that solve a cube.
    Solve {
        /// The stickers of the cube, in any form that `state` reads.
        stickers: String,
        /// The stickers to reach, in place of those of the solved cube.
        #[cfg_attr(feature = "typescript", ts(optional))]
        pattern: Option<String>,
        /// Asks for the shortest answer, as a list that is empty if it would have more turns than this.
        #[cfg_attr(feature = "typescript", ts(optional))]
        max: Option<usize>,
    },
}

impl Instruction {
    /// The statement, as a user would type it.
    ///
    /// # Errors
    ///
    /// A field holds what is no name, or what no string can hold.
    pub fn text(&self) -> Result<String, Error> {
        match self {
            Instruction::Load { file } => Ok(format!("load {}", quoted(file)?)),
            Instruction::Puzzle { name } => Ok(format!("puzzle {}", built_in(name, 0..0)?.name)),
            Instruction::Definition { file } => Ok(format!("puzzle {}", quoted(file)?)),
            Instruction::Forget { names } => Ok(format!("forget {}", listed(names, " ")?)),
            Instruction::List => Ok("list".into()),
            Instruction::Save { file, names } => {
                Ok(format!("save {}, {}", quoted(file)?, listed(names, ", ")?))
            }
            Instruction::Export { file, names } => {
                Ok(format!("export {}, {}", quoted(file)?, listed(names, ", ")?))
            }
            Instruction::ScrambleFor { name } => Ok(format!("scramble for {}", word(name)?)),
            Instruction::SolveWith { name } => Ok(format!("solve last with {}", word(name)?)),
            Instruction::ScrambleCross { moves } => Ok(format!("scramble {moves} from cross")),
            Instruction::SolveCross => Ok("shortest last to cross top 1".into()),
            Instruction::Solve { stickers, pattern, max } => {
                let start = match pattern {
                    Some(pattern) => format!("{}' {}", state(pattern)?, state(stickers)?),
                    None => state(stickers)?,
                };
                Ok(match max {
                    Some(max) => format!("shortest {start} to solved max {max} top 1"),
                    None => format!("solve {start}"),
                })
            }
        }
    }
}

/// Gives a file's name with `_` for each character that a statement could not name it with.
///
/// ```
/// assert_eq!(cube::quotable("my “best”.csv"), "my _best_.csv");
/// ```
pub fn quotable(name: &str) -> String {
    name.replace(UNQUOTABLE, "_")
}

fn word(name: &str) -> Result<&str, Error> {
    match is_a_word(name) {
        true => Ok(name),
        false => Err(Error::syntax(0..0, format!("`{}` cannot be a name", snippet(name)))),
    }
}

fn listed(names: &[String], separator: &str) -> Result<String, Error> {
    Ok(names.iter().map(|name| word(name)).collect::<Result<Vec<_>, _>>()?.join(separator))
}

fn quoted(text: &str) -> Result<String, Error> {
    match text.chars().find(|sign| UNQUOTABLE.contains(sign)) {
        Some(sign) => Err(Error::syntax(0..0, format!("a string cannot hold {sign:?}"))),
        None => Ok(format!("\"{text}\"")),
    }
}

/// The 54 stickers in one word are written face by face, which is easier to read.
fn state(stickers: &str) -> Result<String, Error> {
    let signs: Vec<char> = stickers.chars().collect();
    let spaced = if signs.len() == 54 && !stickers.contains(char::is_whitespace) {
        signs.chunks(9).map(String::from_iter).collect::<Vec<_>>().join(" ")
    } else {
        single_spaced(stickers)
    };
    Ok(format!("state({})", quoted(&spaced)?))
}
