//! Whole solves: moves on the inverse, stages, insertions, reconstructions and memos, each checked by doing it.

use std::collections::BTreeSet;

use crate::common::{ask, list, meets, script, text};
use cube::{Operator, Session};

const MIX: &str = "U D' R2 F' B L U F' L U F2 D' L2 F2 U R2 D' B2 U' F2 L2";
const SCRAMBLE: &str = "R2 D B2 L D2 U2 R' B2 F2 R2 F2 U2 D' B' U R' B F D B'";
const SOLVE: &str = "F R' D L2 R' U R U L U' L' U' L' U L y U2' L' U' U' L U L' U' L F R U R' U' F' \
                     R U R' U' R' F R2 U' R' U' R U R' F' U2";

/// Every word of at most `length` face turns, with turns about one axis in one order.
fn words(length: usize) -> Vec<Vec<String>> {
    let mut words = vec![Vec::<String>::new()];
    let mut done = 0;
    while let Some(word) = words.get(done).filter(|word| word.len() < length).cloned() {
        let last = word.last().and_then(|last| "UDRLFB".find(&last[..1]));
        for (number, face) in "UDRLFB".chars().enumerate() {
            if last.is_none_or(|last| last / 2 != number / 2 || last < number) {
                words.extend(["", "2", "'"].map(|amount| [&word[..], &[format!("{face}{amount}")]].concat()));
            }
        }
        done += 1;
    }
    words
}

#[test]
fn niss_finds_the_shortest_pairs_of_sides_that_trying_all_finds() {
    let operator = |word: &[String]| format!("Identity {}", word.join(" ")).parse::<Operator>().unwrap();
    // Four edges are home just when the bottom face shows its cross and each side its colour below the centre.
    let has_cross = |state: Operator| {
        [28, 30, 32, 34, 16, 25, 43, 52]
            .iter()
            .all(|&cell| state.facelets().as_bytes()[cell] == b"URFDLB"[cell / 9])
    };
    let (scramble, all) = ("R F' U2 L".parse::<Operator>().unwrap(), words(3));
    let effects: Vec<Operator> = all.iter().map(|word| operator(word)).collect();
    let reply = ask(&mut Session::new(), "shortest R F' U2 L to cross niss all");
    let length = list(&reply["answers"])[0]["htm"].as_u64().unwrap() as usize;
    let mut expected = 0;
    for (normal, on_normal) in all.iter().zip(&effects) {
        for (inverse, on_inverse) in
            all.iter().zip(&effects).take_while(|(word, _)| word.len() + normal.len() <= length)
        {
            if has_cross(on_inverse.inverse() * scramble * *on_normal) {
                assert_eq!(normal.len() + inverse.len(), length);
                expected += 1;
            }
        }
    }
    assert!(length <= 3 && expected > 1);
    assert_eq!(list(&reply["answers"]).len(), expected);
}

#[test]
fn any_is_the_lists_of_all_the_holds_together() {
    let session = &mut Session::new();
    let mut effects = |goal: &str| -> Vec<String> {
        let reply = ask(session, &format!("shortest {MIX} to {goal} max 5"));
        list(&reply["answers"])
            .iter()
            .map(|answer| text(&answer["turns"]).parse::<Operator>().unwrap().facelets())
            .collect()
    };
    let apart: BTreeSet<String> = ["eofb", "eorl", "eoud"].into_iter().flat_map(&mut effects).collect();
    assert_eq!(BTreeSet::from_iter(effects("eo any")), apart);
}

#[test]
fn an_answer_of_any_meets_its_goal_as_it_is_held_with_every_option() {
    let session = &mut Session::new();
    for (goal, options) in [
        ("cross", "qtm"),
        ("fb", "stm"),
        ("cross, fr", "auf"),
        ("eo", "in R, U, F, L clockwise"),
        ("df, dl", "in R U, F, D, L, B"),
        ("eo", "niss qtm clockwise"),
        ("<U, D, R, L, F2, B2>", "niss in R, U, F, B, L"),
    ] {
        let reply = ask(session, &format!("shortest {MIX} to {goal} any {options} top 12"));
        assert_eq!(list(&reply["answers"]).len(), 12);
        for answer in list(&reply["answers"]) {
            let (moves, held) = (answer["moves"].as_str().unwrap(), answer["held"].as_str().unwrap());
            let turns_of_x = if goal == "fb" { 4 } else { 1 };
            let is_met = |turn| meets(session, &format!("({moves} after {MIX}) {held} M{turn}"), goal);
            assert!((0..turns_of_x).any(is_met), "{goal} {options}: {answer}");
        }
    }
}

#[test]
fn each_stage_keeps_the_earlier_goals_and_the_budget_changes_nothing() {
    for (goals, options) in [
        ("eo then domino then htr then solved", "any niss"),
        ("cross then xcross", "niss"),
        ("fb then sb", ""),
    ] {
        let (session, statement) = (&mut Session::new(), format!("solve {MIX} to {goals} {options} top 3"));
        let reply = ask(session, &statement);
        assert_eq!(list(&reply["answers"]).len(), 3);
        for answer in list(&reply["answers"]) {
            let mut done = String::new();
            for (number, stage) in list(&answer["stages"]).iter().enumerate() {
                done += &format!("{} ^(Identity {}) ", text(&stage["normal"]), text(&stage["inverse"]));
                let state = format!("({done} after {MIX}) {}", answer["held"].as_str().unwrap());
                assert!(
                    goals.split(" then ").take(number + 1).all(|goal| meets(session, &state, goal)),
                    "{answer}"
                );
            }
        }
        let mut small = Session::new();
        small.limit_tables_to(30_000_000);
        assert_eq!(ask(&mut small, &statement), reply);
    }
}

#[test]
fn a_fewest_moves_solve_is_short_and_keeps_to_its_limits() {
    let session = &mut Session::new();
    let reply = ask(session, &format!("solve {MIX} to eo max 4 then domino then htr then solved any niss"));
    let first = &list(&reply["stages"])[0];
    assert!(list(&first["normal"]).len() + list(&first["inverse"]).len() <= 4);
    assert!(list(&reply["turns"]).len() <= 21, "{reply}");
    assert_eq!(ask(session, &format!("{MIX} last == Identity"))["value"], true);
    script(format!("solve {MIX} to eo max 1 then domino")).fails_with("stage 1");
    script(format!("solve {MIX} to eo then domino effort 99999999")).fails_with("does not fit");
}

#[test]
fn a_limit_that_the_plain_solve_keeps_to_leaves_an_answer() {
    let session = &mut Session::new();
    for goals in [&["eo", "solved"][..], &["eo", "domino", "htr", "solved"]] {
        let plain = ask(session, &format!("solve {MIX} to {}", goals.join(" then ")));
        let lengths: Vec<usize> =
            list(&plain["stages"]).iter().map(|stage| list(&stage["normal"]).len()).collect();
        let limited: Vec<String> =
            goals.iter().zip(&lengths).map(|(goal, most)| format!("{goal} max {most}")).collect();
        let reply = ask(session, &format!("solve {MIX} to {}", limited.join(" then ")));
        for (stage, &most) in list(&reply["stages"]).iter().zip(&lengths) {
            assert!(list(&stage["normal"]).len() <= most, "{reply}");
        }
        assert_eq!(ask(session, &format!("{MIX} last == Identity"))["value"], true);
    }
}

#[test]
fn insertions_finish_whatever_few_pieces_are_left() {
    let session = &mut Session::new();
    let leftovers = [
        "(urf drf dlf)",
        "(uf)+ (db)+",
        "(urf)+ (dlb)-",
        "(urf dlb) (uf db)",
        "(urf ulb)+ (drf)- (uf bl)+ (dr)+",
        "(urf ulf ulb drb dlf) (uf fr bl dl db)",
        "(uf)+ (ul)+ (ub)+ (ur)+ (df)+ (db)+ (urf)+ (ulf)+ (ulb)- (drb)-",
    ];
    for (leftover, skeleton) in leftovers.into_iter().zip([MIX, "Identity", "R L"].into_iter().cycle()) {
        let reply = ask(session, &format!("s = {leftover} ({skeleton})'; insert {skeleton} after s"));
        let mut moves = skeleton.to_owned();
        for insertion in list(&reply["insertions"]) {
            let [before, turns, after] = ["before", "turns", "after"].map(|part| text(&insertion[part]));
            assert_eq!(ask(session, &format!("moves ({moves})' {before} {after}"))["htm"], 0);
            assert!(list(&insertion["turns"]).len() <= 13 || list(&reply["insertions"]).len() == 1);
            moves = before + &turns + &after;
        }
        assert_eq!(ask(session, &format!("s {moves} == Identity"))["value"], true, "{leftover}");
    }
}

#[test]
fn an_insertion_may_go_between_two_turns_about_one_axis_in_either_order() {
    // The commutator cancels at both ends, and only where D comes before U.
    let reply = ask(&mut Session::new(), "insert F U D B after (F D [D', R U' R'] U B)'");
    assert!(reply["htm"].as_u64().unwrap() <= 10, "{reply}");
}

#[test]
fn a_skeleton_may_have_slices_rotations_and_moves_on_the_inverse() {
    let reply = ask(&mut Session::new(), "s = (urf drf dlf) (r U y M' F)'; insert r U ^(F' M y') after s");
    assert_eq!(list(&reply["insertions"]).len(), 1);
}

#[test]
fn a_solve_has_the_same_stages_however_it_is_held_or_linked() {
    let names = |statement: String| -> Vec<String> {
        let reply = ask(&mut Session::new(), &statement);
        list(&reply["stages"])
            .iter()
            .map(|stage| format!("{} {}", stage["name"], text(&stage["turns"])))
            .collect()
    };
    let plain = names(format!("stages {SOLVE} after {SCRAMBLE}"));
    assert_eq!(plain[4], "\"pair 4\" y U2' L' U' U' L U L' U' L ");
    assert_eq!(names(format!("stages x' {SOLVE} after {SCRAMBLE} x"))[1..], plain);
    let [setup, solve] = [SCRAMBLE, SOLVE].map(|moves| moves.replace(' ', "_").replace('\'', "-"));
    assert_eq!(names(format!("stages https://alg.cubing.net/?setup={setup}&alg={solve}")), plain);
}

#[test]
fn a_roux_solve_is_known_by_its_blocks() {
    let solve = "F' L2 D B2  R U' r2 U M' U2 R U R'  F R U R' U' F'  M U M' U2 M2 U M2";
    let reply = ask(&mut Session::new(), &format!("stages {solve} after ({solve})'"));
    let names: Vec<&str> =
        list(&reply["stages"]).iter().map(|stage| stage["name"].as_str().unwrap()).collect();
    assert_eq!(reply["method"], "roux");
    assert_eq!(names, ["fb", "sb", "CMLL", "LSE"]);
}

#[test]
fn every_kind_of_slip_is_found_at_every_place() {
    let (session, moves) = (&mut Session::new(), Vec::from_iter(SOLVE.split_whitespace()));
    for place in 0..moves.len() {
        for slip in [&[][..], &["M"], &["B'", moves[place]]] {
            let spoilt = [&moves[..place], slip, &moves[place + 1..]].concat().join(" ");
            let reply = ask(session, &format!("stages {spoilt} after {SCRAMBLE}"));
            assert!(!list(&reply["slips"]).is_empty(), "{spoilt}");
            for slip in list(&reply["slips"]) {
                let mended = format!("upright({SCRAMBLE} {}) == Identity", slip["moves"].as_str().unwrap());
                assert_eq!(ask(session, &mended)["value"], true);
            }
        }
    }
}
