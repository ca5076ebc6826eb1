//! Pruning tables on disk: a header line, the table's bytes, and a CRC-32 for each chunk of them.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use atomic_write_file::AtomicWriteFile;

use super::optimal::{Shape, Table};
use crate::files::{Wait, create_private_folder};
use crate::parallel;
use crate::watch::{Halt, Progress, Unwatched, Watcher};

/// Changes whenever the layout of the file, or the meaning or order of the entries, does.
const VERSION: u32 = 2;
/// Bytes that one thread reads and sums at a time: two huge pages.
const CHUNK: usize = 4 << 20;

pub struct Cache {
    folder: Option<PathBuf>,
    /// Files are written beside the search, so that a slow disk delays neither it nor Ctrl-C.
    writers: Vec<(PathBuf, JoinHandle<io::Result<()>>)>,
}

impl Cache {
    pub fn new(folder: Option<PathBuf>) -> Cache {
        Cache { folder, writers: Vec::new() }
    }

    fn path(&self, shape: &Shape) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{}-v{VERSION}.table", shape.name)))
    }

    pub fn has(&self, shape: &Shape) -> bool {
        self.path(shape).is_some_and(|path| path.is_file())
    }

    /// Fills `table` from its file, and says whether that was there and whole.
    pub fn load(&self, table: &mut Table, watcher: &dyn Watcher) -> Result<bool, Halt> {
        self.folder.iter().for_each(|folder| clear_leftovers(folder));
        let Some(path) = self.path(&table.shape).filter(|path| path.is_file()) else {
            return Ok(false);
        };
        let header = header(table);
        let bytes = &mut *table.bytes;
        let end = header.len() + bytes.len();
        let mut sums = vec![None; bytes.len().div_ceil(CHUNK)];
        parallel::each(bytes.chunks_mut(CHUNK).zip(&mut sums).enumerate(), |(number, (chunk, sum))| {
            *sum = read_at(&path, header.len() + number * CHUNK, chunk).map(|()| crc32fast::hash(chunk));
            sum.is_some() && watcher.check().is_ok()
        });
        watcher.check()?;
        let holds = |offset: usize, expected: &[u8]| {
            let mut found = vec![0; expected.len()];
            read_at(&path, offset, &mut found).is_some() && found == expected
        };
        let trailer = sums.into_iter().collect::<Option<Vec<u32>>>().map(trailer);
        let whole = holds(0, header.as_bytes()) && trailer.is_some_and(|trailer| holds(end, &trailer));
        if !whole {
            watcher
                .report(Progress::Note(format!("`{}` is damaged, and will be built again", path.display())));
        }
        Ok(whole)
    }

    pub fn store(&mut self, table: Arc<Table>, watcher: &dyn Watcher) {
        let Some(path) = self.path(&table.shape) else { return };
        let start = || {
            self.folder.iter().try_for_each(|folder| create_private_folder(folder))?;
            let mut file = AtomicWriteFile::open(&path)?;
            // The lock tells other runs that this is no leftover. Where there are no locks, they leave it too.
            let _ = file.try_lock();
            thread::Builder::new().spawn(move || {
                let bytes = &*table.bytes;
                file.write_all(header(&table).as_bytes())?;
                file.write_all(bytes)?;
                file.write_all(&trailer(bytes.chunks(CHUNK).map(crc32fast::hash)))?;
                file.commit()
            })
        };
        match start() {
            Ok(writer) => self.writers.push((path, writer)),
            Err(error) => not_kept(&path, &error, watcher),
        }
    }

    /// Reports the writes that failed. With `waits`, it first lets them all end.
    pub fn tend(&mut self, waits: bool, watcher: &dyn Watcher) {
        for (path, writer) in self.writers.iter().filter(|_| waits) {
            let mut wait = Wait::new(format!("`{}` to be written", path.display()), watcher);
            while !writer.is_finished() && wait.sleep().is_ok() {}
        }
        for (path, writer) in self.writers.extract_if(.., |(_, writer)| writer.is_finished()) {
            if let Ok(Err(error)) = writer.join() {
                not_kept(&path, &error, watcher);
            }
        }
        if waits {
            // Any that are left were interrupted.
            self.writers.clear();
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.tend(true, &Unwatched);
    }
}

fn not_kept(path: &Path, error: &io::Error, watcher: &dyn Watcher) {
    let note =
        format!("cannot keep the table in `{}`, so each run will build it again: {error}", path.display());
    watcher.report(Progress::Note(note));
}

/// Removes the tables of earlier versions, and the hidden files, `.NAME.table.XXXXXX`, of writers that were killed.
fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_temporary =
            name.starts_with('.') && name.rsplit_once(".table.").is_some_and(|(_, tag)| tag.len() == 6);
        let is_abandoned = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        let version =
            name.strip_suffix(".table").and_then(|stem| stem.rsplit_once("-v")?.1.parse::<u32>().ok());
        if entry.path().is_file()
            && (version.is_some_and(|version| version < VERSION) || is_temporary && is_abandoned())
        {
            // One that cannot be removed is tried again next time.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Opens the file anew, so that several threads can read at once.
fn read_at(path: &Path, offset: usize, bytes: &mut [u8]) -> Option<()> {
    let mut file = File::open(path).ok()?;
    file.seek(SeekFrom::Start(offset as u64)).and_then(|_| file.read_exact(bytes)).ok()
}

fn trailer(sums: impl IntoIterator<Item = u32>) -> Vec<u8> {
    sums.into_iter().flat_map(u32::to_le_bytes).collect()
}

fn header(table: &Table) -> String {
    format!("cube pruning table, version {VERSION}, {}, base {}\n", table.shape.name, table.shape.base)
}
