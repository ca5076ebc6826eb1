//! What a statement gives.

use std::sync::Arc;

use crate::error::Remark;
use crate::fold::Stack;
use crate::group::Summary;
use crate::puzzle::{Operator, Sequence};
use crate::symbols::Symbol;
use crate::syntax::View;
use crate::syntax::commands::Command;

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
        match &self.answer {
            Answer::View(_, operator) | Answer::Steps { operator, .. } => Some(*operator),
            Answer::Symbol(symbol) => Some(symbol.operator),
            Answer::Moves(sequence) => Some(sequence.operator()),
            _ => None,
        }
    }

    /// Remarks on a statement that succeeded, such as that `save` kept a backup.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(|note| note.message.as_str())
    }
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// The statement was empty.
    Nothing,
    View(View, Operator),
    Symbol(Arc<Symbol>),
    Symbols(Vec<Arc<Symbol>>),
    Truth(bool),
    Moves(Sequence),
    /// Powers of generators, each as it can be typed back.
    Steps {
        steps: Vec<String>,
        operator: Operator,
    },
    Group(Box<Summary>),
    Stack(Stack),
    Folds(String),
    Done,
    Overview,
    Notation,
    Help(&'static Command),
    Quit,
}
