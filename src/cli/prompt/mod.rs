//! The prompt.

mod complete;
mod helper;
mod highlight;
mod history;

use std::io::{self, Write};
use std::path::Path;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config};

use super::console::{Console, Flow, Severity, announce, catch_ctrl_c};
use crate::session::Session;
use crate::syntax::{LineBreak, Splitter, Token, tokens};
use crate::text::{counted, some_of};
use helper::Helper;
use history::History;

const BANNER: &str = concat!("cube ", env!("CARGO_PKG_VERSION"), ". Try `R U`, or `help`. Ctrl-D leaves.");

type Editor<'a> = rustyline::Editor<Helper<'a>, FileHistory>;

/// With `lines`, a paste too is run line by line.
pub fn run(
    session: &mut Session,
    console: &mut Console,
    folder: Option<&Path>,
    lines: bool,
) -> io::Result<()> {
    let config = Config::builder()
        .max_history_size(1000)
        .map_err(io::Error::other)?
        .completion_type(CompletionType::List)
        .color_mode(if console.colour { ColorMode::Enabled } else { ColorMode::Disabled });
    let mut editor = Editor::with_config(config.build()).map_err(io::Error::other)?;
    editor.set_helper(Some(Helper::new(session, console.colour)));
    let history = History::open(folder, &mut editor);
    catch_ctrl_c().map_err(io::Error::other)?;
    writeln!(io::stdout(), "{BANNER}")?;

    let mut prompt = Prompt {
        editor,
        console,
        history,
        lines,
        splitter: Splitter::new(LineBreak::EndsIfClosed),
        entry: String::new(),
    };
    while prompt.read_and_run()? == Flow::Continue {}
    drop(prompt);
    let unsaved = session.symbols().unsaved();
    if !unsaved.is_empty() {
        let count = counted(unsaved.len(), "unsaved name");
        announce(Severity::Note, &format!("leaving {count}: {}", some_of(&unsaved)));
    }
    Ok(())
}

struct Prompt<'a> {
    editor: Editor<'a>,
    console: &'a mut Console,
    history: History,
    lines: bool,
    splitter: Splitter,
    /// The lines of the entry so far.
    entry: String,
}

fn helper<'e, 'a>(editor: &'e mut Editor<'a>) -> &'e mut Helper<'a> {
    editor.helper_mut().expect("the editor was given a helper")
}

impl Prompt<'_> {
    fn read_and_run(&mut self) -> io::Result<Flow> {
        let (continues, in_comment) = (self.splitter.is_open(), self.splitter.is_in_comment());
        helper(&mut self.editor).begin_line(continues, in_comment);
        match self.editor.readline(if continues { ". " } else { "> " }) {
            Ok(text) => self.take(&text),
            Err(ReadlineError::Interrupted) => self.abandon_entry(),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                announce(Severity::Error, "what was typed is not valid UTF-8");
                self.abandon_entry();
            }
            Err(ReadlineError::Eof) => {
                self.splitter.finish();
                return self.run_ready().map(|_| Flow::Quit);
            }
            Err(error) => return Err(io::Error::other(error)),
        }
        self.run_ready()
    }

    /// Takes a typed line, or a paste of several.
    fn take(&mut self, text: &str) {
        // A paste that has `;` is a script, whose statements may span lines. Any other is a list.
        let is_script = !self.lines && tokens(text).any(|(token, _)| token == Token::Semicolon);
        self.splitter.line_break = if is_script { LineBreak::Space } else { LineBreak::EndsIfClosed };
        self.splitter.push(text);
        self.splitter.line_break = LineBreak::EndsIfClosed;
        self.splitter.push("\n");

        self.entry.extend([text, "\n"]);
        if !self.splitter.is_open() {
            self.history.add(std::mem::take(&mut self.entry).trim(), &mut self.editor);
        }
    }

    fn abandon_entry(&mut self) {
        self.splitter = Splitter::new(LineBreak::EndsIfClosed);
        self.entry.clear();
    }

    fn run_ready(&mut self) -> io::Result<Flow> {
        while let Some(source) = self.splitter.pop() {
            let flow = self.console.run(helper(&mut self.editor).session, &source, None)?;
            self.console.flush()?;
            match flow {
                Flow::Continue => {}
                // Ctrl-C is meant for the rest of a paste too.
                Flow::Interrupted => self.abandon_entry(),
                Flow::Quit => return Ok(Flow::Quit),
            }
        }
        Ok(Flow::Continue)
    }
}
