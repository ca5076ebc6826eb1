//! Keeps an old symbol file whose names or values a save would lose.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::format::{self, FormatError, MAX_FILE};
use super::{Symbol, Symbols};
use crate::files::Destination;
use crate::text::some_of;

/// A symbol file as it is on the disk.
pub struct Stored {
    pub bytes: Vec<u8>,
    pub symbols: Vec<Symbol>,
}

impl Stored {
    /// A file that is empty or absent has no names.
    pub fn read(file: &Destination) -> io::Result<Result<Stored, FormatError>> {
        let bytes = file.contents(MAX_FILE + 1)?;
        Ok(match format::read(&bytes) {
            Err(FormatError::Empty) => Ok(Stored { bytes, symbols: Vec::new() }),
            symbols => symbols.map(|symbols| Stored { bytes, symbols }),
        })
    }
}

/// Copies `old` to `path.bak` if `symbols` lack something of it, and gives the notes that say so.
pub fn keep(old: &Stored, original: &Destination, path: &Path, symbols: &Symbols) -> io::Result<Vec<String>> {
    let lost: Vec<&Symbol> = old.symbols.iter().filter(|old| symbols.would_lose(old)).collect();
    if lost.is_empty() {
        return Ok(Vec::new());
    }
    let (usual, mut notes) = (path.with_added_extension("bak"), Vec::new());
    // What is no backup of ours, or cannot be moved, stays where it is.
    let place = match make_way(&usual, old, symbols) {
        Some(note) => {
            notes.extend(note);
            usual
        }
        None => {
            numbered(&usual).find(|place| place.symlink_metadata().is_err()).expect("the numbers never end")
        }
    };
    let copy = || Destination::new(&place)?.prepare(&old.bytes, original.path())?.0.commit();
    // A link needs no room on the disk.
    copy().or_else(|error| fs::hard_link(original.path(), &place).map_err(|_| error))?;

    let (changed, dropped): (Vec<&str>, Vec<&str>) =
        lost.iter().map(|old| old.name.as_str()).partition(|name| symbols.get(name).is_some());
    let parts =
        [("", dropped), ("another value of ", changed)].into_iter().filter(|(_, names)| !names.is_empty());
    let had: Vec<String> = parts.map(|(kind, names)| format!("{kind}{}", some_of(&names))).collect();
    notes
        .insert(0, format!("the old file had {}, so it is kept as `{}`", had.join(" and "), place.display()));
    Ok(notes)
}

/// Makes it safe to write over `backup`, and gives any note on that.
fn make_way(backup: &Path, newer: &Stored, symbols: &Symbols) -> Option<Option<String>> {
    let older = Stored::read(&Destination::new(backup).ok()?).ok()?.ok()?;
    let kept: HashMap<&str, &Symbol> =
        newer.symbols.iter().map(|symbol| (symbol.name.as_str(), symbol)).collect();
    let is_lost = |old: &&Symbol| {
        symbols.would_lose(old) && !kept.get(old.name.as_str()).is_some_and(|new| new.covers(old))
    };
    let lost: Vec<&str> = older.symbols.iter().filter(is_lost).map(|old| old.name.as_str()).collect();
    if lost.is_empty() {
        return Some(None);
    }
    for place in numbered(backup) {
        match place.symlink_metadata() {
            Ok(found)
                if found.is_file()
                    && found.len() == older.bytes.len() as u64
                    && fs::read(&place).is_ok_and(|bytes| bytes == older.bytes) =>
            {
                break;
            }
            Ok(_) => {}
            Err(_) => {
                fs::rename(backup, &place).ok()?;
                return Some(Some(format!(
                    "the backup before it had {}, and is now `{}`",
                    some_of(&lost),
                    place.display()
                )));
            }
        }
    }
    Some(None)
}

fn numbered(backup: &Path) -> impl Iterator<Item = PathBuf> {
    (1u64..).map(|number| backup.with_added_extension(number.to_string()))
}
