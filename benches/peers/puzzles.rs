//! Other puzzles: searches beside twsearch, the orders of large groups beside GAP, and a first scramble.

use cube::Session;
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::Bench;
use crate::inputs::{algorithm, write};
use crate::measure::{best, goal, in_turns, once, row};

/// Both programs list every shortest solution, on one definition in which all pieces differ.
struct Job {
    puzzle: &'static str,
    /// The kinds of piece that move, in the order in which `gap` numbers them: how many, and with how many twists.
    sets: &'static [(usize, usize)],
    moves: &'static [&'static str],
    /// Seeded states: how many, and of how many of these moves.
    states: (usize, usize),
}

const MEGAMINX: &[(usize, usize)] = &[(30, 2), (20, 3)];

const JOBS: [Job; 7] = [
    Job { puzzle: "2x2x2", sets: &[(8, 3)], moves: &["U", "R", "F"], states: (1000, 40) },
    Job { puzzle: "skewb", sets: &[(8, 3), (6, 1)], moves: &["R", "U", "L", "B"], states: (500, 40) },
    Job {
        puzzle: "pyraminx",
        sets: &[(6, 2), (4, 3), (4, 3)],
        moves: &["U", "L", "R", "B"],
        states: (500, 40),
    },
    Job { puzzle: "megaminx", sets: MEGAMINX, moves: &["U", "R"], states: (4, 16) },
    Job { puzzle: "megaminx", sets: MEGAMINX, moves: &["U", "R", "F"], states: (4, 11) },
    Job { puzzle: "4x4x4", sets: &[(24, 1), (8, 3), (24, 1)], moves: &["U", "2R", "F"], states: (4, 13) },
    Job {
        puzzle: "fto",
        sets: &[(12, 1), (6, 2), (12, 1), (12, 1)],
        moves: &["U", "F", "R", "L", "D", "B", "BL", "BR"],
        states: (4, 9),
    },
];

pub fn run(bench: &Bench) {
    searches(bench);
    orders(bench);
    first_scrambles(bench);
}

/// What a statement prints on a built-in puzzle.
fn printed(puzzle: &str, statement: &str) -> cube::Outcome {
    let mut session = Session::new();
    session.choose_puzzle(puzzle).expect("it is built in");
    session.run(statement).remove(0).expect("the puzzle has the move")
}

impl Job {
    /// Where a move takes each twist of each piece.
    fn images(&self, turn: &str) -> Vec<usize> {
        let mut images = Vec::from_iter(0..self.sets.iter().map(|(pieces, twists)| pieces * twists).sum());
        for cycle in printed(self.puzzle, &format!("gap {turn}")).to_string().split(['(', ')']) {
            let points: Vec<usize> = cycle.split(',').filter_map(|number| number.parse().ok()).collect();
            for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
                images[from - 1] = to - 1;
            }
        }
        images
    }

    /// The puzzle with just these moves, in twsearch's format.
    fn definition(&self) -> String {
        let row = |numbers: &[usize]| Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
        let block = |title: &str, images: Vec<usize>| {
            let (mut text, mut first) = (format!("{title}\n"), 0);
            for (set, &(pieces, twists)) in self.sets.iter().enumerate() {
                // It lists where each place's piece comes from, and the twist by the place that is left.
                let (mut sources, mut turns) = (vec![0; pieces], vec![0; pieces]);
                for piece in 0..pieces {
                    let image = images[first + piece * twists] - first;
                    (sources[image / twists], turns[piece]) = (piece + 1, image % twists);
                }
                text += &format!("SET{set}\n{}\n{}\n", row(&sources), row(&turns));
                first += pieces * twists;
            }
            text + "End\n"
        };
        let sets = self
            .sets
            .iter()
            .enumerate()
            .map(|(set, (pieces, twists))| format!("Set SET{set} {pieces} {twists}\n"));
        let moves = self.moves.iter().map(|turn| block(&format!("Move {turn}"), self.images(turn)));
        ["Name job\n".into()]
            .into_iter()
            .chain(sets)
            .chain([block("Solved", self.images("Identity"))])
            .chain(moves)
            .collect()
    }

    /// Random powers of the moves, never of one move twice in a row.
    fn scrambles(&self) -> Vec<String> {
        let turn = printed(self.puzzle, self.moves[0]).puzzle_operator().expect("a move");
        let powers = &["", "'", "2", "2'"][..usize::try_from(turn.order()).expect("it is small") - 1];
        let (mut rng, mut latest) = (StdRng::seed_from_u64(0), 0);
        let mut next = |_| {
            latest = (latest + rng.gen_range(1..self.moves.len())) % self.moves.len();
            [self.moves[latest], powers[rng.gen_range(0..powers.len())]].concat()
        };
        let (count, length) = self.states;
        (0..count).map(|_| Vec::from_iter((0..length).map(&mut next)).join(" ")).collect()
    }
}

fn searches(bench: &Bench) {
    println!("`shortest ... all` on other puzzles");
    let mut ratios = Vec::new();
    for job in &JOBS {
        let states = job.scrambles();
        let statements = states.iter().map(|state| format!("shortest {state} to solved all;\n"));
        write(&bench.folder, "job.tws", [job.definition()].into_iter());
        write(&bench.folder, "job.cube", statements);
        write(&bench.folder, "job.scr", states.iter().map(|state| format!("ScrambleAlg s\n{state}\nEnd\n")));
        // Each run has a cache of its own, so that it builds its tables.
        let cold = |_| {
            let cache = tempfile::tempdir_in(&bench.folder).expect("a scratch folder");
            once(bench.cube(&["--puzzle", "job.tws", "job.cube"]).env("XDG_CACHE_HOME", cache.path()))
        };
        let ours = best((0..3).map(cold).collect());
        let remark = bench.twsearch().map(|mut peer| {
            let theirs = once(peer.args(["-M", "512", "--alloptimal", "job.tws", "job.scr"])).seconds;
            let ratio = theirs / ours.seconds;
            ratios.push(ratio);
            format!("twsearch {theirs:.2} s, {ratio:.1}x {}", goal("2x", ratio >= 2.0))
        });
        let label = format!("{} of the {} in {}", states.len(), job.puzzle, job.moves.join(" "));
        row(&label, ours, &remark.unwrap_or_default());
    }
    if ratios.is_empty() {
        println!("  TWSEARCH is not set, so twsearch is left out.");
    } else {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("  geometric mean {mean:.1}x {}", goal("8x", mean >= 8.0));
    }
}

/// GAP times itself, so its start is left out. It must find the order that we do.
fn seconds_in_gap(bench: &Bench, puzzle: &str) -> Option<f64> {
    let facts = |statement| -> serde_json::Value {
        serde_json::from_str(&printed(puzzle, statement).json()).expect("JSON")
    };
    let names: Vec<String> = serde_json::from_value(facts("puzzle")["generators"].take()).expect("names");
    let generators =
        Vec::from_iter(names.iter().map(|name| printed(puzzle, &format!("gap {name}")).to_string()));
    let program = [
        format!("H := Group({});; start := NanosecondsSinceEpoch();;\n", generators.join(",\n")),
        format!("if Size(H) = {} then\n", facts("group")["order"].as_str().expect("digits")),
        "Print(NanosecondsSinceEpoch() - start, \"\\n\"); fi;\n".into(),
    ];
    let output = bench.gap(program.into_iter())?.output().expect("GAP runs").stdout;
    Some(String::from_utf8_lossy(&output).trim().parse::<f64>().expect("GAP agrees on the order") / 1e9)
}

fn orders(bench: &Bench) {
    println!("The order of a puzzle's group");
    let ours = |puzzle| in_turns(5, &mut [&mut bench.cube(&["--puzzle", puzzle, "-e", "group"])])[0];
    let [_, gap_on_five_layers] = ["megaminx", "5x5x5"].map(|puzzle| {
        let (cost, theirs) = (ours(puzzle), seconds_in_gap(bench, puzzle));
        let remark = theirs.map(|seconds| {
            let ratio = seconds / cost.seconds;
            format!("GAP {seconds:.2} s, {ratio:.1}x {}", goal("20x", ratio >= 20.0))
        });
        row(puzzle, cost, &remark.unwrap_or_default());
        theirs
    });
    let cost = ours("7x7x7");
    let remark = gap_on_five_layers.map(|seconds| goal("sooner than GAP's 5x5x5", cost.seconds < seconds));
    row("7x7x7", cost, &remark.unwrap_or_default());
}

fn first_scrambles(bench: &Bench) {
    println!("From a cold start to the first answer");
    // With `--no-files` no table is read from the cache.
    let cold =
        |puzzle, statement| bench.cube(&["--no-files", "--seed", "1", "--puzzle", puzzle, "-e", statement]);
    let solve = format!("solve {}", algorithm(0, 100));
    let puzzles = ["2x2x2", "skewb", "pyraminx"];
    let mut commands = vec![cold("3x3x3", &solve)];
    commands.extend(puzzles.map(|puzzle| cold(puzzle, "scramble")));
    let costs = in_turns(5, &mut Vec::from_iter(&mut commands));
    row("`solve` on the 3x3x3", costs[0], "");
    for (puzzle, &cost) in puzzles.iter().zip(&costs[1..]) {
        let ratio = cost.seconds / costs[0].seconds;
        row(
            &format!("`scramble` on the {puzzle}"),
            cost,
            &format!("{ratio:.1}x that {}", goal("2x", ratio <= 2.0)),
        );
    }
}
