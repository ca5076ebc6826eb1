//! What was typed, kept between runs and shared between prompts.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::Editor;
use crate::cli::console::{Severity, announce};

pub struct History {
    /// `None` where it cannot be kept.
    file: Option<PathBuf>,
}

impl History {
    pub fn open(folder: Option<&Path>, editor: &mut Editor) -> History {
        let mut history = History { file: folder.map(|folder| folder.join("history")) };
        history.attempt(|file| {
            folder.into_iter().try_for_each(fs::create_dir_all)?;
            // rustyline would create a missing file before it locks it, and so wipe another prompt's first line.
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.append(true).create(true).open(file)?;
            editor.load_history(file).map_err(io::Error::other)
        });
        history
    }

    /// Writes at once, merging with what other prompts wrote, so that a crash loses nothing.
    pub fn add(&mut self, entry: &str, editor: &mut Editor) {
        if editor.add_history_entry(entry).is_ok() {
            self.attempt(|file| editor.append_history(file).map_err(io::Error::other));
        }
    }

    fn attempt(&mut self, action: impl FnOnce(&Path) -> io::Result<()>) {
        if let Some(file) = &self.file
            && let Err(error) = action(file)
        {
            announce(Severity::Note, &format!("history will not be kept in `{}`: {error}", file.display()));
            self.file = None;
        }
    }
}
