//! What was typed, kept between runs and shared between prompts.
//!
//! The format is rustyline's, but not the code: that gives up at an invalid byte, and rewrites a full
//! file in place. Here an entry is appended, and a file that has grown is replaced atomically.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::cli::console::{Severity, announce};
use crate::files::{Destination, create_private_folder};
use crate::text::printable;
use crate::watch::Unwatched;

pub const ENTRIES: usize = 1000;
const HEADER: &[u8] = b"#V2\n";

pub struct History {
    /// `None` where it cannot be kept.
    file: Option<PathBuf>,
}

impl History {
    /// Also gives the entries, oldest first.
    pub fn open(folder: Option<PathBuf>) -> (History, Vec<String>) {
        let mut history = History { file: folder.map(|folder| folder.join("history")) };
        let entries = history.attempt(read).unwrap_or_default();
        (history, entries)
    }

    /// Writes at once, so that a crash loses nothing.
    pub fn add(&mut self, entry: &str) {
        self.attempt(|path| append(path, entry));
    }

    fn attempt<T>(&mut self, action: impl FnOnce(&Path) -> io::Result<T>) -> Option<T> {
        let file = self.file.take()?;
        match action(&file) {
            Ok(result) => {
                self.file = Some(file);
                Some(result)
            }
            Err(error) => {
                announce(
                    Severity::Note,
                    &format!("history will not be kept in `{}`: {error}", file.display()),
                );
                None
            }
        }
    }
}

fn read(path: &Path) -> io::Result<Vec<String>> {
    path.parent().into_iter().try_for_each(create_private_folder)?;
    let file = Destination::new(path)?;
    let bytes = file.contents(usize::MAX)?;
    let lines: Vec<&[u8]> =
        bytes.strip_prefix(HEADER).unwrap_or(&bytes).split_inclusive(|&byte| byte == b'\n').collect();
    let latest = &lines[lines.len().saturating_sub(ENTRIES)..];
    if lines.len() > 2 * ENTRIES {
        // If it cannot be shortened, or another prompt has just added to it, it stays as it is.
        let _ = file.prepare(&[HEADER, &latest.concat()].concat(), file.path()).and_then(|(shorter, _)| {
            let _lock = file.lock(&Unwatched)?;
            if file.contents(usize::MAX)? == bytes { shorter.commit() } else { Ok(()) }
        });
    }
    let entry = |line: &&[u8]| {
        let parts = str::from_utf8(line).ok()?.trim_end().split("\\\\");
        let entry = parts.map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
        entry.split(['\n', '\t']).all(|part| printable(part) == part).then_some(entry)
    };
    Ok(latest.iter().filter_map(entry).collect())
}

fn append(path: &Path, entry: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).append(true).create(true).open(path)?;
    let mut last = [0];
    let start: &[u8] = match file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last)) {
        Err(_) => HEADER,
        // A write that was cut short left part of a line.
        Ok(()) if last != *b"\n" => b"\n",
        Ok(()) => b"",
    };
    file.write_all(&[start, entry.replace('\\', "\\\\").replace('\n', "\\n").as_bytes(), b"\n"].concat())
}
