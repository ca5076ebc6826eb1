//! The user's files on a real disk.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::draft::FileDraft;
use super::lock::Lock;
use super::{metadata, pipe};
use crate::host::files::Files;
use crate::watch::Watcher;

pub struct Disk;

impl Files for Disk {
    fn read(&self, name: &str, limit: usize, watcher: &dyn Watcher) -> io::Result<Vec<u8>> {
        read_up_to(pipe::open(&path_of(name), watcher)?, limit)
    }

    fn exists(&self, name: &str) -> bool {
        path_of(name).symlink_metadata().is_ok()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = Path::new(".").join(path_of(folder)).read_dir() else { return Vec::new() };
        let name_of = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            Some(if entry.path().is_dir() { name + "/" } else { name })
        };
        entries.flatten().filter_map(name_of).collect()
    }

    fn old_contents(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        match File::open(destination(name)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            file => read_up_to(file?, limit),
        }
    }

    fn lock(&self, name: &str, watcher: &dyn Watcher) -> io::Result<Box<dyn Any>> {
        // On Windows even asking whether it is a link opens the file, which can keep another from replacing it.
        let path = if cfg!(windows) { path_of(name) } else { followed(name) };
        Ok(Box::new(Lock::take(&path, watcher)?))
    }

    fn replace(
        &self,
        name: &str,
        bytes: &[u8],
        before: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Vec<String>> {
        let path = destination(name)?;
        let (draft, lost) = write_beside(&path, bytes, &path)?;
        before()?;
        draft.commit()?;
        if lost.is_empty() {
            return Ok(Vec::new());
        }
        Ok(vec![format!("the file could not keep {}", lost.join(", or "))])
    }

    fn copy(&self, original: &str, bytes: &[u8], copy: &str) -> io::Result<()> {
        let original = destination(original)?;
        let write = || {
            let (draft, _) = write_beside(&destination(copy)?, bytes, &original)?;
            draft.commit()
        };
        // A link needs no room on the disk.
        write().or_else(|error| fs::hard_link(&original, path_of(copy)).map_err(|_| error))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(path_of(from), path_of(to))
    }
}

/// The path that the user means: a leading `~` is the home folder.
fn path_of(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// The path at the end of any symbolic links, even if there is no file there yet.
fn followed(name: &str) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path_of(name)), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// The file that writing to `name` should replace, unless that may not be written.
fn destination(name: &str) -> io::Result<PathBuf> {
    let path = followed(name);
    let names_a_file =
        path.file_name().is_some() && !path.to_string_lossy().ends_with(std::path::is_separator);
    match fs::metadata(&path) {
        // Renaming over a file asks only the folder's permission, so ask the file's too.
        Ok(found) if found.is_file() => drop(File::options().append(true).open(&path)?),
        Ok(_) => return Err(io::Error::other("it is a folder or a device, not a file")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        Err(_) if !names_a_file => return Err(io::Error::other("that is not the name of a file")),
        Err(_) => {}
    }
    Ok(path)
}

/// Writes `bytes` to a file that takes the place of `path` when it is committed, and that is open to
/// whoever may use `model`. It also gives the words for what the system would not let it keep of that.
fn write_beside(path: &Path, bytes: &[u8], model: &Path) -> io::Result<(FileDraft, Vec<String>)> {
    let mut draft = FileDraft::of(path)?;
    let lost = metadata::copy(model, &draft);
    draft.file.write_all(bytes)?;
    Ok((draft, lost))
}

fn read_up_to(file: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
