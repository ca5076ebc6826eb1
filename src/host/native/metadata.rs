//! Gives a new file all that says who may use the old one.

use std::fs::{self, File};
use std::path::Path;

/// Keeps what the system allows, and gives the words for what it does not.
#[cfg(unix)]
pub fn copy(old: &Path, new: &File) -> Vec<String> {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    const ACL: &str = "system.posix_acl_access";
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
    if before.nlink() > 1 {
        lost.push("its hard links, which still have the old contents".into());
    }
    lost
}

#[cfg(not(unix))]
pub fn copy(old: &Path, new: &File) -> Vec<String> {
    let failed = fs::metadata(old).is_ok_and(|before| new.set_permissions(before.permissions()).is_err());
    Vec::from_iter(failed.then(|| "its permissions".into()))
}
