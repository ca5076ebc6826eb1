//! All that the core takes from the machine: files, time, chance, threads and memory for tables.
//!
//! No other module reaches the system, which is why the same code runs in a browser.

mod files;
mod job;
mod ledger;
#[cfg(not(target_family = "wasm"))]
mod native;
mod overwrite;
mod pages;
mod storage;
mod threads;
mod wait;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use files::Files;
pub use job::Job;
pub use ledger::{Fingerprint, Ledger, Part};
pub use overwrite::FileKind;
use pages::PageSource;
pub use pages::{Pages, prefetch, preload};
pub use storage::Storage;
pub use threads::{Background, Task, Threads};
pub use wait::Wait;

use crate::advice::Advice;

/// What a [`Session`](crate::Session) may use of the machine that it runs on.
///
/// The default is [`Host::native`] where there is an operating system, and [`Host::in_memory`] in WebAssembly.
///
/// ```
/// let mut session = cube::Session::with_host(cube::Host::in_memory());
/// let results = session.run(r#"sexy = [R, U]; save "mine.sym"; forget sexy; load "mine.sym""#);
/// assert!(results.iter().all(Result::is_ok));
/// assert!(!std::path::Path::new("mine.sym").exists());
/// ```
pub struct Host {
    pub(crate) files: Box<dyn Files>,
    /// Where the tables that are slow to build are kept between sessions, if anywhere.
    pub(crate) table_store: Option<TableStore>,
    pub(crate) clock: fn() -> Duration,
    pub(crate) chance: fn() -> [u8; 32],
    pub(crate) threads: Threads,
    pages: PageSource,
    pub(crate) budget_name: &'static str,
    pub(crate) advice: Advice,
    denies_files: bool,
}

/// A storage for tables, and how notes to the user name its files.
#[derive(Clone)]
pub(crate) struct TableStore {
    pub storage: Arc<dyn Storage>,
    /// What stands before a file's name to show where it is, such as the path of a folder.
    pub prefix: String,
    /// Those that may use the storage. A browser lends its own to one thread alone.
    pub threads: Threads,
}

impl Host {
    /// The real machine: its disk, its clock, its source of chance, all of its cores and its huge pages.
    ///
    /// ```
    /// let mut session = cube::Session::with_host(cube::Host::native());
    /// assert!(session.run("scramble")[0].is_ok());
    /// ```
    #[cfg(not(target_family = "wasm"))]
    pub fn native() -> Host {
        Host {
            files: Box::new(native::Disk),
            clock: native::clock,
            chance: native::chance,
            threads: Threads::OnePerCore,
            pages: PageSource::System,
            ..Host::in_memory()
        }
    }

    /// A host that needs no operating system. It has one thread, and its files last as long as it does.
    ///
    /// Its clock stands still, and in WebAssembly its chance is the same on every run, until
    /// [`Host::with_clock`] and [`Host::with_chance`] give it better ones.
    pub fn in_memory() -> Host {
        let files: Arc<dyn Storage> = Arc::new(Mutex::new(BTreeMap::new()));
        Host {
            files: Box::new(files),
            table_store: None,
            clock: || Duration::ZERO,
            chance: || std::array::from_fn(|place| RandomState::new().hash_one(place) as u8),
            threads: Threads::One,
            pages: PageSource::Heap,
            budget_name: "the session's budget",
            advice: Advice::PLAIN,
            denies_files: false,
        }
    }

    /// Has `load`, `save` and the other commands use the files of `storage`. See [`Storage`] for an example.
    #[must_use]
    pub fn with_files(self, storage: Arc<dyn Storage>) -> Host {
        Host { files: Box::new(storage), ..self }
    }

    /// Keeps the tables that are slow to build in `storage`, for later sessions.
    ///
    /// ```
    /// let tables = std::sync::Arc::new(std::sync::Mutex::new(std::collections::BTreeMap::new()));
    /// let session = cube::Session::with_host(cube::Host::in_memory().with_tables(tables));
    /// ```
    #[must_use]
    pub fn with_tables(self, storage: Arc<dyn Storage>) -> Host {
        Host {
            table_store: Some(TableStore { storage, prefix: String::new(), threads: Threads::One }),
            ..self
        }
    }

    /// Shares long work among at most so many threads, which changes no answer. Any of them may read the clock and
    /// call the [`Watcher`](crate::Watcher), but only the session's own uses a [`Storage`].
    ///
    /// ```
    /// let mut session = cube::Session::with_host(cube::Host::in_memory().with_threads(3));
    /// assert!(session.run("distances to cross")[0].as_ref().unwrap().to_string().contains("190080 states"));
    /// ```
    #[must_use]
    pub fn with_threads(self, count: usize) -> Host {
        Host { threads: if count > 1 { Threads::AtMost(count) } else { Threads::One }, ..self }
    }

    /// Gives the time since any fixed moment. It serves to say how long a search will take, and changes no answer.
    ///
    /// ```
    /// let host = cube::Host::in_memory().with_clock(|| std::time::UNIX_EPOCH.elapsed().unwrap_or_default());
    /// ```
    #[must_use]
    pub fn with_clock(self, clock: fn() -> Duration) -> Host {
        Host { clock, ..self }
    }

    /// Gives the random bytes from which `scramble` draws its states, unless the session is seeded.
    ///
    /// ```
    /// let scramble = || {
    ///     let host = cube::Host::in_memory().with_chance(|| [7; 32]);
    ///     cube::Session::with_host(host).run("scramble").remove(0).unwrap().operator()
    /// };
    /// assert_eq!(scramble(), scramble());
    /// ```
    #[must_use]
    pub fn with_chance(self, chance: fn() -> [u8; 32]) -> Host {
        Host { chance, ..self }
    }

    /// Says what the user knows the memory budget as, for notes that advise to raise it.
    ///
    /// ```
    /// let host = cube::Host::default().with_budget_name("`--memory`");
    /// ```
    #[must_use]
    pub fn with_budget_name(self, budget_name: &'static str) -> Host {
        Host { budget_name, ..self }
    }

    /// Has hints and `help` name this front end's keys, flags or buttons. See [`Advice`] for an example.
    #[must_use]
    pub fn with_advice(self, advice: Advice) -> Host {
        Host { advice, ..self }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn keep_tables_in(&mut self, folder: std::path::PathBuf) {
        if !self.denies_files {
            let prefix = folder.join("").display().to_string();
            let storage = Arc::new(native::TableFolder(folder));
            self.table_store = Some(TableStore { storage, prefix, threads: self.threads });
        }
    }

    /// A host for one of several threads that run statements which only read.
    pub(crate) fn for_one_thread(&self) -> Host {
        Host { clock: self.clock, pages: self.pages, ..Host::in_memory() }
    }

    pub(crate) fn deny_files(&mut self) {
        let files: Arc<dyn Storage> = Arc::new(storage::Denied);
        self.files = Box::new(files);
        self.table_store = None;
        self.denies_files = true;
    }
}

impl Default for Host {
    fn default() -> Host {
        #[cfg(not(target_family = "wasm"))]
        return Host::native();
        #[cfg(target_family = "wasm")]
        return Host::in_memory();
    }
}
