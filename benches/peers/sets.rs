//! A whole set of cases, beside the Batch Solver. `BATCH_SOLVER` is its folder, and Node.js runs its worker.
//!
//! Both list every algorithm of COLL in R, U and F, up to one length.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::Bench;
use crate::measure::{goal, in_turns, once, row};

const LENGTH: usize = 12;
/// The depth of the peer's table that suits that length best.
const PRUNING_DEPTH: usize = 7;

pub fn run(bench: &Bench) {
    println!("The easiest algorithm for each case of a set");
    for (label, set, goal, moves) in [
        ("COLL in R, U, F", "f2l, eo", "coll", "R, U, F"),
        ("ZBLL in R, U, F", "f2l, eo", "solved", "R, U, F"),
        ("ZBLL in R, U, D", "f2l, eo", "solved", "R, U, D"),
    ] {
        let script =
            format!("cases {set} to {goal}; each it = shortest it' to {goal} in {moves} auf easiest");
        row(label, once(&mut bench.cube(&["-e", &script])), "");
    }

    println!("Every algorithm of COLL in R, U, F, up to {LENGTH} turns");
    let script = format!("cases f2l, eo to coll; each shortest it' to coll in R, U, F auf max {LENGTH}");
    let ours = in_turns(3, &mut [&mut bench.cube(&["-e", &script])])[0];
    row("cube", ours, "");
    let Some(folder) = std::env::var_os("BATCH_SOLVER") else {
        return println!("  BATCH_SOLVER is not set, so the Batch Solver is left out.");
    };
    let theirs = once(&mut batch_solver(Path::new(&folder)));
    let ratio = theirs.seconds / ours.seconds;
    row("Batch Solver", theirs, &format!("{ratio:.1}x cube {}", goal("20x", ratio >= 20.0)));
}

fn batch_solver(folder: &Path) -> Command {
    let read = |name| std::fs::read_to_string(folder.join(name)).expect("it is the Batch Solver's folder");
    let page = read("index.html");
    let puzzle = page.split("case (\"3x3x3\")").nth(1).and_then(|rest| rest.split('`').nth(1));
    let job = json!({
        "puzzle": puzzle.expect("its page defines the cube"),
        "ignore": "{UF UR UB UL}",
        "solve": "<R U R' U R U2 R', R U' L' U R' U' L, U>",
        "preAdjust": "U",
        "postAdjust": "U",
        "subgroups": [{
            "subgroup": "R U F",
            "prune": PRUNING_DEPTH.to_string(),
            "search": (LENGTH - PRUNING_DEPTH).to_string(),
        }],
        "sorting": [], "esq": "", "rankesq": "", "showPost": false, "optimise": false,
    });
    // A worker expects these two names from its browser.
    let program = format!("self = {{}}; postMessage = console.log;\n{}\nmain({job});", read("worker.js"));
    let mut node = Command::new("node");
    node.args(["--max-old-space-size=8000", "-e", &program]);
    node
}
