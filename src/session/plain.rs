//! Lists of plain algorithms, which is what most long scripts are.
//!
//! Such a statement needs nothing from the session and changes only `last`. So where another follows it, its
//! answer is all that comes of it: it needs no tree, and any core can work it out.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use super::running::Session;
use super::script::Script;
use crate::host::Task;
use crate::puzzle::{Form, Move};
use crate::syntax::{Source, read_run};

/// A longer statement gains nothing here, and might be read twice.
const LONGEST: usize = 1000;
/// The statements in one task.
const BATCH: usize = 128;

impl Session {
    /// Takes from the front of `script` the statements that are only plain moves, and writes their text many
    /// times as fast as [`Session::execute`] would. It leaves the last of them, as that one sets `last`.
    ///
    /// ```
    /// let mut script = cube::Script::new("list");
    /// script.push(b"R R'; U2 U2; F; show F;");
    /// let mut text = Vec::new();
    /// cube::Session::new().answer_plain_moves(&mut script, &mut text)?;
    /// assert_eq!(text, b"Identity\nIdentity\n");
    /// assert_eq!(script.next().unwrap().text(), "F");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `out` failed.
    pub fn answer_plain_moves(&self, script: &mut Script, out: &mut impl Write) -> io::Result<()> {
        let (sources, _) = script.splitter.ready.as_slices();
        // A batch also sees the first statement of the next, which shows that its own last one is not the last of all.
        let batch =
            |number: usize| lines(&sources[number * BATCH..sources.len().min((number + 1) * BATCH + 1)]);
        let (text, mut answered) = batch(0);
        out.write_all(text.as_bytes())?;
        // Only a long list is worth a thread.
        if answered == BATCH {
            let work = |task: &Task| {
                let (text, count) = batch(task.number);
                if count < BATCH {
                    task.cancel_later_ones();
                }
                (text, count)
            };
            let ended =
                self.host.threads.in_order(1..sources.len().div_ceil(BATCH), work, |(text, count)| {
                    answered += count;
                    out.write_all(text.as_bytes()).map_or_else(Break, Continue)
                });
            if let Break(error) = ended {
                return Err(error);
            }
        }
        script.splitter.ready.drain(..answered);
        Ok(())
    }
}

/// The answers to the plain statements that `sources` start with, but for the last of them, and their number.
fn lines(sources: &[Source]) -> (String, usize) {
    let (mut lines, mut count) = (String::new(), 0);
    let (mut moves, mut before) = (Vec::<Move>::new(), Vec::new());
    for Source { text, fault, notes, .. } in sources {
        moves.clear();
        let is_ordinary = fault.is_none() && notes.is_empty() && (1..=LONGEST).contains(&text.len());
        if !is_ordinary || read_run(text, &mut moves) < text.len() {
            break;
        }
        if !before.is_empty() {
            Move::product(&before).write_with_order(Form::Short, &mut lines);
            lines.push('\n');
            count += 1;
        }
        std::mem::swap(&mut moves, &mut before);
    }
    (lines, count)
}
