//! What a handler is, and what it has to work with.

use std::fmt::Display;

use super::dictionary::{Dictionary, Entry};
use super::state::State;
use super::values::{Merged, Moves, Unspelled, Value};
use crate::answer::Answer;
use crate::error::{Error, FileError, Remark, Span};
use crate::host::Job;
use crate::puzzle::{Operator, Permutation, Puzzle, Sequence, Sides};
use crate::symbols::{MAX_REMEMBERED, Symbols};
use crate::syntax::{
    Clause, Expression, Folding, Function, Generators, Operand, PuzzleChoice, SearchArguments, SearchForm,
    Selection, Subject, Tree,
};
use crate::text::snippet;

/// The most moves that `moves` spells out.
const MAX_SPELLED: usize = 1_000_000;

pub type Reply = Result<Answer, Error>;
pub type Command = Entry<Action>;
pub type Language = Dictionary<Action>;

/// The handler that runs a generic function with the operators of whichever puzzle is chosen.
macro_rules! on_any_puzzle {
    ($($path:ident)::+) => {
        |context, arguments| match context.puzzle().is_the_cube() {
            true => $($path)::+::<$crate::puzzle::Operator>(context, arguments),
            false => $($path)::+::<$crate::puzzle::Wide>(context, arguments),
        }
    };
}
pub(super) use on_any_puzzle;

/// What a word of the language does. For a command, that is the shape of its arguments and the handler that takes them.
#[derive(Clone, Copy)]
pub enum Action {
    /// The word stands for an operator, as a name does.
    Name,
    /// The word stands between two expressions.
    Infix,
    Function(Function),
    /// The word starts a clause of a search.
    Option(&'static Clause),

    Bare(fn(&mut Context) -> Reply),
    /// The handler is quick and changes nothing, so it may run on any thread.
    Operator(fn(&mut Context, Expression) -> Reply),
    /// The same, but the handler sets `last`.
    OperatorToLast(fn(&mut Context, Expression) -> Reply),
    Generators(fn(&mut Context, Generators) -> Reply),
    AnyGenerators(fn(&mut Context, Option<Generators>) -> Reply),
    Puzzle(fn(&mut Context, PuzzleChoice) -> Reply),
    /// The handler sets `last`.
    Search(SearchForm, fn(&mut Context, SearchArguments) -> Reply),
    /// The arguments are like those of a search, but the handler leaves `last` alone.
    Question(SearchForm, fn(&mut Context, SearchArguments) -> Reply),
    /// An operator or a group.
    Operand(fn(&mut Context, Operand) -> Reply),
    OperandAndOutput(fn(&mut Context, (Operand, Option<Span>)) -> Reply),
    /// Generators, and perhaps others after `in`.
    PartAndWhole(fn(&mut Context, (Generators, Option<Generators>)) -> Reply),
    /// Spaces may stand for its commas.
    Selection(fn(&mut Context, Selection) -> Reply),
    AnySelection(fn(&mut Context, Option<Selection>) -> Reply),
    Word(fn(&mut Context, Option<Span>) -> Reply),
    WordsAndText(fn(&mut Context, [Option<Span>; 2]) -> Reply),
    Statement(fn(&mut Context, (Option<Selection>, Span)) -> Reply),
    Folding(fn(&mut Context, Folding) -> Reply),
    Stack(fn(&mut Context, Folding) -> Reply),
}

impl Action {
    pub fn starts_a_statement(self) -> bool {
        !matches!(self, Action::Name | Action::Infix | Action::Function(_) | Action::Option(_))
    }

    pub fn sets_last(self) -> bool {
        matches!(self, Action::OperatorToLast(_) | Action::Search(..))
    }

    pub fn writes_a_file(self) -> bool {
        match self {
            Action::Question(form, _) => matches!(form.subject, Subject::Output | Subject::OperatorAndOutput),
            _ => matches!(self, Action::OperandAndOutput(_)),
        }
    }
}

/// One statement as it runs.
pub struct Context<'a> {
    pub language: &'a Language,
    pub state: &'a mut State,
    pub tree: &'a Tree<'a>,
    pub job: Job<'a>,
    /// This takes each part of a list as soon as it is found.
    pub early: &'a mut dyn FnMut(Answer),
    pub notes: &'a mut Vec<Remark>,
}

impl<'a> Context<'a> {
    pub(super) fn symbols(&self) -> &Symbols {
        self.state.scope.symbols()
    }

    #[inline]
    pub(super) fn puzzle(&self) -> &'static Puzzle {
        self.state.scope.puzzle()
    }

    pub(super) fn text(&self, span: &Span) -> &'a str {
        &self.tree.text[span.clone()]
    }

    /// The text at `span`. Within `each`, the word `it` gives the name that it stands for.
    pub(super) fn name(&self, span: &Span) -> String {
        match (&self.state.scope.it, self.text(span)) {
            (Some(symbol), "it") => symbol.name.clone(),
            (_, text) => text.to_owned(),
        }
    }

    /// The text at `span`. Within `each`, any `{}` in it is replaced by the name.
    pub(super) fn file_name(&self, span: &Span) -> String {
        match &self.state.scope.it {
            Some(symbol) => self.text(span).replace("{}", &symbol.name),
            None => self.text(span).to_owned(),
        }
    }

    fn evaluate<M: Moves>(&self, expression: Expression, limit: usize) -> Result<Value<M>, Error> {
        self.state.scope.evaluate(self.tree, expression, limit, self.language)
    }

    pub(super) fn permutation<P: Permutation>(&self, expression: Expression) -> Result<P, Error> {
        Ok(self.evaluate::<Sequence<P::Move>>(expression, 0)?.operator)
    }

    /// The same, for a command that is only for the 3×3×3.
    pub(super) fn operator(&self, expression: Expression) -> Result<Operator, Error> {
        self.permutation(expression)
    }

    /// The value, with as many moves as a name remembers.
    pub(super) fn value<P: Permutation>(&self, expression: Expression) -> Result<Merged<P>, Error> {
        self.evaluate(expression, MAX_REMEMBERED)
    }

    /// The moves of an expression, merged or as they were written, or the error that says why it has none.
    pub(super) fn moves<M: Moves>(&self, expression: Expression) -> Result<M, Error> {
        self.spelled(self.evaluate(expression, MAX_SPELLED)?, expression)
    }

    /// The moves of what stands before `after`, with each side gathered from all its factors.
    pub(super) fn sides_for_after(&self, expression: Expression) -> Result<Sides, Error> {
        let mut value: Value =
            self.state.scope.evaluate_for_after(self.tree, expression, MAX_SPELLED, self.language)?;
        let [normal, inverse] =
            value.sides.take().map_or([value, Value::identity(self.puzzle())], |sides| *sides);
        Ok(Sides { normal: self.spelled(normal, expression)?, inverse: self.spelled(inverse, expression)? })
    }

    fn spelled<M: Moves>(&self, value: Value<M>, expression: Expression) -> Result<M, Error> {
        value.moves.map_err(|reason| match reason {
            Unspelled::TooMany => {
                Error::limit(expression.span(), "too many moves to spell out: the limit is 1,000,000")
            }
            Unspelled::Unknown(span) => {
                let part = snippet(self.text(&span));
                let steps = if self.puzzle().generators.is_empty() { " in A, B" } else { "" };
                Error::impossible(span, format!("the moves of `{part}` are not known"))
                    .with_hint(format!("`shortest {part}{steps};` finds some"))
            }
        })
    }

    pub(super) fn note(&mut self, span: &Span, message: impl Display) {
        self.notes.push(Remark::new(span.clone(), message));
    }

    /// Adds a note that a script may give many times.
    pub(super) fn note_on_topic(&mut self, topic: &'static str, span: &Span, message: impl Display) {
        self.notes.push(Remark::new(span.clone(), message).with_topic(topic));
    }

    /// Takes the notes of writing the file whose name is at `span`, or turns a failure to do `what` into an error.
    pub(super) fn wrote(
        &mut self,
        what: &str,
        span: &Span,
        notes: Result<Vec<String>, impl Into<FileError>>,
    ) -> Result<(), Error> {
        for note in notes.map_err(|cause| self.cannot(what, span, cause))? {
            self.note(span, note);
        }
        Ok(())
    }

    /// The error for failing to do `what` to the file whose name is at `span`.
    pub(super) fn cannot(&self, what: &str, span: &Span, cause: impl Into<FileError>) -> Error {
        let FileError { kind, message } = cause.into();
        Error::new(kind, span.clone(), format!("cannot {what} `{}`: {message}", self.file_name(span)))
    }
}
