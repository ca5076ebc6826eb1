//! Deep `shortest` searches with their tables ready, beside vcube and nissy.
//!
//! They say `to solved`, which is vcube's job. Without it, the moves that were typed would spare the last length.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::Bench;
use crate::inputs::{algorithm, library_names, write};
use crate::measure::{Cost, best, goal, in_turns, once, row};

pub struct Class {
    turns: usize,
    states: usize,
    memory: &'static str,
    /// The table of vcube that takes as much.
    table: &'static str,
    /// The solver of nissy whose table is nearest in size.
    solver: &'static str,
    /// How many times as fast as vcube.
    aim: f64,
}

pub const LARGE: Class =
    Class { turns: 17, states: 24, memory: "512MB", table: "204", solver: "h48h3", aim: 3.5 };
pub const HUGE: Class =
    Class { turns: 18, states: 12, memory: "2.6GB", table: "112", solver: "h48h5", aim: 3.0 };

pub fn run(bench: &Bench, class: &Class, file: Option<&Path>) {
    let states: Vec<String> = match file {
        Some(file) => {
            fs::read_to_string(file).expect("a file of states").lines().map(str::to_owned).collect()
        }
        None => (0..class.states).map(|seed| algorithm(seed, class.turns)).collect(),
    };
    let source = file.map_or(format!("{} turns", class.turns), |file| file.display().to_string());
    println!("`shortest` on {} states of {source}, in {}", states.len(), class.memory);
    let searches = |states: &[String], goal: &str| {
        let statements = states.iter().map(|state| format!("shortest {state} {goal};\n"));
        once(bench.cube(&["--memory", class.memory]).arg(write(&bench.folder, "deep.cube", statements)))
    };
    row("the first, building any table", searches(&states[..1], "to solved"), "");
    let ours = searches(&states, "to solved");
    row("cube", ours, "");
    row("cube, knowing the moves that were typed", searches(&states, ""), "");
    match nissy(bench, class.solver, &states) {
        Some(theirs) => row(
            &format!("nissy {}, without its start", class.solver),
            theirs,
            &format!("{:.1}x cube", theirs.seconds / ours.seconds),
        ),
        None => println!("  NISSY is not set, so nissy is left out."),
    }
    let Some([busy, _]) = vcube(bench, class.table, &states) else {
        return println!("  VCUBE is not set, so vcube is left out.");
    };
    let ratio = busy.seconds / ours.seconds;
    let remark = format!("{ratio:.1}x cube {}", goal(&format!("{}x", class.aim), ratio >= class.aim));
    row(&format!("vcube {}, without its start", class.table), busy, &remark);
}

/// The built-in patterns, which are all symmetric, and one easy state.
pub fn patterns(bench: &Bench) {
    println!("`shortest` with its tables ready, one process for each");
    once(&mut bench.cube(&["-e", &format!("shortest {} to solved", algorithm(1, 15))]));
    for name in library_names("patterns.sym") {
        let script = format!(r#"load "patterns.sym"; shortest {name} to solved"#);
        row(&name, once(&mut bench.cube(&["-e", &script])), "");
    }
    let state = [algorithm(1, 13)];
    let ours = in_turns(5, &mut [&mut bench.cube(&["-e", &format!("shortest {} to solved", state[0])])])[0];
    row("13 turns", ours, "");
    let runs: Option<Vec<Cost>> = (0..5).map(|_| Some(vcube(bench, LARGE.table, &state)?[1])).collect();
    if let Some(theirs) = runs.map(best) {
        let ratio = theirs.seconds / ours.seconds;
        row("vcube, with its start", theirs, &format!("{ratio:.1}x cube {}", goal("1x", ratio >= 1.0)));
    }
}

/// The program that a variable names. It runs in its own folder, where it keeps its tables.
fn peer(variable: &str) -> Option<Command> {
    let program = fs::canonicalize(std::env::var_os(variable)?).expect("the variable names a file");
    let mut command = Command::new(&program);
    command.current_dir(program.parent()?);
    Some(command)
}

fn listed(bench: &Bench, states: &[String]) -> PathBuf {
    write(&bench.folder, "deep.txt", states.iter().map(|state| format!("{state}\n")))
}

/// It shares each state among all cores, as `cube` does, and times itself once it has its table.
fn nissy(bench: &Bench, solver: &str, states: &[String]) -> Option<Cost> {
    let run = peer("NISSY")?.arg(solver).arg(listed(bench, states)).output().expect("nissy runs");
    let report = String::from_utf8(run.stdout).expect("text");
    assert_eq!(report.matches("Solutions:").count(), states.len(), "nissy did not solve them all: {report}");
    let seconds = report
        .rsplit_once("Total time: ")
        .and_then(|(_, time)| time.trim_end().strip_suffix('s')?.parse().ok());
    Some(Cost { seconds: seconds.expect("nissy gives its time"), megabytes: f64::NAN })
}

/// The time for which its workers were busy on average, and that of the whole process. It gives each state one
/// core, so the second also counts a worker that waits for the last state.
fn vcube(bench: &Bench, table: &str, states: &[String]) -> Option<[Cost; 2]> {
    let (list, mut command, start) = (listed(bench, states), peer("VCUBE")?, Instant::now());
    let run = command.args(["-c", table]).stdin(File::open(list).expect("the states")).output();
    let whole = start.elapsed().as_secs_f64();
    let report = String::from_utf8(run.expect("vcube runs").stderr).expect("text");
    let busy = report.split(" cpu/worker").next().and_then(|before| before.rsplit(' ').next()?.parse().ok());
    let busy = busy.unwrap_or_else(|| panic!("vcube gave no time: {report}"));
    Some([busy, whole].map(|seconds| Cost { seconds, megabytes: f64::NAN }))
}
