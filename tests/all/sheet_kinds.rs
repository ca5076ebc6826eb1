//! Other people's files, kind by kind: JSON and YAML, lists, grids and timers' exports.

use crate::common::{Sandbox, list};

const UA: &str = "M2 U M U2 M' U M2";
const H: &str = "M2 U M2 U2 M2 U M2";

/// The names of a file with their moves, and its notes. In the file, `$U` and `$H` stand for two algorithms.
fn load(file: &str, contents: &str) -> (String, String) {
    let sandbox = Sandbox::new();
    sandbox.write(file, contents.replace("$U", UA).replace("$H", H));
    let notes = sandbox.script(format!(r#"load "{file}""#)).stderr;
    let output = sandbox.script(format!(r#"load "{file}"; each moves it"#)).ok();
    let names: Vec<&str> = output.lines().filter_map(|line| Some(line.split_once("  /*")?.0)).collect();
    (names.join("; ").replace(UA, "$U").replace(H, "$H"), notes)
}

/// Each sheet comes with its names, and with a part of its notes if it has any.
fn assert_loads(file: &str, sheets: &[(&str, &str, &str)]) {
    for &(contents, expected, note) in sheets {
        let (names, notes) = load(file, contents);
        assert_eq!(names, expected, "{contents}\n{notes}");
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{contents}\n{notes}");
    }
}

fn assert_refused(file: &str, contents: &str, cause: &str) {
    let sandbox = Sandbox::new();
    sandbox.write(file, contents);
    sandbox.script(format!(r#"load "{file}""#)).fails_with(cause);
}

const BOTH: &str = "Ua: $U; H: $H";

#[test]
fn a_field_of_json_is_judged_from_all_its_values() {
    let sheets = [
        (
            r#"{"Ua": {"subset": "L2", "algs": ["$U"]}, "H": {"subset": "T", "algs": ["$H"]}}"#,
            BOTH,
            "of labels",
        ),
        (r#"[{"group": "UFR B", "cases": [{"name": "Ua", "alg": "$U"}]}]"#, "Ua: $U", "of labels"),
        (r#"[{"i": "Ua", "f": "$U"}, {"i": "Skip", "f": "U2"}]"#, "Ua: $U; Skip: U2", ""),
        (r#"[{"name": "Ua", "alg": "$U", "auf": "U'"}]"#, "Ua: $U", "`U'` is skipped"),
        (r#"[{"name": "Ua", "part": "UFR B2", "alg": "$U"}]"#, "Ua: $U", "of labels"),
        (r#"{"A": "M2", "Ua": "$U"}"#, "A: M2; Ua: $U", ""),
        (r#"{"Ua": {"algs": {"$U": {"votes": 3}}}, "H": {"algs": {"$H": {}}}}"#, BOTH, ""),
    ];
    assert_loads("s.json", &sheets);
}

#[test]
fn a_short_string_beside_an_algorithm_is_its_label() {
    let sheets = [
        (r#"{"i": "Ua", "f": "$U"}"#, "Ua: $U", ""),
        (r#"[{"g": "Edges", "f": "$U", "i": "Ua"}, {"g": "Edges", "f": "$H", "i": "H"}]"#, BOTH, ""),
        (r#"{"PLL": [{"i": "Ub", "alg": "$U"}, {"i": "H", "alg": "$H"}]}"#, "alg_Ub: $U; H: $H", ""),
        (
            r#"[{"i": "Ua", "main": "$U", "oh": "$H"}, {"i": "Z", "main": "$H", "oh": ""}]"#,
            "Ua_main: $U; Ua_oh: $H; Z_main: $H",
            "",
        ),
        (r#"[{"id": 21, "alg": "$U", "htm": 10}]"#, "alg_21: $U", ""),
        (r#"[["Ua", "$U"], ["H", "$H"]]"#, BOTH, ""),
        (r#"{"Ua": {"f": "$U"}, "H": {"f": "$H"}}"#, BOTH, ""),
        (r#"{"title": "Mine", "Ua": "$U", "H": "$H"}"#, BOTH, ""),
        (
            r#"{"Ua": {"algs": [{"alg": "$U", "hand": "left"}, {"alg": "$H", "hand": "right"}]}}"#,
            "Ua: $U; Ua_2: $H",
            "",
        ),
    ];
    assert_loads("s.json", &sheets);
}

#[test]
fn yaml_is_read_as_json_is() {
    let with_its_shape = [
        (
            "Ua:\n  algs:\n    - alg: $U # quick\nH:\n  algs:\n    - alg: >\n        M2 U M2 U2\n        M2 U M2\n",
            BOTH,
            "",
        ),
        ("- i: Ua\n  f: 'M2 U M U2 M'' U M2'\n- {i: H, f: \"$H\"}\n", BOTH, ""),
        ("---\nname: Ua\nalg: $U\n---\nname: H\nalg: $H\n", BOTH, ""),
        ("Ua: &first\n  alg: $U\nSame: *first\nH:\n  <<: *first\n  alg: $H\n", "Ua: $U; Same: $U; H: $H", ""),
        ("- id: 21\n  htm: 10\n  alg: $U\n", "alg_21: $U", ""),
        ("one:\n  alg: [D: M', U2]\n", "one: D M' U2 M U2 D'", ""),
        ("one:\n  algs: [$U, $H]\n", "one: $U; one_2: $H", "a list of two"),
        ("one:\n  alg: [D: [M', U2]]\n", "one: D M' U2 M U2 D'", ""),
    ];
    assert_loads("s.yml", &with_its_shape);
    assert_loads("s.txt", &with_its_shape);
    assert_loads("s.YAML", &[("Ua: 'M2 U M U2 M'' U M2'\nH: M2 U M2 U2\n  M2 U M2\n", BOTH, "")]);
    // This list is valid YAML too, in which its two lines would be one algorithm.
    assert_loads("s.txt", &[("Ua:\n  $U\n  $H\nH:\n  $H\n", "Ua: $U; Ua_2: $H; H: $H", "")]);
}

#[test]
fn an_array_of_single_moves_is_one_algorithm() {
    let sheets = [
        (r#"{"Ua": ["M2", "U", "M", "U2", "M'", "U", "M2"], "H": "$H"}"#, BOTH, ""),
        (r#"{"name": "one", "moves": ["R", "U", "R'"]}"#, "one: R U R'", ""),
        (r#"{"one": {"algs": [["R", "U"], ["(y)", "Rw", "U’"]]}}"#, "one: R U; one_2: y r U'", ""),
        (r#"[["one", ["R", "U", "R'"]], ["H", "$H"]]"#, "one: R U R'; H: $H", ""),
        (r#"{"one": ["R", "R"], "H": "$H"}"#, "one: R2; H: $H", ""),
        (r#"{"one": ["R", "U", "Q", "R'"], "H": "$H"}"#, "H: $H", "`R U Q R'` is skipped"),
        (
            r#"{"one": {"algs": ["U", "U'"]}, "H": {"algs": ["$H", "M2"]}}"#,
            "one: U; one_2: U'; H: $H; H_2: M2",
            "",
        ),
    ];
    assert_loads("s.json", &sheets);
    assert_loads("s.yml", &[("One: [R, U, R', U']\nTwo:\n- F\n- D'\n", "One: R U R' U'; Two: F D'", "")]);
}

#[test]
fn a_pair_in_yaml_gets_a_note_unless_it_has_one_reading() {
    let sheets = [
        ("AE: [R, U]", "AE: R U", "s.yml:1: `[R, U]` is read as two moves"),
        ("AE: [M', U2]", "AE: M' U2 M U2", "is read as a commutator"),
        ("AE: [R U R', D]", "AE: R U R' D R U' R' D'", "is read as a commutator"),
        ("AE: [R U R', F2]", "AE: R U R'; AE_2: F2", "is read as a list of two"),
        ("AE: [R / U]", "AE: R U R2 U' R", ""),
        ("AE: '[R, U]'", "AE: R U R' U'", ""),
        ("AE: ['R', 'U']", "AE: R U", ""),
        ("AE: [F: [R, U]]", "AE: F R U R' U' F'", ""),
        ("- [Ua, $U]\n- [H, $H]", BOTH, ""),
    ];
    assert_loads("s.yml", &sheets);
}

#[test]
fn a_line_that_could_be_the_rest_of_the_one_above_gets_a_note() {
    let (two, note) = ("Ua: $U; Ua_2: $H", "is read as an algorithm of its own, `Ua_2`");
    assert_loads("s.yml", &[("Ua:\n  alg: |\n    $U\n    $H\n", two, note), ("Ua: |\n  $U\n", "Ua: $U", "")]);
    assert_loads("s.json", &[(r#"{"Ua": "$U\n$H"}"#, two, note)]);
    let pages = [
        ("Ua\n> $U\n> $H\nH\n> $H\n", "Ua: $U; Ua_2: $H; H: $H", note),
        ("Ua: $U\n    $H\n", "Ua: $U; alg_2: $H", "s.md:2: `M2 U M2 U2 M2 U M2` is read as"),
        ("> $U\n>\n> $H\n", "alg_1: $U; alg_3: $H", ""),
        ("> - $U\n> - $H\n", "alg_1: $U; alg_2: $H", ""),
        ("> Ua: $U\n> H: $H\n", BOTH, ""),
    ];
    assert_loads("s.md", &pages);
}

#[test]
fn yaml_that_is_broken_or_huge_is_refused() {
    let doubling: String = (1..60).map(|n| format!("k{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    let deepening: String = (1..200).map(|n| format!("k{n}: &a{n} [*a{}]\n", n - 1)).collect();
    assert_refused("s.yml", &format!("k: &a0 R U F\n{doubling}"), "anchors and aliases");
    assert_refused("s.yml", &format!("k: &a0 R U F\n{deepening}"), "levels of nesting");
    assert_refused("s.yml", &"- ".repeat(200), "levels of nesting");
    assert_refused("s.yml", &format!("[{}]", "a,".repeat(3 << 20)), "4 MiB");
    assert_refused("s.yml", "k: &a [*a]\n", "within its own value");
    assert_refused("s.yml", "Ua:\n  alg: R U F\n alg: R U\n", "line 3");
}

#[test]
fn a_label_may_stand_above_its_algorithm() {
    let sheets = [
        (
            "# PLL\n## Ua\n![](ua.png)\n\nA quick one, with slices.\n\n`$U`\n## H\n**Algorithm:** $H\n",
            BOTH,
            "",
        ),
        ("### Ua\n1. $U\n2. $H\n### 21\n- $H\n- $U\n", "Ua: $U; Ua_2: $H; alg_21: $H; alg_21_2: $U", ""),
        ("## Ua\nWith the bar behind\n```text\n$U\n```\n", "Ua: $U", ""),
        ("## Three\nUa\n$U\n## Four\nH\n$H\n", BOTH, ""),
        ("# Edges\nUa\n$U\nH\n$H\n", BOTH, ""),
        ("# Edges\n$U\n$H\n", "alg_2: $U; alg_3: $H", ""),
        ("U 1\n$U\nT 1\n$H\n", "U_1: $U; T_1: $H", ""),
        ("T 1\n$U\n$H\nL 1\n$H\n$U\n", "T_1: $U; T_1_2: $H; L_1: $H; L_1_2: $U", ""),
        ("T2\n$U\nU2\n$H\n", "T2: $U; alg_U2: $H", ""),
        ("$U\nU2\n$H\n", "alg_1: $U; alg_2: U2; alg_3: $H", ""),
    ];
    assert_loads("s.md", &sheets);
}

#[test]
fn commas_part_alternatives_and_braces_group_moves() {
    let sheets = [
        ("Ua,\"$U, $H\"\n", "Ua: $U; Ua_2: $H", ""),
        ("sep=,\nUa,\"$U, $H\"\n", "Ua: $U; Ua_2: $H", ""),
        ("Ua;$U, $H, $U\n", "Ua: $U; Ua_2: $H; Ua_3: $U", ""),
        ("Ua: $U, $H // both, I think\nH: $H\n", "Ua: $U; Ua_2: $H; H: $H", ""),
        // The commutator of these two moves only four pieces.
        ("Case,Alg\nUa,\"$U, U2 $U U2\"\n", "Ua: $U; Ua_2: U2 $U U2", ""),
        ("Case,Alg\nUa,\"$U, R U Q\"\nH,$H\n", "H: $H", "is skipped"),
        ("Case,Alg\na,\"[M', U2], [U2, M]\"\n", "a: M' U2 M U2; a_2: U2 M U2 M'", ""),
        ("{M2 U M} U2 {M' U M2},\"mine\"\n{R U}2 F,\n", "alg_1: $U; alg_2: R U R U F", ""),
    ];
    assert_loads("s.csv", &sheets);
}

#[test]
fn a_grid_has_spellings_of_its_own() {
    for (cell, meaning) in [
        ("U': M' U2 M U2", "[U': M' U2 M U2]"),
        ("[U ; [M', U2]]", "[U: [M', U2]]"),
        ("U; (M', U2)", "[U: [M', U2]]"),
        ("U: (M', U2)", "[U: [M', U2]]"),
        ("(M', U2)", "[M', U2]"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("s.csv", format!(",A,B\nA,,\"{cell}\"\nB,{UA},\n"));
        let output = sandbox.script(format!(r#"load "s.csv"; A_B == {meaning}"#)).ok();
        assert!(output.ends_with("true\n"), "{cell}: {output}");
    }
}

/// A grid for the buffer UF, whose cell in one row and column is inverted.
fn grid(headings: &[&str], inverted: (usize, usize)) -> String {
    let targets = ["ub", "lu", "df", "rd", "bl"];
    let cell = |row: usize, column: usize| match (targets[row], targets[column]) {
        _ if row == column => String::new(),
        (first, second) if (row, column) == inverted => format!("(uf {second} {first})"),
        (first, second) => format!("(uf {first} {second})"),
    };
    let line = |(row, heading)| {
        let cells: Vec<String> = (0..headings.len()).map(|column| cell(row, column)).collect();
        format!("{heading},{}\n", cells.join(","))
    };
    format!(",{}\n{}", headings.join(","), headings.iter().enumerate().map(line).collect::<String>())
}

#[test]
fn an_inverted_cell_is_found_in_a_grid_of_any_size() {
    for headings in [&["UB", "LU"][..], &["A", "E", "K"], &["A", "E", "K", "O", "T"]] {
        for (row, column) in (0..headings.len()).flat_map(|row| (0..headings.len()).map(move |c| (row, c))) {
            let sandbox = Sandbox::new();
            sandbox.write("s.csv", grid(headings, (row, column)));
            let notes = sandbox.script(r#"load "s.csv""#).stderr;
            let note = format!("`{}_{}` does the inverse", headings[row], headings[column]);
            assert_eq!(notes.matches("note:").count(), usize::from(row != column), "{notes}");
            assert!(row == column || notes.contains(&note), "{note}\n{notes}");
        }
    }
}

#[test]
fn a_table_below_a_grid_is_not_part_of_it() {
    let grid = grid(&["A", "E", "K"], (0, 0));
    for (table, expected) in
        [("Ua,$U\nH,$H\n", BOTH), ("\nParity\nA,$U\nE,$H\n", "A: $U; alg_E: $H"), (",,\nA,$U\n", "A: $U")]
    {
        let sandbox = Sandbox::new();
        sandbox.write("s.csv", format!("{grid}{table}").replace("$U", UA).replace("$H", H));
        let run = sandbox.script(r#"load "s.csv""#);
        assert_eq!(run.stderr, "", "{table}");
        let output = run.ok();
        let names = output.lines().skip(6).map(|line| line.split(' ').next().unwrap());
        assert!(names.eq(expected.split("; ").map(|name| name.split(':').next().unwrap())), "{output}");
    }
}

/// The same scrambles, as each timer exports them.
fn exports(scrambles: &[&str]) -> [String; 4] {
    let rows = |row: fn(usize, &str) -> String| -> Vec<String> {
        (1..).zip(scrambles).map(|(number, scramble)| row(number, scramble)).collect()
    };
    let twisty = rows(|_, scramble| format!("\"5.12\";\"{scramble}\";\"2024-03-01T10:00:00.000+01:00\"\n"));
    let text = rows(|number, scramble| format!("{number}. 5.12   {scramble}   @2024-03-01\n"));
    let table = rows(|number, scramble| format!("{number};5.12;;\"{scramble}\";2024-03-01\n"));
    let backup = rows(|_, scramble| serde_json::json!([[0, 5120], scramble, "", 1]).to_string());
    [
        twisty.concat(),
        format!("Time List:\n{}", text.concat()),
        format!("No.;Time;Comment;Scramble;Date\n{}", table.concat()),
        format!(r#"{{"session1": [{}]}}"#, backup.join(",")),
    ]
}

#[test]
fn a_timers_puzzle_is_judged_from_all_its_scrambles() {
    for (scrambles, puzzle) in [
        (["U L' B R' U B' L R u' b", "B U' R L' B' U L R' U"], "Pyraminx"),
        (["U L' B R' U B' L R U'", "B U' R L' B' U L R' U"], "Skewb"),
        (["R U2 F' R U' R2 F U R' F2 U", "F R2 U' F U2 R' F U R"], "2×2×2"),
        (["Rw U2 Fw' R Uw2 D", "Uw F Rw2 B Fw L"], "larger cube"),
        (["R++ D-- R-- D++ U", "R-- D++ R++ D++ U'"], "Megaminx"),
        (["(1,0) / (3,-3) / (0,3)", "(0,-1) / (3,0) /"], "Square-1"),
        (["UR3+ DR2- ALL1+ y2 U4-", "UR1- DL5+ y2 ALL0+"], "Clock"),
    ] {
        exports(&scrambles).iter().for_each(|export| assert_refused("s.txt", export, puzzle));
    }
    // The first would be a 2×2×2's by itself.
    for export in exports(&["R U2 F' R U' R2 F U R'", "D2 L' B R2 U F' D", "B2 D F' L U2 R"]) {
        let (names, notes) = load("s.txt", &export);
        assert_eq!((names.split("; ").count(), notes.as_str()), (3, ""), "{export}");
    }
}

#[test]
fn a_multi_blind_solve_gives_a_scramble_for_each_cube() {
    let cubes = ["R U2 F' D Rw Uw", "F2 D' L U Fw' Uw2", "B L2 D R' Rw2"];
    for between in ["\n", " "] {
        let solve = format!("1) {}{between}2) {}{between}3) {}", cubes[0], cubes[1], cubes[2]);
        for (export, name) in exports(&[&solve]).iter().zip(["alg_1", "alg_1", "alg_1", "session1_1"]) {
            let sandbox = Sandbox::new();
            sandbox.write("s.txt", export);
            let asks: String =
                (1..).zip(cubes).map(|(cube, moves)| format!("{name}_{cube} == {moves};")).collect();
            let output = sandbox.script(format!(r#"load "s.txt"; {asks}"#)).ok();
            assert!(output.lines().skip(3).eq(["true"; 3]), "{export}\n{output}");
        }
    }
}

#[test]
fn many_notes_of_one_sort_hide_no_other_and_json_has_them_all() {
    let sandbox = Sandbox::new();
    sandbox.write("s.csv", format!("Name,Alg\n{}last,M' U * 4\n", "bad,R U Q' F\n".repeat(50)));
    let notes = sandbox.script(r#"load "s.csv""#).stderr;
    assert_eq!(notes.matches("is skipped").count(), 20);
    assert!(notes.contains("repeat of all") && notes.contains("30 more notes"), "{notes}");
    let json: serde_json::Value =
        serde_json::from_str(&sandbox.run(&["--json"], r#"load "s.csv""#).ok()).unwrap();
    assert_eq!(list(&json["notes"]).len(), 51);
}
