//! An option means the same whichever engine serves the search.

use std::collections::BTreeSet;

use crate::common::{ask, list, meets, script};
use cube::Session;

const MIX: &str = "U D' R2 F' B L U F' L U F2 D' L2 F2 U R2 D' B2 U' F2 L2";

#[test]
fn a_list_of_quick_solves_takes_the_options_of_one() {
    let session = &mut Session::new();
    for (scramble, goal, options) in [
        (MIX, "cross", ""),
        (MIX, "cross", "auf"),
        (MIX, "cross", "auf any"),
        (MIX, "eo", "in R, U, F, L any"),
        (MIX, "solved", "auf"),
        ("R U F D L B R2 U F2 D2 L B2 R", "solved", "auf"),
        ("R M U", "cross", "in R, U, M"),
        ("R U F D", "df, dl", "in R U, F, D, L"),
        ("y (uf)+ F R", "cross", ""),
    ] {
        let reply = ask(session, &format!("solve {scramble} to {goal} {options} top 4"));
        let answers = list(&reply["answers"]);
        let texts = BTreeSet::from_iter(answers.iter().map(|answer| answer["moves"].as_str().unwrap()));
        assert_eq!(texts.len(), 4, "{reply}");
        for answer in answers {
            let [moves, held] = ["moves", "held"].map(|field| answer[field].as_str().unwrap());
            assert!(meets(session, &format!("{scramble} {moves} {held}"), goal), "{options}: {answer}");
            assert_eq!(list(&answer["stages"]).len(), 1);
        }
    }
}

#[test]
fn a_quick_list_ends_when_its_answers_run_out() {
    let reply = ask(&mut Session::new(), "solve R in R top 5");
    assert_eq!(list(&reply["answers"]).len(), 1);
}

#[test]
fn a_whole_solve_keeps_to_its_bound_or_says_that_it_found_none() {
    let session = &mut Session::new();
    for (scramble, options, most) in [
        (MIX, "", 20),
        ("y R U F D L B R' U' F2 D2 L B2 U", "", 13),
        ("(R U)7", "in R, U", 14),
        ("R U", "", 2),
    ] {
        let reply = ask(session, &format!("solve {scramble} {options} max {most}"));
        assert!(reply["htm"].as_u64().unwrap() <= most, "{reply}");
        assert!(meets(session, &format!("{scramble} {}", reply["moves"].as_str().unwrap()), "solved"));
    }
    script("solve R U F max 2").fails_with("found no answer of at most 2 turns");
    script(format!("solve {MIX} max 12")).fails_with("found no answer of at most 12 turns");
}

#[test]
fn the_easiest_setup_sets_up_and_is_no_harder_than_any_shortest() {
    let (session, setup) = (&mut Session::new(), "setup (uf ur ub) to (df dr db)");
    let easiest = ask(session, &format!("{setup} easiest"));
    assert_eq!(ask(session, "[last: (uf ur ub)] == (df dr db)")["value"], true);
    for answer in list(&ask(session, &format!("{setup} all"))["answers"]) {
        let ease = ask(session, &format!("ease {}", answer["moves"].as_str().unwrap()));
        assert!(easiest["ease"].as_f64().unwrap() <= ease["ease"].as_f64().unwrap());
    }
}

#[test]
fn niss_reaches_a_goal_that_only_the_inverse_reaches() {
    assert_eq!(ask(&mut Session::new(), "shortest R F to <F> in R niss")["moves"], "^(R)");
    script("shortest R F to <F> in R").fails_with("cannot reach the goal");
}

#[test]
fn a_refusal_names_what_is_missing() {
    for (statement, reason) in [
        ("solve R any", "`any` cannot be used here: it needs a goal"),
        ("solve R to eo in R, M niss", "`niss` cannot be used here: it is for face turns alone"),
        (
            "solve R to eo then solved in R, U any",
            "`any` cannot be used here: with these options it needs all six",
        ),
        (
            "shortest R U in R U easiest",
            "`easiest` cannot be used here: it needs generators that are single moves",
        ),
        (
            "shortest R to eo all easiest",
            "`all` cannot be used here: no search takes it together with `easiest`",
        ),
        ("setup R to U qtm easiest", "`qtm` cannot be used here: no search takes it together with `easiest`"),
    ] {
        script(statement).fails_with(reason);
    }
}
