//! What a statement reads of its session, so that it can be run elsewhere with nothing more.

use std::collections::BTreeSet;

use super::running::Session;
use super::script::Statement;
use crate::commands::{self, Reads, language};
use crate::symbols::{Changes, Contents, JournalEntry};

/// The values on which the answer of a statement depends.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Inputs {
    /// An entry for [`Session::restore`], with the puzzle, the names, the `last` and the lettering that the statement reads.
    pub journal_entry: String,
    /// The statement goes through all the names, as `list` does, or all that start in some way. So it matters too that there are no others.
    pub has_every_name: bool,
}

impl Session {
    /// What a statement would read if it ran now, apart from any file. There is nothing for one that is not valid,
    /// or that only looks after the names, as `save` and `undo` do.
    ///
    /// ```
    /// let mut sender = cube::Session::new();
    /// sender.run("sexy = [R, U]; secret = F");
    /// let mut script = cube::Script::new("example");
    /// script.enter("secret = sexy2");
    /// let inputs = sender.inputs_of(&script.next().unwrap()).unwrap();
    /// let mut receiver = cube::Session::new();
    /// receiver.restore(&[inputs.journal_entry]);
    /// assert_eq!(receiver.names().collect::<Vec<_>>(), ["sexy"]);
    /// ```
    pub fn inputs_of(&self, statement: &Statement) -> Option<Inputs> {
        let scope = &self.state.scope;
        let Reads { words, starts, has_lettering } = commands::reads(&statement.source, language(), scope)?;
        let named = words.iter().filter_map(|word| Some(scope.name_and_power(word)?.0));
        let selected = starts.iter().flat_map(|start| scope.symbols().starting_with(start));
        let names: BTreeSet<&str> = named.chain(selected).collect();
        let symbols = scope.symbols().newest_first_among(names.iter().map(|&name| (scope.puzzle(), name)));
        let contents = Contents { symbols, lettering: has_lettering.then(|| scope.workspace().lettering()) };
        let entry = JournalEntry {
            changes: Changes { contents, ..Changes::default() },
            last: if names.contains("last") { self.last_value() } else { None },
            puzzle: self.other_puzzle(),
        };
        Some(Inputs { journal_entry: entry.into_text(), has_every_name: !starts.is_empty() })
    }
}
