//! Lists of plain algorithms, which is what most long scripts are.
//!
//! Such a statement needs nothing from the session and changes only `last`. So where another follows it, its
//! answer is all that comes of it: it needs no tree, and any core can work it out.

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};

use crate::parallel;
use crate::puzzle::{Form, Move};
use crate::syntax::{Source, read_run};

/// A longer statement gains nothing here, and might be read twice.
const LONGEST: usize = 1000;
/// The statements in one task.
const BATCH: usize = 128;

/// Answers the plain statements that `sources` start with, but for the last of them, and says how many.
pub fn answer(sources: &[Source], out: &mut impl Write) -> io::Result<usize> {
    let batch = |number: usize| lines(&sources[number * BATCH..sources.len().min((number + 1) * BATCH + 1)]);
    let (text, mut answered) = batch(0);
    out.write_all(text.as_bytes())?;
    // Only a long list is worth a thread.
    if answered < BATCH {
        return Ok(answered);
    }
    let work = |task: usize, _: &dyn Fn() -> bool| match batch(task + 1) {
        whole @ (_, BATCH) => Continue(whole),
        part => Break(part),
    };
    let failure = parallel::in_order(sources.len().div_ceil(BATCH) - 1, work, |(text, count)| {
        answered += count;
        out.write_all(text.as_bytes()).map_or_else(Break, Continue)
    });
    failure.break_value().map_or(Ok(answered), Err)
}

fn lines(sources: &[Source]) -> (String, usize) {
    let (mut lines, mut count) = (String::new(), 0);
    let (mut moves, mut before) = (Vec::new(), Vec::new());
    for Source { text, fault, note, .. } in sources {
        moves.clear();
        let is_ordinary = fault.is_none() && note.is_none() && (1..=LONGEST).contains(&text.len());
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
