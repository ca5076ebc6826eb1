//! A session's state as a journal, for a program that keeps it from one run to the next as it changes.

use super::keeping::without_place;
use super::running::Session;
use crate::commands::{check_written_forms, language, with_readable_form};
use crate::error::Error;
use crate::puzzle::Puzzle;
use crate::symbols::{JournalEntry, Symbol};

impl Session {
    /// An entry for the journal, if a statement has changed the names or the lettering since this was last asked.
    /// Ask after each statement.
    ///
    /// A journal is a list of entries, each a line of JSON. It holds the names, the lettering, and all that `undo`
    /// needs. Several sessions may add to one journal.
    ///
    /// ```
    /// let (mut first, mut journal) = (cube::Session::new(), Vec::new());
    /// for statement in ["sexy = [R, U]", "sexy = F"] {
    ///     first.run(statement);
    ///     journal.extend(first.take_journal_entry());
    /// }
    /// let mut second = cube::Session::new();
    /// assert!(second.restore(&journal).is_empty());
    /// second.run("undo");
    /// assert_eq!(second.spellings(), [["sexy", "[R, U]"]]);
    /// ```
    pub fn take_journal_entry(&mut self) -> Option<String> {
        Some(JournalEntry::from(self.state.scope.workspace_mut().take_latest_changes()?).into_text())
    }

    /// The shortest journal that gives this session's state. It can take the place of one that has grown long.
    pub fn journal(&self) -> Vec<String> {
        let journal = self.state.scope.workspace().journal();
        journal.into_iter().map(|changes| JournalEntry::from(changes).into_text()).collect()
    }

    /// An entry that sets `last` and the puzzle as they are now. No other entry does, as each session has its own.
    pub fn last_as_journal_entry(&self) -> Option<String> {
        let entry =
            JournalEntry { last: self.last_value(), puzzle: self.other_puzzle(), ..JournalEntry::default() };
        (entry.last.is_some() || entry.puzzle.is_some()).then(|| entry.into_text())
    }

    pub(super) fn other_puzzle(&self) -> Option<&'static Puzzle> {
        Some(self.state.scope.puzzle()).filter(|puzzle| !puzzle.is_the_cube())
    }

    pub(super) fn last_value(&self) -> Option<Symbol> {
        let last = self.state.scope.last.as_ref()?;
        Some(with_readable_form(last.remembered_as(String::new()), language()))
    }

    /// Gives the session the state of a journal in place of its own. Its search tables stay.
    ///
    /// An entry that cannot be read costs no other. The result has an error for each such entry.
    pub fn restore(&mut self, journal: &[String]) -> Vec<Error> {
        self.state.clear();
        journal.iter().filter_map(|entry| self.replay(entry).err()).collect()
    }

    fn replay(&mut self, entry: &str) -> Result<(), Error> {
        let JournalEntry { mut changes, last, puzzle } = JournalEntry::read(entry).map_err(without_place)?;
        check_written_forms(&mut changes.contents, language()).map_err(without_place)?;
        self.state.scope.workspace_mut().replay(&changes).map_err(|cause| Error::limit(0..0, cause))?;
        if let Some(puzzle) = puzzle.or(last.as_ref().map(Symbol::puzzle)) {
            self.state.scope.choose(puzzle);
        }
        if let Some(last) = last {
            self.state.scope.last = Some(with_readable_form(last, language()).into());
        }
        Ok(())
    }
}
