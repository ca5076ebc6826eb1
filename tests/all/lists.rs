//! What a list of answers holds, and where it ends.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cube::{Halt, Session, Watcher};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::common::{FACES, ask, list, seeded, turns};

/// The moves of each answer of a search, as they are printed.
fn printed(search: &str) -> Vec<String> {
    let reply = ask(&mut Session::new(), search);
    list(&reply["answers"]).iter().map(|answer| answer["moves"].as_str().unwrap().to_owned()).collect()
}

/// The two sides of each answer, with `change` made to each turn, and the turns about one axis in one order.
fn sides(reply: &Value, change: fn(&str) -> String) -> BTreeSet<[Vec<String>; 2]> {
    let axis = |turn: &String| "UDRLFB".find(&turn[..1]).unwrap() / 2;
    let side = |turns: &Value| {
        let mut turns: Vec<String> = list(turns).iter().map(|turn| change(turn.as_str().unwrap())).collect();
        turns.chunk_by_mut(|first, second| axis(first) == axis(second)).for_each(<[String]>::sort);
        turns
    };
    let both = |answer: &Value| match answer.get("normal") {
        Some(normal) => [side(normal), side(&answer["inverse"])],
        None => [side(&answer["turns"]), Vec::new()],
    };
    list(&reply["answers"]).iter().map(both).collect()
}

fn mirrored(turn: &str) -> String {
    let face = match &turn[..1] {
        "R" => "L",
        "L" => "R",
        other => other,
    };
    match &turn[1..] {
        "" => format!("{face}'"),
        "'" => face.to_owned(),
        half => format!("{face}{half}"),
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_mirrored_question_gives_the_mirrored_list(
        scramble in turns([FACES, &["Rw", "y"]].concat(), 3),
        goal in select(&["cross", "eo", "co", "df, db"][..]),
    ) {
        let session = &mut Session::new();
        for options in ["", "qtm", "niss", "niss qtm", "any qtm"] {
            let [plain, mirror] = [scramble.clone(), format!("mirror({scramble})")]
                .map(|state| ask(session, &format!("shortest {state} to {goal} {options} max 4")));
            prop_assert_eq!(sides(&plain, mirrored), sides(&mirror, str::to_owned), "{}", options);
        }
    }
}

#[test]
fn a_half_turn_of_quarters_is_padded_if_either_quarter_meets_the_goal() {
    for (scramble, answer) in [("F", "F'"), ("F'", "F")] {
        assert_eq!(printed(&format!("shortest {scramble} to solved in F qtm top 5")), [answer]);
        assert_eq!(printed(&format!("shortest {scramble} to cross qtm max 4")).len(), 25);
    }
}

#[test]
fn no_answer_is_padded_on_both_sides() {
    assert_eq!(printed("shortest Identity to eo niss top 5"), ["Identity"]);
    // After `R'` the cube is solved, so the two turns of F only undo each other.
    let answers = printed("shortest R to solved niss max 3");
    assert!(answers.contains(&"R'".to_owned()) && !answers.contains(&"R' F ^(F)".to_owned()));
}

#[test]
fn a_list_on_both_sides_ends_when_its_answers_run_out() {
    // The twelve states make a circle. Each side may go either way round it, so long as the two do not cross.
    assert_eq!(printed("shortest R2 to solved in R2, U2 niss top 100").len(), 14);
    // The inverse side can go round for ever here, as it never meets the goal.
    assert_eq!(printed("shortest F R2 to <F> in R2, U2 niss top 100").len(), 2);
}

/// Stops a search once it has been asked so many times.
struct Impatient(AtomicUsize);

impl Watcher for Impatient {
    fn check(&self) -> Result<(), Halt> {
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).map(drop).or(Err(Halt::Interrupted))
    }
}

#[test]
fn a_list_on_both_sides_that_is_stopped_says_how_far_it_came() {
    let search = "shortest R F' U2 L to cross niss";
    let lengths = |reply: &Value| -> Vec<u64> {
        list(&reply["answers"]).iter().map(|answer| answer["htm"].as_u64().unwrap()).collect()
    };
    let mut bounds = BTreeSet::new();
    for checks in (0..40).map(|step| step * step) {
        let watcher = Impatient(checks.into());
        let error = Session::new().run_watched(&format!("{search} max 20"), &watcher).remove(0).unwrap_err();
        let reply: Value = serde_json::from_str(&error.json()).unwrap();
        let Some((_, bound)) = reply["message"].as_str().unwrap().split_once("fewer than ") else { continue };
        let bound: u64 = bound.split(' ').next().unwrap().parse().unwrap();
        let shorter = ask(&mut Session::new(), &format!("{search} max {}", bound - 1));
        assert_eq!(lengths(&reply), lengths(&shorter));
        bounds.insert(bound);
    }
    assert!(bounds.len() > 1, "{bounds:?}");
}
