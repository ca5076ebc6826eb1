//! What the words of an expression stand for.

use std::borrow::Cow;
use std::sync::Arc;

use super::value::Value;
use crate::puzzle::{
    Algorithm, AnyAlgorithm, AnyOperator, AnySequence, Either, Puzzle, Sequence, Turning, for_either,
};
use crate::spelled::{Length, Spelled};
use crate::symbols::{MAX_REMEMBERED, Symbol, Symbols, Workspace};
use crate::syntax::split_power;

#[derive(Default)]
pub struct Scope {
    /// Copies of a scope on other threads share this, and only read it.
    workspace: Arc<Workspace>,
    pub last: Option<Last>,
    /// Within `each`, this is the name whose turn it is.
    pub it: Option<Arc<Symbol>>,
}

impl Scope {
    /// A scope with the same names and lettering, and no `last` yet.
    pub fn fork(&self) -> Scope {
        Scope { workspace: self.workspace.clone(), last: None, it: None }
    }

    /// A scope with no names.
    pub fn on(puzzle: &'static Puzzle) -> Scope {
        let mut scope = Scope::default();
        scope.choose(puzzle);
        scope
    }

    #[inline]
    pub fn puzzle(&self) -> &'static Puzzle {
        self.symbols().puzzle()
    }

    /// The latest result is of the puzzle before, so another has none yet.
    pub fn choose(&mut self, puzzle: &'static Puzzle) {
        if puzzle != self.puzzle() {
            self.workspace_mut().choose(puzzle);
            self.last = None;
        }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn workspace_mut(&mut self) -> &mut Workspace {
        Arc::make_mut(&mut self.workspace)
    }

    pub fn symbols(&self) -> &Symbols {
        self.workspace.symbols()
    }

    pub fn symbol(&self, name: &str) -> Option<&Symbol> {
        match &self.it {
            Some(symbol) if name == "it" => Some(symbol),
            _ => self.symbols().get(name),
        }
    }

    /// The name that a word stands for, and the digits of any power of it. A word is a name, or else a name and
    /// a power. Failing both, its accents may be composed in another way.
    pub fn name_and_power<'a>(&'a self, word: &'a str) -> Option<(&'a str, &'a str)> {
        let as_written = [(word, ""), split_power(word)];
        let recomposed = as_written.into_iter().filter_map(|(name, digits)| {
            Some((self.symbols().composed_otherwise(name)?.name.as_str(), digits))
        });
        as_written.into_iter().chain(recomposed).find(|&(name, _)| match name {
            "Identity" => true,
            "last" => self.last.is_some(),
            _ => self.symbol(name).is_some(),
        })
    }

    /// The value of a name that [`Scope::name_and_power`] gave.
    pub fn value_of(&self, name: &str) -> Cow<'_, Symbol> {
        match (self.symbol(name), &self.last) {
            (Some(symbol), _) => Cow::Borrowed(symbol),
            (None, Some(last)) if name == "last" => Cow::Owned(last.named(name.into())),
            _ => Cow::Owned(Symbol {
                moves: Some(AnySequence::empty(self.puzzle())),
                ..Symbol::without_moves(name.into(), AnyOperator::identity(self.puzzle()))
            }),
        }
    }
}

/// The latest result. Few results are ever asked for their moves, so those are merged only then.
pub struct Last {
    pub operator: AnyOperator,
    pub moves: Option<AnyAlgorithm>,
    /// See [`Symbol::inverse_side`].
    pub inverse_side: AnySequence,
    /// See [`Symbol::written`].
    pub written: Option<String>,
}

impl Last {
    pub fn of_moves<M: Turning>(puzzle: &'static Puzzle, moves: &[M::Written]) -> Last {
        Last {
            operator: Either::new(M::product(puzzle, moves)),
            moves: Some(Either::new(Algorithm::<M>(moves.to_vec()))),
            inverse_side: AnySequence::empty(puzzle),
            written: None,
        }
    }

    pub fn named(&self, name: String) -> Symbol {
        Symbol {
            moves: self.moves.as_ref().map(|moves| for_either!(moves, own => Either::new(own.merged()))),
            inverse_side: self.inverse_side.clone(),
            ..Symbol::without_moves(name, self.operator.clone())
        }
        .written_as(self.written.clone())
    }

    /// The same, but without its moves if they are more than a name remembers.
    pub fn remembered_as(&self, name: String) -> Symbol {
        let symbol = self.named(name);
        let is_too_long = symbol.moves.as_ref().is_some_and(|moves| moves.len() > MAX_REMEMBERED);
        if is_too_long { Symbol::without_moves(symbol.name, symbol.operator) } else { symbol }
    }
}

impl From<Symbol> for Last {
    fn from(Symbol { operator, moves, inverse_side, written, .. }: Symbol) -> Last {
        Last { operator, moves: moves.as_ref().map(AnySequence::as_written), inverse_side, written }
    }
}

impl<M: Turning> From<Value<Sequence<M>>> for Last {
    fn from(value: Value<Sequence<M>>) -> Last {
        Last {
            inverse_side: Either::new(value.inverse_side()),
            operator: Either::new(value.operator),
            moves: value.moves.ok().map(|moves| Either::new(Algorithm::from(&moves))),
            written: None,
        }
    }
}

impl From<&Spelled> for Last {
    fn from(Spelled { operator, turns, sides, text, length, .. }: &Spelled) -> Last {
        let inverse_side = sides.as_ref().map(|sides| Either::Cube(sides.inverse.clone()));
        Last {
            operator: operator.clone(),
            moves: turns.as_ref().map(AnySequence::as_written),
            inverse_side: inverse_side.unwrap_or_else(|| AnySequence::empty(operator.puzzle())),
            // Where steps are counted, the text may have names, which can change.
            written: matches!(length, Length::Turns { .. }).then(|| text.clone()),
        }
    }
}
