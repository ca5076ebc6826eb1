//! Runs statements and gives typed outcomes. It prints nothing.

mod outcome;
#[cfg(feature = "cli")]
pub(crate) mod plain;

use std::path::PathBuf;
use std::str::FromStr;

use crate::commands::{self, Answer, State};
use crate::error::{Error, ErrorKind};
use crate::puzzle::Operator;
use crate::symbols::Symbols;
use crate::syntax::{Source, Splitter};
use crate::watch::{Unwatched, Watcher};
pub use outcome::Outcome;

/// A conversation with the calculator: its names, its last result and its search tables.
///
/// ```
/// let mut session = cube::Session::new();
/// let results = session.run("sexy = [R, U]; moves sexy'; nobody;");
/// assert_eq!(results[1].as_ref().unwrap().to_string(), "U R U' R'  /* 4 HTM, 4 QTM, 4 STM */");
/// assert!(results[2].is_err());
/// ```
#[derive(Default)]
pub struct Session {
    state: State,
}

impl Session {
    /// A session with no names. Its search tables live in memory only.
    pub fn new() -> Session {
        Session::default()
    }

    /// Makes the states that `scramble` draws the same on every run, as `--seed` does.
    pub fn seed(&mut self, seed: u64) {
        self.state.seed(seed);
    }

    /// Keeps the tables that are slow to build in this folder, for later sessions.
    pub fn cache_tables_in(&mut self, folder: impl Into<PathBuf>) {
        self.state.solver.cache_in((!self.state.denies_files).then(|| folder.into()));
    }

    /// From now on, reads and writes no file, not even in the cache. The built-in files still load.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.deny_files();
    /// let results = session.run(r#"load "pll.sym"; save "mine.sym""#);
    /// assert!(results[0].is_ok());
    /// assert_eq!(results[1].as_ref().unwrap_err().kind(), cube::ErrorKind::File);
    /// ```
    pub fn deny_files(&mut self) {
        self.state.denies_files = true;
        self.state.solver.cache_in(None);
    }

    /// Runs each statement of `script`. One that fails changes nothing, and the next still runs.
    pub fn run(&mut self, script: &str) -> Vec<Result<Outcome, Error>> {
        self.run_watched(script, &Unwatched)
    }

    /// Like [`Session::run`], but tells `watcher` how long work goes, and stops that when it says so.
    pub fn run_watched(&mut self, script: &str, watcher: &dyn Watcher) -> Vec<Result<Outcome, Error>> {
        let results =
            Splitter::split(script).iter().map(|source| self.execute(source, watcher, &mut |_| {})).collect();
        self.tend_cache(false, watcher);
        results
    }

    pub(crate) fn limit_tables_to(&mut self, bytes: usize) {
        self.state.solver.budget = bytes;
    }

    /// Reports tables that could not be written. With `waits`, it first lets all writing end.
    pub(crate) fn tend_cache(&mut self, waits: bool, watcher: &dyn Watcher) {
        self.state.solver.tend_cache(waits, watcher);
    }

    pub(crate) fn symbols(&self) -> &Symbols {
        &self.state.symbols
    }

    /// `early` gets each part of a list as soon as it is found.
    pub(crate) fn execute(
        &mut self,
        source: &Source,
        watcher: &dyn Watcher,
        early: &mut dyn FnMut(&Answer),
    ) -> Result<Outcome, Error> {
        let result = commands::parse(source, &self.state)
            .and_then(|parsed| parsed.run(&mut self.state, watcher, early));
        let (mut answer, notes) = result.map_err(|error| source.place(error))?;
        if let Answer::Each(results) = &mut answer {
            results
                .iter_mut()
                .filter_map(|(_, result)| result.as_mut().err())
                .for_each(|error| *error = source.place(error.clone()));
        }
        Ok(Outcome { answer, notes })
    }

    /// The operator that `text` would print or define, with no side effects.
    pub(crate) fn preview(&self, text: &str) -> Option<Operator> {
        let source = Splitter::split(text).pop_back()?;
        let parsed = commands::parse(&source, &self.state).ok()?;
        Some(self.state.evaluate(&parsed.tree, parsed.subject?, 0).ok()?.operator)
    }
}

/// Reads one expression, in any notation that the language has. It touches no file.
impl FromStr for Operator {
    type Err = Error;

    fn from_str(text: &str) -> Result<Operator, Error> {
        let refusal =
            || Error::new(0..0, "expected one expression, such as `R U`").of_kind(ErrorKind::Syntax);
        let (sources, state) = (Splitter::split(text), State::default());
        let source = sources.front().filter(|_| sources.len() == 1).ok_or_else(refusal)?;
        let value = commands::parse(source, &state).and_then(|parsed| {
            let subject = parsed.subject.filter(|_| parsed.is_expression).ok_or_else(refusal)?;
            state.evaluate(&parsed.tree, subject, 0)
        });
        value.map(|value| value.operator).map_err(|error| source.place(error))
    }
}
