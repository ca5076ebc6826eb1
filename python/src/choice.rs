//! The argument `puzzle`.

use std::path::{Path, PathBuf};

use cube::Session;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::raised;

#[derive(FromPyObject)]
pub enum Choice {
    /// It is the name of a file if it has a `.` or a `/`, as after `--puzzle`.
    #[pyo3(annotation = "str")]
    Name(String),
    #[pyo3(annotation = "os.PathLike")]
    File(PathBuf),
}

impl Default for Choice {
    fn default() -> Choice {
        Choice::Name("3x3x3".into())
    }
}

impl Choice {
    /// Puts a session on the puzzle, and gives a text that chooses the same.
    pub fn apply(self, session: &mut Session) -> PyResult<String> {
        let text = match self {
            Choice::Name(name) => name,
            // With its folder, even a file that has no ending is not taken for a built-in puzzle.
            Choice::File(file) => Path::new(".")
                .join(file)
                .into_os_string()
                .into_string()
                .map_err(|_| PyValueError::new_err("the path of a definition must be valid Unicode"))?,
        };
        session.choose_puzzle(&text).map_err(|error| raised(&error))?;
        Ok(text)
    }
}
