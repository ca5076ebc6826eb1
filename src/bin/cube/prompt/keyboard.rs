//! Lines from the user, with editing where the terminal allows it.

use std::io;

use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config};

use super::helper::Helper;
use super::history::ENTRIES;
#[cfg(unix)]
use super::terminal;

type Editor<'a> = rustyline::Editor<Helper<'a>, MemHistory>;

pub enum Typed {
    /// A line, or a paste of several.
    Text(String),
    /// Bytes that are not UTF-8. All that came with them is dropped.
    Spoilt,
    CtrlC,
    End,
}

pub struct Keyboard<'a>(Editor<'a>);

fn editor<'a>(history: MemHistory) -> io::Result<Editor<'a>> {
    // The helper is asked even where there is no colour, as it also keeps control characters off the screen.
    let config = Config::builder().completion_type(CompletionType::List).color_mode(ColorMode::Forced);
    Editor::with_history(config.build(), history).map_err(io::Error::other)
}

impl<'a> Keyboard<'a> {
    pub fn new(helper: Helper<'a>) -> io::Result<Keyboard<'a>> {
        #[cfg(unix)]
        terminal::restore_when_killed()?;
        let mut editor = editor(MemHistory::new())?;
        editor.set_helper(Some(helper));
        editor.set_max_history_size(ENTRIES).map_err(io::Error::other)?;
        Ok(Keyboard(editor))
    }

    pub fn helper(&mut self) -> &mut Helper<'a> {
        self.0.helper_mut().expect("the editor was given a helper")
    }

    /// Says whether the entry is new, and not empty.
    pub fn remember(&mut self, entry: &str) -> bool {
        self.0.add_history_entry(entry).unwrap_or(false)
    }

    pub fn read(&mut self, prompt: &str) -> io::Result<Typed> {
        match self.read_line(prompt) {
            Ok(text) => Ok(Typed::Text(text)),
            Err(ReadlineError::Interrupted) => Ok(Typed::CtrlC),
            Err(ReadlineError::Eof) => Ok(Typed::End),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                #[cfg(unix)]
                terminal::drop_rest_of_paste()?;
                Ok(Typed::Spoilt)
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn read_line(&mut self, prompt: &str) -> rustyline::Result<String> {
        #[cfg(unix)]
        if terminal::is_dumb() {
            return terminal::read_plain_line(prompt);
        }
        self.0.readline(prompt)
    }

    /// Drops the keys that the editor has read ahead, which only a new editor is rid of.
    pub fn drop_typed_ahead(&mut self) -> io::Result<()> {
        let mut fresh = editor(std::mem::take(self.0.history_mut()))?;
        fresh.set_helper(Some(self.helper().clone()));
        self.0 = fresh;
        Ok(())
    }
}
