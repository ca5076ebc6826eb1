//! The language on puzzles other than the 3×3×3.

use crate::common::{Sandbox, ask, list, script, text};
use cube::Session;

const SOLIDS: [&str; 10] =
    ["2x2x2", "supercube", "4x4x4", "5x5x5", "6x6x6", "7x7x7", "pyraminx", "skewb", "megaminx", "fto"];

const THREE: &str =
    "Name Three\nSet P 3 2\nSolved\nP\n1 2 3\nEnd\nMove A\nP\n2 1 3\n0 0 1\nEnd\nMove B\nP\n1 3 2\nEnd\n";

fn on(puzzle: &str) -> Session {
    let mut session = Session::new();
    session.choose_puzzle(puzzle).unwrap();
    session.seed(1992);
    session
}

fn holds(session: &mut Session, question: &str) -> bool {
    ask(session, question)["value"].as_bool().unwrap()
}

fn refusal(puzzle: &str, statement: &str) -> String {
    let error = on(puzzle).run(statement).pop().unwrap().unwrap_err();
    format!("{error}; {}", error.hint().unwrap_or_default())
}

#[test]
fn every_printed_form_can_be_typed_back() {
    for puzzle in SOLIDS {
        let session = &mut on(puzzle);
        let moves = ask(session, "mix = scramble")["moves"].as_str().unwrap().to_owned();
        let facts = ask(session, "mix");
        let link = ask(session, "link mix");
        for form in [
            &moves[..],
            facts["exact"].as_str().unwrap(),
            facts["gap"].as_str().unwrap(),
            link["url"].as_str().unwrap(),
        ] {
            assert!(holds(session, &format!("mix == {form}")), "{puzzle}: {form}");
        }
        assert!(holds(session, &format!("mix^{} == Identity", facts["order"])), "{puzzle}");
    }
}

#[test]
fn moves_may_touch_where_that_has_one_reading() {
    assert!(holds(&mut on("4x4x4"), "RwUR'F2 == Rw U R' F2"));
    assert!(holds(&mut on("megaminx"), "R++D--U' == R++ D++' U4"));
    assert!(!holds(&mut on("megaminx"), "BR == B R"));
    for (puzzle, moves) in [("4x4x4", "R2R"), ("4x4x4", "U'2R"), ("4x4x4", "(R U)2R"), ("megaminx", "UBR")] {
        assert!(refusal(puzzle, moves).contains("more than one way"), "{moves}");
    }
    assert!(refusal("2x2x2", "3Rw").contains("no move of the puzzle `2x2x2`"));
    assert!(refusal("pyraminx", "F").contains("its moves are U L R B"));
}

#[test]
fn a_lower_case_move_on_a_big_cube_is_never_read_in_silence() {
    let outcome = on("4x4x4").run("r == Rw").remove(0);
    assert!(outcome.unwrap_err().to_string().contains("`2R`"));
    assert!(refusal("4x4x4", "(Rr)2 U2").contains("old way"));
    let outcome = on("4x4x4").run("r == R 2R").remove(0).unwrap();
    assert_eq!((outcome.to_string().as_str(), outcome.notes().count()), ("true", 1));
    assert_eq!(on("supercube").run("r == Rw").remove(0).unwrap().notes().count(), 0);
}

#[test]
fn powers_are_exact_at_any_size() {
    let session = &mut on("points 30");
    session.run("a = (1,2,3,4,5,6,7,8,9,10,11,12,13)(14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30)");
    // The order is 221, and 10^30 leaves 144.
    let huge = format!("1{}", "0".repeat(30));
    for power in [
        format!("a^{huge}"),
        format!("a{huge}"),
        format!("(a')^-{huge}"),
        "a^1000000000000000^1000000000000000".into(),
    ] {
        assert!(holds(session, &format!("{power} == a144")), "{power}");
    }
    assert!(holds(&mut on("megaminx"), &format!("R{huge}3' U^{huge}2 == R2 U2")));
}

#[test]
fn the_letters_of_moves_can_be_names_where_they_are_no_moves() {
    assert_eq!(ask(&mut on("points 4"), "r = (1 2 3 4); F = (1,3)(2); group r, F")["order"], "8");
    assert!(refusal("megaminx", "BL = R").contains("reads as moves"));
    assert!(refusal("4x4x4", "uf_2r = R").contains("cubicle"));
}

#[test]
fn points_are_read_as_a_lecturer_writes_them() {
    let session = &mut on("points 12");
    assert!(holds(session, "(1,2,3) (1,4) (1,2,3)^-1 == (3,4)"));
    assert!(holds(session, "(1,2)(3,4,5)^2 == (3,5,4)"));
    assert!(refusal("points 4", "(1,2)(1,2,3)(1,2)^-1").contains("the last cycle"));
    assert!(refusal("points 4", "(12)(34)").contains("commas"));
    session.run("m12 = <(1,2,3,4,5,6,7,8,9,10,11), (3,7,11,8)(4,10,5,6), (1,12)(2,11)(3,6)(4,8)(5,9)(7,10)>");
    assert_eq!(ask(session, "group m12 & stabiliser(12)")["order"], "7920");
    assert_eq!(ask(session, "shortest (1,2,3) to 1 in (1,2), (2,3)")["steps"], 1);
}

#[test]
fn a_definition_cannot_take_a_word_of_the_language_or_hide_its_earlier_self() {
    let sandbox = Sandbox::new();
    sandbox.write("all.tws", THREE.replace("Move B", "Move all"));
    sandbox.script(r#"puzzle "all.tws""#).fails_with("`all` is a word of the language");
    sandbox.write("old.tws", THREE);
    sandbox.write("new.tws", THREE.replace("0 0 1", "0 1 0"));
    sandbox.script(r#"puzzle "old.tws"; one = A; puzzle "new.tws"; two = A; save "a.sym""#).ok();
    let output = sandbox
        .script(r#"load "a.sym"; puzzle Three 1; list; puzzle Three 2; list; puzzle Three"#)
        .fails_with("`puzzle Three 2`");
    assert!(output.contains("one = ") && output.contains("two = "), "{output}");
}

#[test]
fn solved_does_not_depend_on_how_the_puzzle_is_held() {
    for (puzzle, state, fewest) in [
        ("2x2x2", "L D", 2),
        ("2x2x2", "R L' x y", 0),
        ("4x4x4", "Lw", 1),
        ("5x5x5", "x 3Rw", 1),
        ("skewb", "x R z U", 2),
        ("megaminx", "y R++", 1),
    ] {
        assert_eq!(
            ask(&mut on(puzzle), &format!("shortest {state} to solved"))["htm"],
            fewest,
            "{puzzle}: {state}"
        );
    }
    for (puzzle, state) in [("2x2x2", "L D"), ("4x4x4", "R x U"), ("5x5x5", "M U"), ("skewb", "R y U")] {
        assert!(holds(&mut on(puzzle), &format!("shortest {state}; last == {state}")), "{puzzle}: {state}");
    }
}

#[test]
fn goals_and_options_work_on_other_puzzles() {
    for (puzzle, search, fewest) in [
        ("2x2x2", "shortest R U R' U R U2 R' to f2l", 0),
        ("2x2x2", "shortest U R U R' U R U2 R' U to oll auf", 7),
        ("4x4x4", "shortest x U to f2l", 0),
        ("4x4x4", "shortest 2R U to corners", 1),
        ("megaminx", "shortest U R U R' to oll in R, U", 3),
        ("pyraminx", "shortest U l R ignoring tips", 2),
        ("2x2x2", "setup R to [U: R]", 1),
        ("2x2x2", "shortest F R to <R, U>", 2),
    ] {
        assert_eq!(ask(&mut on(puzzle), search)["htm"], fewest, "{puzzle}: {search}");
    }
    assert_eq!(ask(&mut on("megaminx"), "shortest R2 U2' to solved in R, U qtm")["qtm"], 4);
    assert_eq!(ask(&mut on("points 4"), "shortest (1,4) in (1,2), (2,3), (3,4)")["steps"], 5);
    assert!(refusal("points 4", "shortest (1,4)").contains("needs `in`"));
    for option in ["any", "niss", "easiest", "stm"] {
        assert!(refusal("2x2x2", &format!("shortest R to solved {option}")).contains("3x3x3"), "{option}");
    }
}

#[test]
fn scrambles_keep_to_the_regulations() {
    for (puzzle, fewest) in [("2x2x2", 4), ("skewb", 7), ("pyraminx", 6)] {
        let session = &mut on(puzzle);
        for _ in 0..40 {
            assert!(ask(session, "scramble; shortest last to solved")["htm"].as_u64().unwrap() >= fewest);
        }
    }
    for (puzzle, moves) in [("4x4x4", 40), ("7x7x7", 100), ("megaminx", 77)] {
        let reply = ask(&mut on(puzzle), "scramble");
        assert_eq!(
            (list(&reply["turns"]).len(), list(&reply["notes"]).len()),
            (moves, 1),
            "{}",
            text(&reply["turns"])
        );
    }
}

#[test]
fn every_example_of_help_runs_or_is_refused_on_other_puzzles() {
    let words = Session::new().complete("").1;
    for puzzle in ["2x2x2", "points 5"] {
        let mut ran = 0;
        for word in words.iter().filter(|&word| word != "puzzle") {
            let Ok(help) = Session::new().run(&format!("help {word}")).remove(0) else { continue };
            let mut session = Session::with_host(cube::Host::in_memory());
            session.choose_puzzle(puzzle).unwrap();
            let text = help.to_string();
            let examples = text
                .lines()
                .filter(|line| line.ends_with(';'))
                .map(|line| line.trim().trim_start_matches("Example:"));
            ran += examples.flat_map(|example| session.run(example)).filter(Result::is_ok).count();
        }
        assert!(ran > 3, "{puzzle}: {ran}");
    }
    for statement in ["memo U", "mirror(U)", "commutator U"] {
        assert!(refusal("pyraminx", statement).contains("only for the 3x3x3"), "{statement}");
    }
}

#[test]
fn a_file_keeps_the_names_of_every_puzzle_with_their_definitions() {
    let sandbox = Sandbox::new();
    sandbox.write("three.tws", THREE);
    let defining = r#"one = R; puzzle 4x4; one = [Rw, U] ^(F); pair = <R, U> ignoring wings; puzzle "three.tws"; one = A B"#;
    sandbox.script(format!(r#"{defining}; save "all.sym""#)).ok();
    std::fs::remove_file(sandbox.path("three.tws")).unwrap();
    let run = sandbox
        .script(r#"load "all.sym"; puzzle Three; one == A B; puzzle 4x4x4; moves one; wide = Rw; list"#);
    assert!(run.stderr.contains("`puzzle Three`") && run.stderr.contains("2 names"), "{}", run.stderr);
    let output = run.ok();
    assert!(
        output.contains("\ntrue\n")
            && output.contains("Rw U Rw' U' F'")
            && output.contains("<R, U> ignoring wings")
    );
    // The names that are out of sight count too when a file is about to be lost.
    assert!(sandbox.script(r#"one = R; save "all.sym""#).stderr.contains("all.sym.bak"));
}

#[test]
fn a_journal_keeps_the_puzzle_and_its_history() {
    let (mut first, mut journal) = (Session::new(), Vec::new());
    for statement in ["one = R", "puzzle skewb", "one = R U", "two = L", "forget one", "B"] {
        first.run(statement);
        journal.extend(first.take_journal_entry());
    }
    journal.extend(first.last_as_journal_entry());
    let mut second = Session::new();
    assert!(second.restore(&journal).is_empty());
    assert!(holds(&mut second, "undo; one two last == R U L B"));
    assert_eq!(second.run("puzzle 3x3x3; undo").remove(1).unwrap().to_string(), "removed `two (skewb)`");
    assert!(holds(&mut second, "one == R"));
}

#[test]
fn a_name_or_a_link_of_another_puzzle_says_how_to_get_there() {
    assert!(refusal("skewb", "mine = R; puzzle fto; mine").contains("`puzzle skewb`"));
    assert!(refusal("skewb", "https://alg.cubing.net/?alg=R").contains("`puzzle 3x3x3`"));
    assert!(refusal("3x3x3", "https://cubedb.net/?rank=5&alg=R").contains("`puzzle 5x5x5`"));
    script("puzzle square1").fails_with("blocked");
    assert_eq!(Sandbox::new().run(&["--puzzle", "nobody"], "").status, Some(2));
}
