//! `solve` and `shortest`.

use std::time::Instant;

use crate::Bench;
use crate::inputs::{algorithm, library_names, turns, write};
use crate::measure::{Cost, goal, in_turns, once, row};

/// For `solve`.
const HARD: [(&str, &str); 3] = [
    ("the superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
    ("a state of the domino group", "(U R2 D' F2 U L2 B2)5 (D B2 U2 R2 U' F2 L2 U)2 D R2"),
    ("one of the slowest states known", "(R F2 R' F B2 L2 D U F2 D' L B' L2 F D U2 L' U R B')'"),
];

pub fn run(bench: &Bench) {
    solve(bench);
    first_runs(bench);
    println!("`shortest` with its tables ready, one process for each");
    let (name, cost) = slowest_permutation(bench, "");
    row(&format!("the slowest of 21 permutations, {name}"), cost, &goal("2 s", cost.seconds <= 2.0));
    println!("`shortest ... in`");
    for set in ["R, U", "M, U"] {
        let cost = text(bench, &format!("shortest (uf ur ul) in {set}"));
        row(&format!("three edges in {set}"), cost, &goal("1 s", cost.seconds < 1.0));
    }
    for set in ["R, U, F", "R, U, D"] {
        let (name, cost) = slowest_permutation(bench, &format!("in {set}"));
        row(&format!("the slowest permutation in {set}, {name}"), cost, "");
        let state: Vec<String> = turns(0, 400).filter(|turn| set.contains(&turn[..1])).collect();
        row(
            &format!("one random state of {set}"),
            text(bench, &format!("shortest {} in {set}", state.join(" "))),
            "",
        );
    }
}

fn text(bench: &Bench, script: &str) -> Cost {
    once(&mut bench.cube(&["-e", script]))
}

fn each(cost: Cost, count: usize) -> Cost {
    Cost { seconds: cost.seconds / count as f64, ..cost }
}

fn solve(bench: &Bench) {
    const STATES: usize = 1000;
    println!("`solve`");
    let script = write(
        &bench.folder,
        "solve.cube",
        (0..STATES).map(|seed| format!("solve {};\n", algorithm(seed, 100))),
    );
    let first = format!("solve {}", algorithm(0, 100));
    let costs = in_turns(5, &mut [&mut bench.cube(&[script]), &mut bench.cube(&["-e", &first])]);
    let mean = each(costs[0], STATES);
    row("the mean of 1,000 random states", mean, &goal("3 ms", mean.seconds <= 0.003));
    row("start to the first answer", costs[1], &goal("0.1 s", costs[1].seconds <= 0.1));
    for (label, state) in HARD {
        let cost = in_turns(5, &mut [&mut bench.cube(&["-e", &format!("solve {state}")])])[0];
        row(label, cost, &goal("0.5 s", cost.seconds <= 0.5));
    }
    let scrambles =
        bench.cube(&["--seed", "1", "-e", &"scramble;".repeat(10_000)]).output().expect("it runs");
    let longer = String::from_utf8_lossy(&scrambles.stdout).matches("/* 21 HTM").count();
    println!("  {longer} of 10,000 random states take 21 turns {}", goal("1 in 500", longer <= 20));

    let states: Vec<String> =
        (0..STATES).map(|seed| min2phase::from_moves(&algorithm(seed, 100)).expect("face turns")).collect();
    // Its tables are built by the first call, which is not counted.
    min2phase::solve(&states[0], 21);
    let start = Instant::now();
    let failures = states.iter().filter(|state| min2phase::solve(state, 20).starts_with("Error")).count();
    let theirs = Cost { seconds: start.elapsed().as_secs_f64() / STATES as f64, megabytes: f64::NAN };
    let ratio = theirs.seconds / mean.seconds;
    row(
        &format!("min2phase asked for 20, failing {failures}"),
        theirs,
        &format!("{ratio:.1}x cube {}", goal("8x", ratio >= 8.0)),
    );
}

fn first_runs(bench: &Bench) {
    println!("`shortest` on a first run");
    let first = |label: &str, length: usize, seconds: f64| {
        let cost = text(bench, &format!("shortest {} to solved", algorithm(1, length)));
        row(label, cost, &goal(&format!("{seconds} s"), cost.seconds <= seconds));
    };
    first("12 turns, with no table", 12, 1.0);
    first("13 turns, building the small table", 13, 5.0);
    first("15 turns, building the large table", 15, 15.0);
    for file in bench.folder.join("cube").read_dir().expect("a cache").flatten() {
        let megabytes = file.metadata().expect("a table").len() as f64 / 1e6;
        println!(
            "  {} is {megabytes:.1} MB {}",
            file.file_name().display(),
            goal("512 MB", megabytes <= 512.0)
        );
    }
}

fn slowest_permutation(bench: &Bench, generators: &str) -> (String, Cost) {
    let cost = |name: &str| text(bench, &format!(r#"load "pll.sym"; shortest {name} {generators}"#));
    let costs = library_names("pll.sym").into_iter().map(|name| (name.clone(), cost(&name)));
    costs.max_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds)).expect("21 names")
}
