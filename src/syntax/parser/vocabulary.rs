//! What the parser must know of the words of the language, and of the user's names.

use crate::error::{Error, Span};
use crate::puzzle::{Kind, Operator, Puzzle};
use crate::syntax::tree::{Clause, Function};

pub trait Vocabulary {
    fn puzzle(&self) -> &'static Puzzle;
    fn defines(&self, name: &str) -> bool;

    fn names_a_group(&self, name: &str) -> bool;
    /// Whether `word` is a condition of a goal, which no name can hide after `to`.
    fn is_condition(&self, word: &str) -> bool;
    /// Whether a statement that starts with `word` is a command.
    fn is_command(&self, word: &str) -> bool;

    /// Whether `word` stands between two expressions, as `after` does unless it is a name.
    fn is_infix(&self, word: &str) -> bool;
    /// The operator that exchanges the buffer of this kind with the target of each letter, or why there is none.
    fn exchanges(&self, kind: Kind, letters: &str) -> Result<Operator, String>;
    /// The function that `word` calls, unless a name of the user's hides it.
    fn function(&self, word: &str) -> Option<Function>;

    /// The clause that `word` starts in a search, whether or not it is also a name.
    fn clause(&self, word: &str) -> Option<&'static Clause>;
    /// The words of the commands that take this clause.
    fn commands_taking(&self, clause: &Clause) -> Vec<&'static str>;

    /// The error for a word of the language that stands where an operator should.
    fn misplaced(&self, word: &str, span: &Span) -> Option<Error>;

    /// The error that shows how a word of the language is written.
    fn usage(&self, word: &str, span: &Span) -> Error;

    /// A hint for a statement that starts with the word at `span` and then makes no sense.
    fn advice(&self, text: &str, span: &Span) -> Option<String>;
}
