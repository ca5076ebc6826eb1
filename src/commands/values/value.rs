//! An operator together with its moves, where they are known and few enough.

use crate::error::Span;
use crate::puzzle::{Algorithm, Exponent, Face, Move, Operator, Sequence, WrittenMove};

/// Its moves are merged, in a [`Sequence`], or else kept as they were written, in an [`Algorithm`].
#[derive(Clone)]
pub struct Value<M = Sequence> {
    pub operator: Operator,
    pub moves: Result<M, Unspelled>,
    /// Where some moves are done on the inverse, these are the values of the normal side and of the inverse side.
    pub sides: Option<Box<[Value<M>; 2]>>,
}

/// Why a value has no moves.
#[derive(Clone)]
pub enum Unspelled {
    TooMany,
    /// What is written at this place has none.
    Unknown(Span),
}

/// What the operations of the language do to a list of moves.
pub trait Moves: Clone + Default {
    fn len(&self) -> usize;
    fn append(&mut self, moves: impl Iterator<Item = WrittenMove>);
    fn turns(&self) -> impl Iterator<Item = WrittenMove>;
    fn inverse(&self) -> Self;
    fn mirror(&self, swapped: Face) -> Self;
    /// The moves repeated, unless that takes more than `limit`.
    fn power(&self, exponent: Exponent, limit: usize) -> Option<Self>;
}

impl Moves for Sequence {
    fn len(&self) -> usize {
        self.len()
    }

    fn append(&mut self, moves: impl Iterator<Item = WrittenMove>) {
        self.extend(moves.map(Move::from));
    }

    fn turns(&self) -> impl Iterator<Item = WrittenMove> {
        self.moves().iter().map(|&turn| turn.into())
    }

    fn inverse(&self) -> Sequence {
        self.inverse()
    }

    fn mirror(&self, swapped: Face) -> Sequence {
        self.mirror(swapped)
    }

    fn power(&self, exponent: Exponent, limit: usize) -> Option<Sequence> {
        self.power(exponent, limit)
    }
}

impl Moves for Algorithm {
    fn len(&self) -> usize {
        self.len()
    }

    fn append(&mut self, moves: impl Iterator<Item = WrittenMove>) {
        self.0.extend(moves);
    }

    fn turns(&self) -> impl Iterator<Item = WrittenMove> {
        self.turns()
    }

    fn inverse(&self) -> Algorithm {
        self.undone()
    }

    fn mirror(&self, swapped: Face) -> Algorithm {
        self.turns().map(|turn| turn.mirror(swapped)).collect()
    }

    fn power(&self, exponent: Exponent, limit: usize) -> Option<Algorithm> {
        self.power(exponent, limit)
    }
}

impl From<Sequence> for Value {
    fn from(moves: Sequence) -> Value {
        Value::new(moves.operator(), Ok(moves))
    }
}

impl Value {
    /// The moves that are done on the inverse, if all the moves are known.
    pub fn inverse_side(&self) -> Sequence {
        let sides = self.sides.as_ref().filter(|_| self.moves.is_ok());
        sides.and_then(|sides| sides[1].moves.clone().ok()).unwrap_or_default()
    }
}

impl<M: Moves> Value<M> {
    fn new(operator: Operator, moves: Result<M, Unspelled>) -> Value<M> {
        Value { operator, moves, sides: None }
    }

    pub fn identity() -> Value<M> {
        Value::new(Operator::IDENTITY, Ok(M::default()))
    }

    /// The value of `operator` with its `moves`, unless they come to more than `limit`.
    pub fn spelled(operator: Operator, moves: &[impl Copy + Into<WrittenMove>], limit: usize) -> Value<M> {
        let mut list = M::default();
        // Taking a chunk at a time keeps a long run from filling the memory before the limit is seen.
        let fits = limit > 0
            && moves.chunks(1 << 12).all(|chunk| {
                list.append(chunk.iter().map(|&turn| turn.into()));
                list.len() <= limit
            });
        Value::new(operator, if fits { Ok(list) } else { Err(Unspelled::TooMany) })
    }

    /// An operator whose moves are not known, written at `span`.
    pub fn unspelled(operator: Operator, span: Span) -> Value<M> {
        Value::new(operator, Err(Unspelled::Unknown(span)))
    }

    pub fn then(self, next: &Value<M>) -> Value<M> {
        let moves = self.moves.and_then(|mut moves| {
            moves.append(next.moves.as_ref().map_err(Unspelled::clone)?.turns());
            Ok(moves)
        });
        Value::new(self.operator * next.operator, moves)
    }

    pub fn with_inverse_side(self, other: Value<M>) -> Value<M> {
        let whole = self.clone().then(&other.inverse());
        Value { sides: Some(Box::new([self, other])), ..whole }
    }

    /// The state that these moves leave after `scramble`.
    pub fn after(self, scramble: Value<M>) -> Value<M> {
        match self.sides.as_deref() {
            Some([normal, inverse]) => inverse.inverse().then(&scramble).then(normal),
            None => scramble.then(&self),
        }
    }

    pub fn inverse(&self) -> Value<M> {
        self.changed(self.operator.inverse(), |moves| Some(moves.inverse()))
    }

    pub fn mirror(&self, swapped: Face) -> Value<M> {
        let sides =
            self.sides.as_deref().map(|sides| Box::new(sides.each_ref().map(|side| side.mirror(swapped))));
        Value { sides, ..self.changed(self.operator.mirror(swapped), |moves| Some(moves.mirror(swapped))) }
    }

    pub fn power(&self, exponent: Exponent, limit: usize) -> Value<M> {
        self.changed(self.operator.power(exponent), |moves| moves.power(exponent, limit))
    }

    /// This value, without its moves if there are more than `limit`.
    pub fn within(self, limit: usize) -> Value<M> {
        let fits = |moves: M| if moves.len() <= limit { Ok(moves) } else { Err(Unspelled::TooMany) };
        Value { moves: self.moves.and_then(fits), ..self }
    }

    fn changed(&self, operator: Operator, change: impl FnOnce(&M) -> Option<M>) -> Value<M> {
        let moves = self.moves.as_ref().map_err(Unspelled::clone);
        Value::new(operator, moves.and_then(|moves| change(moves).ok_or(Unspelled::TooMany)))
    }
}
