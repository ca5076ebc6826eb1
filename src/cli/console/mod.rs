//! Runs statements and prints what comes of them: the part that scripts and the prompt share.

pub mod diagnostic;
mod interrupt;
mod monitor;
pub mod screen;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::commands::Answer;
use crate::error::Remark;
use crate::render::{self, Screen};
use crate::session::{Session, plain};
use crate::syntax::Source;
pub use diagnostic::Severity;
pub use interrupt::{catch_ctrl_c, take_interrupt};
use monitor::Monitor;

/// How many notes of one kind are shown.
const FEW: usize = 3;

/// Whether to go on to the next statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// Ctrl-C was pressed.
    Interrupted,
    Quit,
}

pub struct Console {
    monitor: Monitor,
    json: bool,
    /// Whether stdout is a terminal.
    wraps: bool,
    /// Whether that terminal should be sent colour.
    pub colour: bool,
    pub any_failed: bool,
    pub has_quit: bool,
    /// By kind, how many notes there were, and the first.
    notes: BTreeMap<&'static str, (usize, String)>,
}

impl Console {
    pub fn new(json: bool, timeout: Option<Duration>) -> Console {
        let wraps = io::stdout().is_terminal();
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = wraps && !refused && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
        // A Windows console shows escape codes as text until it is asked not to, and an old one cannot be asked.
        let colour = colour && anstyle_query::windows::enable_ansi_colors() != Some(false);
        Console {
            monitor: Monitor::new(timeout),
            json,
            wraps,
            colour,
            any_failed: false,
            has_quit: false,
            notes: BTreeMap::new(),
        }
    }

    /// Runs one statement of `file`, or of the prompt. Fails only if stdout cannot be written.
    pub fn run(&mut self, session: &mut Session, source: &Source, file: Option<&str>) -> io::Result<Flow> {
        self.monitor.start_statement();
        let result = session.execute(source, &self.monitor, &mut |part| self.print_early(part, source, file));
        self.monitor.clear_progress();
        session.tend_cache(false, &self.monitor);
        let flow = if take_interrupt() { Flow::Interrupted } else { Flow::Continue };
        self.any_failed |= result.as_ref().map_or(true, |outcome| outcome.answer.failures().next().is_some());
        self.has_quit = result.as_ref().is_ok_and(|outcome| matches!(outcome.answer, Answer::Quit));
        // Errors and notes are shown even where the results cannot be.
        let written = match &result {
            Ok(outcome) if self.json => {
                render::json(&outcome.answer, file.unwrap_or("<prompt>"), self.monitor.out_mut())
            }
            Err(error) if self.json => {
                render::json_error(error, file.unwrap_or("<prompt>"), self.monitor.out_mut())
            }
            Ok(outcome) if matches!(outcome.answer, Answer::Answers(_) | Answer::Each(_)) => Ok(()),
            Ok(outcome) => render::plain(&outcome.answer, self.screen(), self.monitor.out_mut()),
            Err(error) => {
                self.remark(Severity::Error, error.remark(), source, file);
                Ok(())
            }
        };
        result
            .iter()
            .flat_map(|outcome| &outcome.notes)
            .chain(&source.note)
            .for_each(|note| self.note(note, source, file));
        written.map(|()| if self.has_quit { Flow::Quit } else { flow })
    }

    /// Answers the first of `sources` in one go, as far as they are plain, and says how many those are.
    pub fn answer_plain(&mut self, sources: &[Source]) -> io::Result<usize> {
        if self.json || self.wraps { Ok(0) } else { plain::answer(sources, self.monitor.out_mut()) }
    }

    /// Sends the last results, and waits for tables that are still being written.
    pub fn finish(&mut self, session: &mut Session) -> io::Result<()> {
        let flushed = self.flush();
        self.sum_up_notes();
        session.tend_cache(true, &self.monitor);
        flushed
    }

    pub fn sum_up_notes(&mut self) {
        for (count, first) in std::mem::take(&mut self.notes).into_values().filter(|(count, _)| *count > FEW)
        {
            announce(Severity::Note, &format!("and {} more like this one: {first}", count - FEW));
        }
    }

    pub fn flush(&self) -> io::Result<()> {
        self.monitor.out().flush()
    }

    fn screen(&self) -> Screen {
        Screen {
            wrap: self.wraps.then_some(screen::wrapped_to_window),
            paint: self.colour.then_some(screen::sticker),
        }
    }

    /// In JSON a statement has only one object, so that waits for its end.
    fn print_early(&self, part: &Answer, source: &Source, file: Option<&str>) {
        if !self.json {
            self.monitor.without_progress(|| {
                // A failure to write comes again at the end of the statement.
                let _ = render::plain(part, self.screen(), &mut *self.monitor.out());
                part.failures().for_each(|error| self.remark(Severity::Error, error.remark(), source, file));
                if self.wraps || self.monitor.shows_progress() {
                    let _ = self.flush();
                }
            });
        }
    }

    fn note(&mut self, note: &Remark, source: &Source, file: Option<&str>) {
        let count = note.kind.map_or(0, |kind| {
            let (count, _) = self.notes.entry(kind).or_insert_with(|| (0, note.message.clone()));
            *count += 1;
            *count
        });
        if count <= FEW {
            self.remark(Severity::Note, note, source, file);
        }
    }

    fn remark(&self, severity: Severity, remark: &Remark, source: &Source, file: Option<&str>) {
        // Results first, so that both streams read in order where they go to one place. A failure comes again.
        let _ = self.flush();
        let colour = self.colour && file.is_none() && io::stderr().is_terminal();
        write_stderr(&diagnostic::diagnostic(severity, remark, source, file, colour));
    }
}

/// Says something that has no place in a statement.
pub fn announce(severity: Severity, message: &str) {
    write_stderr(&diagnostic::headline(severity, message, false));
}

fn write_stderr(text: &str) {
    // There is nowhere left to report that this failed.
    let _ = io::stderr().write_all(text.as_bytes());
}
