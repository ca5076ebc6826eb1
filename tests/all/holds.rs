//! Every search's answers do what was asked when they are typed back, wherever the centres are.

use cube::Session;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::common::{FACES, ask, list, meets, seeded, text, turns};

/// Some face turns, with rotations, wide turns or slices before and after them.
fn scramble(most: usize) -> impl Strategy<Value = String> {
    let turned = || turns(vec!["x", "y", "z", "Rw", "Uw", "Fw", "M", "E", "S"], 1);
    (turned(), turns(FACES.to_vec(), most), turned()).prop_map(|parts| <[String; 3]>::from(parts).join(" "))
}

fn moves(answer: &Value) -> &str {
    answer["moves"].as_str().unwrap()
}

/// The state that `moves` leave, turned as the answer says.
fn left_by(moves: &str, scramble: &str, answer: &Value) -> String {
    format!("({moves} after {scramble}) {}", answer["held"].as_str().unwrap_or_default())
}

fn is_solved(session: &mut Session, state: &str) -> bool {
    ask(session, &format!("upright({state}) == Identity"))["value"] == true
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_answer_in_a_list_meets_its_goal(
        scramble in scramble(4),
        goal in select(&["eo", "cross", "co", "df, dl, dlf", "<U, D, R, L, F2, B2>"][..]),
    ) {
        let session = &mut Session::new();
        let with_niss = ["niss", "niss any", "niss qtm clockwise", "niss any in R, U, F, D, L"];
        for options in with_niss.into_iter().chain(["", "any", "auf", "any auf", "stm", "any qtm"]) {
            let reply = ask(session, &format!("shortest {scramble} to {goal} {options} top 20"));
            prop_assert!(!list(&reply["answers"]).is_empty());
            for answer in list(&reply["answers"]) {
                let state = left_by(moves(answer), &scramble, answer);
                prop_assert!(meets(session, &state, goal), "{options}: {answer}");
            }
        }
    }

    #[test]
    fn a_named_answer_meets_its_goal_and_the_next_step_goes_on_from_it(scramble in scramble(6)) {
        let session = &mut Session::new();
        for search in ["solve S to cross", "solve S to cross auf", "shortest S to cross easiest", "solve S to cross niss"] {
            ask(session, &format!("step = {}", search.replace('S', &scramble)));
            prop_assert!(meets(session, &format!("step after {scramble}"), "cross"), "{search}");
        }
        ask(session, &format!("next = shortest step y after {scramble} to cross, fr niss"));
        let state = format!("step y next after {scramble}");
        prop_assert!(meets(session, &state, "cross, fr"));
    }

    #[test]
    fn a_setup_sets_up(setup in scramble(1), options in select(&["", "qtm", "stm", "auf"][..])) {
        let (session, cycle) = (&mut Session::new(), "(uf ur ub)");
        let reply = ask(session, &format!("setup {cycle} to [{setup}: {cycle}] {options} top 3"));
        for answer in list(&reply["answers"]) {
            let check = format!("[{}: {cycle}] == [{setup}: {cycle}]", moves(answer));
            prop_assert_eq!(&ask(session, &check)["value"], true);
        }
    }

    #[test]
    fn insertions_finish_a_skeleton_with_two_sides(normal in scramble(3), inverse in scramble(3), hold in select(&["Identity", "x", "y z"][..])) {
        let session = &mut Session::new();
        let (skeleton, scramble) = (format!("{normal} ^({inverse})"), format!("({inverse}) [R U R', D] {hold} ({normal})'"));
        let reply = ask(session, &format!("insert {skeleton} after {scramble}"));
        prop_assert!(is_solved(session, &left_by(moves(&reply), &scramble, &reply)), "{reply}");
    }

    #[test]
    fn a_solve_with_two_sides_is_seen_to_end_solved(normal in scramble(3), inverse in scramble(3)) {
        let statement = format!("stages {normal} ^({inverse}) after ({inverse}) y ({normal})'");
        prop_assert_eq!(&ask(&mut Session::new(), &statement)["solved"], true);
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn each_stage_of_a_solve_meets_its_goal(scramble in scramble(4)) {
        let session = &mut Session::new();
        for (goals, options) in [("eo max 4 then eocross", "niss"), ("eo max 3 then domino then solved", "niss any")] {
            let reply = ask(session, &format!("solve {scramble} to {goals} {options} top 4"));
            for answer in list(&reply["answers"]) {
                let (mut done, mut goal) = (String::new(), "");
                for (stage, written) in list(&answer["stages"]).iter().zip(goals.split(" then ")) {
                    done += &format!("{} ^(Identity {}) ", text(&stage["normal"]), text(&stage["inverse"]));
                    goal = written.split(' ').next().unwrap();
                    prop_assert!(meets(session, &left_by(&done, &scramble, answer), goal), "{answer}");
                }
                prop_assert!(meets(session, &left_by(moves(answer), &scramble, answer), goal), "{answer}");
            }
        }
    }
}
