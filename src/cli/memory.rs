//! The value of `--memory`.

use std::fs;

use crate::text::megabytes;

const LEAST: f64 = 1e6;

/// A size in bytes, provided that this machine has so much.
pub fn budget(text: &str) -> Result<usize, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let (prefix, base) = unit
        .strip_suffix("IB")
        .or(unit.strip_suffix('I'))
        .map_or((unit.trim_end_matches('B'), 1000f64), |prefix| (prefix, 1024.0));
    let power = ["", "K", "M", "G", "T"].iter().position(|&own| own == prefix);
    let bytes =
        number.trim().parse::<f64>().ok().zip(power).map(|(number, power)| number * base.powi(power as i32));
    match (bytes.filter(|&bytes| bytes >= LEAST), installed()) {
        (None, _) => Err("expected a size of at least 1MB, with its unit, such as 100MB or 2.6GB".into()),
        (Some(bytes), Some(most)) if bytes > most as f64 => {
            Err(format!("this machine has only {} MB of memory", megabytes(most)))
        }
        (Some(bytes), _) => Ok(bytes as usize),
    }
}

/// What Linux says that the machine has, or the container if that is less.
fn installed() -> Option<usize> {
    let number = |path: &str| {
        fs::read_to_string(path).ok()?.split_whitespace().find_map(|word| word.parse::<usize>().ok())
    };
    let machine = number("/proc/meminfo").map(|kilobytes| kilobytes.saturating_mul(1024));
    machine.into_iter().chain(number("/sys/fs/cgroup/memory.max")).min()
}
