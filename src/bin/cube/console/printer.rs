//! Sends results to stdout, and errors and notes to stderr.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use cube::{Mark, Outcome, Remark, Script, Session, Statement};

use super::diagnostic::{Severity, announce, point_out};
use super::interrupt::take_interrupt;
use super::monitor::Monitor;
use super::style::marked;

/// How many notes on one topic are shown.
const FEW: usize = 3;

/// Whether to go on to the next statement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// Ctrl-C was pressed.
    Interrupted,
    Quit,
}

/// Where a statement comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Prompt,
    Script,
}

pub struct Console {
    monitor: Monitor,
    json: bool,
    /// Whether stdout is a terminal.
    is_terminal: bool,
    /// Whether that terminal should be sent colour.
    pub colour: bool,
    pub any_failed: bool,
    pub has_quit: bool,
    /// For each topic, how many notes there were, and the first of them.
    notes: BTreeMap<&'static str, (usize, String)>,
}

impl Console {
    pub fn new(json: bool, timeout: Option<Duration>) -> Console {
        let is_terminal = io::stdout().is_terminal();
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour =
            is_terminal && !refused && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
        // A Windows console shows escape codes as text until it is asked not to, and an old one cannot be asked.
        let colour = colour && anstyle_query::windows::enable_ansi_colors() != Some(false);
        Console {
            monitor: Monitor::new(timeout),
            json,
            is_terminal,
            colour,
            any_failed: false,
            has_quit: false,
            notes: BTreeMap::new(),
        }
    }

    /// Runs one statement. This fails only if stdout cannot be written.
    pub fn run(&mut self, session: &mut Session, statement: &Statement, origin: Origin) -> io::Result<Flow> {
        self.monitor.start_statement();
        let mut is_printed = false;
        let result = session.execute(statement, &self.monitor, |part| {
            // In JSON a statement has only one object, so that waits for its end.
            if !self.json {
                self.print_early(&part, origin);
                is_printed = true;
            }
        });
        self.monitor.clear_progress();
        let flow = if take_interrupt() { Flow::Interrupted } else { Flow::Continue };
        self.any_failed |= !result.as_ref().is_ok_and(|outcome| outcome.failures().next().is_none());
        self.has_quit = result.is_ok() && statement.quits();

        let written = match &result {
            Ok(outcome) if self.json => outcome.write_json(&mut *self.monitor.out()),
            Err(error) if self.json => writeln!(self.monitor.out(), "{}", error.json()),
            Ok(_) if is_printed => Ok(()),
            Ok(outcome) => self.print(outcome),
            Err(error) => {
                self.remark(Severity::Error, error.remark(), origin);
                Ok(())
            }
        };
        // Notes are shown even where the results cannot be.
        let notes: Vec<&Remark> = match &result {
            Ok(outcome) => outcome.placed_notes().collect(),
            Err(error) => error.placed_notes().collect(),
        };
        for note in notes {
            self.note(note, origin);
        }
        written.map(|()| if self.has_quit { Flow::Quit } else { flow })
    }

    /// Runs on all cores the statements at the front of `script` that only read.
    pub fn run_in_parallel(&self, session: &mut Session, script: &mut Script) -> io::Result<()> {
        let (json, width, colour) = (self.json, self.width(), self.colour);
        let show = |outcome: &Outcome, out: &mut Vec<u8>| {
            if json { outcome.write_json(out) } else { write_text(outcome, width, colour, out) }
        };
        session.execute_in_parallel(script, &show, &mut *self.monitor.out())
    }

    /// Sends the last results, and waits for tables that are still being written.
    pub fn finish(&mut self, session: &mut Session) -> io::Result<()> {
        let flushed = self.flush();
        self.sum_up_notes();
        session.finish_writing(&self.monitor);
        flushed
    }

    /// Says how many notes were not shown.
    pub fn sum_up_notes(&mut self) {
        for (count, first) in std::mem::take(&mut self.notes).into_values() {
            if count > FEW {
                announce(Severity::Note, &format!("and {} more like this one: {first}", count - FEW));
            }
        }
    }

    pub fn flush(&self) -> io::Result<()> {
        self.monitor.out().flush()
    }

    fn print(&self, outcome: &Outcome) -> io::Result<()> {
        write_text(outcome, self.width(), self.colour, &mut *self.monitor.out())
    }

    fn width(&self) -> Option<usize> {
        self.is_terminal.then(window_width)
    }

    fn print_early(&self, part: &Outcome, origin: Origin) {
        self.monitor.without_progress(|| {
            // A failure to write comes again when the output is next flushed.
            let _ = self.print(part);
            for error in part.failures() {
                self.remark(Severity::Error, error.remark(), origin);
            }
            if self.is_terminal || self.monitor.shows_progress() {
                let _ = self.flush();
            }
        });
    }

    fn note(&mut self, note: &Remark, origin: Origin) {
        if let Some(topic) = note.topic() {
            let (count, _) = self.notes.entry(topic).or_insert_with(|| (0, note.to_string()));
            *count += 1;
            if *count > FEW {
                return;
            }
        }
        self.remark(Severity::Note, note, origin);
    }

    fn remark(&self, severity: Severity, remark: &Remark, origin: Origin) {
        // Results go first, so that both streams read in order where they go to one place. A failure comes again.
        let _ = self.flush();
        let colour = self.colour && origin == Origin::Prompt && io::stderr().is_terminal();
        point_out(severity, remark, origin == Origin::Script, colour);
    }
}

fn write_text(outcome: &Outcome, width: Option<usize>, colour: bool, out: &mut impl Write) -> io::Result<()> {
    outcome.write_text(width, |mark, text| {
        if colour && mark != Mark::Plain {
            out.write_all(marked(text, mark).as_bytes())
        } else {
            out.write_all(text.as_bytes())
        }
    })
}

/// This is asked anew for each result, as the window may have been resized.
fn window_width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0))
}
