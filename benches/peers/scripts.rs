//! Scripts, start-up, folding, names, and how cost grows with size.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Bench;
use crate::inputs::{algorithm, gap_name, turns, write};
use crate::measure::{Cost, best, goal, in_turns, once, row};

const ROUNDS: usize = 7;

/// A way to write a statement of two halves, `{A}` and `{B}`, for us and for GAP.
struct Form {
    title: &'static str,
    ours: &'static str,
    gaps: &'static str,
    flags: &'static [&'static str],
    /// The goal, in times as fast as GAP.
    times_gap: f64,
}

const PLAIN: Form = Form { title: "plain", ours: "{A} {B}", gaps: "{A}*{B}", flags: &[], times_gap: 25.0 };
const FORMS: [Form; 5] = [
    PLAIN,
    Form { title: "with `--json`", flags: &["--json"], times_gap: 10.0, ..PLAIN },
    Form { title: "with a power", ours: "({A})3 {B}", gaps: "({A})^3*{B}", times_gap: 10.0, ..PLAIN },
    Form {
        title: "as a commutator",
        ours: "[{A}, {B}]",
        gaps: "Comm(({A})^-1, ({B})^-1)",
        times_gap: 10.0,
        ..PLAIN
    },
    Form { title: "with a name", ours: "{A} sexy {B}", gaps: "{A}*sexy*{B}", times_gap: 10.0, ..PLAIN },
];

pub fn run(bench: &Bench, cubing: Option<&Path>) {
    for form in FORMS {
        println!("100,000 statements of 20 turns, {}", form.title);
        let factors = |moves: &str| moves.split(' ').map(gap_name).collect::<Vec<_>>().join("*");
        let halves = |seed: usize| [algorithm(2 * seed, 10), algorithm(2 * seed + 1, 10)];
        let filled = |pattern: &str, [first, second]: [String; 2]| {
            pattern.replace("{A}", &first).replace("{B}", &second)
        };
        let ours = (0..100_000).map(|seed| filled(form.ours, halves(seed)) + ";\n");
        let script = write(
            &bench.folder,
            "statements.cube",
            ["sexy = R U R' U';\n".to_owned()].into_iter().chain(ours),
        );
        let gaps = (0..100_000).map(|seed| {
            format!(
                "p := {};; Print(p, Order(p), \"\\n\");\n",
                filled(form.gaps, halves(seed).map(|half| factors(&half)))
            )
        });
        let gap = bench.gap([format!("sexy := {};;\n", factors("R U R' U'"))].into_iter().chain(gaps));
        let mut cube = bench.cube(&[&script]);
        cube.args(form.flags);
        race(cube, None, gap, [0.0, form.times_gap], 20.0);
    }

    println!("100,000 statements of plain moves, beside a library that only parses and composes them");
    let script = statements(bench, 100_000);
    race(bench.cube(&[&script]), on(cubing, &script), None, [20.0, 0.0], 20.0);

    println!("One statement of 1,000,000 turns");
    let factors = turns(0, 1_000_000).map(|turn| format!("*{}", gap_name(&turn)));
    let program =
        ["p := ()".to_owned()].into_iter().chain(factors).chain([";; Print(p, Order(p));\n".to_owned()]);
    let script = one_statement(bench, 1_000_000, " ");
    race(bench.cube(&[&script]), on(cubing, &script), bench.gap(program), [8.0, 8.0], 40.0);

    println!("Start, `UR;`, exit");
    let script = write(&bench.folder, "short.cube", ["UR;\n".to_owned()].into_iter());
    let costs = in_turns(301, &mut [&mut bench.cube(&[&script]), Command::new("cat").arg(&script)]);
    let ratio = costs[0].seconds / costs[1].seconds;
    row("cat", costs[1], "");
    row("cube", costs[0], &format!("{ratio:.1}x cat {}", goal("within 2x", ratio <= 2.0)));

    println!("Folding");
    let (small, large) = (timed(bench, &fold(bench, 10)), timed(bench, &fold(bench, 12)));
    row("1024 x 1024", small, &goal("30 ms, 20 MB", small.seconds < 0.03 && small.megabytes < 20.0));
    row("4096 x 4096", large, &goal("constant memory", large.megabytes < small.megabytes + 1.0));

    println!("Names");
    let cost = timed(bench, &names(bench, 100_000));
    row("define, save and load 100,000 of 20 turns", cost, &goal("0.5 s", cost.seconds < 0.5));

    let sheet = |rows: usize| {
        write(
            &bench.folder,
            "sheet.csv",
            (0..rows).map(|seed| format!("Case {seed},{},20\n", algorithm(seed, 20))),
        );
        write(&bench.folder, "sheet.cube", [r#"load "sheet.csv";"#.to_owned()].into_iter())
    };
    let cost = timed(bench, &sheet(100_000));
    row("load a sheet of 100,000 rows", cost, &goal("2 s", cost.seconds < 2.0));

    println!("Ten times the input");
    growth(bench, "1,000,000 statements", &|size| statements(bench, size), 100_000);
    growth(bench, "10,000,000 turns", &|size| one_statement(bench, size, " "), 1_000_000);
    growth(bench, "one statement over 1,000,000 lines", &|size| one_statement(bench, size, "\n"), 100_000);
    growth(bench, "6 MB of `(R U)` in one statement", &|size| repeated(bench, "", "(R U) ", size), 100_000);
    growth(
        bench,
        "6 MB of generators in one `group`",
        &|size| repeated(bench, "group ", "R, U, ", size),
        100_000,
    );
    growth(bench, "200,000 names", &|size| names(bench, size), 20_000);
}

fn on(peer: Option<&Path>, script: &Path) -> Option<Command> {
    let mut command = Command::new(peer?);
    command.arg(script);
    Some(command)
}

/// The goals are how many times as fast as `cubing` and as GAP, and the memory.
fn race(cube: Command, cubing: Option<Command>, gap: Option<Command>, times: [f64; 2], megabytes: f64) {
    let runners = [("cube", Some(cube)), ("cubing (printing nothing)", cubing), ("GAP", gap)];
    let (names, mut commands): (Vec<_>, Vec<_>) =
        runners.into_iter().filter_map(|(name, command)| Some((name, command?))).unzip();
    let costs = in_turns(ROUNDS, &mut commands.iter_mut().collect::<Vec<_>>());
    for (name, &cost) in names.iter().zip(&costs).skip(1) {
        let ratio = cost.seconds / costs[0].seconds;
        let aim = times[usize::from(*name == "GAP")];
        row(name, cost, &format!("{ratio:.1}x cube {}", goal(&format!("{aim}x"), ratio >= aim)));
    }
    row("cube", costs[0], &goal(&format!("{megabytes} MB"), costs[0].megabytes < megabytes));
}

fn growth(bench: &Bench, label: &str, script: &dyn Fn(usize) -> PathBuf, size: usize) {
    let (tenth, whole) = (timed(bench, &script(size)), timed(bench, &script(10 * size)));
    row(label, whole, &format!("{:.1}x the time of a tenth", whole.seconds / tenth.seconds));
}

fn timed(bench: &Bench, script: &Path) -> Cost {
    let round = |_| {
        // Saving over a file reads it first, which is other work.
        let _ = std::fs::remove_file(bench.folder.join("names.sym"));
        once(&mut bench.cube(&[script]))
    };
    best((0..ROUNDS).map(round).collect())
}

fn statements(bench: &Bench, count: usize) -> PathBuf {
    write(&bench.folder, "statements.cube", (0..count).map(|seed| algorithm(seed, 20) + ";\n"))
}

fn one_statement(bench: &Bench, length: usize, separator: &str) -> PathBuf {
    write(&bench.folder, "long.cube", turns(0, length).map(|turn| turn + separator).chain([";\n".to_owned()]))
}

fn repeated(bench: &Bench, command: &str, part: &str, count: usize) -> PathBuf {
    let parts = [command].into_iter().chain(std::iter::repeat_n(part, count)).chain(["F;"]);
    write(&bench.folder, "repeated.cube", parts.map(str::to_owned))
}

fn fold(bench: &Bench, halvings: usize) -> PathBuf {
    let statement = format!("fold({0},{0},\"{1}\");\n", 1 << halvings, "LT".repeat(halvings));
    write(&bench.folder, "fold.cube", [statement].into_iter())
}

fn names(bench: &Bench, count: usize) -> PathBuf {
    let definitions = (0..count).map(|seed| format!("name_{seed} = {};\n", algorithm(seed, 20)));
    write(
        &bench.folder,
        "names.cube",
        definitions.chain([r#"save "names.sym"; load "names.sym";"#.to_owned()]),
    )
}
