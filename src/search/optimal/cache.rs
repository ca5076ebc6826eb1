//! Pruning tables on disk: a header line, the table's bytes, and their CRC-32.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use atomic_write_file::AtomicWriteFile;

use super::table::Table;
use crate::search::{Halt, Progress, Watcher};

/// Changes whenever the meaning or the order of a table's entries does.
const VERSION: u32 = 1;
/// Bytes read at a time: few enough to be summed while they are still in the processor's cache.
const CHUNK: usize = 1 << 19;

pub struct Cache {
    folder: Option<PathBuf>,
    /// Files are written beside the search, so that a slow disk delays neither it nor Ctrl-C.
    writers: Vec<JoinHandle<io::Result<()>>>,
}

impl Cache {
    pub fn new(folder: Option<PathBuf>) -> Cache {
        Cache { folder, writers: Vec::new() }
    }

    fn path(&self, table: &Table) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{}-v{VERSION}.table", table.shape.name)))
    }

    /// Fills `table` from its file, and says whether that was there and whole.
    pub fn load(&self, table: &mut Table, watcher: &dyn Watcher) -> Result<bool, Halt> {
        let Some((path, mut file)) =
            self.path(table).and_then(|path| File::open(&path).ok().map(|file| (path, file)))
        else {
            return Ok(false);
        };
        let has = |file: &mut File, expected: &[u8], spare: u64| {
            let mut found = Vec::new();
            file.take(expected.len() as u64 + spare).read_to_end(&mut found).is_ok() && found == expected
        };
        let mut whole = has(&mut file, header(table).as_bytes(), 0);
        let mut checksum = crc32fast::Hasher::new();
        for chunk in bytemuck::cast_slice_mut(&mut table.words).chunks_mut(CHUNK) {
            watcher.check()?;
            whole = whole && file.read_exact(chunk).is_ok();
            checksum.update(chunk);
        }
        whole = whole && has(&mut file, &checksum.finalize().to_le_bytes(), 1);
        if !whole {
            watcher
                .report(Progress::Note(format!("`{}` is damaged, and will be built again", path.display())));
        }
        Ok(whole)
    }

    pub fn store(&mut self, table: Arc<Table>, watcher: &dyn Watcher) {
        let Some(path) = self.path(&table) else { return };
        let start = || {
            self.folder.iter().try_for_each(fs::create_dir_all)?;
            let mut file = AtomicWriteFile::open(&path)?;
            thread::Builder::new().spawn(move || {
                let bytes = bytemuck::cast_slice(&table.words);
                file.write_all(header(&table).as_bytes())?;
                file.write_all(bytes)?;
                file.write_all(&crc32fast::hash(bytes).to_le_bytes())?;
                file.commit()
            })
        };
        match start() {
            Ok(writer) => self.writers.push(writer),
            Err(error) => watcher
                .report(Progress::Note(format!("cannot keep the table in `{}`: {error}", path.display()))),
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        // A write that failed leaves no file, and the table is built again next time.
        self.writers.drain(..).for_each(|writer| drop(writer.join()));
    }
}

fn header(table: &Table) -> String {
    let order = if cfg!(target_endian = "little") { "little" } else { "big" };
    format!(
        "cube pruning table, version {VERSION}, {}, base {}, {order}-endian\n",
        table.shape.name, table.shape.base
    )
}
