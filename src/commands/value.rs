//! An operator together with its moves, where they are known and few enough.

use crate::error::Span;
use crate::puzzle::{Exponent, Face, Move, Operator, Sequence};

#[derive(Clone)]
pub struct Value {
    pub operator: Operator,
    pub moves: Result<Sequence, Unspelled>,
}

/// The latest result. Few are ever asked for their moves, so those are merged only then.
pub struct Last {
    pub operator: Operator,
    pub moves: Option<Vec<Move>>,
}

impl From<Value> for Last {
    fn from(Value { operator, moves }: Value) -> Last {
        Last { operator, moves: moves.ok().map(Vec::from) }
    }
}

/// Why a value has no moves.
#[derive(Clone)]
pub enum Unspelled {
    TooMany,
    /// What is written here has none.
    Unknown(Span),
}

impl From<Sequence> for Value {
    fn from(moves: Sequence) -> Value {
        Value { operator: moves.operator(), moves: Ok(moves) }
    }
}

impl Value {
    /// `operator` with its `moves`, unless they come to more than `limit`.
    pub fn spelled(operator: Operator, moves: &[Move], limit: usize) -> Value {
        let mut sequence = Sequence::default();
        let fits = limit > 0
            && moves.chunks(1 << 12).all(|chunk| {
                sequence.extend(chunk.iter().copied());
                sequence.len() <= limit
            });
        Value { operator, moves: if fits { Ok(sequence) } else { Err(Unspelled::TooMany) } }
    }

    /// An operator whose moves are not known, written at `span`.
    pub fn unspelled(operator: Operator, span: Span) -> Value {
        Value { operator, moves: Err(Unspelled::Unknown(span)) }
    }

    pub fn then(self, next: &Value) -> Value {
        let moves =
            self.moves.and_then(|first| Ok(first.then(next.moves.as_ref().map_err(Unspelled::clone)?)));
        Value { operator: self.operator * next.operator, moves }
    }

    pub fn inverse(&self) -> Value {
        self.changed(self.operator.inverse(), |moves| Some(moves.inverse()))
    }

    pub fn mirror(&self, swapped: Face) -> Value {
        self.changed(self.operator.mirror(swapped), |moves| Some(moves.mirror(swapped)))
    }

    pub fn power(&self, exponent: Exponent, limit: usize) -> Value {
        self.changed(self.operator.power(exponent), |moves| moves.power(exponent, limit))
    }

    /// This value, without its moves if there are more than `limit`.
    pub fn within(self, limit: usize) -> Value {
        let fits = |moves: Sequence| if moves.len() <= limit { Ok(moves) } else { Err(Unspelled::TooMany) };
        Value { moves: self.moves.and_then(fits), ..self }
    }

    fn changed(&self, operator: Operator, change: impl FnOnce(&Sequence) -> Option<Sequence>) -> Value {
        let moves = self.moves.as_ref().map_err(Unspelled::clone);
        Value { operator, moves: moves.and_then(|moves| change(moves).ok_or(Unspelled::TooMany)) }
    }
}
