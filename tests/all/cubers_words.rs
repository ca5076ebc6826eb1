//! Goals in a cuber's words, steps for each stage, slices in insertions, and timed moves.

use cube::{Operator, Session};
use proptest::prelude::*;
use serde_json::Value;

use crate::common::{FACES, ask, list, meets, script, seeded, text, turns};

const MIX: &str = "L D' L2 F' R U' L D' B' F2 R2 B2 U' L2 U R2 D' F2 R2 U B2";
const ROUX: &str = "fb then sb using R, U, M, r then cmll then solved using M, U";
/// Each colour, with the letter of the face that has it at first.
const COLOURS: [(&str, u8); 6] =
    [("white", b'U'), ("red", b'R'), ("green", b'F'), ("yellow", b'D'), ("orange", b'L'), ("blue", b'B')];

fn stickers(moves: &str) -> Vec<u8> {
    format!("Identity {moves}").parse::<Operator>().unwrap().facelets().into_bytes()
}

fn field<'a>(reply: &'a Value, name: &str) -> &'a str {
    reply[name].as_str().unwrap()
}

#[test]
fn a_cross_has_the_colour_that_was_asked_for_however_the_scramble_ends() {
    let session = &mut Session::new();
    for ending in ["", "z2", "Rw Uw'", "M"] {
        for (colour, letter) in COLOURS {
            for search in ["shortest", "solve"] {
                let reply = ask(session, &format!("{search} {MIX} {ending} to cross on {colour}"));
                let end =
                    stickers(&format!("{MIX} {ending} {} {}", field(&reply, "moves"), field(&reply, "held")));
                assert_eq!([28, 30, 31, 32, 34].map(|cell| end[cell]), [letter; 5], "{ending} {colour}");
                assert_eq!(reply["colour"], colour);
            }
        }
    }
}

#[test]
fn a_goal_that_looks_the_same_from_two_sides_is_still_held_on_its_colour() {
    let reply = ask(&mut Session::new(), &format!("shortest {MIX} to eo on white"));
    assert_eq!(stickers(field(&reply, "held"))[31], b'U');
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_goal_with_places_left_out_holds_just_where_the_other_stickers_are_right(moves in turns(vec!["R", "U"], 5)) {
        let (session, cube) = (&mut Session::new(), stickers(&moves));
        let are_right = |cells: &[usize]| cells.iter().all(|&cell| cube[cell] == b"URFDLB"[cell / 9]);
        // R and U reach only these stickers of the first two layers, beside those of the slot in front.
        prop_assert_eq!(meets(session, &moves, "f2l ignoring fr, drf"), are_right(&[14, 16, 17, 32, 35, 48, 51]));
        prop_assert_eq!(meets(session, &moves, "face(U)"), are_right(&[0, 1, 2, 3, 5, 6, 7, 8]));
        prop_assert_eq!(meets(session, &moves, "D"), are_right(&[15, 16, 17, 26, 29, 32, 35, 51]));
        prop_assert_eq!(meets(session, &moves, "oll ignoring edges"), meets(session, &moves, "co, drf, drb, dlf, dlb"));
    }

    #[test]
    fn slices_that_were_left_out_of_a_solution_are_put_back(
        parts in [turns(FACES.to_vec(), 4), turns(FACES.to_vec(), 4), turns(FACES.to_vec(), 4)],
        slices in [turns(vec!["M", "E", "S"], 1), turns(vec!["M", "E", "S"], 1)],
    ) {
        let ([a, b, c], [first, second], session) = (parts, slices, &mut Session::new());
        let whole = format!("{a} {first} {b} {second} {c}");
        let reply = ask(session, &format!("insert {a} {b} {c} after ({whole})'"));
        let end = ask(session, &format!("upright(({whole})' {}) == Identity", field(&reply, "moves")));
        prop_assert_eq!(&end["value"], true);
        prop_assert!(text(&reply["turns"]).chars().all(|sign| "URFDLB2' ".contains(sign)));
        prop_assert!(list(&reply["turns"]).len() <= whole.split(' ').count() + 2);
    }
}

#[test]
fn what_a_goal_ignores_is_saved_with_the_names_that_have_it() {
    let run = script(
        r#"cases f2l, face(U) to solved ignoring edges as c; save "c.sym"; forget c_*; load "c.sym";
           mix = (urf ulf) (uf ub); solve mix with c_*; shortest mix last to corners max 0"#,
    );
    let output = run.ok();
    assert!(
        output.starts_with("2 cases") && output.ends_with("Identity  /* 0 HTM, 0 QTM, 0 STM */\n"),
        "{output}"
    );
}

#[test]
fn each_stage_keeps_to_its_steps_in_any_hold() {
    let session = &mut Session::new();
    for (ending, options) in [("", ""), ("x", "on green"), ("Rw", "any"), ("y", "on white, yellow niss")] {
        let reply = ask(session, &format!("solve {MIX} {ending} to {ROUX} {options}"));
        let letters = |stage: usize| text(&reply["stages"][stage]["normal"]).replace(['2', '\'', ' '], "");
        assert!(letters(1).chars().all(|letter| "RUMr".contains(letter)), "{reply}");
        assert!(letters(3).chars().all(|letter| "MU".contains(letter)), "{reply}");
        assert_eq!(ask(session, &format!("upright({MIX} {ending} last) == Identity"))["value"], true);
    }
    script(format!("solve {MIX} to cross then f2l using R, U")).fails_with("the steps of stage 2");
}

#[test]
fn the_new_words_stay_the_names_of_those_who_have_them() {
    let names = "on = R; using = U; face = <R2>; floppy = <F2>; placed = F;";
    let statements = "shortest on using to cross in U, R on; shortest U2 to floppy; shortest F2 to face;";
    let plain = "shortest R U to cross in U, (R R); shortest U2 to <F2>; shortest F2 to <R2>;";
    let [named, plain] = [format!("{names} {statements}"), plain.to_owned()].map(script);
    assert_eq!(named.stderr.matches("cannot reach").count(), plain.stderr.matches("cannot reach").count());
    assert!(
        named.stdout.ends_with(&plain.stdout) && plain.stdout.lines().count() == 2,
        "{named:?} {plain:?}"
    );
}

#[test]
fn a_skeleton_may_leave_only_centres_or_only_flips() {
    let session = &mut Session::new();
    let flips = |count| {
        String::from_iter(
            "uf ul ub ur fr fl bl br df dl db dr".split(' ').take(count).map(|edge| format!("({edge})+ ")),
        )
    };
    let others = ["M2 E M2 E'", "M' E M E'", "M' E M E' [R U R', D]", "E (uf ur ub)"];
    for left in [2, 4, 6, 12].map(flips).iter().map(String::as_str).chain(others) {
        ask(session, &format!("insert F R U after {left} U' R' F'"));
        assert_eq!(
            ask(session, &format!("upright({left} U' R' F' last) == Identity"))["value"],
            true,
            "{left}"
        );
    }
}

#[test]
fn the_times_of_the_stages_add_up_to_that_of_the_solve() {
    let solve = "y@10 R@100 U@250 R'@410 F@1000 R@1120 U@1250 R'@1400 U'@1520 F'@1700";
    let scramble = "after F U R U' R' F' R U' R' y'";
    let reply = ask(&mut Session::new(), &format!("stages {solve} {scramble}"));
    let seconds = Vec::from_iter(list(&reply["stages"]).iter().map(|stage| stage["seconds"].as_f64()));
    assert_eq!((seconds, &reply["seconds"]), (vec![None, Some(0.31), Some(1.29)], &1.6.into()));
    let bracketed = Vec::from_iter(
        solve
            .split(' ')
            .map(|turn| turn.split_once('@').map_or(turn.into(), |(turn, time)| format!("{turn}[{time}]"))),
    );
    assert_eq!(ask(&mut Session::new(), &format!("stages {} {scramble}", bracketed.join(" "))), reply);
}
