//! Keeps an old symbol file whose names or values a save would lose.

use std::collections::HashMap;
use std::io;

use super::format::{self, FormatError, MAX_FILE};
use super::{Symbol, Symbols};
use crate::host::{Job, backup_names};
use crate::text::some_of;

/// A symbol file as it is stored.
pub struct Stored {
    pub bytes: Vec<u8>,
    pub symbols: Vec<Symbol>,
}

impl Stored {
    /// Reads a file that is about to be replaced. One that is empty or absent has no names.
    pub fn read(name: &str, job: Job) -> io::Result<Result<Stored, FormatError>> {
        let bytes = job.host.files.old_contents(name, MAX_FILE + 1)?;
        Ok(match format::read(&bytes, job.threads()) {
            Err(FormatError::Empty) => Ok(Stored { bytes, symbols: Vec::new() }),
            symbols => symbols.map(|symbols| Stored { bytes, symbols }),
        })
    }
}

/// Copies the file `name`, which holds `old`, to `name.bak` if `symbols` lack something of it. It gives the
/// notes that say so.
pub fn keep(old: &Stored, name: &str, symbols: &Symbols, job: Job) -> io::Result<Vec<String>> {
    let lost: Vec<&Symbol> = old.symbols.iter().filter(|old| symbols.would_lose(old)).collect();
    if lost.is_empty() {
        return Ok(Vec::new());
    }
    let files = &job.host.files;
    let usual = format!("{name}.bak");
    let (backup, mut notes) = match make_way(name, &usual, old, symbols, job) {
        Some(notes) => (usual, notes),
        // What is no backup of ours, or cannot be moved, stays where it is.
        None => (
            backup_names(name).skip(1).find(|place| !files.exists(place)).expect("the numbers never end"),
            Vec::new(),
        ),
    };
    files.copy(name, &old.bytes, &backup)?;

    let (changed, dropped): (Vec<&str>, Vec<&str>) =
        lost.iter().map(|old| old.name.as_str()).partition(|name| symbols.get(name).is_some());
    let parts =
        [("", dropped), ("another value of ", changed)].into_iter().filter(|(_, names)| !names.is_empty());
    let had: Vec<String> = parts.map(|(kind, names)| format!("{kind}{}", some_of(&names))).collect();
    notes.insert(0, format!("the old file had {}, so it is kept as `{backup}`", had.join(" and ")));
    Ok(notes)
}

/// Makes it safe to write over `backup`, and gives any note on that. It gives `None` if that cannot be done.
fn make_way(name: &str, backup: &str, newer: &Stored, symbols: &Symbols, job: Job) -> Option<Vec<String>> {
    let older = Stored::read(backup, job).ok()?.ok()?;
    let kept: HashMap<&str, &Symbol> =
        newer.symbols.iter().map(|symbol| (symbol.name.as_str(), symbol)).collect();
    let is_lost = |old: &&Symbol| {
        symbols.would_lose(old) && !kept.get(old.name.as_str()).is_some_and(|new| new.covers(old))
    };
    let lost: Vec<&str> = older.symbols.iter().filter(is_lost).map(|old| old.name.as_str()).collect();
    if lost.is_empty() {
        return Some(Vec::new());
    }
    let files = &job.host.files;
    let has_it_already = |place: &str| {
        files.old_contents(place, older.bytes.len() + 1).is_ok_and(|bytes| bytes == older.bytes)
    };
    let place = backup_names(name).skip(1).find(|place| !files.exists(place) || has_it_already(place))?;
    if files.exists(&place) {
        return Some(Vec::new());
    }
    files.rename(backup, &place).ok()?;
    Some(vec![format!("the backup before it had {}, and is now `{place}`", some_of(&lost))])
}
