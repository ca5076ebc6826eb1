//! Runs statements without the GIL, while Python's own thread listens for Ctrl-C.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use cube::{Halt, Host, Instruction, Script, Session, Watcher};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::choice::Choice;
use crate::errors::raised;

/// How long Ctrl-C may go unnoticed.
const PATIENCE: Duration = Duration::from_millis(20);

#[pyclass(frozen, module = "cube_repl._native")]
pub struct Engine(Mutex<Session>);

/// A statement's line of JSON, and its notes.
type Reply = (String, Vec<String>);

#[derive(Default)]
struct Interruption(AtomicBool);

impl Watcher for Interruption {
    fn check(&self) -> Result<(), Halt> {
        if self.0.load(Relaxed) { Err(Halt::Interrupted) } else { Ok(()) }
    }
}

#[pyfunction]
pub fn statement_to_solve(stickers: String, pattern: Option<String>, max: Option<usize>) -> PyResult<String> {
    Instruction::Solve { stickers, pattern, max }.text().map_err(|error| raised(&error))
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        seed: Option<u64>,
        memory: Option<usize>,
        cache: Option<PathBuf>,
        puzzle: Choice,
    ) -> PyResult<Engine> {
        let mut session = Session::with_host(Host::native().with_budget_name("`memory`"));
        if let Some(seed) = seed {
            session.seed(seed);
        }
        if let Some(bytes) = memory {
            session.limit_tables_to(bytes);
        }
        if let Some(folder) = cache {
            session.cache_tables_in(folder);
        }
        puzzle.apply(&mut session)?;
        Ok(Engine(Mutex::new(session)))
    }

    /// Only Python's main thread may handle signals, so it waits while another does the work.
    fn run(&self, py: Python, text: &str) -> PyResult<Vec<Reply>> {
        let interruption = &Interruption::default();
        let wait_for = |ended: mpsc::Receiver<()>| {
            while ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| interruption.0.store(true, Relaxed))?;
            }
            PyResult::Ok(())
        };
        py.detach(|| {
            thread::scope(|scope| {
                let (is_running, ended) = mpsc::channel();
                let worker = thread::Builder::new().spawn_scoped(scope, move || {
                    let _until_the_end = is_running;
                    self.replies(text, interruption)
                })?;
                let waited = wait_for(ended);
                let replies =
                    worker.join().map_err(|_| PyRuntimeError::new_err("cube has a bug: it panicked"));
                waited.and(replies)
            })
        })
    }

    /// The same as `run`, for statements that are over too soon to be worth a thread or an interruption.
    fn run_briefly(&self, py: Python, text: &str) -> Vec<Reply> {
        py.detach(|| self.replies(text, &Interruption::default()))
    }
}

impl Engine {
    /// Runs the statements up to the first that fails or quits.
    fn replies(&self, text: &str, interruption: &Interruption) -> Vec<Reply> {
        // A statement changes the names only once it has succeeded, so a panic leaves them whole.
        let mut session = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut script = Script::new("<string>");
        script.push(text.as_bytes());
        script.finish();
        let mut replies = Vec::new();
        for statement in script.take_while(|_| interruption.check().is_ok()) {
            let result = session.execute(&statement, interruption, |_| {});
            replies.push(match &result {
                Ok(outcome) => (outcome.json(), outcome.notes().map(String::from).collect()),
                Err(error) => (error.json(), error.placed_notes().map(ToString::to_string).collect()),
            });
            if result.is_err() || statement.quits() {
                break;
            }
        }
        replies
    }
}
