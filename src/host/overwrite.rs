//! Writing over a file only where that loses nothing of the user's.

use std::io;

use super::Job;

/// The kind of file that a command may write over.
pub struct Overwritable<'a> {
    /// The words for it, such as `an SVG file`.
    pub description: &'a str,
    /// How many bytes from its start are enough to tell.
    pub telling_bytes: usize,
    pub is_one: &'a dyn Fn(&str) -> bool,
    /// Such a file gets a backup if this says that it has been changed by hand.
    pub is_edited: fn(&str) -> bool,
}

impl Overwritable<'_> {
    /// Writes a file, unless something else than an empty file or one of this kind is there. It gives any notes.
    pub fn write(&self, name: &str, bytes: &[u8], job: Job) -> io::Result<Vec<String>> {
        let files = &job.host.files;
        let old = files.old_contents(name, self.telling_bytes)?;
        let text = encoding_rs::UTF_8.decode(&old).0;
        if !old.is_empty() && !(self.is_one)(&text) {
            job.go_on()?;
            let description = self.description;
            return Err(io::Error::other(format!("it is not {description}, so it will not be overwritten")));
        }
        let mut notes = Vec::new();
        let losses = files.replace(name, bytes, &mut || {
            job.go_on()?;
            if !old.is_empty() && (self.is_edited)(&text) {
                let backup = backup_names(name).find(|backup| !files.exists(backup)).expect("they never end");
                files.copy(name, &old, &backup)?;
                notes.push(format!("the old file may have been edited, so it is kept as `{backup}`"));
            }
            Ok(())
        })?;
        Ok([notes, losses].concat())
    }
}

/// `NAME.bak`, then `NAME.bak.1` and so on.
pub fn backup_names(name: &str) -> impl Iterator<Item = String> {
    std::iter::once(format!("{name}.bak")).chain((1u64..).map(move |number| format!("{name}.bak.{number}")))
}
