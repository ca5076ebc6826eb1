//! The value of `--memory`.

use std::fs;

use bytesize::{ByteSize, MB};

/// A size in bytes, provided that this machine has so much.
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

/// What Linux says that the machine has, or the container if that is less.
fn installed() -> Option<u64> {
    let number = |path: &str| {
        fs::read_to_string(path).ok()?.split_whitespace().find_map(|word| word.parse::<u64>().ok())
    };
    let machine = number("/proc/meminfo").map(|kilobytes| kilobytes.saturating_mul(1024));
    machine.into_iter().chain(number("/sys/fs/cgroup/memory.max")).min()
}
