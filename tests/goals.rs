//! Goals, options and quick answers, as a user asks for them.

mod common;

use std::collections::{HashMap, HashSet};

use common::{R, Sandbox, script};
use cube::{Operator, Session};
use serde_json::Value;

const MIX: &str = "mix = U D' R2 F' B L U F' L U F2 D' L2 F2 U R2 D' B2 U' F2 L2;";

fn lines(session: &mut Session, statement: &str) -> Vec<String> {
    session.run(statement).pop().unwrap().unwrap().to_string().lines().map(str::to_owned).collect()
}

fn count(answer: &str, metric: &str) -> usize {
    answer.split(&format!(" {metric}")).next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn every_answer_reaches_its_goal_when_it_is_typed_back() {
    let mut session = Session::new();
    session.run(&format!("{MIX} a = R U"));
    let goals = ["cross", "eo, df, db", "co", "fb", "ulb, ul, ub", "<U, D, R, L, F2, B2>"];
    let options = ["", "qtm", "stm", "auf", "stm auf", "in R, U, F, L, M, E", "in a, F, D, L, B qtm"];
    for (held, goal, option) in ["mix", "z2 mix", "mix x y"]
        .iter()
        .flat_map(|held| goals.iter().flat_map(move |goal| options.map(|option| (held, goal, option))))
    {
        let answers = lines(&mut session, &format!("shortest {held} to {goal} {option} top 4"));
        assert_eq!(answers.iter().collect::<HashSet<_>>().len(), 4, "{goal} {option}");
        for answer in answers {
            // Judged in the scramble's own hold.
            let hold = if held.starts_with("z2") {
                "z2"
            } else if held.ends_with('y') {
                "y' x'"
            } else {
                ""
            };
            if *goal == "fb" {
                let cycles = lines(&mut session, &format!("{hold} {held} {answer}")).concat();
                let mut moved = cycles.split([' ', '(', ')']);
                assert!(
                    !moved.any(|piece| ["dl", "fl", "bl", "dlf", "dlb", "lc"].contains(&piece)),
                    "{answer}"
                );
                continue;
            }
            let rest = lines(
                &mut session,
                &format!("shortest {hold} {held} {answer} to {goal} in R, U, F, D, L, B"),
            );
            assert!(rest[0].starts_with("Identity"), "{held} to {goal} {option}: {answer} leaves {rest:?}");
        }
    }
}

#[test]
fn answers_without_a_goal_equal_their_subject() {
    let mut session = Session::new();
    for subject in ["R U R' U R U2 R' U", "M2 U M2 y", "r U x", "E S"] {
        for option in ["qtm", "stm", "auf", "stm auf"] {
            for answer in lines(&mut session, &format!("shortest {subject} {option} top 2")) {
                assert_eq!(
                    answer.parse::<Operator>().ok(),
                    subject.parse().ok(),
                    "{subject} {option}: {answer}"
                );
            }
        }
    }
}

/// The lengths and counts are twsearch's.
#[test]
fn lengths_and_counts_are_the_known_ones() {
    let mut session = Session::new();
    session.run(MIX);
    let known = [
        ("mix to domino", "HTM", 9, 6),
        ("(uf ur ub) in R, U", "HTM", 11, 2),
        ("(R U R' U R U2 R')' to oll in R, U", "HTM", 7, 1),
    ];
    for (question, metric, length, answers) in known {
        let lengths: Vec<usize> = lines(&mut session, &format!("shortest {question} all"))
            .iter()
            .map(|line| count(line, metric))
            .collect();
        assert_eq!(lengths, vec![length; answers], "{question}");
    }
}

#[test]
fn solve_always_answers_in_any_generators() {
    let mut session = Session::new();
    session.seed(7);
    for (generators, metric, most) in [
        ("R, U, F, L, B", "HTM", 40),
        ("R U, U F", "steps", 199),
        ("R, U, M", "STM", 40),
        ("[R, U], (uf)+, x", "steps", 199),
    ] {
        for _ in 0..3 {
            session.run(&format!("scramble in {generators}; state_1 = last"));
            let answer = lines(&mut session, &format!("solve state_1 in {generators}")).remove(0);
            assert!(count(&answer, metric) <= most, "{answer}");
            assert_eq!(lines(&mut session, &format!("upright(state_1 {answer})")), ["Identity"]);
        }
    }
}

#[test]
fn scrambles_to_a_goal_are_uniform() {
    let mut session = Session::new();
    session.seed(1992);
    let mut counts = HashMap::<Operator, u32>::new();
    for _ in 0..2400 {
        *counts
            .entry(session.run("scramble to corners in M, U2").remove(0).unwrap().operator().unwrap())
            .or_default() += 1;
    }
    let expected = 2400.0 / counts.len() as f64;
    assert!(
        counts.len() > 4
            && counts.values().all(|&count| (f64::from(count) - expected).abs() < 4.5 * expected.sqrt()),
        "{counts:?}"
    );
    assert!(lines(&mut session, "scramble to f2l; shortest last to f2l")[0].starts_with("Identity"));
}

#[test]
fn a_list_ends_after_100_000_answers() {
    let run = script("shortest (R U F)7 to eo top 99999999999999999999");
    assert!(run.stderr.contains("100,000"));
    assert_eq!(run.ok().lines().collect::<HashSet<_>>().len(), 100_000);
}

#[test]
fn json_has_one_object_for_a_list_and_for_a_stopped_one() {
    let parsed = |flags: &[&str], statement: &str| {
        serde_json::from_str::<Value>(&Sandbox::new().run(flags, statement).stdout).unwrap()
    };
    let list = parsed(&["--json"], "shortest U R auf all");
    assert_eq!(
        (&list["type"], &list["answers"][0]["moves"], &list["answers"][0]["htm"]),
        (&"answers".into(), &"(U) R".into(), &1.into())
    );
    let stopped = parsed(&["--json", "--timeout", "1e-9"], "shortest (R U F)7 all");
    assert_eq!((&stopped["type"], &stopped["answers"]), (&"error".into(), &Value::Array(Vec::new())));
}

/// Every word that `help` knows and that is not reserved.
#[test]
fn later_words_break_no_names() {
    let help = script("help; help goals").ok();
    let listed = help
        .lines()
        .filter(|line| line.starts_with("  "))
        .flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
    let is_later = |word: &&str| {
        let results = Session::new().run(&format!("help {word}; {word} = R"));
        results.iter().all(Result::is_ok) && !["goals", "notation"].contains(word)
    };
    let words: HashSet<&str> = listed.filter(is_later).collect();
    assert!(words.is_superset(&["to", "setup", "top", "cross"].into()), "{words:?}");
    for word in words {
        let uses = format!(
            "{word}; {word}(R4); F4 {word}; {word} in {word}, U; shortest R4 {word} 2; shortest {word} in U, {word}"
        );
        let run =
            script(format!(r#"{word} = R; {uses}; save "a.sym"; forget {word}; load "a.sym"; {word}5"#));
        assert!(run.stderr.contains("note") && run.stderr.contains(word), "{word} has no note");
        let searches = format!("R2  /* 1 HTM, 2 QTM, 1 STM */\n{word}  /* 1 step */\n");
        assert_eq!(run.ok(), format!("{word} = {R}{R}{R}{R}true\n{searches}OK\nOK\n{word} = {R}{R}"));
    }
}
