//! Goals, options and quick answers, as a user asks for them.

use std::collections::{HashMap, HashSet};

use crate::common::{R, Sandbox, script};
use cube::{Operator, Session};
use serde_json::Value;

const MIX: &str = "mix = U D' R2 F' B L U F' L U F2 D' L2 F2 U R2 D' B2 U' F2 L2;";

fn lines(session: &mut Session, statement: &str) -> Vec<String> {
    session.run(statement).pop().unwrap().unwrap().to_string().lines().map(str::to_owned).collect()
}

fn count(answer: &str, metric: &str) -> usize {
    answer.split(&format!(" {metric}")).next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

/// Whether the sticker on `face`, of the piece where `faces` meet, has the colour of one of the centres `allowed`.
///
/// This reads Kociemba's 54 letters by his published numbering, and so shares no code with the goals.
fn shows(facelets: &str, faces: &str, face: char, allowed: &str) -> bool {
    const PIECES: &str = "U9R1F3 U7F1L3 U1L1B3 U3B1R3 D3F9R7 D1L9F7 D7B9L7 D9R9B7 \
        U6R2 U8F2 U4L2 U2B2 D6R8 D2F8 D4L8 D8B8 F6R4 F4L6 B6L4 B4R6";
    let colour = |face: char, cell: u8| {
        facelets.as_bytes()["URFDLB".find(face).unwrap() * 9 + usize::from(cell - b'1')]
    };
    let is_it =
        |piece: &&str| piece.len() == 2 * faces.len() && faces.chars().all(|face| piece.contains(face));
    let piece = PIECES.split_whitespace().find(is_it).unwrap();
    let cell = piece.as_bytes()[piece.find(face).unwrap() + 1];
    allowed.chars().any(|centre| colour(centre, b'5') == colour(face, cell))
}

/// Whether a cube with these stickers meets a goal, as a cuber would judge it: by the centres as they are.
fn meets(facelets: &str, goal: &str) -> bool {
    let shows = |piece: &str, face: char, allowed: &str| shows(facelets, piece, face, allowed);
    let are_solved = |pieces: &str| {
        pieces.split(' ').all(|piece| piece.chars().all(|face| shows(piece, face, &face.to_string())))
    };
    // The usual rule: an edge is bad if its first sticker is of L or R, or its second is of U or D.
    let is_good = |edge: &str| {
        let [first, second] = [0, 1].map(|side| char::from(edge.as_bytes()[side]));
        !shows(edge, first, "LR") && !shows(edge, second, "UD")
    };
    let edges_are_oriented = "UF UR UB UL DF DR DB DL FR FL BR BL".split(' ').all(is_good);
    match goal {
        "cross" => are_solved("DF DR DB DL"),
        "eo, df, db" => edges_are_oriented && are_solved("DF DB"),
        "<U, D, R, L, F2, B2>" => edges_are_oriented,
        "ulb, ul, ub" => are_solved("ULB UL UB"),
        "co" => "URF UFL ULB UBR DFR DLF DBL DRB"
            .split(' ')
            .all(|corner| shows(corner, char::from(corner.as_bytes()[0]), "UD")),
        _ => unreachable!("there is no judge for {goal}"),
    }
}

#[test]
fn every_answer_reaches_its_goal_when_it_is_typed_back() {
    let mut session = Session::new();
    session.run(&format!("{MIX} a = R U"));
    let goals = ["cross", "eo, df, db", "co", "fb", "ulb, ul, ub", "<U, D, R, L, F2, B2>"];
    let options = ["", "qtm", "stm", "auf", "stm auf", "in R, U, F, L, M, E", "in a, F, D, L, B qtm"];
    for (scramble, undo_hold) in [("mix", ""), ("z2 mix", "z2"), ("mix x y", "y' x'")] {
        for (goal, option) in goals.into_iter().flat_map(|goal| options.map(|option| (goal, option))) {
            let answers = lines(&mut session, &format!("shortest {scramble} to {goal} {option} top 4"));
            let mut is_met_by = |moves: &str| {
                if goal != "fb" {
                    return meets(&lines(&mut session, &format!("facelets {scramble} {moves}"))[0], goal);
                }
                // Roux leaves the other centres free, so the block is judged by where its pieces came from.
                let cycles = lines(&mut session, &format!("{undo_hold} {scramble} {moves}")).concat();
                !cycles
                    .split([' ', '(', ')'])
                    .any(|piece| ["dl", "fl", "bl", "dlf", "dlb", "lc"].contains(&piece))
            };
            assert!(!is_met_by("Identity"), "{scramble} meets {goal} already");
            assert_eq!(answers.iter().collect::<HashSet<_>>().len(), 4, "{goal} {option}");
            for answer in answers {
                assert!(is_met_by(&answer), "{scramble} to {goal} {option}: {answer}");
            }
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
    assert!(meets(&lines(&mut session, "scramble to cross; facelets last")[0], "cross"));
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

#[test]
fn after_a_goal_no_name_hides_an_option() {
    for option in ["top 2", "all", "auf", "qtm", "max 3", "any", "clockwise", "easiest"] {
        let word = option.split(' ').next().unwrap();
        let search = format!("shortest R U to cross in U, R {option}");
        assert_eq!(
            script(format!("{word} = R; {search}")).ok(),
            format!("{word} = {R}{}", script(&search).ok())
        );
    }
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
