//! The expressions of a statement, as a tree that is stored flat.
//!
//! A node takes 12 bytes and stands for at least one byte of text, which bounds the memory.

use std::ops::Range;

use crate::error::{Remark, Span};
use crate::puzzle::{Exponent, Face, Move, Operator};

/// A range in half the room of a [`Span`]. The limit on a statement's length makes it enough.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent(u32, u32);

impl From<Range<usize>> for Extent {
    fn from(range: Range<usize>) -> Extent {
        Extent(range.start as u32, range.end as u32)
    }
}

impl Extent {
    pub fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

/// Terms follow one another in a product, and a link stands between two products.
#[derive(Clone, Copy, Debug)]
pub enum Node {
    /// A term: these of [`Tree::moves`].
    Moves(Extent),
    /// A term: a name, `last` or `Identity`, perhaps with a power written into it.
    Word(Extent),
    /// A term: this one of [`Tree::literals`].
    Literal(u32),
    /// A term: all that stands before the matching `Close`.
    Open,
    /// The same, but on the inverse: such terms are undone at the end of their product.
    OpenInverse,
    Close,
    Link(Link),
    /// Changes the term before it.
    Suffix(Suffix),
    /// At the very end, a number that must count the moves.
    Count(Extent),
}

#[derive(Clone, Copy, Debug)]
pub enum Suffix {
    Power(Exponent),
    /// Swaps this face with its opposite.
    Mirror(Face),
    /// With the place of the whole call.
    Upright(Extent),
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

/// One of the expressions in a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Expression {
    pub(super) nodes: Extent,
    pub(super) place: Extent,
}

impl Expression {
    pub fn span(self) -> Span {
        self.place.range()
    }
}

#[derive(Debug, Default)]
pub struct Tree<'a> {
    pub text: &'a str,
    pub(super) nodes: Vec<Node>,
    pub moves: Vec<Move>,
    /// Cycles and states, which are operators without moves, and where each is written.
    pub literals: Vec<(Operator, Extent)>,
    /// How forms with two readings were read.
    pub notes: Vec<Remark>,
}

impl Tree<'_> {
    pub fn nodes(&self, expression: Expression) -> &[Node] {
        &self.nodes[expression.nodes.range()]
    }

    /// The moves of an expression that has nothing else.
    pub fn plain(&self, expression: Expression) -> Option<&[Move]> {
        match self.nodes(expression) {
            [Node::Moves(moves)] => Some(&self.moves[moves.range()]),
            _ => None,
        }
    }

    /// The move of an expression that has nothing else but brackets.
    pub fn single_move(&self, expression: Expression) -> Option<Move> {
        let mut inside =
            self.nodes(expression).iter().filter(|node| !matches!(node, Node::Open | Node::Close));
        match (inside.next(), inside.next()) {
            (Some(Node::Moves(moves)), None) if moves.range().len() == 1 => {
                Some(self.moves[moves.range().start])
            }
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Node>() == 12);
