//! A workspace as a list of changes, which a store can add to one at a time. It has the history too.

use super::{Cause, Contents, Reversal, Touched, Workspace};
use crate::symbols::names::{FullName, TooManyMoves};

/// Values for some names and perhaps for the lettering, as a journal has them.
#[derive(Default)]
pub struct Changes {
    pub cause: Cause,
    pub contents: Contents,
    pub forgotten: Vec<FullName>,
}

impl Workspace {
    /// The changes of the latest step or undo, unless they have been asked for before.
    pub fn take_latest_changes(&mut self) -> Option<Changes> {
        let (cause, touched) = self.unreported.take()?;
        Some(self.present_values(cause, touched))
    }

    /// The fewest changes from which [`Workspace::replay`] makes this workspace again.
    pub fn journal(&self) -> Vec<Changes> {
        let (mut past, mut journal) = (self.clone(), Vec::new());
        while let Some((step, _)) = past.history.pop_back() {
            journal.push(past.present_values(Cause::Step, step.touched()));
            past.apply(step);
        }
        journal.push(Changes { contents: past.contents_since(0), ..Changes::default() });
        journal.reverse();
        journal
    }

    pub(super) fn present_values(&self, cause: Cause, (names, has_lettering): Touched) -> Changes {
        let symbols =
            self.symbols.newest_first_among(names.iter().map(|(puzzle, name)| (*puzzle, &name[..])));
        Changes {
            cause,
            contents: Contents { symbols, lettering: has_lettering.then(|| self.lettering()) },
            forgotten: names
                .into_iter()
                .filter(|(puzzle, name)| self.symbols.of_puzzle(puzzle, name).is_none())
                .collect(),
        }
    }

    /// Makes changes that some workspace has made before.
    pub fn replay(&mut self, changes: &Changes) -> Result<(), TooManyMoves> {
        // Where two sessions share a journal, the step that one undid may not be the latest. Then the undo is a step.
        if matches!(changes.cause, Cause::Undo)
            && self.history.back().is_some_and(|(step, _)| step.makes(changes))
        {
            self.undo();
        } else {
            self.adopt(&changes.contents)?;
            changes.forgotten.iter().for_each(|name| self.change(name.clone(), None));
            if matches!(changes.cause, Cause::Start) {
                self.open_step = Reversal::default();
            }
            self.end_step();
        }
        self.unreported = None;
        Ok(())
    }

    /// Forgets all the names, the lettering, the history and the choice of a puzzle.
    pub fn clear(&mut self) {
        *self = Workspace { symbols: self.symbols.emptied(), ..Workspace::default() };
    }
}

impl Reversal {
    fn makes(&self, Changes { contents, forgotten, .. }: &Changes) -> bool {
        let value = |name: &FullName| self.names.get(name).map(|own| own.as_ref().map(|own| &own.symbol));
        self.names.len() == contents.symbols.len() + forgotten.len()
            && contents
                .symbols
                .iter()
                .all(|symbol| value(&(symbol.puzzle(), symbol.name.clone())) == Some(Some(symbol)))
            && forgotten.iter().all(|name| value(name) == Some(None))
            && self.lettering.clone().map(Option::unwrap_or_default) == contents.lettering
    }
}
