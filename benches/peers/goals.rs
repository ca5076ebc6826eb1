//! Searches for goals, beside twsearch where `TWSEARCH` names it. Both start with no tables.

use std::process::Command;

use cube::Session;

use crate::Bench;
use crate::inputs::{turns, write};
use crate::measure::{goal, in_turns, once, row};

/// For each of the 12 edges and 8 corners, a letter for those that look alike: a capital if its twist counts.
type Looks = &'static str;

const SOLVED: Looks = "ABCDEFGHIJKLABCDEFGH";
const FACES: &str = "U,D,L,R,F,B";

struct Job {
    clauses: &'static str,
    looks: Looks,
    moves: &'static str,
    /// Seeded states: how many, and of how many of these moves.
    states: (usize, usize),
}

const JOBS: [Job; 9] = [
    Job { clauses: "to cross all", looks: "aaaaaaaaBCDEaaaaaaaa", moves: FACES, states: (1000, 25) },
    Job { clauses: "to cross, fr, drf all", looks: "aaaaFaaaBCDEaaaaBaaa", moves: FACES, states: (100, 25) },
    Job {
        clauses: "to fb in U, D, L, R, F, B, M",
        looks: "aaaaaBCaaDaaaaaaaBCa",
        moves: "U,D,L,R,F,B,M",
        states: (100, 25),
    },
    Job { clauses: "to oll all", looks: "AAAABCDEFGHIAAAABCDE", moves: FACES, states: (20, 11) },
    Job { clauses: "to f2l", looks: "aaaaBCDEFGHIaaaaBCDE", moves: FACES, states: (3, 13) },
    Job { clauses: "to solved in R, U, D all", looks: SOLVED, moves: "R,U,D", states: (10, 16) },
    Job { clauses: "to solved in R, U, F", looks: SOLVED, moves: "R,U,F", states: (10, 17) },
    Job { clauses: "to solved qtm", looks: SOLVED, moves: FACES, states: (10, 10) },
    Job { clauses: "to solved stm", looks: SOLVED, moves: "U,D,L,R,F,B,M,E,S", states: (8, 10) },
];

pub fn run(bench: &Bench) {
    println!("`shortest` with goals");
    let mut ratios = Vec::new();
    for Job { clauses, looks, moves, states: (count, length) } in JOBS {
        let state = |seed| {
            let mut own: Vec<String> =
                turns(seed, 20 * length).filter(|turn| moves.contains(&turn[..1])).collect();
            own.dedup_by(|a, b| a[..1] == b[..1]);
            own[..length].join(" ")
        };
        let script = write(
            &bench.folder,
            "job.cube",
            (0..count).map(|seed| format!("shortest {} {clauses};\n", state(seed))),
        );
        write(
            &bench.folder,
            "job.scr",
            (0..count).map(|seed| format!("ScrambleAlg s{seed}\n{}\nEnd\n", state(seed))),
        );
        let flags = [(" all", "--alloptimal"), (" qtm", "-q")]
            .into_iter()
            .filter(|(clause, _)| clauses.contains(clause));
        let peer =
            twsearch(bench, looks, moves, ["-M", "512"].into_iter().chain(flags.map(|(_, flag)| flag)))
                .map(|mut peer| once(peer.arg("job.scr")));
        let ours = in_turns(3, &mut [&mut bench.cube(&[script])])[0];
        let remark = peer.map_or(String::new(), |theirs| {
            ratios.push(theirs.seconds / ours.seconds);
            format!(
                "twsearch {:.2} s, {:.1}x {}",
                theirs.seconds,
                theirs.seconds / ours.seconds,
                goal("2x", theirs.seconds >= 2.0 * ours.seconds)
            )
        });
        row(&format!("{count} {clauses}"), ours, &remark);
    }
    if ratios.is_empty() {
        println!("  TWSEARCH is not set, so twsearch is left out.");
    } else {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("  geometric mean {mean:.1}x {}", goal("5x", mean >= 5.0));
    }
    let first = format!("shortest {} to cross, fr, drf", crate::inputs::algorithm(0, 25));
    let cost = once(&mut bench.cube(&["-e", &first]));
    row("one extended cross, from start to exit", cost, &goal("50 ms", cost.seconds <= 0.05));
    for generators in ["R, U, F, L, B", "R U, U F"] {
        let runs = (0..20).map(|seed| {
            once(&mut bench.cube(&["--seed", &seed.to_string(), "-e", &format!("scramble in {generators}")]))
        });
        let slowest = runs.max_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("20 runs");
        row(
            &format!("the slowest of 20 words in {generators}"),
            slowest,
            &goal("2 s", slowest.seconds <= 2.0),
        );
    }
}

/// twsearch on a puzzle file that is made from our own moves.
fn twsearch<'a>(
    bench: &Bench,
    looks: &str,
    moves: &str,
    flags: impl Iterator<Item = &'a str>,
) -> Option<Command> {
    let mut command = bench.twsearch()?;
    let has_slices = moves.contains('M');
    // Without all three slices, only Roux's left and right centres count.
    let looks = [looks, if moves.contains('E') { "ABCDEF" } else { "AABACA" }].concat();
    let sets = [("EDGE", 0..12, 2), ("CORNER", 12..20, 3), ("CENTER", 20..26, 1)];
    let sets = &sets[..2 + usize::from(has_slices)];
    let block = |title: &str, entry: &dyn Fn(usize, usize) -> [String; 2]| {
        let set = |(name, places, _): &(&str, std::ops::Range<usize>, u8)| {
            let line = |part: usize| {
                places
                    .clone()
                    .map(|place| entry(places.start, place)[part].clone())
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            format!("{name}\n{}\n{}\n", line(0), line(1))
        };
        format!("{title}\n{}End\n", sets.iter().map(set).collect::<String>())
    };
    let solved = block("Solved", &|_, place| {
        let letter = looks.as_bytes()[place];
        [
            (letter.to_ascii_uppercase() - b'@').to_string(),
            if letter.is_ascii_uppercase() { "0" } else { "?" }.into(),
        ]
    });
    let turn = |name: &str| {
        let json = |text: &str| {
            serde_json::from_str::<serde_json::Value>(
                &Session::new().run(text).remove(0).expect("a move").json(),
            )
            .expect("JSON")
        };
        let (forward, backward) = (json(name), json(&format!("{name}'")));
        // It lists where each place's piece comes from, and the twist by the place that is left.
        block(&format!("Move {name}"), &|first, place| {
            let source = if first == 20 {
                backward["centres"][place - 20].as_u64()
            } else {
                backward["location"][place].as_u64().map(|from| from - first as u64)
            };
            [
                (source.expect("a number") + 1).to_string(),
                forward["twist"][place].as_u64().unwrap_or(0).to_string(),
            ]
        })
    };
    let header = sets.iter().map(|(name, places, twists)| format!("Set {name} {} {twists}\n", places.len()));
    write(
        &bench.folder,
        "job.tws",
        ["Name job\n".into()].into_iter().chain(header).chain([solved]).chain(moves.split(',').map(turn)),
    );
    command.args(flags).arg("job.tws");
    Some(command)
}

pub fn distances(bench: &Bench) {
    println!("`distances`");
    // It lists whole states, and runs out of memory in 512 MB.
    let memory = ["-M", "8192"];
    for (statement, flags) in
        [("distances R, U qtm", &["-g", "-F", "-q"][..]), ("distances R, U", &["-g", "-F"])]
    {
        let ours = once(&mut bench.cube(&["-e", statement]));
        let peer = twsearch(bench, SOLVED, "R,U", memory.into_iter().chain(flags.iter().copied()))
            .map(|mut peer| once(&mut peer).seconds);
        let remark = |theirs: f64| {
            format!(
                "twsearch {theirs:.1} s, {:.1}x {}",
                theirs / ours.seconds,
                goal("5x", theirs >= 5.0 * ours.seconds)
            )
        };
        row(statement, ours, &peer.map(remark).unwrap_or_default());
    }
    for (statement, seconds) in [
        ("distances to corners", 20.0),
        ("centre(U, D, L, R, F, B)", 0.05),
        ("derived(U, D, L, R, F, B)", 0.05),
    ] {
        let cost = once(&mut bench.cube(&["-e", statement]));
        row(statement, cost, &goal(&format!("{seconds} s"), cost.seconds <= seconds));
    }
}
