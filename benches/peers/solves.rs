//! Fewest-moves solves beside cubelib (`CUBELIB`), and insertions beside Insertion Finder (`INSERTIONFINDER`).
//!
//! Each job is a process of its own, for both programs. The peers have their tables ready.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use cube::Session;

use crate::Bench;
use crate::inputs::algorithm;
use crate::measure::{Cost, goal, row};

const JOBS: usize = 24;
const LEFTOVERS: [&str; 8] = [
    "(urf drf dlb)",
    "(urf ulb drf dlf drb)",
    "(uf br dl)",
    "(uf db) (fl br)",
    "(urf dlf) (ub fr)",
    "(ulf urb dlb) (ur fl db)",
    "(uf bl dr fr db)",
    "(urf ulb drf dlb) (ul df)",
];

pub fn run(bench: &Bench) {
    let mut session = Session::new();
    session.seed(1);
    let mut moves_of = |statement: String| {
        let text = session.run(&statement).remove(0).expect("it has a solution").to_string();
        text.split("  /*").next().expect("there is a first part").to_owned()
    };

    println!("{JOBS} solves through EO, domino and half turns");
    let scrambles: Vec<String> = (0..JOBS).map(|_| moves_of("scramble".into())).collect();
    let ours = measure(&scrambles, |scramble| {
        our_turns(bench, format!("solve {scramble} to eo max 5 then domino then htr then solved any niss"))
    });
    compare(ours, ("CUBELIB", "cubelib at quality 1000", 2.0), &scrambles, |mut peer, scramble| {
        peer.args(["--no-check-update", "solve", "-q", "1000", "-s", "EO > DR > HTR > FIN", scramble]);
        number_after("Solution (", &output(peer, ""))
    });

    println!("{JOBS} skeletons of 20 turns that leave three to six pieces");
    let job = |(seed, leftover)| {
        let skeleton = algorithm(seed, 20);
        [moves_of(format!("solve {skeleton} {leftover}")), skeleton]
    };
    let jobs: Vec<[String; 2]> = (0..JOBS).zip(LEFTOVERS.iter().cycle()).map(job).collect();
    let ours = measure(&jobs, |[scramble, skeleton]| {
        our_turns(bench, format!("insert {skeleton} after {scramble}"))
    });
    compare(ours, ("INSERTIONFINDER", "Insertion Finder", 5.0), &jobs, |mut peer, [scramble, skeleton]| {
        peer.args(["-s", "--all-algs", "--json"]);
        number_after("\"fewest_moves\":", &output(peer, &format!("{scramble}\n{skeleton}\n")))
    });
}

/// The mean time and the mean number of turns.
fn measure<J>(jobs: &[J], turns: impl Fn(&J) -> usize) -> (Cost, f64) {
    let start = Instant::now();
    let total: usize = jobs.iter().map(turns).sum();
    let seconds = start.elapsed().as_secs_f64() / jobs.len() as f64;
    (Cost { seconds, megabytes: f64::NAN }, total as f64 / jobs.len() as f64)
}

fn compare<J>(
    ours: (Cost, f64),
    (variable, name, wanted): (&str, &str, f64),
    jobs: &[J],
    turns: impl Fn(Command, &J) -> usize,
) {
    row("cube", ours.0, &format!("{:.2} turns", ours.1));
    let Some(peer) = std::env::var_os(variable) else {
        return println!("  {variable} is not set, so {name} is left out.");
    };
    // The first run may have to build tables.
    turns(Command::new(&peer), &jobs[0]);
    let (cost, mean) = measure(jobs, |job| turns(Command::new(&peer), job));
    let ratio = cost.seconds / ours.0.seconds;
    row(
        name,
        cost,
        &format!(
            "{mean:.2} turns, {ratio:.1}x cube {}",
            goal(&format!("{wanted}x, and shorter"), ratio >= wanted && ours.1 < mean)
        ),
    );
}

fn our_turns(bench: &Bench, statement: String) -> usize {
    number_after("\"htm\":", &output(bench.cube(&["--json", "-e", &statement]), ""))
}

fn output(mut command: Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("it starts");
    child.stdin.take().expect("it is piped").write_all(input.as_bytes()).expect("it reads");
    String::from_utf8_lossy(&child.wait_with_output().expect("it ends").stdout).into_owned()
}

fn number_after(label: &str, text: &str) -> usize {
    let digits =
        text.split_once(label).and_then(|(_, rest)| rest.split(|next: char| !next.is_ascii_digit()).next());
    digits
        .and_then(|digits| digits.parse().ok())
        .unwrap_or_else(|| panic!("there is no `{label}` in: {text}"))
}
