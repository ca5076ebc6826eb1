//! The arguments of a search: a subject, and then clauses in any order.

use super::expression::Expression;
use super::statement::{Generators, InputFile, Selection};
use crate::error::Span;

/// What the parser must know of an option of a search, such as `top N`.
pub struct Clause {
    pub word: &'static str,
    pub argument: Argument,
    /// Two clauses cannot go together if they share one of these. Each is also the hint that says why.
    pub conflicts: &'static [&'static str],
    /// Even after a goal, its word goes on with an expression if the user has defined it.
    pub yields_to_a_name: bool,
}

impl Clause {
    pub const fn new(word: &'static str, argument: Argument, conflicts: &'static [&'static str]) -> Clause {
        Clause { word, argument, conflicts, yields_to_a_name: false }
    }

    pub const fn yielding(self) -> Clause {
        Clause { yields_to_a_name: true, ..self }
    }
}

/// What follows the word of a clause.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Argument {
    None,
    Count,
    /// A number of steps, which may be 0. Each goal may have one.
    Length,
    Goal,
    /// One more goal, after those before it.
    NextGoal,
    /// The subject, where that is not first.
    Operator,
    /// The same, or else a selection.
    OperatorOrSelection,
    Selection,
    /// A word to put before some names.
    Prefix,
    /// The goal that the distance is from.
    DistantGoal,
    Places,
    Generators,
    /// Generators for the latest goal alone.
    StepsOfAStage,
    Colours,
}

/// What a command's search looks like.
#[derive(Clone, Copy)]
pub struct SearchForm {
    pub subject: Subject,
    pub clauses: &'static [&'static Clause],
}

impl SearchForm {
    pub fn takes(&self, clause: &Clause) -> bool {
        self.clauses.iter().any(|taken| taken.word == clause.word)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Operator,
    /// An operator, and another one in place of a goal.
    TwoOperators,
    /// The same, or else two groups.
    TwoOperands,
    /// An operator, with the name of a file to write after all the clauses.
    OperatorAndOutput,
    /// The name of a file to write, and perhaps a selection.
    Output,
    /// The name of a file to read, and perhaps some headings.
    Input,
    /// A number of steps, or nothing.
    Distance,
    Word,
    /// A goal to start from.
    Goal,
    /// Generators, unless a goal comes first.
    Generators,
}

#[derive(Default)]
pub struct SearchArguments {
    pub subject: Option<Expression>,
    pub output: Option<Span>,
    pub input: Option<InputFile>,
    pub distance: Option<usize>,
    pub word: Option<Span>,
    pub selection: Option<Selection>,
    pub prefix: Option<Span>,
    pub origin: Option<Target>,
    pub target: Option<Target>,
    pub next_goals: Vec<Target>,
    pub generators: Option<Generators>,
    /// A list of words, for [`items`](crate::syntax::items) to take apart.
    pub colours: Option<Span>,
    pub clauses: Vec<GivenClause>,
}

pub struct GivenClause {
    pub clause: &'static Clause,
    /// The place of its word.
    pub span: Span,
    pub count: Option<usize>,
    pub steps: Option<Generators>,
    /// How many of the next goals stand before it.
    pub stage: usize,
}

/// What a search looks for. A span is a list of words, for [`items`](crate::syntax::items) to take apart.
pub enum Target {
    /// The list may go on with `ignoring` and some places.
    Conditions(Span),
    Group(Generators),
    Operator(Expression),
    Ignoring(Span),
}

impl Target {
    pub fn is_a_goal(&self) -> bool {
        matches!(self, Target::Conditions(_) | Target::Group(_))
    }

    pub fn span(&self) -> Span {
        match self {
            Target::Conditions(span) | Target::Ignoring(span) => span.clone(),
            Target::Group(generators) => generators.span.clone(),
            Target::Operator(expression) => expression.span(),
        }
    }
}

impl SearchArguments {
    pub fn given(&self, clause: &Clause) -> Option<&GivenClause> {
        self.clauses.iter().find(|given| given.clause.word == clause.word)
    }

    /// The clause, where it is given for the goal with this number.
    pub fn given_for(&self, clause: &Clause, stage: usize) -> Option<&GivenClause> {
        self.clauses.iter().find(|given| given.clause.word == clause.word && given.stage == stage)
    }

    pub fn count(&self, clause: &Clause) -> Option<usize> {
        self.given(clause)?.count
    }

    pub fn has(&self, clause: &Clause) -> bool {
        self.given(clause).is_some()
    }
}
