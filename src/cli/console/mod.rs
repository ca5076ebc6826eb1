//! Runs statements and prints what comes of them: the part that scripts and the prompt share.

pub mod diagnostic;
mod interrupt;
mod monitor;
pub mod screen;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::commands::Answer;
use crate::error::{Error, Remark};
use crate::render::{self, Screen};
use crate::session::Session;
use crate::syntax::Source;
pub use diagnostic::Severity;
pub use interrupt::{catch_ctrl_c, take_interrupt};
use monitor::Monitor;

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
}

impl Console {
    pub fn new(json: bool, timeout: Option<Duration>) -> Console {
        let wraps = io::stdout().is_terminal();
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = wraps && !refused && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
        // A Windows console shows escape codes as text until it is asked not to, and an old one cannot be asked.
        let colour = colour && anstyle_query::windows::enable_ansi_colors() != Some(false);
        Console { monitor: Monitor::new(timeout), json, wraps, colour, any_failed: false, has_quit: false }
    }

    /// Runs one statement of `file`, or of the prompt. Fails only if stdout cannot be written.
    pub fn run(&mut self, session: &mut Session, source: &Source, file: Option<&str>) -> io::Result<Flow> {
        self.monitor.start_statement();
        let result = session.execute(source, &self.monitor, &mut |part| {
            if !self.json {
                // A failure to write comes again at the end of the statement.
                let _ = self.monitor.write_early(self.wraps, |out| self.print(part, out));
            }
        });
        self.monitor.clear_progress();
        session.tend_cache(false, &self.monitor);
        let flow = if take_interrupt() { Flow::Interrupted } else { Flow::Continue };
        // Errors and notes are shown even where the results cannot be.
        let written = match result {
            Ok(outcome) => {
                self.has_quit = matches!(outcome.answer, Answer::Quit);
                let was_printed = !self.json && matches!(outcome.answer, Answer::Answers(_));
                let written =
                    if was_printed { Ok(()) } else { self.print(&outcome.answer, &mut *self.monitor.out()) };
                outcome.notes.iter().for_each(|note| self.remark(Severity::Note, note, source, file));
                written
            }
            Err(error) => self.fail(&error, source, file),
        };
        if source.may_be_a_list {
            let note =
                "with no `;`, these lines are one statement; to run each line by itself, use `--lines`";
            self.remark(Severity::Note, &Remark::new(0..source.text.len(), note), source, file);
        }
        written.map(|()| if self.has_quit { Flow::Quit } else { flow })
    }

    /// Sends the last results, and waits for tables that are still being written.
    pub fn finish(&mut self, session: &mut Session) -> io::Result<()> {
        let flushed = self.flush();
        self.sum_up_notes();
        session.tend_cache(true, &self.monitor);
        flushed
    }

    pub fn sum_up_notes(&mut self) {}

    fn fail(&mut self, error: &Error, source: &Source, file: Option<&str>) -> io::Result<()> {
        self.any_failed = true;
        if self.json {
            return render::json_error(error, file.unwrap_or("<prompt>"), &mut *self.monitor.out());
        }
        self.remark(Severity::Error, error.remark(), source, file);
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.monitor.out().flush()
    }

    fn print(&self, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
        if self.json {
            return render::json(answer, out);
        }
        let wrap = |line: &str| {
            // The window may have been resized since the last line.
            let size = terminal_size::terminal_size_of(io::stdout());
            screen::wrapped(line, size.map_or(80, |(width, _)| usize::from(width.0)))
        };
        let screen =
            Screen { wrap: self.wraps.then_some(&wrap), paint: self.colour.then_some(screen::sticker) };
        render::plain(answer, screen, out)
    }

    fn remark(&mut self, severity: Severity, remark: &Remark, source: &Source, file: Option<&str>) {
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
