//! A session, and how it runs a statement.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Mutex, PoisonError};

use super::outcome::Outcome;
use super::script::{Script, Statement};
use crate::answer::Answer;
use crate::commands::{self, State, language};
use crate::error::{Error, Remark};
use crate::host::{Host, Job};
use crate::watch::{Halt, Progress, Watcher};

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
    pub(super) state: State,
    pub(super) host: Host,
}

// A statement changes the names only once it has succeeded, so a panic within one leaves them whole.
impl UnwindSafe for Session {}
impl RefUnwindSafe for Session {}

impl Session {
    /// A session with no names, on the default [`Host`]. Its search tables live in memory only.
    pub fn new() -> Session {
        Session::default()
    }

    /// A session with no names, which uses only what `host` gives it. See [`Host`] for an example.
    pub fn with_host(host: Host) -> Session {
        Session { state: State::default(), host }
    }

    /// Makes the states that `scramble` draws the same on every run, as `--seed` does.
    pub fn seed(&mut self, seed: u64) {
        self.state.seed(seed);
    }

    /// Makes the next `scramble` draw on new chance from the [`Host`], which can so repeat one scramble alone.
    ///
    /// ```
    /// let mut session = cube::Session::with_host(cube::Host::in_memory().with_chance(|| [7; 32]));
    /// let first = session.run("scramble").remove(0)?;
    /// session.renew_chance();
    /// assert_eq!(session.run("scramble").remove(0)?.operator(), first.operator());
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn renew_chance(&mut self) {
        self.state.renew_chance();
    }

    /// Keeps the tables that are slow to build in this folder, for later sessions.
    #[cfg(not(target_family = "wasm"))]
    pub fn cache_tables_in(&mut self, folder: impl Into<std::path::PathBuf>) {
        self.host.keep_tables_in(folder.into());
    }

    /// Sets the bytes that all search tables together may take, as `--memory` does. The default is 512 MB.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.limit_tables_to(10_000_000);
    /// assert_eq!(session.run("distances R, U").remove(0).unwrap_err().kind(), cube::ErrorKind::Limit);
    /// ```
    pub fn limit_tables_to(&mut self, bytes: usize) {
        self.state.tables.set_budget(bytes);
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
        self.host.deny_files();
    }

    /// Runs each statement of `script`. One that fails changes nothing, and the next still runs.
    pub fn run(&mut self, script: &str) -> Vec<Result<Outcome, Error>> {
        self.run_watched(script, &())
    }

    /// Like [`Session::run`], but tells `watcher` how long work goes, and stops that when it says so.
    pub fn run_watched(&mut self, script: &str, watcher: &dyn Watcher) -> Vec<Result<Outcome, Error>> {
        Script::whole(script).map(|statement| self.execute(&statement, watcher, |_| {})).collect()
    }

    /// Runs one statement of a [`Script`].
    ///
    /// A list, such as that of `top` or `each`, is handed to `early` part by part, as soon as each is found.
    /// The outcome then has all of the parts again.
    ///
    /// ```
    /// let mut script = cube::Script::new("example");
    /// script.push(b"shortest R U to solved top 2;");
    /// let mut parts = Vec::new();
    /// let whole = cube::Session::new().execute(&script.next().unwrap(), &(), |part| parts.push(part.to_string()))?;
    /// assert_eq!(parts[0], "U' R'  /* 2 HTM, 2 QTM, 2 STM */");
    /// assert_eq!(whole.to_string(), parts.join("\n"));
    /// # Ok::<(), cube::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The statement failed, and has changed no name.
    pub fn execute(
        &mut self,
        statement: &Statement,
        watcher: &dyn Watcher,
        mut early: impl FnMut(Outcome),
    ) -> Result<Outcome, Error> {
        let watcher = NoteKeeper { watcher, notes: Mutex::default() };
        let job = Job { host: &self.host, watcher: &watcher };
        let outcome = |mut answer: Answer, notes, lettering| {
            statement.place_failures(&mut answer);
            Outcome { answer, notes, threads: job.threads(), lettering }
        };
        let (mut notes, lettering) = (Vec::new(), self.state.scope.workspace().lettering());
        let result = commands::parse(&statement.source, language(), &self.state.scope).and_then(|parsed| {
            parsed.run(
                &mut self.state,
                job,
                &mut |part| early(outcome(part, Vec::new(), lettering.clone())),
                &mut notes,
            )
        });
        self.state.tables.tend_cache(false, job);

        notes.extend_from_slice(&statement.source.notes);
        notes.append(&mut watcher.notes.lock().unwrap_or_else(PoisonError::into_inner));
        for note in &mut notes {
            statement.place(note);
        }
        match result {
            Ok(answer) => Ok(outcome(answer, notes, self.state.scope.workspace().lettering())),
            Err(mut error) => {
                statement.place(&mut error.0.remark);
                error.0.remark.reword(&self.host.advice);
                error.0.notes = notes;
                Err(error)
            }
        }
    }

    /// Waits for tables that are still being written to the cache, and tells `watcher` of any that could not be.
    /// Dropping the session waits too, but in silence.
    ///
    /// ```
    /// cube::Session::new().finish_writing(&());
    /// ```
    pub fn finish_writing(&mut self, watcher: &dyn Watcher) {
        self.state.tables.tend_cache(true, Job { host: &self.host, watcher });
    }
}

/// Passes everything on to the caller's watcher, and keeps the notes, since they are the statement's too.
struct NoteKeeper<'a> {
    watcher: &'a dyn Watcher,
    notes: Mutex<Vec<Remark>>,
}

impl Watcher for NoteKeeper<'_> {
    fn check(&self) -> Result<(), Halt> {
        self.watcher.check()
    }

    fn report(&self, progress: Progress) {
        if let Progress::Note(text) = &progress {
            let mut note = Remark::new(0..0, text);
            note.was_reported = true;
            self.notes.lock().unwrap_or_else(PoisonError::into_inner).push(note);
        }
        self.watcher.report(progress);
    }
}
