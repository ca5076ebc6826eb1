//! A statement as a typed tree.

use crate::error::Span;
use crate::puzzle::{Exponent, Move, Operator};

/// A value, and where in the statement it is written.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

pub type Expression<'a> = Spanned<Node<'a>>;

#[derive(Debug)]
pub enum Node<'a> {
    Moves(Vec<Move>),
    /// A name, `last` or `Identity`, perhaps with a power written into it.
    Word(&'a str),
    /// A cycle or a state: an operator without moves.
    Literal(Box<Operator>),
    Product(Vec<Expression<'a>>),
    /// Terms of a long product, for [`terms`](super::terms) to give one at a time.
    Unread(&'a str),
    Power(Box<Expression<'a>>, Exponent),
    Linked(Link, Box<[Expression<'a>; 2]>),
    Mirror(Box<Expression<'a>>),
    Upright(Box<Expression<'a>>),
}

impl Expression<'_> {
    /// Moves every span on by `offset`.
    pub(super) fn shift(&mut self, offset: usize) {
        self.span = self.span.start + offset..self.span.end + offset;
        let parts = match &mut self.value {
            Node::Product(terms) => &mut terms[..],
            Node::Linked(_, operands) => &mut operands[..],
            Node::Power(inner, _) | Node::Mirror(inner) | Node::Upright(inner) => {
                std::slice::from_mut(&mut **inner)
            }
            Node::Moves(_) | Node::Word(_) | Node::Literal(_) | Node::Unread(_) => &mut [],
        };
        parts.iter_mut().for_each(|part| part.shift(offset));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// `[A: B]`
    Conjugate,
    /// `[A, B]`
    Commutator,
    /// `[A/B]`
    Slash,
}

/// A way to look at an operator.
#[derive(Clone, Copy, Debug)]
pub enum View {
    Cycles,
    Exact,
    Net,
    Facelets,
}

#[derive(Debug)]
pub enum Statement<'a> {
    Empty,
    View(View, Expression<'a>),
    Assign(Spanned<&'a str>, Expression<'a>),
    Equals(Expression<'a>, Expression<'a>),
    Moves(Expression<'a>),
    Draw(Expression<'a>, Spanned<&'a str>),
    Load(Spanned<&'a str>),
    Save(Spanned<&'a str>),
    List,
    Forget(Vec<Spanned<&'a str>>),
    Help(Option<Spanned<&'a str>>),
    Quit,
    Fold(Spanned<[i64; 2]>, Spanned<&'a str>),
    Unfold(Spanned<[i64; 2]>, Spanned<Vec<u32>>),
    Group(Vec<Expression<'a>>),
    Member(Expression<'a>, Vec<Expression<'a>>),
    Solve(Expression<'a>),
    Scramble,
    /// With no generators, the face turns.
    Shortest(Expression<'a>, Vec<Expression<'a>>),
}
