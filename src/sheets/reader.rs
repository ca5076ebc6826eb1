//! How a sheet asks the language what a text means, and learns that it should stop.

use std::cell::Cell;

use super::error::SheetError;
use crate::puzzle::{AnyOperator, AnySequence, Puzzle};
use crate::symbols::{MAX_REMEMBERED_IN_ALL, Symbol, TooManyMoves};
use crate::watch::{Halt, Watcher};

/// No text is read more often than this, from the choice of a separator to its loading.
const READINGS: usize = 3;

/// What the language makes of a cell.
#[derive(Clone)]
pub struct CellValue {
    pub operator: AnyOperator,
    pub moves: Option<AnySequence>,
    /// See [`Symbol::inverse_side`].
    pub inverse_side: AnySequence,
    /// See [`Symbol::written`].
    pub written: Option<String>,
    /// Each note comes after its topic.
    pub notes: Vec<(&'static str, String)>,
}

impl CellValue {
    pub fn named(self, name: String) -> Symbol {
        Symbol {
            inverse_side: self.inverse_side,
            moves: self.moves,
            ..Symbol::without_moves(name, self.operator)
        }
        .written_as(self.written)
    }
}

type Evaluate<'a> = &'a dyn Fn(&str) -> Result<CellValue, String>;

pub struct Reader<'a> {
    pub(super) puzzle: &'static Puzzle,
    evaluate: Evaluate<'a>,
    watcher: &'a dyn Watcher,
    /// How many moves have been spelled out so far.
    spelled: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(puzzle: &'static Puzzle, evaluate: Evaluate<'a>, watcher: &'a dyn Watcher) -> Reader<'a> {
        Reader { puzzle, evaluate, watcher, spelled: Cell::new(0) }
    }

    /// Reads one expression without names, or says why it cannot.
    pub(super) fn read(&self, text: &str) -> Result<CellValue, String> {
        let value = (self.evaluate)(text)?;
        self.spelled.update(|spelled| spelled + value.moves.as_ref().map_or(0, AnySequence::bytes));
        Ok(value)
    }

    /// Fails if the user has interrupted the work, or if the sheet has more moves than a session could keep.
    pub(super) fn go_on(&self) -> Result<(), SheetError> {
        if self.spelled.get() > READINGS * MAX_REMEMBERED_IN_ALL {
            return Err(TooManyMoves.into());
        }
        if self.watcher.check() == Err(Halt::Interrupted) { Err(SheetError::Interrupted) } else { Ok(()) }
    }
}
