//! Deep `shortest` searches with their tables ready, beside vcube where `VCUBE` names its `vc-optimal`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::Bench;
use crate::inputs::{algorithm, write};
use crate::measure::{Cost, goal, once, row};

pub struct Class {
    turns: usize,
    states: usize,
    memory: &'static str,
    /// The table of vcube that takes as much.
    table: &'static str,
    /// How many times as fast as vcube.
    aim: f64,
}

pub const LARGE: Class = Class { turns: 17, states: 24, memory: "512MB", table: "204", aim: 1.5 };
pub const HUGE: Class = Class { turns: 18, states: 12, memory: "2.6GB", table: "112", aim: 1.0 };

pub fn run(bench: &Bench, class: &Class, file: Option<&Path>) {
    let states: Vec<String> = match file {
        Some(file) => {
            fs::read_to_string(file).expect("a file of states").lines().map(str::to_owned).collect()
        }
        None => (0..class.states).map(|seed| algorithm(seed, class.turns)).collect(),
    };
    let source = file.map_or(format!("{} turns", class.turns), |file| file.display().to_string());
    println!("`shortest` on {} states of {source}, in {}", states.len(), class.memory);
    let searches = |states: &[String]| {
        let script =
            write(&bench.folder, "deep.cube", states.iter().map(|state| format!("shortest {state};\n")));
        once(bench.cube(&["--memory", class.memory]).arg(script))
    };
    let building = searches(&states[..1]);
    row("the first, building any table", building, "");
    let ours = searches(&states);
    let list = write(&bench.folder, "deep.txt", states.iter().map(|state| format!("{state}\n")));
    match vcube(class.table, &list) {
        Some(seconds) => {
            let ratio = seconds / ours.seconds;
            let remark = format!("{ratio:.1}x cube {}", goal(&format!("{}x", class.aim), ratio >= class.aim));
            row(
                &format!("vcube {}, without its start", class.table),
                Cost { seconds, megabytes: f64::NAN },
                &remark,
            );
        }
        None => println!("  VCUBE is not set, so vcube is left out."),
    }
    row("cube", ours, "");
}

/// The seconds for which its workers were busy, on average. It gives each state one core, so the time on the
/// clock would also count a worker that waits for the last state.
fn vcube(table: &str, states: &Path) -> Option<f64> {
    let mut command = Command::new(std::env::var_os("VCUBE")?);
    let run = command.args(["-c", table]).stdin(File::open(states).expect("the states")).output();
    let report = String::from_utf8(run.expect("vcube runs").stderr).expect("text");
    let seconds =
        report.split(" cpu/worker").next().and_then(|before| before.rsplit(' ').next()?.parse().ok());
    Some(seconds.unwrap_or_else(|| panic!("vcube gave no time: {report}")))
}
