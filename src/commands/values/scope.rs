//! What the words of an expression stand for.

use std::sync::Arc;

use super::value::Value;
use crate::blindfold::Lettering;
use crate::puzzle::{Operator, Sequence, WrittenMove};
use crate::spelled::Spelled;
use crate::symbols::{Symbol, Symbols};

#[derive(Default)]
pub struct Scope {
    pub symbols: Symbols,
    pub last: Option<Last>,
    /// Within `each`, this is the name whose turn it is.
    pub it: Option<Arc<Symbol>>,
    pub lettering: Lettering,
}

impl Scope {
    pub fn symbol(&self, name: &str) -> Option<&Symbol> {
        match &self.it {
            Some(symbol) if name == "it" => Some(symbol),
            _ => self.symbols.get(name),
        }
    }
}

/// The latest result. Few results are ever asked for their moves, so those are merged only then.
pub struct Last {
    pub operator: Operator,
    pub moves: Option<Vec<WrittenMove>>,
    /// See [`Symbol::inverse_side`].
    pub inverse_side: Sequence,
}

impl From<Value> for Last {
    fn from(Value { operator, moves, sides }: Value) -> Last {
        Last {
            operator,
            inverse_side: sides
                .filter(|_| moves.is_ok())
                .and_then(|sides| sides[1].moves.clone().ok())
                .unwrap_or_default(),
            moves: moves.ok().map(|moves| Vec::from(moves).into_iter().map(Into::into).collect()),
        }
    }
}

impl From<&Spelled> for Last {
    fn from(Spelled { operator, turns, sides, .. }: &Spelled) -> Last {
        let moves = turns.as_ref().map(|turns| turns.moves().iter().map(|&turn| turn.into()).collect());
        Last { operator: *operator, moves, inverse_side: sides.clone().unwrap_or_default().inverse }
    }
}
