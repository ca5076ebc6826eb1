//! On Unix a file has an owner, a group, permissions, extended attributes and perhaps an ACL.

use std::fs;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::Path;

use xattr::FileExt;

use crate::host::native::draft::FileDraft;

pub fn copy(old: &Path, draft: &FileDraft) -> Vec<String> {
    const ACL: &str = "system.posix_acl_access";
    let new = &draft.file;
    let (Ok(before), Ok(now)) = (fs::metadata(old), new.metadata()) else { return Vec::new() };
    let mut lost = Vec::new();
    // One at a time: a member of the group may keep that, though only root may keep the owner.
    if now.gid() != before.gid() && fchown(new, None, Some(before.gid())).is_err() {
        lost.push(format!("its group ({})", before.gid()));
    }
    if now.uid() != before.uid() && fchown(new, Some(before.uid()), None).is_err() {
        lost.push(format!("its owner (user {})", before.uid()));
    }
    // The new file may have inherited an ACL from its folder that the old one lacks.
    let _ = new.remove_xattr(ACL);
    for name in xattr::list_deref(old).into_iter().flatten() {
        let value = xattr::get_deref(old, &name).ok().flatten();
        let kept = value.is_some_and(|value| {
            new.set_xattr(&name, &value).is_ok() || new.get_xattr(&name).ok() == Some(Some(value))
        });
        if !kept {
            lost.push(if name == ACL {
                "its ACL".into()
            } else {
                format!("its attribute `{}`", name.display())
            });
        }
    }
    if new.set_permissions(before.permissions()).is_err() && now.mode() != before.mode() {
        lost.push("its permissions".into());
    }
    #[cfg(target_os = "macos")]
    if !copy_acl(old, &draft.path) {
        lost.push("its ACL".into());
    }
    if before.nlink() > 1 {
        lost.push("its hard links, which still have the old contents".into());
    }
    lost
}

/// On macOS the ACL is not among the extended attributes.
#[cfg(target_os = "macos")]
fn copy_acl(old: &Path, new: &Path) -> bool {
    // A disk without ACLs has the same answer for both files.
    let [wanted, inherited] = [old, new].map(|path| exacl::getfacl(path, None).ok());
    wanted == inherited || wanted.is_some_and(|entries| exacl::setfacl(&[new], &entries, None).is_ok())
}
