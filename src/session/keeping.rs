//! The names, for a program that keeps them between sessions in a store of its own.

use super::outcome::Outcome;
use super::running::Session;
use crate::answer::Answer;
use crate::commands::{check_written_forms, language};
use crate::error::{Error, FileError};
use crate::puzzle::Kind;
use crate::symbols::{self, StoreError};

impl Session {
    /// All the names, in alphabetical order.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.run(r#"load "test.sym"; sam = joe bob"#);
    /// assert_eq!(session.names().collect::<Vec<_>>(), ["bob", "joe", "sam"]);
    /// assert_eq!(session.unsaved_names().collect::<Vec<_>>(), ["sam"]);
    /// ```
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.state.scope.symbols().from("")
    }

    /// Each name, newest first, with text that gives its value when it is typed back.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.run("sexy = [R, U]; flip = (uf)+");
    /// assert_eq!(session.spellings(), [["flip", "(uf)+"], ["sexy", "[R, U]"]]);
    /// ```
    pub fn spellings(&self) -> Vec<[String; 2]> {
        let symbols = self.state.scope.symbols().newest_first();
        symbols.iter().map(|symbol| [symbol.name.clone(), symbol.spelling()]).collect()
    }

    /// The same for the names of the puzzles that are not chosen. Each comes after the name of its puzzle.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.run("sexy = [R, U]; puzzle skewb; joe = R");
    /// assert_eq!(session.spellings_elsewhere(), [["3x3x3", "sexy", "[R, U]"]]);
    /// ```
    pub fn spellings_elsewhere(&self) -> Vec<[String; 3]> {
        let scope = &self.state.scope;
        let all = scope.workspace().contents_since(0).symbols;
        let others = all.iter().filter(|symbol| symbol.puzzle() != scope.puzzle());
        others.map(|symbol| [symbol.puzzle().name.clone(), symbol.name.clone(), symbol.spelling()]).collect()
    }

    /// The same text for `last`, if that has a value.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// assert_eq!(session.spelling_of_last(), None);
    /// session.run("[R, U]");
    /// assert_eq!(session.spelling_of_last().unwrap(), "[R, U]");
    /// ```
    pub fn spelling_of_last(&self) -> Option<String> {
        Some(self.last_value()?.spelling())
    }

    /// The statement that sets the lettering as it is now.
    ///
    /// ```
    /// assert!(cube::Session::new().spelling_of_lettering().starts_with(r#"letters UF, URF "ABC"#));
    /// ```
    pub fn spelling_of_lettering(&self) -> String {
        let lettering = self.state.scope.workspace().lettering();
        let [edge, corner] = lettering.buffer_names();
        let [edges, corners] = [Kind::Edge, Kind::Corner].map(|kind| lettering.scheme(kind));
        format!("letters {edge}, {corner} \"{edges} {corners}\"")
    }

    /// What `list` gives.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.run("flip = (uf)+");
    /// assert_eq!(session.list().to_string(), "flip = (uf)+  [2]");
    /// ```
    pub fn list(&self) -> Outcome {
        let answer = Answer::Names { operators: self.state.scope.symbols().newest_first() };
        let lettering = self.state.scope.workspace().lettering();
        Outcome { answer, notes: Vec::new(), threads: self.host.threads, lettering }
    }

    /// Those of the [`Session::names`] that have been defined or changed since they were last saved or loaded.
    pub fn unsaved_names(&self) -> impl Iterator<Item = &str> {
        self.state.scope.symbols().unsaved()
    }

    /// A number that starts at 0, and grows whenever a name is defined or forgotten.
    pub fn revision(&self) -> u64 {
        self.state.scope.symbols().version()
    }

    /// A symbol file with the lettering, and the names that have been defined since this [`Session::revision`].
    ///
    /// ```
    /// let (mut first, mut second) = (cube::Session::new(), cube::Session::new());
    /// first.run("old = R");
    /// let revision = first.revision();
    /// first.run("new = U");
    /// second.import_names(&first.export_names(revision)?)?;
    /// assert_eq!(second.names().collect::<Vec<_>>(), ["new"]);
    /// # Ok::<(), cube::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file would be larger than its limit.
    pub fn export_names(&self, since: u64) -> Result<Vec<u8>, Error> {
        symbols::write(&self.state.scope.workspace().contents_since(since)).map_err(without_place)
    }

    /// Defines the names of a symbol file, as `load` would. See [`Session::export_names`] for an example.
    ///
    /// # Errors
    ///
    /// The bytes are not a symbol file. Then no name is defined.
    pub fn import_names(&mut self, symbol_file: &[u8]) -> Result<(), Error> {
        let mut contents = symbols::read(symbol_file).map_err(without_place)?;
        check_written_forms(&mut contents, language()).map_err(without_place)?;
        let workspace = self.state.scope.workspace_mut();
        workspace.adopt(&contents).map_err(|cause| Error::limit(0..0, cause))?;
        workspace.end_step();
        Ok(())
    }
}

pub(super) fn without_place(error: impl Into<StoreError>) -> Error {
    let FileError { kind, message } = error.into().into();
    Error::new(kind, 0..0, message)
}
