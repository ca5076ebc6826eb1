//! The expressions of a statement, as a tree that is stored flat.
//!
//! A node takes 12 bytes and stands for at least one byte of text, which bounds the memory.

use std::ops::Range;

use super::function::ChangeFor;
use crate::error::{Remark, Span};
use crate::puzzle::{AnyOperator, Exponent, Face, Turning, WrittenMove, WrittenTwist, cast_ref};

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
    /// A term that is this range of [`Tree::moves`].
    Moves(Extent),
    /// A term that is a name, `last` or `Identity`, perhaps with a power written into it.
    Word(Extent),
    /// A term that is this one of [`Tree::literals`].
    Literal(u32),
    /// A term that is all that stands before the matching `Close`.
    Open,
    /// The same for moves on the inverse, which are undone at the end of their product.
    OpenInverse,
    /// All that stands before the matching `Close` is done after all that follows that.
    OpenAfter,
    Close,
    Link(Link),
    /// This changes the term before it.
    Suffix(Suffix),
    /// A number at the very end, which must be a count of the moves.
    Count(Extent),
}

#[derive(Clone, Copy, Debug)]
pub enum Suffix {
    Power(Exponent),
    /// A power that an [`Exponent`] holds exactly enough for the 3×3×3 alone. This is the place of its text.
    LargePower(Extent),
    /// The term is the operand of this one of [`Tree::calls`].
    Call(u32),
}

/// A call of a function that changes an operator.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub change: ChangeFor,
    /// The face that the call's slice follows.
    pub slice: Face,
    pub place: Extent,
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
    nodes: Extent,
    place: Extent,
}

impl Expression {
    pub(in crate::syntax) fn new(nodes: Range<usize>, span: Span) -> Expression {
        Expression { nodes: nodes.into(), place: span.into() }
    }

    pub fn span(self) -> Span {
        self.place.range()
    }
}

/// When a smart cube saw a move.
#[derive(Clone, Copy, Debug)]
pub struct MoveTime {
    /// The place of the move in [`Tree::moves`].
    pub(in crate::syntax) turn: usize,
    pub milliseconds: u64,
    pub place: Extent,
}

impl MoveTime {
    /// The topic of the note that says how a time was read.
    pub const TOPIC: &str = "times";
}

#[derive(Debug, Default)]
pub struct Tree<'a> {
    pub text: &'a str,
    pub(in crate::syntax) nodes: Vec<Node>,
    /// The moves are in one of these two, by the puzzle.
    pub(in crate::syntax) moves: Vec<WrittenMove>,
    pub(in crate::syntax) twists: Vec<WrittenTwist>,
    /// They are in the order of their moves.
    pub(in crate::syntax) times: Vec<MoveTime>,
    pub calls: Vec<Call>,
    /// Cycles and states, which are operators without moves, and where each is written.
    pub literals: Vec<(AnyOperator, Extent)>,
    /// The state from which a link starts that ends in its setup. It has the place of the expression that is the link.
    pub(in crate::syntax) implied_start: Option<Expression>,
    /// The starts of names that stand before a `*` in a selection.
    pub starts: Vec<Span>,
    /// The word to put before the names that the statement defines.
    pub prefix: Option<Span>,
    /// The place of a statement within this one, which is still to be parsed.
    pub inner: Option<Span>,
    /// These say how any forms with two readings were read.
    pub notes: Vec<Remark>,
}

impl<'a> Tree<'a> {
    pub(in crate::syntax) fn new(text: &'a str) -> Tree<'a> {
        Tree { text, moves: Vec::with_capacity(text.len() / 2 + 1), ..Tree::default() }
    }

    pub fn nodes(&self, expression: Expression) -> &[Node] {
        &self.nodes[expression.nodes.range()]
    }

    /// The moves of a [`Node::Moves`].
    #[inline]
    pub fn moves<M: Turning>(&self, run: Extent) -> &[M::Written] {
        let all: Option<&Vec<M::Written>> = cast_ref(&self.moves).or(cast_ref(&self.twists));
        &all.expect("a move is of the 3x3x3 or of another puzzle")[run.range()]
    }

    pub(in crate::syntax) fn move_count(&self) -> usize {
        self.moves.len() + self.twists.len()
    }

    /// The two parts of `A after S`. A link has them too: its algorithm, and its setup.
    pub fn split_at_after(&self, expression: Expression) -> Option<[Expression; 2]> {
        let mut nodes = expression.nodes.range();
        while matches!(self.nodes[nodes.start], Node::Open) && self.closer(nodes.start) == nodes.end - 1 {
            nodes = nodes.start + 1..nodes.end - 1;
        }
        matches!(self.nodes[nodes.start], Node::OpenAfter).then(|| {
            let middle = self.closer(nodes.start);
            [nodes.start + 1..middle, middle + 1..nodes.end]
                .map(|part| Expression::new(part, expression.span()))
        })
    }

    /// The same, but a link that ends in its setup has the scramble from which its algorithm leads there.
    pub fn solve_and_scramble(&self, expression: Expression) -> Option<[Expression; 2]> {
        let [solve, scramble] = self.split_at_after(expression)?;
        let implied = self.implied_start.filter(|start| start.span() == expression.span());
        Some([solve, implied.unwrap_or(scramble)])
    }

    /// The place of the `Close` for the node at `opener`.
    fn closer(&self, opener: usize) -> usize {
        let mut depth = 0;
        let closes = |node: &Node| {
            depth += i32::from(matches!(node, Node::Open | Node::OpenInverse | Node::OpenAfter));
            depth -= i32::from(matches!(node, Node::Close));
            depth == 0
        };
        opener + self.nodes[opener..].iter().position(closes).expect("every bracket is closed")
    }

    /// The time, if it has one, of each move that is written in an expression.
    pub fn times(&self, expression: Expression) -> Vec<Option<MoveTime>> {
        let run = |node: &Node| if let Node::Moves(run) = node { run.range() } else { 0..0 };
        let time = |turn| Some(self.times[self.times.binary_search_by_key(&turn, |time| time.turn).ok()?]);
        self.nodes(expression).iter().flat_map(run).map(time).collect()
    }

    /// The moves of an expression that has nothing else.
    pub fn plain<M: Turning>(&self, expression: Expression) -> Option<&[M::Written]> {
        match self.nodes(expression) {
            [Node::Moves(moves)] => Some(self.moves::<M>(*moves)),
            _ => None,
        }
    }

    /// The move of an expression that has nothing else but brackets.
    pub fn single_move<M: Turning>(&self, expression: Expression) -> Option<M> {
        let mut inside =
            self.nodes(expression).iter().filter(|node| !matches!(node, Node::Open | Node::Close));
        match (inside.next(), inside.next()) {
            (Some(Node::Moves(moves)), None) if let [only] = self.moves::<M>(*moves) => Some((*only).into()),
            _ => None,
        }
    }
}

const _: () = assert!(size_of::<Node>() == 12);
