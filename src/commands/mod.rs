//! The words of the language, and what statements do.
//!
//! Each file of `topics/` has its commands' words, shapes of argument, help and handlers side by side.

mod answer;
mod context;
mod evaluate;
mod generators;
mod request;
mod spelling;
mod stages;
mod statement;
mod suggest;
mod topics;
mod value;
mod vocabulary;

pub use answer::{Answer, Report, View};
use context::Context;
pub use context::State;
pub use stages::STAGES;
pub use statement::{Effect, effect, parse};
#[cfg(all(any(test, fuzzing), feature = "cli"))]
pub use topics::sheets::reader as sheet_reader;
pub use topics::{find, words};

use crate::error::{Error, Span};
use crate::syntax::{Expression, Folding, Generators, Search, SearchForm};

type Reply = Result<Answer, Error>;

/// A word of the language, described once for parsing, `help`, completion and errors.
pub struct Command {
    pub word: &'static str,
    usage: &'static str,
    summary: &'static str,
    /// Statements that run as they stand.
    example: &'static str,
    action: Action,
}

/// The shape of a command's arguments, and the handler that takes them.
#[derive(Clone, Copy)]
enum Action {
    /// The word stands inside statements, and starts none.
    Term,
    /// The word joins two parts of a statement.
    Joint,
    Bare(fn(&mut Context) -> Reply),
    Operator(fn(&mut Context, Expression) -> Reply),
    Generators(fn(&mut Context, Generators) -> Reply),
    Search(SearchForm, fn(&mut Context, Search) -> Reply),
    /// A file to read.
    File(fn(&mut Context, Span) -> Reply),
    /// A file to write.
    Output(fn(&mut Context, Span) -> Reply),
    OperatorAndOutput(fn(&mut Context, (Expression, Span)) -> Reply),
    Names(fn(&mut Context, Span) -> Reply),
    Word(fn(&mut Context, Option<Span>) -> Reply),
    Statement(fn(&mut Context, Span) -> Reply),
    Folding(fn(&mut Context, Folding) -> Reply),
    Stack(fn(&mut Context, Folding) -> Reply),
}
