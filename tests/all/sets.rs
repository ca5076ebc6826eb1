//! Sets of cases, and the ease of their algorithms.

use std::collections::BTreeSet;

use crate::common::{Sandbox, ask, list, script};
use cube::Session;

const SUNE: &str = "R U R' U R U2 R'";

#[test]
fn sets_have_their_known_sizes() {
    let sizes = [
        ("f2l to oll", 57),
        ("oll to solved", 21),
        ("f2l, eo to coll", 42),
        ("sb to cmll", 42),
        ("f2l, eo to solved", 493),
        ("f2l to solved", 3915),
    ];
    for (set, size) in sizes {
        let found = ask(&mut Session::new(), &format!("cases {set}"));
        let names: BTreeSet<_> = list(&found["names"]).iter().map(|name| name.as_str()).collect();
        assert_eq!((found["count"].as_u64(), names.len()), (Some(size as u64), size), "{set}");
    }
    script("cases f2l to f2l, uf").fails_with("has no cases");
    script("cases cross to solved").fails_with("100,000");
}

#[test]
fn well_known_algorithms_have_their_customary_numbers() {
    let known = [
        (SUNE, "S 1", "S 67"),
        ("R U2 R' U' R U' R'", "AS 1", "AS 66"),
        ("R U' L' U R' U' L", "S 5", "S 29"),
        ("r U R' U' r' F R F'", "T 5", "T 17"),
        ("R2 D R' U2 R D' R' U2 R'", "U 3", "U 6"),
        ("F R' F' r U R U' r'", "L 4", "L 18"),
        ("R U2 R2 U' R2 U' R2 U2 R", "Pi 1", "Pi 61"),
        ("R U R' U R U' R' U R U2 R'", "H 1", "H 33"),
    ];
    let session = &mut Session::new();
    for (moves, coll, zbll) in known {
        for held in [moves.to_owned(), format!("U {moves} U2"), format!("y {moves}"), format!("{moves} x")] {
            assert_eq!(ask(session, &format!("identify {held} to coll"))["case"], format!("COLL {coll}"));
            assert_eq!(ask(session, &format!("identify {held} to solved"))["case"], format!("ZBLL {zbll}"));
        }
    }
}

/// The customary list takes the cases of the corners one at a time.
#[test]
fn the_numbers_of_zbll_come_in_one_run_for_each_case_of_coll() {
    let found = ask(&mut Session::new(), r#"load "zbll.sym"; each identify it to coll"#);
    let runs = list(&found["results"]).chunk_by(|first, second| first["case"] == second["case"]);
    assert_eq!(runs.map(<[_]>::len).collect::<Vec<_>>(), [&[12, 12, 8, 8][..], &[12; 36]].concat());
}

#[test]
fn each_built_in_algorithm_solves_the_case_that_it_is_named_for() {
    for (file, goal, size) in [("zbll", "solved", 472), ("coll", "coll", 40), ("cmll", "cmll", 42)] {
        let found = ask(&mut Session::new(), &format!(r#"load "{file}.sym"; each identify it to {goal}"#));
        assert_eq!(list(&found["results"]).len(), size);
        for result in list(&found["results"]) {
            assert_eq!(result["name"].as_str().unwrap().replace('_', " "), result["case"]);
        }
    }
}

#[test]
fn the_easiest_answers_are_the_easiest_of_the_whole_list() {
    let session = &mut Session::new();
    for search in
        [format!("({SUNE})' to oll in R, U, F auf max 10"), "R U F to cross in R, U, F, D max 5".into()]
    {
        let all = ask(session, &format!("shortest {search}"));
        let without_free_turns = |moves: &str| {
            moves.split(' ').filter(|turn| !turn.starts_with('(')).collect::<Vec<_>>().join(" ")
        };
        let mut eases: Vec<f64> = list(&all["answers"])
            .iter()
            .map(|answer| without_free_turns(answer["moves"].as_str().unwrap()))
            .map(|moves| ask(session, &format!("ease {moves}"))["ease"].as_f64().unwrap())
            .collect();
        eases.sort_by(f64::total_cmp);
        let easiest = ask(session, &format!("shortest {search} easiest top 3"));
        let found: Vec<f64> =
            list(&easiest["answers"]).iter().map(|answer| answer["ease"].as_f64().unwrap()).collect();
        assert!(eases.len() > 3 && found.len() == 3, "{search}");
        // A list has one order of two moves about one axis, and `easiest` may choose the other.
        assert!(found.iter().zip(&eases).all(|(found, listed)| found <= listed), "{found:?} {eases:?}");
        assert_eq!(found[0], eases[0]);
    }
}

#[test]
fn every_move_adds_to_the_ease() {
    let session = &mut Session::new();
    let mut ease = |moves: String| ask(session, &format!("ease {moves}"))["ease"].as_f64().unwrap();
    for start in ["R", "R2 U", "F R' D", "x M2"] {
        for next in "U D L R F B r M x y".split(' ') {
            assert!(ease(format!("{start} {next}")) > ease(start.into()), "{start} {next}");
        }
    }
}

#[test]
fn a_practice_scramble_has_its_case_and_does_not_give_the_algorithm_away() {
    let session = &mut Session::new();
    session.seed(1);
    let mut states = BTreeSet::new();
    for _ in 0..8 {
        let moves = ask(session, &format!("scramble for {SUNE} to coll"))["moves"].to_string();
        assert!(!moves.contains("R U2 R' U'"), "{moves}");
        assert_eq!(ask(session, "identify last' to coll")["case"], "COLL S 1");
        states.insert(ask(session, "last")["facelets"].to_string());
    }
    assert!(states.len() > 4);
}

#[test]
fn an_exported_set_has_a_picture_of_its_own_for_each_case() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"load "zbll.sym"; export "set.html" to solved"#).ok();
    let page = sandbox.read("set.html");
    let drawing = |picture: &str| {
        let after_title = picture.rsplit("</title>").next().unwrap();
        after_title.to_owned()
    };
    let pictures = page.split("<svg").skip(1).map(|rest| drawing(rest.split("</svg>").next().unwrap()));
    assert_eq!(pictures.collect::<BTreeSet<_>>().len(), 472);
    assert_eq!(page.matches("<header>").count(), 7);
}
