//! The prompt.

mod complete;
mod helper;
mod highlight;
mod history;
mod keyboard;
#[cfg(unix)]
mod terminal;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;

use super::console::{Console, Flow, Severity, announce, catch_ctrl_c, take_interrupt};
use crate::commands;
use crate::session::Session;
use crate::syntax::{LineBreak, Splitter, Token, tokens};
use crate::text::{counted, snippet, some_of};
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

    let splitter = Splitter::new(LineBreak::EndsIfClosed);
    let mut prompt = Prompt { session, keyboard, console, history, lines, splitter, entry: String::new() };
    while prompt.read_and_run()? == Flow::Continue {}
    let session = &mut session.borrow_mut();
    let unsaved = session.symbols().unsaved();
    if !unsaved.is_empty() {
        let count = counted(unsaved.len(), "unsaved name");
        announce(Severity::Note, &format!("leaving {count}: {}", some_of(&unsaved)));
    }
    prompt.console.finish(session)
}

struct Prompt<'a> {
    /// The editor's helper looks at it while a line is typed.
    session: &'a RefCell<Session>,
    keyboard: Keyboard<'a>,
    console: &'a mut Console,
    history: History,
    lines: bool,
    splitter: Splitter,
    /// The lines of the entry so far.
    entry: String,
}

impl Prompt<'_> {
    fn read_and_run(&mut self) -> io::Result<Flow> {
        let (continues, in_comment) = (self.splitter.is_open(), self.splitter.is_in_comment());
        self.keyboard.helper().begin_line(continues, in_comment);
        let typed = self.keyboard.read(if continues { ". " } else { "> " })?;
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
                self.splitter.finish();
                return self.run_ready().map(|_| Flow::Quit);
            }
        }
        self.run_ready()
    }

    fn take(&mut self, text: &str) {
        // A paste that has `;` is a script, whose statements may span lines. Any other is a list.
        let is_script = !self.lines && tokens(text).any(|(token, _)| token == Token::Semicolon);
        self.splitter.line_break = if is_script { LineBreak::Space } else { LineBreak::EndsIfClosed };
        self.splitter.push(text);
        self.splitter.line_break = LineBreak::EndsIfClosed;
        self.splitter.push("\n");
        if !is_script && let Some(head) = self.head_of_a_split_algorithm() {
            let advice = "to join the lines, end the last with `;`";
            announce(
                Severity::Note,
                &format!("each pasted line is a statement, so `{head}` takes only the first; {advice}"),
            );
        }

        self.entry.extend([text, "\n"]);
        if !self.splitter.is_open() {
            let entry = std::mem::take(&mut self.entry);
            if self.keyboard.remember(entry.trim()) {
                self.history.add(entry.trim());
            }
        }
    }

    /// `sol =` or a command, where that is followed by a line of nothing but an operator.
    fn head_of_a_split_algorithm(&self) -> Option<String> {
        let head = |text: &str| {
            let word = text.split([' ', '(']).next().filter(|word| commands::find(word).is_some());
            text.split_inclusive('=').next().filter(|head| head.ends_with('=')).or(word).map(snippet)
        };
        let mut statements = self.splitter.waiting().iter().map(|source| head(&source.text));
        statements.next()?.filter(|_| !self.lines && statements.next() == Some(None))
    }

    fn abandon_entry(&mut self) {
        self.splitter = Splitter::new(LineBreak::EndsIfClosed);
        self.entry.clear();
    }

    fn run_ready(&mut self) -> io::Result<Flow> {
        while let Some(source) = self.splitter.pop() {
            let flow = self.console.run(&mut self.session.borrow_mut(), &source, None)?;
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
