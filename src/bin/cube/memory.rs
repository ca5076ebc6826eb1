//! How much memory the search tables may take.

use std::fs;
use std::path::Path;

use bytesize::{ByteSize, MB};

/// What the library takes unless it is told otherwise.
const USUAL_BUDGET: u64 = 512 * MB;

/// Reads the value of `--memory`: a size in bytes, provided that this machine has so much.
pub fn budget(text: &str) -> Result<usize, String> {
    let Ok(ByteSize(bytes @ MB..)) = text.trim().parse() else {
        return Err("expected a size of at least 1MB, with its unit, such as 100MB or 2.6GB".into());
    };
    match installed(Path::new("/")) {
        Some(most) if bytes > most => {
            Err(format!("this machine has only {} MB of memory", (most + MB / 2) / MB))
        }
        _ => Ok(bytes.try_into().unwrap_or(usize::MAX)),
    }
}

/// Half of the memory, if that is less than the usual budget. The rest is for building the tables, and for names.
pub fn reduced_budget() -> Option<usize> {
    installed(Path::new("/")).map(|bytes| bytes / 2).filter(|&half| half < USUAL_BUDGET)?.try_into().ok()
}

/// What Linux says that the machine has, or the tightest of the control groups that this process is in.
fn installed(root: &Path) -> Option<u64> {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let number = |path: &Path| read(path).split_whitespace().find_map(|word| word.parse::<u64>().ok());
    let mut limits =
        Vec::from_iter(number("proc/meminfo".as_ref()).map(|kilobytes| kilobytes.saturating_mul(1024)));
    for membership in read("proc/self/cgroup".as_ref()).lines() {
        // A line names its controllers in version 1 of control groups, and none in version 2.
        let (mount, file, group) = match membership.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("sys/fs/cgroup", "memory.max", group),
            [_, "memory", group] => ("sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => continue,
        };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        limits.extend(groups.filter_map(|group| number(&Path::new(mount).join(group).join(file))));
    }
    limits.into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_limit_above_the_process_counts() {
        let root = tempfile::tempdir().unwrap();
        let write = |path: &str, text: &str| {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        };
        write("proc/meminfo", "MemTotal: 1000 kB");
        write("proc/self/cgroup", "4:memory:/old\n0::/outer/inner\n");
        write("sys/fs/cgroup/outer/inner/memory.max", "max");
        assert_eq!(installed(root.path()), Some(1_024_000));
        write("sys/fs/cgroup/outer/memory.max", "5000");
        assert_eq!(installed(root.path()), Some(5000));
        write("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "4000");
        assert_eq!(installed(root.path()), Some(4000));
    }
}
