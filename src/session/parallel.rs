//! Statements that only read, which is what most long scripts are, on all cores. So are quick searches.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::haste::Haste;
use super::outcome::Outcome;
use super::running::Session;
use super::script::Script;
use crate::commands::{self, Last, State, is_a_reading_search, language};
use crate::host::{Host, Job, Task, Threads};
use crate::syntax::Source;

/// The statements in one task, and the same for a list of searches.
const BATCH: usize = 128;
const BATCH_OF_SEARCHES: usize = 4;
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
    /// give neither an error nor a note. A search counts as one if it is quick, and has its tables. `show` makes the text of each outcome, and `out` gets those in order.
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
        let Some(first) = sources.first().filter(|first| may_only_read(first)) else { return Ok(()) };
        let searches = is_a_reading_search(first);
        let size = if searches { BATCH_OF_SEARCHES } else { BATCH };
        if searches
            && (sources.len() <= size
                || self.host.threads == Threads::One
                || !script.reluctance.allows_a_try())
        {
            return Ok(());
        }
        let (state, host) = (&self.state, self.host.for_one_thread());
        let work = |task: &Task| {
            let batch = sources.chunks(size).nth(task.number).unwrap_or_default();
            let answered = answer(batch, searches, state.fork(), &host, show);
            if answered.count < size {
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
        let alone = usize::from(!searches);
        let mut done = run(Threads::One, 0..alone);
        if done.as_ref().is_ok_and(|&count| count == alone * size) {
            done = run(self.host.threads, alone..sources.len().div_ceil(size));
        }
        if searches {
            script.reluctance.note(count > size);
        }
        script.splitter.ready.drain(..count);
        if last.is_some() {
            self.state.scope.last = last;
        }
        done.map(drop)
    }
}

/// Runs statements as [`Session::execute`] would, until one needs the session itself.
fn answer(sources: &[Source], searches: bool, mut state: State, host: &Host, show: Show) -> Answered {
    let (lettering, mut answered) = (state.scope.workspace().lettering(), Answered::default());
    for source in sources.iter().take_while(|source| may_only_read(source)) {
        let haste = (searches && is_a_reading_search(source)).then(|| Haste::from_now(host));
        let parsed = commands::parse(source, language(), &state.scope).ok();
        let Some(parsed) = parsed.filter(|parsed| parsed.only_reads || haste.is_some()) else { break };
        // A statement that reads `last` finds none, and fails, so it too is left to the session.
        let (job, mut notes) = (Job { host, watcher: haste.as_ref().map_or(&(), |haste| haste) }, Vec::new());
        let Ok(answer) = parsed.run_within_a_step(&mut state, job, &mut |_| {}, &mut notes) else { break };
        if !notes.is_empty() || haste.is_some_and(|haste| haste.has_news()) {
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
