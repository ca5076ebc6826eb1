//! What the words of an expression stand for.

use std::sync::Arc;

use super::value::Value;
use crate::puzzle::{Operator, WrittenMove};
use crate::spelled::Spelled;
use crate::symbols::{Symbol, Symbols};

#[derive(Default)]
pub struct Scope {
    pub symbols: Symbols,
    pub last: Option<Last>,
    /// Within `each`, this is the name whose turn it is.
    pub it: Option<Arc<Symbol>>,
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
}

impl From<Value> for Last {
    fn from(Value { operator, moves }: Value) -> Last {
        Last {
            operator,
            moves: moves.ok().map(|moves| Vec::from(moves).into_iter().map(Into::into).collect()),
        }
    }
}

impl From<&Spelled> for Last {
    fn from(Spelled { operator, turns, .. }: &Spelled) -> Last {
        let moves = turns.as_ref().map(|turns| turns.moves().iter().map(|&turn| turn.into()).collect());
        Last { operator: *operator, moves }
    }
}
