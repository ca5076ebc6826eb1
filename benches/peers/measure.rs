//! Times whole processes, and prints the rows of the report.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// One run, with its output thrown away.
pub fn once(command: &mut Command) -> Cost {
    let start = Instant::now();
    let used = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().and_then(|child| child.wait4());
    let used = used.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(used.status.success(), "{command:?} failed");
    Cost { seconds: start.elapsed().as_secs_f64(), megabytes: used.rusage.maxrss as f64 / 1e6 }
}

pub fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
    Cost { seconds: costs[costs.len() / 2].seconds, megabytes }
}

/// The median of each command. They take turns, so that a busy moment costs them all alike.
pub fn in_turns(rounds: usize, commands: &mut [&mut Command]) -> Vec<Cost> {
    let mut costs = vec![Vec::new(); commands.len()];
    for _ in 0..rounds {
        commands.iter_mut().zip(&mut costs).for_each(|(command, costs)| costs.push(once(command)));
    }
    costs.into_iter().map(median).collect()
}

pub fn row(label: &str, cost: Cost, remark: &str) {
    println!("  {label:<44}{:>11.2} ms{:>8.1} MB  {remark}", cost.seconds * 1e3, cost.megabytes);
}

/// Says whether a goal is met.
pub fn goal(text: &str, met: bool) -> String {
    format!("[{}: {text}]", if met { "met" } else { "MISSED" })
}
