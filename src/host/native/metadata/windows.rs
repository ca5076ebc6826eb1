//! On Windows the ACL alone says who may use a file.
//!
//! The newer `SetNamedSecurityInfoW` would put the folder's entries in place of those that the old file has
//! inherited, perhaps in a more private folder from which it was moved. The calls here copy an ACL as it is.

use std::io;
use std::os::windows::ffi::OsStrExt;
use std::path::Path;

use windows_sys::Win32::Security::{DACL_SECURITY_INFORMATION, GetFileSecurityW, SetFileSecurityW};

use crate::host::native::draft::FileDraft;

pub fn copy(old: &Path, new: &FileDraft) -> Vec<String> {
    // A disk without ACLs has the same answer for both files.
    let (wanted, inherited) = (Acl::of(old).ok(), Acl::of(&new.path).ok());
    let is_kept =
        !old.exists() || wanted == inherited || wanted.is_some_and(|acl| acl.give_to(&new.path).is_ok());
    Vec::from_iter((!is_kept).then(|| "its ACL".into()))
}

/// A self-relative security descriptor with just an ACL. It is held in words, as it must be aligned to them.
#[derive(PartialEq)]
struct Acl(Vec<u32>);

#[allow(unsafe_code)]
impl Acl {
    /// An ACL has at most 64 KiB, and the descriptor adds a short header.
    const MOST_BYTES: u32 = 65 * 1024;

    fn of(path: &Path) -> io::Result<Acl> {
        let name = wide_name(path)?;
        let (mut words, mut needed) = (vec![0u32; Acl::MOST_BYTES as usize / size_of::<u32>()], 0);
        let buffer = words.as_mut_ptr().cast();
        // SAFETY: The name ends in a zero, and the buffer has the size that is stated.
        let is_read = unsafe {
            GetFileSecurityW(name.as_ptr(), DACL_SECURITY_INFORMATION, buffer, Acl::MOST_BYTES, &mut needed)
                != 0
        };
        if is_read { Ok(Acl(words)) } else { Err(io::Error::last_os_error()) }
    }

    fn give_to(mut self, path: &Path) -> io::Result<()> {
        let (name, descriptor) = (wide_name(path)?, self.0.as_mut_ptr().cast());
        // SAFETY: The name ends in a zero, and the descriptor is one that the system wrote.
        let is_set = unsafe { SetFileSecurityW(name.as_ptr(), DACL_SECURITY_INFORMATION, descriptor) != 0 };
        if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
    }
}

/// The canonical form of a path may be of any length.
fn wide_name(path: &Path) -> io::Result<Vec<u16>> {
    Ok(path.canonicalize()?.as_os_str().encode_wide().chain([0]).collect())
}
