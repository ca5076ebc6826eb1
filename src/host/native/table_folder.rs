//! The folder in which tables are kept between runs.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use crate::host::storage::Storage;

pub struct TableFolder(pub PathBuf);

impl Storage for TableFolder {
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        files.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    /// Opens the file anew, so that several threads can read at once.
    fn read(&self, name: &str, offset: usize, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = File::open(self.0.join(name))?;
        let left = file.metadata()?.len().saturating_sub(offset as u64);
        let count = left.min(buffer.len() as u64) as usize;
        file.seek(SeekFrom::Start(offset as u64))?;
        file.read_exact(&mut buffer[..count])?;
        Ok(count)
    }

    fn write(&self, name: &str, parts: &[&[u8]]) -> io::Result<()> {
        // The XDG specification asks that the folder be its owner's alone.
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.0)?;

        let mut file = AtomicWriteFile::open(self.0.join(name))?;
        // The lock keeps other runs from removing the file before it is complete.
        let _ = file.try_lock();
        for part in parts {
            file.write_all(part)?;
        }
        file.commit()
    }

    /// Refuses a hidden file that another run may still be writing.
    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.0.join(name);
        if name.starts_with('.') {
            File::open(&path)?.try_lock()?;
        }
        fs::remove_file(path)
    }
}
