//! The prompt.

mod helper;
mod history;
mod keyboard;
#[cfg(unix)]
mod terminal;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;

use cube::{Script, Session};

use crate::console::{Console, Flow, Origin, Severity, announce, catch_ctrl_c, take_interrupt};
use helper::Helper;
use history::History;
use keyboard::{Keyboard, Typed};

const BANNER: &str = concat!("cube ", env!("CARGO_PKG_VERSION"), ". Try `R U`, or `help`. Ctrl-D leaves.");

/// With `lines`, a paste too is run line by line.
pub fn run(
    session: &mut Session,
    console: &mut Console,
    folder: Option<PathBuf>,
    lines: bool,
) -> io::Result<()> {
    let session = &RefCell::new(std::mem::take(session));
    let mut keyboard = Keyboard::new(Helper::new(session, console.colour))?;
    let (history, entries) = History::open(folder);
    for entry in entries {
        keyboard.remember(&entry);
    }
    catch_ctrl_c()?;
    writeln!(io::stdout(), "{BANNER}")?;

    let mut prompt = Prompt { session, keyboard, console, history, lines, script: empty_script(lines) };
    while prompt.read_and_run()? == Flow::Continue {}
    let session = &mut session.borrow_mut();
    note_unsaved_names(session);
    prompt.console.finish(session)
}

fn empty_script(lines: bool) -> Script {
    if lines { Script::of_lines("<prompt>") } else { Script::new("<prompt>") }
}

fn note_unsaved_names(session: &Session) {
    const SHOWN: usize = 5;
    let count = session.unsaved_names().count();
    let shown: Vec<String> =
        session.unsaved_names().take(SHOWN).map(|name| format!("`{name:.48}`")).collect();
    let shown = shown.join(", ");
    let note = match count {
        0 => return,
        1 => format!("leaving 1 unsaved name: {shown}"),
        2..=SHOWN => format!("leaving {count} unsaved names: {shown}"),
        _ => format!("leaving {count} unsaved names: {shown} and {} more", count - SHOWN),
    };
    announce(Severity::Note, &note);
}

struct Prompt<'a> {
    /// The editor's helper looks at the session too, while a line is typed.
    session: &'a RefCell<Session>,
    keyboard: Keyboard<'a>,
    console: &'a mut Console,
    history: History,
    lines: bool,
    script: Script,
}

impl Prompt<'_> {
    fn read_and_run(&mut self) -> io::Result<Flow> {
        let typed = self.keyboard.read(if self.script.is_open() { ". " } else { "> " })?;
        if take_interrupt() {
            self.abandon_entry();
        }
        match typed {
            Typed::Text(text) => self.take(&text),
            Typed::CtrlC => self.abandon_entry(),
            Typed::Spoilt => {
                announce(
                    Severity::Error,
                    "what was typed or pasted is not valid UTF-8, so none of it was run",
                );
                self.abandon_entry();
            }
            Typed::End => {
                self.script.finish();
                return self.run_ready().map(|_| Flow::Quit);
            }
        }
        self.run_ready()
    }

    fn take(&mut self, text: &str) {
        self.script.enter(text);
        let entry = &mut self.keyboard.helper().earlier_lines;
        entry.extend([text, "\n"]);
        if !self.script.is_open() {
            let entry = std::mem::take(entry);
            if self.keyboard.remember(entry.trim()) {
                self.history.add(entry.trim());
            }
        }
    }

    fn abandon_entry(&mut self) {
        self.script = empty_script(self.lines);
        self.keyboard.helper().earlier_lines.clear();
    }

    fn run_ready(&mut self) -> io::Result<Flow> {
        while let Some(statement) = self.script.next() {
            let flow = self.console.run(&mut self.session.borrow_mut(), &statement, Origin::Prompt)?;
            self.console.flush()?;
            if flow == Flow::Quit {
                return Ok(Flow::Quit);
            }
            // Ctrl-C is meant for all that came with the statement too.
            if take_interrupt() || flow == Flow::Interrupted {
                self.abandon_entry();
                self.keyboard.drop_typed_ahead()?;
            }
        }
        self.console.sum_up_notes();
        Ok(Flow::Continue)
    }
}
