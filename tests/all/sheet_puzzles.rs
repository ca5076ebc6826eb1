//! Sheets and timers' exports on puzzles other than the 3×3×3.

use serde_json::json;

use crate::common::{Run, Sandbox};

fn load(puzzle: &str, contents: &str, then: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("sheet", contents);
    sandbox.run(&["--puzzle", puzzle], format!(r#"load "sheet"; {then}"#))
}

/// Checks that a file gives just these names, and gives its notes.
fn assert_names(puzzle: &str, contents: &str, names: &[(&str, &str)]) -> String {
    let asks: String = names.iter().map(|(name, moves)| format!("{name} == {moves};")).collect();
    let run = load(puzzle, contents, &asks);
    let answers: Vec<&str> = run.stdout.lines().skip(names.len()).collect();
    assert_eq!(answers, vec!["true"; names.len()], "{puzzle}\n{contents}\n{}{}", run.stdout, run.stderr);
    run.stderr
}

#[test]
fn a_sheet_is_read_for_the_present_puzzle_in_every_format() {
    for (puzzle, first, second) in [
        ("2x2x2", "R U R' U R U2 R'", "R2 F2 R2"),
        ("4x4x4", "2R2 U2 2R2 Uw2 2R2 Uw2", "Rw U2 x Rw U2 3Rw' U2 Lw"),
        ("7x7x7", "3Rw 3U' 2R2 3Fw", "2L 3R' 4Uw2"),
        ("megaminx", "R++ D-- R-- D++ U'", "BR R2' U2 BL' FR DL"),
        ("pyraminx", "R U' R' U' R' U' R U u", "l' L R' L' R b"),
        ("skewb", "R' L R L' y2 R' L R L'", "U B' U' B"),
        ("fto", "BR R' BL U", "R' L R L' BR'"),
    ] {
        let (one, two) = (Vec::from_iter(first.split(' ')), Vec::from_iter(second.split(' ')));
        for sheet in [
            format!("Case,Algorithm\nOne,{first}\nTwo,{second}\n"),
            format!("One\t{first}\nTwo\t{second}\n"),
            format!("One: {first}\nTwo: {}\n", two.join(", ")),
            format!("One   {first}\nTwo   {second}\n"),
            format!("| Case | Alg |\n|---|---|\n| One | `{first}` |\n| Two | {second} |\n"),
            format!("---\nOne: {first}\nTwo: [{}]\n", two.join(", ")),
            format!("One = {first}; Two = {second};"),
            json!({"One": one, "Two": two}).to_string(),
            json!([["One", first], ["Two", second]]).to_string(),
        ] {
            assert_eq!(assert_names(puzzle, &sheet, &[("One", first), ("Two", second)]), "", "{sheet}");
        }
    }
    assert_names("points 5", "Name;Alg\nspin;(1,2,3)(4,5)\n", &[("spin", "(1,2,3)(4,5)")]);
    let megaminx = "BR R U R' U'";
    assert_eq!(assert_names("megaminx", megaminx, &[("alg_1", megaminx)]), "");
}

#[test]
fn a_big_cube_has_commutators_and_grids_and_doubts_lower_case() {
    let names = [("A_B", "[2R, U R U']"), ("B_A", "[2U: [2R2, U R U']]")];
    assert_names("4x4x4", ";A;B\nA;;[2R, U R U']\nB;2U: 2R2, U R U';\n", &names);
    let notes = assert_names("4x4x4", "Old: r2 U2 r2\nMixed: r2 U2 r2 Uw2\n", &[("Old", "Rw2 U2 Rw2")]);
    assert!(notes.contains("is read as the block") && notes.contains("write `Rw` or `2R`"), "{notes}");
    assert!(!notes.contains("`puzzle "), "{notes}");
}

#[test]
fn a_sheet_with_the_moves_of_another_puzzle_names_it() {
    for (present, moves, other) in [
        ("3x3x3", "2R2 U2 2R2 Uw2 2R2 Uw2", "4x4x4"),
        ("4x4x4", "2R U2 M' U2 M", "5x5x5"),
        ("3x3x3", "R++ D-- R-- D++ U", "megaminx"),
        ("skewb", "F R U R' U' F'", "3x3x3"),
    ] {
        let (sheet, statement) = (format!("Case,Algorithm\nOne,{moves}\n"), format!("`puzzle {other}`"));
        load(present, &sheet, "").fails_with(&format!("hint: {statement}"));
        let notes = assert_names(present, &(sheet + "Two,R U R' U'\n"), &[("Two", "R U R' U'")]);
        assert!(notes.contains(&statement), "{notes}");
    }
}

/// For each puzzle, its codes in csTimer and in Twisty Timer, and a scramble of the usual kind and length.
fn scrambles() -> [(&'static str, [&'static str; 2], String); 10] {
    [
        ("3x3x3", ["333", "333"], "D2 L' B R2 U F' ".repeat(3)),
        ("2x2x2", ["222so", "222"], "R U2 F' ".repeat(3)),
        ("4x4x4", ["444wca", "444"], "Rw U2 Fw' D Uw2 ".repeat(9)),
        ("5x5x5", ["555wca", "555"], "Rw U2 Bw' D Lw2 ".repeat(12)),
        ("6x6x6", ["666wca", "666"], "3Rw U2 Bw' D 3Fw2 ".repeat(16)),
        ("7x7x7", ["777wca", "777"], "3Rw U2 3Bw' D Lw2 ".repeat(20)),
        ("pyraminx", ["pyrso", "pyra"], "U L' B R' U B' L R u' b".into()),
        ("skewb", ["skbso", "skewb"], "U L' B R' U B' L R U'".into()),
        ("megaminx", ["mgmp", "mega"], ["R++ D-- R-- D++ U'"; 7].join("\n  ")),
        ("fto", ["ftoso", "fto"], "U BL' R D BR F' L B".into()),
    ]
}

#[test]
fn a_backup_gives_the_sessions_of_the_present_puzzle() {
    let (mut cs_timer, mut settings) = (json!({}), json!({}));
    let mut twisty = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n".to_owned();
    for (number, (_, [kind, code], scramble)) in (1..).zip(scrambles()) {
        cs_timer[format!("session{number}")] = json!([[[0, 5120], scramble, "", 1]]);
        settings[number.to_string()] = json!({"opt": {"scrType": kind}});
        twisty += &format!("\"{code}\";\"Normal\";\"9\";\"1\";\"{scramble}\";\"0\";\"\"\n");
    }
    let unnamed = cs_timer.to_string();
    cs_timer["properties"] = json!({"sessionData": settings.to_string()});
    for (number, (puzzle, _, scramble)) in (1..).zip(scrambles()) {
        let (solve, named) = (format!("session{number}_1"), cs_timer.to_string());
        for (backup, name) in [(&named, &solve[..]), (&unnamed, &solve), (&twisty, "Normal")] {
            let notes = assert_names(puzzle, backup, &[(name, &scramble)]);
            for (other, ..) in scrambles() {
                assert_eq!(notes.contains(&format!("(`puzzle {other}`")), other != puzzle, "{notes}");
            }
        }
    }
    load("points 3", &twisty, "").fails_with("`puzzle fto` or `puzzle megaminx` or");
}

#[test]
fn a_list_of_solves_is_never_read_for_another_puzzle() {
    for (puzzle, _, scramble) in scrambles() {
        for list in [
            format!("Time List:\n1. 5.12   {scramble}   @2024-03-01\n"),
            format!("\"5.12\";\"{scramble}\";\"2024-03-01T10:00:00.000+01:00\"\n"),
            format!("No.;Time;Comment;Scramble;Date\n1;5.12;;\"{scramble}\";2024-03-01\n"),
        ] {
            assert_eq!(assert_names(puzzle, &list, &[("alg_1", &scramble)]), "");
            for present in ["3x3x3", "5x5x5", "megaminx"].into_iter().filter(|present| *present != puzzle) {
                load(present, &list, "").fails_with(&format!("hint: `puzzle {puzzle}`"));
            }
        }
    }
}

#[test]
fn a_session_may_have_changed_its_puzzle() {
    let [cube, pocket, four, five, ..] = scrambles().map(|(.., scramble)| scramble);
    let solves = [&five, &cube, &pocket, &four].map(|scramble| json!([[0, 5120], scramble, "", 1]));
    let settings = json!({"1": {"opt": {"scrType": "555wca"}}}).to_string();
    let backup = json!({"session1": solves, "properties": {"sessionData": settings}}).to_string();
    assert_names("5x5x5", &backup, &[("session1_1", &five)]);

    let list = format!(
        "1. 5.12   {pocket}\n2. 5.12   R U F2 R'\n3. 5.12   {pocket}\n4. 9.12   {cube}\n5. 5.12   {pocket}"
    );
    let names = [("alg_1", &pocket[..]), ("alg_2", "R U F2 R'"), ("alg_3", &pocket), ("alg_5", &pocket)];
    assert_names("2x2x2", &list, &names);
    assert_names("supercube", &format!("1. 9.12   {cube}"), &[("alg_1", &cube)]);
}
