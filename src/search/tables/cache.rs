//! The whole cube's tables in the host's storage: a header line, the table's bytes, and a CRC-32 for each
//! chunk of them.

use std::io;
use std::sync::Arc;

use crate::host::{Background, Job, Storage, Wait};
use crate::search::whole_cube::{DistanceTable, Shape};
use crate::watch::{Halt, Progress};

/// This changes whenever the layout of the file does, or the meaning or the order of the entries.
const VERSION: u32 = 2;
/// The bytes that one thread reads and sums at a time: two huge pages.
const CHUNK: usize = 4 << 20;

/// Files are written beside the search, so that a slow disk delays neither it nor Ctrl-C.
#[derive(Default)]
pub struct Cache {
    /// Each writer comes after the path of its file, as notes show it.
    writers: Vec<(String, Background<io::Result<()>>)>,
}

impl Cache {
    pub fn has(shape: &Shape, job: Job) -> bool {
        job.host.table_store.as_ref().is_some_and(|store| store.storage.names().contains(&file_name(shape)))
    }

    /// Fills `table` from its file, and says whether that was there and whole.
    pub fn load(table: &mut DistanceTable, job: Job) -> Result<bool, Halt> {
        let Some(store) = &job.host.table_store else { return Ok(false) };
        remove_drafts(&*store.storage);
        if !Cache::has(&table.shape, job) {
            return Ok(false);
        }
        let (name, header) = (file_name(&table.shape), header(&table.shape));
        let read = |offset: usize, buffer: &mut [u8]| {
            store.storage.read(&name, offset, buffer).is_ok_and(|count| count == buffer.len())
        };
        let mut sums = vec![None; table.bytes.len().div_ceil(CHUNK)];
        store.threads.each(
            table.bytes.chunks_mut(CHUNK).zip(&mut sums).enumerate(),
            |(number, (chunk, sum))| {
                *sum = read(header.len() + number * CHUNK, chunk).then(|| crc32fast::hash(chunk));
                sum.is_some() && job.check().is_ok()
            },
        );
        job.check()?;
        let holds = |offset: usize, expected: &[u8]| {
            let mut found = vec![0; expected.len()];
            read(offset, &mut found) && found == expected
        };
        let sums: Option<Vec<u32>> = sums.into_iter().collect();
        let is_whole = holds(0, header.as_bytes())
            && sums.is_some_and(|sums| holds(header.len() + table.bytes.len(), &trailer(sums)));
        if !is_whole {
            job.report(Progress::Note(format!(
                "`{}{name}` is damaged, and will be built again",
                store.prefix
            )));
        }
        Ok(is_whole)
    }

    pub fn store(&mut self, table: Arc<DistanceTable>, job: Job) {
        let Some(store) = job.host.table_store.clone() else { return };
        let name = file_name(&table.shape);
        let (path, threads) = (format!("{}{name}", store.prefix), store.threads);
        let write = move || {
            let trailer = trailer(table.bytes.chunks(CHUNK).map(crc32fast::hash));
            store.storage.write(&name, &[header(&table.shape).as_bytes(), &table.bytes, &trailer])
        };
        match threads.in_background(write) {
            Ok(writer) => self.writers.push((path, writer)),
            Err(error) => note_failure(&path, &error, job),
        }
    }

    /// Reports the writes that failed. With `waits`, it first lets them all end.
    pub fn tend(&mut self, waits: bool, job: Job) {
        if waits {
            for (path, writer) in &self.writers {
                let mut wait = Wait::new(format!("`{path}` to be written"), job.host.clock, job.watcher);
                while !writer.is_finished() && wait.sleep().is_ok() {}
            }
        }
        for (path, writer) in self.writers.extract_if(.., |(_, writer)| writer.is_finished()) {
            if let Some(Err(error)) = writer.join() {
                note_failure(&path, &error, job);
            }
        }
        if waits {
            // The user has interrupted the wait for any that are left.
            self.writers.clear();
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        for (_, writer) in self.writers.drain(..) {
            writer.join();
        }
    }
}

fn note_failure(path: &str, error: &io::Error, job: Job) {
    let note = format!("cannot keep the table in `{path}`, so each run will build it again: {error}");
    job.report(Progress::Note(note));
}

/// Removes the hidden files, `.NAME.table.XXXXXX`, of writers that were killed.
fn remove_drafts(storage: &dyn Storage) {
    for name in storage.names() {
        if name.starts_with('.') && name.rsplit_once(".table.").is_some_and(|(_, tag)| tag.len() == 6) {
            // One that cannot be removed, as it is still being written, is tried again next time.
            let _ = storage.remove(&name);
        }
    }
}

fn file_name(shape: &Shape) -> String {
    format!("{}-v{VERSION}.table", shape.name)
}

fn header(shape: &Shape) -> String {
    format!("cube pruning table, version {VERSION}, {}, base {}\n", shape.name, shape.base)
}

fn trailer(sums: impl IntoIterator<Item = u32>) -> Vec<u8> {
    sums.into_iter().flat_map(u32::to_le_bytes).collect()
}
