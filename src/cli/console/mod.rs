//! Runs statements and prints what comes of them: the part that scripts and the prompt share.

pub mod diagnostic;
mod interrupt;
mod monitor;
pub mod screen;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::commands::Answer;
use crate::error::Remark;
use crate::render::{self, Screen};
use crate::session::Session;
use crate::syntax::Source;
pub use diagnostic::Severity;
pub use interrupt::catch_ctrl_c;
use interrupt::take_interrupt;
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
}

impl Console {
    pub fn new(json: bool, timeout: Option<Duration>) -> Console {
        let wraps = io::stdout().is_terminal();
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = wraps && !refused && std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
        Console { monitor: Monitor::new(timeout), json, wraps, colour, any_failed: false }
    }

    /// Runs one statement of `file`, or of the prompt. Fails only if stdout cannot be written.
    pub fn run(&mut self, session: &mut Session, source: &Source, file: Option<&str>) -> io::Result<Flow> {
        self.monitor.start_statement();
        let result = session.execute(source, &self.monitor);
        self.monitor.clear_progress();
        let mut flow = if take_interrupt() { Flow::Interrupted } else { Flow::Continue };
        match result {
            Ok(outcome) => {
                self.print(&outcome.answer)?;
                outcome.notes.iter().try_for_each(|note| self.remark(Severity::Note, note, source, file))?;
                if matches!(outcome.answer, Answer::Quit) {
                    flow = Flow::Quit;
                }
            }
            Err(error) => {
                self.any_failed = true;
                if self.json {
                    render::json_error(&error, file.unwrap_or("<prompt>"), self.monitor.out())?;
                } else {
                    self.remark(Severity::Error, error.remark(), source, file)?;
                }
            }
        }
        if source.may_be_a_list {
            let note =
                "with no `;`, these lines are one statement; to run each line by itself, use `--lines`";
            self.remark(Severity::Note, &Remark::new(0..source.text.len(), note), source, file)?;
        }
        Ok(flow)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.monitor.out().flush()
    }

    fn print(&mut self, answer: &Answer) -> io::Result<()> {
        if self.json {
            return render::json(answer, self.monitor.out());
        }
        let wrap = |line: &str| {
            // The window may have been resized since the last line.
            let size = terminal_size::terminal_size_of(io::stdout());
            screen::wrapped(line, size.map_or(80, |(width, _)| usize::from(width.0)))
        };
        let screen =
            Screen { wrap: self.wraps.then_some(&wrap), paint: self.colour.then_some(screen::sticker) };
        render::plain(answer, screen, self.monitor.out())
    }

    fn remark(
        &mut self,
        severity: Severity,
        remark: &Remark,
        source: &Source,
        file: Option<&str>,
    ) -> io::Result<()> {
        // Results first, so that both streams read in order where they go to one place.
        self.flush()?;
        let colour = self.colour && file.is_none() && io::stderr().is_terminal();
        write_stderr(&diagnostic::diagnostic(severity, remark, source, file, colour));
        Ok(())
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
