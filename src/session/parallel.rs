//! Statements that only read, which is what most long scripts are, on all cores.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::outcome::Outcome;
use super::running::Session;
use super::script::Script;
use crate::commands::{self, Last, Parsed, Scope, State, language};
use crate::host::{Job, Task, Threads};
use crate::syntax::Source;

/// The statements in one task.
const BATCH: usize = 128;
/// A longer statement gains nothing here, and might be run twice.
const LONGEST: usize = 1000;
/// A task ends early once its text has this many bytes, so that the text that waits stays small.
const MOST_TEXT: usize = 1 << 20;

/// Writes an outcome as its caller would print it.
type Show<'a> = &'a (dyn Fn(&Outcome, &mut Vec<u8>) -> io::Result<()> + Sync);

/// What came of some statements in a row.
#[derive(Default)]
struct Answered {
    count: usize,
    text: Vec<u8>,
    last: Option<Last>,
}

impl Session {
    /// Runs the statements at the front of `script` on all cores, for as long as they only read the session and
    /// give neither an error nor a note. `show` makes the text of each outcome, and `out` gets those in order.
    /// The next statement of the script is then one for [`Session::execute`].
    ///
    /// ```
    /// let (mut session, mut script) = (cube::Session::new(), cube::Script::new("list"));
    /// script.push(b"R R'; [R, U]6 == Identity; sexy = [R, U]; sexy;");
    /// let mut text = Vec::new();
    /// session.execute_in_parallel(&mut script, &|outcome, line| outcome.write_json(line), &mut text)?;
    /// assert!(text.ends_with(b"{\"type\":\"boolean\",\"value\":true}\n"));
    /// assert_eq!(script.next().unwrap().text(), "sexy = [R, U]");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `out` failed.
    pub fn execute_in_parallel(
        &mut self,
        script: &mut Script,
        show: Show,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (sources, _) = script.splitter.ready.as_slices();
        // A search needs the session's tables, so each of a list of them would be parsed twice.
        if !sources
            .first()
            .is_some_and(|first| may_only_read(first) && !commands::is_a_search(first, language()))
        {
            return Ok(());
        }
        let (scope, job) = (&self.state.scope, Job { host: &self.host, watcher: &() });
        let work = |task: &Task| {
            let batch = sources.chunks(BATCH).nth(task.number).unwrap_or_default();
            let answered = answer(batch, scope, job, show);
            if answered.count < BATCH {
                task.cancel_later_ones();
            }
            answered
        };
        let (mut count, mut last) = (0, None);
        let mut run = |threads: Threads, batches| {
            let take = |answered: Answered| {
                count += answered.count;
                last = answered.last.or(last.take());
                out.write_all(&answered.text).map_or_else(Break, Continue)
            };
            threads.in_order(batches, work, take).break_value().map_or(Ok(count), Err)
        };
        // Only a long list is worth a thread.
        let mut done = run(Threads::One, 0..1);
        if done.as_ref().is_ok_and(|&count| count == BATCH) {
            done = run(self.host.threads, 1..sources.len().div_ceil(BATCH));
        }
        script.splitter.ready.drain(..count);
        if last.is_some() {
            self.state.scope.last = last;
        }
        done.map(drop)
    }
}

/// Runs statements as [`Session::execute`] would, until one needs the session itself.
fn answer(sources: &[Source], scope: &Scope, job: Job, show: Show) -> Answered {
    let (mut state, mut answered) = (State::reading(scope), Answered::default());
    let lettering = scope.workspace().lettering();
    for source in sources.iter().take_while(|source| may_only_read(source)) {
        let Ok(parsed @ Parsed { only_reads: true, .. }) = commands::parse(source, language(), &state.scope)
        else {
            break;
        };
        // A statement that reads `last` finds none, and fails, so it too is left to the session.
        let mut notes = Vec::new();
        let Ok(answer) = parsed.run_within_a_step(&mut state, job, &mut |_| {}, &mut notes) else { break };
        if !notes.is_empty() {
            break;
        }
        show(
            &Outcome { answer, notes, threads: Threads::One, lettering: lettering.clone() },
            &mut answered.text,
        )
        .expect("writing to memory cannot fail");
        answered.count += 1;
        if state.scope.last.is_some() {
            answered.last = state.scope.last.take();
        }
        if answered.text.len() > MOST_TEXT {
            break;
        }
        if answered.count == 1 {
            // The other answers are likely to be about as long.
            answered.text.reserve(MOST_TEXT.min(2 * sources.len() * answered.text.len()));
        }
    }
    answered
}

/// Whether a statement is worth parsing here. One that starts with `NAME =` would only be parsed twice.
fn may_only_read(source: &Source) -> bool {
    let after_word = source.text.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '_');
    let is_definition = matches!(after_word.trim_ascii_start().as_bytes(), [b'=', next, ..] if *next != b'=');
    source.notes.is_empty() && source.text.len() <= LONGEST && !is_definition
}
