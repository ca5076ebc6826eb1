//! Which puzzle a session is on.

use super::instruction::Instruction;
use super::running::Session;
use crate::error::Error;
use crate::shelf::shape_of;

impl Session {
    /// The name of the puzzle that is chosen. At first it is `3x3x3`.
    pub fn puzzle(&self) -> &str {
        &self.state.scope.puzzle().name
    }

    /// Says whether that puzzle has faces, and so has pictures and a [`Mesh`](crate::Mesh).
    pub fn puzzle_has_faces(&self) -> bool {
        shape_of(self.state.scope.puzzle()).is_some()
    }

    /// The moves of that puzzle which a search uses unless it is given others.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.choose_puzzle("skewb")?;
    /// assert_eq!(session.default_generators().collect::<Vec<_>>(), ["R", "U", "L", "B"]);
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn default_generators(&self) -> impl Iterator<Item = &str> {
        let puzzle = self.state.scope.puzzle();
        puzzle.generators.iter().map(|&family| puzzle.moves.families[family].name.as_str())
    }

    /// Chooses a puzzle, as `--puzzle` does. A name with a `.` or a `/` in it is that of a file with a definition.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.choose_puzzle("Megaminx")?;
    /// assert_eq!(session.puzzle(), "megaminx");
    /// assert_eq!(session.run("R5").remove(0)?.to_string(), "Identity");
    /// # Ok::<(), cube::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such puzzle, or its definition cannot be read.
    pub fn choose_puzzle(&mut self, name: &str) -> Result<(), Error> {
        let instruction = match name.contains(['.', '/']) {
            true => Instruction::Definition { file: name.into() },
            false => Instruction::Puzzle { name: name.into() },
        };
        self.run(&instruction.text()?).remove(0).map(drop)
    }
}
