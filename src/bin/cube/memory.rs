//! How much memory the search tables may take.

use bytesize::{ByteSize, MB};

/// What the library takes unless it is told otherwise.
const USUAL_BUDGET: u64 = 512 * MB;

/// Reads the value of `--memory`: a size in bytes, provided that this machine has so much.
pub fn budget(text: &str) -> Result<usize, String> {
    let Ok(ByteSize(bytes @ MB..)) = text.trim().parse() else {
        return Err("expected a size of at least 1MB, with its unit, such as 100MB or 2.6GB".into());
    };
    match installed() {
        Some(most) if bytes > most => {
            Err(format!("this machine has only {} MB of memory", (most + MB / 2) / MB))
        }
        _ => Ok(bytes.try_into().unwrap_or(usize::MAX)),
    }
}

/// Half of the memory, if that is less than the usual budget. The rest is for building the tables, and for names.
pub fn reduced_budget() -> Option<usize> {
    installed().map(|bytes| bytes / 2).filter(|&half| half < USUAL_BUDGET)?.try_into().ok()
}

/// What the machine has, or the tightest limit of this process's container and control groups.
#[cfg(target_os = "linux")]
fn installed() -> Option<u64> {
    use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, id) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let only_its_place = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, only_its_place);
    let limits = system.process(id).and_then(Process::cgroup_limits).or_else(|| system.cgroup_limits());
    // The total is 0 where `/proc` cannot be read.
    Some(limits.map_or(system.total_memory(), |limits| limits.total_memory)).filter(|&bytes| bytes > 0)
}

/// Other systems grow their swap space as it is needed, so their memory is no firm limit.
#[cfg(not(target_os = "linux"))]
fn installed() -> Option<u64> {
    None
}
