//! What was typed, kept between runs and shared between prompts.
//!
//! The format is rustyline's, but not the code: that gives up at an invalid byte, and rewrites a full
//! file in place. Here an entry is appended, and a file that has grown is replaced atomically.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use cube::printable;

use crate::console::{Severity, announce};

pub const ENTRIES: usize = 1000;
const HEADER: &[u8] = b"#V2\n";

pub struct History {
    /// There is none where history cannot be kept.
    file: Option<PathBuf>,
}

impl History {
    /// Opens the history, and gives its entries too, oldest first.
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
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes)?;
    let lines: Vec<&[u8]> =
        bytes.strip_prefix(HEADER).unwrap_or(&bytes).split_inclusive(|&byte| byte == b'\n').collect();
    let latest = &lines[lines.len().saturating_sub(ENTRIES)..];
    if lines.len() > 2 * ENTRIES {
        // A file that cannot be shortened still serves.
        let _ = shorten(path, &bytes, &latest.concat());
    }
    let entry = |line: &&[u8]| {
        let parts = str::from_utf8(line).ok()?.trim_end().split("\\\\");
        let entry = parts.map(|part| part.replace("\\n", "\n")).collect::<Vec<_>>().join("\\");
        entry.split(['\n', '\t']).all(|part| printable(part) == part).then_some(entry)
    };
    Ok(latest.iter().filter_map(entry).collect())
}

/// Opens the file, and makes it and its folder, for their owner alone, if they are not there.
fn open(path: &Path) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let (mut folder, mut file) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    folder.recursive(true).create(path.parent().unwrap_or(path))?;
    file.read(true).append(true).create(true).open(path)
}

/// Keeps only the `latest` entries, unless another prompt has added to the file since it was `old`.
fn shorten(path: &Path, old: &[u8], latest: &[u8]) -> io::Result<()> {
    let mut shorter = AtomicWriteFile::open(fs::canonicalize(path)?)?;
    shorter.write_all(&[HEADER, latest].concat())?;
    if fs::read(path)? == old { shorter.commit() } else { Ok(()) }
}

fn append(path: &Path, entry: &str) -> io::Result<()> {
    let mut file = open(path)?;
    let mut last = [0];
    let start: &[u8] = match file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last)) {
        Err(_) => HEADER,
        // A write that was cut short left part of a line.
        Ok(()) if last != *b"\n" => b"\n",
        Ok(()) => b"",
    };
    file.write_all(&[start, entry.replace('\\', "\\\\").replace('\n', "\\n").as_bytes(), b"\n"].concat())
}
