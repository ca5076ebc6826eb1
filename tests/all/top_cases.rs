//! Looking up a top layer that someone has painted.

use cube::Session;

use crate::common::meets;

fn facelets(session: &mut Session, moves: &str) -> String {
    session.run(moves).remove(0).unwrap().operator().unwrap().facelets()
}

#[test]
fn each_answer_solves_the_top_layer_in_any_turn() {
    let mut session = Session::new();
    for (before, after) in [("", ""), ("U", ""), ("", "U"), ("U2", "U'"), ("U'", "U2")] {
        let state = format!("{before} R U R' U' R' F R2 U' R' U' R U R' F' R U R' U R U2 R' {after}");
        let painted = facelets(&mut session, &state);
        let cases = session.cases_of_top(&painted).unwrap();
        assert_eq!(cases.len(), 4);
        for (case, goal) in cases.iter().zip(["solved auf", "oll", "coll auf", "cmll auf"]) {
            let turn = case.first_turn.as_deref().unwrap_or_default();
            let algorithm = case.card.as_ref().unwrap().algorithm().unwrap();
            assert!(!algorithm.trim_start_matches('(').starts_with('U'), "{algorithm}");
            let end = format!("upright({state} {turn} {algorithm})");
            assert!(!case.is_own && meets(&mut session, &end, goal), "{end}");
        }
    }
}

#[test]
fn an_own_algorithm_comes_first_though_it_rotates_or_another_puzzle_is_chosen() {
    let mut session = Session::new();
    let painted = facelets(&mut session, "R U2 R' U' R U' R'");
    session.run("mine = y R U R' U R U2 R'; puzzle skewb; joe = R");
    let case = session.cases_of_top(&painted).unwrap().remove(0);
    assert_eq!((case.card.unwrap().name(), case.first_turn.as_deref()), ("mine", Some("U'")));
}

#[test]
fn a_blank_or_solved_layer_is_no_case() {
    let mut session = Session::new();
    for painted in [String::new(), facelets(&mut session, "Identity")] {
        assert!(session.cases_of_top(&painted).unwrap().is_empty());
    }
}
