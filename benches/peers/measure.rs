//! Times whole processes, and prints the rows of the report.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// Not a number where it was not measured.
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

/// The least time, which is the run that other work disturbed least, and the most memory.
pub fn best(costs: Vec<Cost>) -> Cost {
    let better = |a: Cost, b: Cost| Cost {
        seconds: a.seconds.min(b.seconds),
        megabytes: a.megabytes.max(b.megabytes),
    };
    costs.into_iter().reduce(better).expect("at least one run")
}

/// The best of each command. They take turns, so that a busy moment costs them all alike.
pub fn in_turns(rounds: usize, commands: &mut [&mut Command]) -> Vec<Cost> {
    let mut costs = vec![Vec::new(); commands.len()];
    for _ in 0..rounds {
        commands.iter_mut().zip(&mut costs).for_each(|(command, costs)| costs.push(once(command)));
    }
    costs.into_iter().map(best).collect()
}

pub fn row(label: &str, cost: Cost, remark: &str) {
    let memory = if cost.megabytes.is_nan() { String::new() } else { format!("{:.1} MB", cost.megabytes) };
    println!("  {label:<44}{:>11.2} ms{memory:>11}  {remark}", cost.seconds * 1e3);
}

/// Says whether a goal is met.
pub fn goal(text: &str, met: bool) -> String {
    format!("[{}: {text}]", if met { "met" } else { "MISSED" })
}
