//! A new file that takes the place of a user's file whole, or not at all.
//!
//! No system replaces a file with one that has no name, so a program that is killed can leave its draft behind.
//! A draft's name is therefore one that no user's file has, and the next draft in the folder clears it away.
//! `atomic-write-file` serves only our own folders: it would pick a name that cannot be told from a user's
//! `.NAME.backup`, and hide it from the calls that copy an ACL.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rand::{Rng, rngs::OsRng};

/// A draft's name is this, and then so many hexadecimal digits.
const PREFIX: &str = ".cube-draft-";
const DIGITS: usize = 16;

/// It is removed if it is dropped before it is committed.
pub struct FileDraft {
    pub file: File,
    /// Where it is until it is committed. On Linux it is there only for the last moment.
    pub path: PathBuf,
    #[cfg(target_os = "linux")]
    is_unnamed: bool,
    destination: PathBuf,
}

impl FileDraft {
    pub fn of(destination: &Path) -> io::Result<FileDraft> {
        let (folder, destination) = (folder_of(destination), destination.to_owned());
        remove_abandoned(folder);
        let path = folder.join(format!("{PREFIX}{:0DIGITS$x}", OsRng.r#gen::<u64>()));
        #[cfg(target_os = "linux")]
        if let Some(file) = unnamed::create(folder) {
            return Ok(FileDraft { file, path, is_unnamed: true, destination });
        }
        Ok(FileDraft {
            file: create_in_use(&path)?,
            path,
            #[cfg(target_os = "linux")]
            is_unnamed: false,
            destination,
        })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.sync_all()?;
        #[cfg(target_os = "linux")]
        if self.is_unnamed {
            unnamed::give_name(&self.file, &self.path)?;
        }
        fs::rename(&self.path, &self.destination)?;
        #[cfg(unix)]
        File::open(folder_of(&self.destination))?.sync_all()?;
        Ok(())
    }
}

impl Drop for FileDraft {
    fn drop(&mut self) {
        // Nothing is there after a commit, and what cannot be removed is left to the next draft.
        let _ = fs::remove_file(&self.path);
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn remove_abandoned(folder: &Path) {
    let is_draft = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let tag = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
        tag.is_some_and(|tag| tag.len() == DIGITS && tag.bytes().all(|digit| digit.is_ascii_hexdigit()))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    for entry in folder.read_dir().into_iter().flatten().flatten().filter(is_draft) {
        let _ = remove_unless_in_use(&entry.path());
    }
}

/// Here a lock shows that a draft is in use. Where there are no locks, no draft is taken for abandoned.
#[cfg(unix)]
fn create_in_use(path: &Path) -> io::Result<File> {
    loop {
        let file = File::create_new(path)?;
        // Another program may have removed it before it was locked.
        if file.lock().is_err() || path.try_exists()? {
            return Ok(file);
        }
    }
}

#[cfg(unix)]
fn remove_unless_in_use(path: &Path) -> io::Result<()> {
    // NFS locks only a file that is open for writing.
    let file = File::options().write(true).open(path)?;
    file.try_lock()?;
    fs::remove_file(path)
}

/// Here a draft is in use for as long as it is open.
#[cfg(windows)]
fn create_in_use(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(windows)]
fn remove_unless_in_use(path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_DELETE_ON_CLOSE;
    File::options().read(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(path).map(drop)
}

/// A file with no name vanishes with its program.
#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::{fd::AsRawFd, unix::fs::OpenOptionsExt};
    use std::path::{Path, PathBuf};

    use nix::fcntl::{AT_FDCWD, AtFlags};
    use nix::sys::statfs::{BTRFS_SUPER_MAGIC, fstatfs};

    /// There is none where the file system has no such files, or where `/proc` is not there to name it by.
    pub fn create(folder: &Path) -> Option<File> {
        let file = File::options().write(true).custom_flags(nix::libc::O_TMPFILE).open(folder).ok()?;
        // It must be seen to be in use from the moment that it has a name.
        let _ = file.try_lock();
        link_to(&file).exists().then_some(file)
    }

    pub fn give_name(file: &File, path: &Path) -> io::Result<()> {
        nix::unistd::linkat(AT_FDCWD, &link_to(file), AT_FDCWD, path, AtFlags::AT_SYMLINK_FOLLOW)?;
        // Btrfs does not sync a file while it has no name. Elsewhere this would only give a kill more time.
        if fstatfs(file)?.filesystem_type() == BTRFS_SUPER_MAGIC {
            file.sync_data()?;
        }
        Ok(())
    }

    fn link_to(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_abandoned_drafts_are_cleared_away() {
        let folder = tempfile::tempdir().unwrap();
        let names = [
            ".cube-draft-0123456789abcdef",
            ".cube-draft-fedcba9876543210",
            ".cube-draft-mine",
            ".a.sym.backup",
        ];
        let paths = names.map(|name| folder.path().join(name));
        let [abandoned, _in_use, own, backup] = paths.each_ref().map(|path| create_in_use(path).unwrap());
        drop((abandoned, own, backup));

        drop(FileDraft::of(&folder.path().join("a.sym")).unwrap());
        assert_eq!(paths.map(|path| path.exists()), [false, true, true, true]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 3);
    }
}
