//! What a statement gives.

use std::fmt;

use crate::commands::Answer;
use crate::error::Remark;
use crate::puzzle::Operator;
use crate::render::{self, Screen};

/// The result of a statement. [`Display`](std::fmt::Display) gives what the program prints in a pipe.
///
/// ```
/// let outcome = cube::Session::new().run("UR;").remove(0)?;
/// assert_eq!(outcome.operator().map(|operator| operator.order()), Some(105));
/// assert!(outcome.to_string().ends_with("[105]"));
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outcome {
    pub(crate) answer: Answer,
    pub(crate) notes: Vec<Remark>,
}

impl Outcome {
    /// The operator that was shown, defined or spelled in moves, if there is just one.
    pub fn operator(&self) -> Option<Operator> {
        self.answer.operator()
    }

    /// The line that `--json` prints, which is empty for an empty statement.
    ///
    /// ```
    /// let outcome = cube::Session::new().run("R4 == Identity").remove(0)?;
    /// assert_eq!(outcome.json(), r#"{"type":"boolean","value":true}"#);
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn json(&self) -> String {
        render::to_string(|out| render::json(&self.answer, "<script>", out))
    }

    /// Remarks on a statement that succeeded, such as that `save` kept a backup, or that `each` failed for a name.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        let failures = self.answer.failures().map(|error| error.remark());
        self.notes.iter().chain(failures).map(|note| note.message.as_str())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&render::to_string(|out| render::plain(&self.answer, Screen::default(), out)))
    }
}
