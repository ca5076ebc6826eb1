//! Scrambles for practice, looking a case up among names, and answers that are chosen for their ease.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::{ask, list, meets, script, text};
use cube::Session;
use serde_json::Value;

const SUNE: &str = "R U R' U R U2 R'";

fn session_after(statements: &str) -> Session {
    let mut session = Session::new();
    session.seed(7);
    ask(&mut session, statements);
    session
}

fn turns(answer: &Value) -> String {
    text(&answer["turns"])
}

#[test]
fn a_scramble_is_just_so_far_from_its_goal_and_much_longer_than_that() {
    for (puzzle, distance, goal) in [
        ("3x3x3", 0, "cross"),
        ("3x3x3", 1, "solved"),
        ("3x3x3", 4, "cross"),
        ("3x3x3", 8, "cross"),
        ("3x3x3", 7, "solved in R, U"),
        ("3x3x3", 3, "<R, U>"),
        ("2x2x2", 4, "solved"),
        ("skewb", 5, "solved"),
    ] {
        let session = &mut session_after(&format!("puzzle {puzzle}"));
        for _ in 0..3 {
            let scramble = ask(session, &format!("scramble {distance} from {goal}"));
            assert!(list(&scramble["turns"]).len() > distance + 2, "{scramble}");
            assert_eq!(ask(session, &format!("shortest last to {goal}"))["htm"], distance, "{scramble}");
        }
    }
}

/// Two words reach the farthest state of `<R2, U2>`, and one each of the others.
#[test]
fn the_states_at_a_distance_come_about_equally_often() {
    for (question, states) in
        [("1 from solved in R, U", 6), ("5 from solved in R2, U2", 2), ("6 from solved in R2, U2", 1)]
    {
        let (session, mut counts) = (&mut session_after("R"), BTreeMap::new());
        for _ in 0..15 * states {
            let state = ask(session, &format!("scramble {question}; exact last"));
            *counts.entry(state["exact"].to_string()).or_insert(0) += 1;
        }
        assert!(counts.len() == states && counts.values().all(|count| (5..30).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_distance_that_cannot_be_had_is_refused() {
    script("scramble 9 from cross").fails_with("the greatest distance is 8");
    script("scramble 1000 from eo").fails_with("the greatest distance is 7");
    script("scramble 21 from solved").fails_with("the greatest distance is 20");
    script("scramble 18 from solved").fails_with("the limit is 14");
    script("scramble 2 from solved in R U, F").fails_with("single moves");
}

#[test]
fn a_scramble_for_a_selection_is_of_the_name_that_it_gives() {
    for (names, selection, goal) in [
        (r#"load "coll.sym""#, "COLL_T_*", "coll"),
        (r#"load "cmll.sym""#, "CMLL_H_*, CMLL_S_1", "cmll"),
        ("cases oll to solved", "PLL_G*", "solved"),
        ("puzzle 2x2x2; cases f2l to oll as top", "top_*", "oll"),
    ] {
        let (session, mut seen) = (&mut session_after(names), BTreeSet::new());
        for _ in 0..6 {
            let scramble = ask(session, &format!("scramble for {selection}"));
            let answer = ask(session, &format!("solve {} with {selection}", turns(&scramble)));
            assert_eq!(answer["name"], scramble["name"]);
            let rest = ask(session, &format!("shortest {} last to {goal}", turns(&scramble)));
            assert_eq!(rest["htm"], 0, "{scramble} {answer}");
            seen.insert(scramble["name"].to_string());
        }
        assert!(seen.len() > 1, "{selection}");
    }
    assert!(
        !script(r#"load "oll.sym"; forget OLL_1*; scramble for OLL_2*"#)
            .ok()
            .lines()
            .last()
            .unwrap()
            .contains("OLL")
    );
}

#[test]
fn a_name_is_found_whatever_rotations_and_slices_there_are() {
    let algorithms = [
        ("x R' U R' D2 R U' R' D2 R2", "x'", "solved"),
        ("y M2 U M2 U2 M2 U M2", "y'", "solved"),
        ("r U R' U R U2 r'", "", "oll"),
        ("l' U R' D2 R U' R' D2 R2", "x'", "solved"),
    ];
    for (algorithm, undo, goal) in algorithms {
        let session = &mut session_after(&format!("my_own = {algorithm}; my_sune = {SUNE}"));
        for (before, after) in [("", ""), ("U", "U2"), ("z2 U'", "y"), ("r L'", "d")] {
            let state = format!("{before} ({algorithm} {undo})' {after}");
            let answer = ask(session, &format!("solve {state} with my_*"));
            assert_eq!(answer["name"], "my_own", "{state}");
            assert!(meets(session, &format!("{state} {}", turns(&answer)), goal), "{state}: {answer}");
        }
    }
}

#[test]
fn a_case_that_no_name_solves_is_named() {
    script(format!("my_sune = {SUNE}; solve F U R U' R' F' with my_*")).fails_with("which is OLL 45");
    let among = |state| script(format!(r#"load "coll.sym"; solve {state} with COLL_T_*"#));
    among(format!("({SUNE})'")).fails_with("which is COLL S 1");
    among("F U R U' R' F'".into()).fails_with("which is OLL 45");
    script(format!("my_sune = {SUNE}; solve R with my_* top 2")).fails_with("`top` cannot be used here");
    script("my_turn = R; scramble for my_*").fails_with("solves no case");
}

#[test]
fn the_easiest_y_permutation_is_as_easy_as_the_usual_one() {
    let session = &mut session_after("usual = F R U' R' U' R U R' F' R U R' U' R' F R F'");
    let easiest = ask(session, "shortest usual' to solved in R, U, F auf easiest");
    assert!(easiest["ease"].as_f64() <= ask(session, "ease usual")["ease"].as_f64(), "{easiest}");
    assert_eq!(ask(session, "shortest usual' to solved in R, U, F auf easiest"), easiest);
}

#[test]
fn the_easiest_commutators_are_no_harder_than_the_shortest() {
    let (session, cycle) = (&mut Session::new(), "(urf ulb drb) in R, U, D");
    let easiest = ask(session, &format!("commutator {cycle} easiest top 3"));
    let eases =
        Vec::from_iter(list(&easiest["answers"]).iter().map(|answer| answer["ease"].as_f64().unwrap()));
    assert!(eases.len() == 3 && eases.is_sorted(), "{easiest}");
    for answer in list(&ask(session, &format!("commutator {cycle} top 20"))["answers"]) {
        assert!(eases[0] <= ask(session, &format!("ease {}", turns(answer)))["ease"].as_f64().unwrap());
    }
}
