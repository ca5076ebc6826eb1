//! The one rule for every file that a command writes.
//!
//! A file of another kind is refused. A file of the same kind is kept as a backup if it holds anything that the
//! new one lacks, and that this run did not load or write.

use std::collections::HashSet;
use std::io;

use super::job::Job;
use super::ledger::{Label, Ledger, Part};
use crate::text::some_of;

/// An old file is read only if it is at most this many bytes larger than the new one.
const MOST_EXTRA_BYTES: usize = 64 << 20;

/// Gives the parts of a file, or says that it is of another kind.
type PartsOf<'a> = &'a dyn Fn(&[u8]) -> Result<Vec<Part>, String>;

pub struct FileKind<'a> {
    pub parts_of: PartsOf<'a>,
    /// Such a file is where names are kept, so a name that would vanish from it is lost even if this run wrote it.
    pub guards_names: bool,
}

impl FileKind<'_> {
    /// Writes `bytes`, which hold `parts`, to the file `name`. It gives any notes for the user.
    pub fn write(
        &self,
        name: &str,
        bytes: &[u8],
        parts: &[Part],
        ledger: &mut Ledger,
        job: Job,
    ) -> io::Result<Vec<String>> {
        let overwrite =
            Overwrite { kind: self, name, most_bytes: bytes.len() + MOST_EXTRA_BYTES, ledger, job };
        // Another process must not write between the look at the old file and its replacement.
        let _lock = job.host.files.lock(name, job.watcher)?;
        let old = overwrite.read(name)?;
        let mut notes = Vec::new();
        let losses = job.host.files.replace(name, bytes, &mut || {
            job.go_on()?;
            notes = overwrite.back_up(&old, parts)?;
            Ok(())
        })?;
        ledger.enter(parts);
        Ok([notes, losses].concat())
    }
}

struct OldFile {
    bytes: Vec<u8>,
    parts: Vec<Part>,
}

/// The writing of one file.
struct Overwrite<'a> {
    kind: &'a FileKind<'a>,
    name: &'a str,
    most_bytes: usize,
    ledger: &'a Ledger,
    job: Job<'a>,
}

impl Overwrite<'_> {
    /// Reads a file that is about to be replaced. One that is empty or absent has no parts.
    fn read(&self, name: &str) -> io::Result<OldFile> {
        let bytes = self.job.host.files.old_contents(name, self.most_bytes + 1)?;
        let parts = match bytes.len() {
            0 => Ok(Vec::new()),
            length if length > self.most_bytes => Err("it is too large to keep as a backup".into()),
            _ => (self.kind.parts_of)(&bytes),
        };
        // Reading ends early if the user stops it, and then the kind is not to blame.
        self.job.go_on()?;
        let parts =
            parts.map_err(|fault| io::Error::other(format!("{fault}, so it will not be overwritten")))?;
        Ok(OldFile { bytes, parts })
    }

    /// Words for what `old` has and the files that stay would lack, if there is anything.
    fn losses(&self, old: &OldFile, staying: &[&[Part]]) -> Option<String> {
        if old.parts.is_empty() {
            return None;
        }
        let mut kept = Ledger::default();
        staying.iter().for_each(|parts| kept.enter(parts));
        let names: HashSet<&str> = staying.iter().copied().flatten().filter_map(Part::name).collect();
        let (mut dropped, mut changed, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for part in &old.parts {
            let is_lost = part.facts.iter().any(|fact| !kept.has(fact) && !self.ledger.has(fact));
            match &part.label {
                Label::Name(name) if !names.contains(&**name) && (is_lost || self.kind.guards_names) => {
                    dropped.push(name);
                }
                Label::Name(name) if is_lost => changed.push(name),
                Label::Other(words) if is_lost => others.push(words.to_string()),
                _ => {}
            }
        }
        others.dedup();
        let lists = [("", dropped), ("another value of ", changed)]
            .into_iter()
            .filter(|(_, names)| !names.is_empty());
        let words: Vec<String> =
            lists.map(|(start, names)| format!("{start}{}", some_of(&names))).chain(others).collect();
        (!words.is_empty()).then(|| words.join(" and "))
    }

    /// Copies the old file to `NAME.bak` if the new one lacks something of it. It gives the notes that say so.
    fn back_up(&self, old: &OldFile, new: &[Part]) -> io::Result<Vec<String>> {
        let Some(lost) = self.losses(old, &[new]) else { return Ok(Vec::new()) };
        let files = &self.job.host.files;
        let usual = format!("{}.bak", self.name);
        let (backup, mut notes) = match self.make_way(&usual, &[&old.parts, new]) {
            Some(notes) => (usual, notes),
            // What is no backup of ours, or cannot be moved, stays where it is.
            None => (self.first_numbered(|place| !files.exists(place)), Vec::new()),
        };
        files.copy(self.name, &old.bytes, &backup)?;
        notes.insert(0, format!("the old file had {lost}, so it is kept as `{backup}`"));
        Ok(notes)
    }

    /// Makes it safe to write over `backup`, and gives any note on that. It gives `None` if that cannot be done.
    fn make_way(&self, backup: &str, staying: &[&[Part]]) -> Option<Vec<String>> {
        let older = self.read(backup).ok()?;
        let Some(lost) = self.losses(&older, staying) else { return Some(Vec::new()) };
        let files = &self.job.host.files;
        let has_it_already = |place: &str| {
            files.old_contents(place, older.bytes.len() + 1).is_ok_and(|bytes| bytes == older.bytes)
        };
        let place = self.first_numbered(|place| !files.exists(place) || has_it_already(place));
        if files.exists(&place) {
            return Some(Vec::new());
        }
        files.rename(backup, &place).ok()?;
        Some(vec![format!("the backup before it had {lost}, and is now `{place}`")])
    }

    /// The first of `NAME.bak.1`, `NAME.bak.2` and so on that suits.
    fn first_numbered(&self, suits: impl Fn(&str) -> bool) -> String {
        let mut places = (1u64..).map(|number| format!("{}.bak.{number}", self.name));
        places.find(|place| suits(place)).expect("the numbers never end")
    }
}
