//! The forms of a statement, and of the arguments that are more than one expression.

use super::expression::{Expression, Extent};
use super::function::{GroupFunction, SubgroupFunction};
use crate::error::Span;

/// What the start of a statement has been read as.
#[derive(Debug)]
pub enum Reading {
    Empty,
    Expression(Expression),
    Definition(Span, Expression),
    GroupDefinition(Span, Generators),
    /// `NAME =` before a statement, which is still to be read.
    Naming(Span),
    /// A comparison, with `true` for `==` and `false` for `!=`.
    Equals(Expression, Expression, bool),
    Member(Expression, Generators),
    Group(Generators),
    SameGroup(Generators, Generators, bool),
    Subgroup(Generators, Generators),
    /// The word of a command, whose arguments are still to be read.
    Command(Span),
}

#[derive(Debug)]
pub struct Generators {
    pub items: Vec<Item>,
    pub span: Span,
}

/// What stands between the commas of a list of generators.
#[derive(Debug)]
pub enum Item {
    Operator(Expression),
    /// `<A, B>`
    Generated(Box<Generators>),
    /// A function of a group, such as `centre(A, B)`.
    Computed(GroupFunction, Box<Generators>),
    /// A function of a subgroup and of any group after its `in`, such as `closure(H in G)`.
    Relative(SubgroupFunction, Box<(Generators, Option<Generators>)>),
    /// `[S: H]`
    Conjugate(Box<(Expression, Generators)>),
    /// `G / N`
    Quotient(Box<[Generators; 2]>),
    /// The name of a group.
    Named(Extent),
    /// `G & H`, with an item for each group.
    Intersection(Box<Generators>),
    /// What a group does outside some places, whose words are for [`items`](crate::syntax::items) to take apart.
    Ignoring(Box<Generators>, Extent),
    /// The states that meet a goal, whose words are for [`items`](crate::syntax::items) to take apart.
    Stabiliser(Extent),
}

/// The argument of a command that takes either kind of value.
pub enum Operand {
    Operator(Expression),
    Group(Generators),
}

/// The size of some paper, and a string of folds or a list of layers.
pub struct Folding {
    pub sides: Vec<i64>,
    pub sides_span: Span,
    pub content: Span,
    /// A call of `fold` may stand in place of a list of layers.
    pub inner: Option<Box<Folding>>,
}

/// The name of a file to read, and perhaps the headings of its columns of labels and of algorithms.
pub struct InputFile {
    pub name: Span,
    pub headings: Option<[Span; 2]>,
}

/// What follows `puzzle`.
pub enum PuzzleChoice {
    Present,
    /// A word, perhaps with a number after it, for [`items`](crate::syntax::items) to take apart.
    Name(Span),
    File(Span),
}

/// Some of the user's names.
#[derive(Clone)]
pub struct Selection {
    pub items: Vec<Selected>,
    pub span: Span,
}

/// What stands between the commas of a selection.
#[derive(Clone)]
pub struct Selected {
    pub name: Span,
    /// A `*` follows, so it stands for all the names that start so.
    pub is_prefix: bool,
}
