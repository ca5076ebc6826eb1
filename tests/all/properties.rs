//! Seeded properties of the language, through the library.

use cube::{Operator, Session};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{FACES, seeded, turns};

const OTHERS: &[&str] = &["Rw", "Uw", "l", "d", "f", "b", "M", "E", "S", "x", "y", "Z"];
/// With the moves, these reach every arrangement of the pieces.
const TAMPERINGS: &[&str] = &["(uf)+", "(urf)-", "(uf ur)", "(dlb fur)", "(uc fc)"];

const SLIPS: &[&str] = &["", "", "?", " nobody ", " (uf ur)", " [r]", " 2R"];

/// Moves within every kind of bracket.
fn algorithm() -> impl Strategy<Value = String> {
    turns([FACES, OTHERS].concat(), 4).prop_recursive(3, 12, 2, |inner| {
        (inner.clone(), inner, -9..9i32, 0..6usize).prop_map(|(a, b, power, form)| {
            let forms = ["[A, B]", "[A: B]", "[A/B]", "(A)^P * B", "mirror(A) * upright(B)", "(A: (B))"];
            let part = |mark| match mark {
                'A' => a.clone(),
                'B' => b.clone(),
                'P' => power.to_string(),
                _ => mark.to_string(),
            };
            forms[form].chars().map(part).collect()
        })
    })
}

fn any_state() -> impl Strategy<Value = String> {
    turns([FACES, OTHERS, TAMPERINGS].concat(), 40)
}

fn answers(script: &str) -> Vec<String> {
    Session::new().run(script).into_iter().map(|result| result.unwrap().to_string()).collect()
}

fn operator(text: &str) -> Operator {
    text.parse().unwrap()
}

fn half_turns(answer: &str) -> usize {
    answer.split_once("/* ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_operator_to_its_order_is_the_identity(state in any_state()) {
        prop_assert_eq!(&answers(&format!("({state}){}", operator(&state).order()))[0], "Identity");
    }

    #[test]
    fn the_exact_form_reads_back(state in any_state()) {
        prop_assert_eq!(operator(&answers(&format!("exact {state}"))[0]), operator(&state));
    }

    #[test]
    fn facelets_read_back(state in any_state()) {
        let stickers = &answers(&format!("facelets {state}"))[0];
        prop_assert_eq!(operator(&format!("state(\"{stickers}\")")), operator(&state));
    }

    #[test]
    fn colours_are_named_by_their_centres(scramble in turns(FACES.to_vec(), 30)) {
        let colour = |face| ["⬜\u{fe0f}", "🟥", "🟩", "🟨", "🟧", "🟦"]["URFDLB".find(face).unwrap()];
        let stickers: String = answers(&format!("facelets {scramble}"))[0].chars().map(colour).collect();
        prop_assert_eq!(operator(&format!("state(\"{stickers}\")")), operator(&scramble));
    }

    #[test]
    fn spelled_moves_read_back(algorithm in algorithm()) {
        prop_assert_eq!(operator(&answers(&format!("moves {algorithm}"))[0]), operator(&algorithm));
    }

    #[test]
    fn spacing_does_not_change_moves(moves in turns([FACES, &["M", "Rw", "Z"]].concat(), 12)) {
        for space in ["", "  ", "\n", "\t", " /* */ ", " . ", "*"] {
            prop_assert_eq!(operator(&moves.replace(' ', space)), operator(&moves));
        }
    }

    #[test]
    fn a_long_statement_is_read_as_a_short_one(parts in vec(algorithm(), 1..4), place: prop::sample::Index, slip in select(SLIPS)) {
        let mut statement = parts.join(" * ");
        let spaces: Vec<usize> = statement.match_indices(' ').map(|(at, _)| at).chain([statement.len()]).collect();
        statement.insert_str(*place.get(&spaces), slip);
        let result = |padding: usize| {
            let result = Session::new().run(&format!("moves R0 R0 R0 /*{}*/\n{statement}", " ".repeat(padding))).remove(0);
            result.map(|outcome| outcome.to_string()).map_err(|error| (error.to_string(), error.column()))
        };
        let short = result(0);
        for padding in [4090 - place.index(statement.len().min(4000)), 70_000] {
            prop_assert_eq!(&result(padding), &short);
        }
    }

    #[test]
    fn save_then_load_gives_back_every_name_in_order(values in vec((0..6, prop_oneof![any_state(), algorithm()]), 1..8)) {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("a.sym").display().to_string();
        let definitions: String = values.iter().map(|(name, value)| format!("name_{name} = {value};")).collect();
        let review: String = values.iter().map(|(name, _)| format!("exact name_{name}; moves name_{name};")).collect();
        let reviewed = |start: &str| {
            let mut session = Session::new();
            assert!(session.run(start).iter().all(Result::is_ok));
            let results = session.run(&format!("list; {review}")).into_iter();
            results.map(|result| result.ok().map(|outcome| outcome.to_string())).collect::<Vec<_>>()
        };
        prop_assert_eq!(reviewed(&format!("{definitions} save \"{file}\"")), reviewed(&format!("load \"{file}\"")));
    }

    #[test]
    fn a_state_a_few_turns_from_solved_gets_those_few(scramble in turns(FACES.to_vec(), 7)) {
        let answers = answers(&format!("solve {scramble}; moves {scramble}"));
        prop_assert!(half_turns(&answers[0]) <= half_turns(&answers[1]));
    }

    #[test]
    fn shortest_is_equal_and_no_longer(state in turns([FACES, OTHERS].concat(), 4)) {
        let answers = answers(&format!("shortest {state}; moves {state}"));
        prop_assert_eq!(operator(&answers[0]), operator(&state));
        prop_assert!(half_turns(&answers[0]) <= half_turns(&answers[1]));
    }
}

#[test]
fn solve_takes_at_most_20_face_turns_however_the_cube_is_held() {
    let mut session = Session::new();
    for seed in 0..60 {
        let state = format!("(R U2 M F' d L2 B){} (S D' r U x){seed} (F E){}", seed + 1, seed / 4);
        let answers = session.run(&format!("solve {state}; upright({state} * last)"));
        let answers: Vec<String> = answers.into_iter().map(|answer| answer.unwrap().to_string()).collect();
        assert!(half_turns(&answers[0]) <= 20 && !answers[0].contains(['x', 'y', 'z']), "{answers:?}");
        assert_eq!(answers[1], "Identity");
    }
}

/// These are the slowest known, as a symmetric state has few answers that really differ.
#[test]
fn solve_takes_at_most_21_face_turns_for_symmetric_states_and_the_same_whatever_came_before() {
    let states = [
        "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
        "R F2 R' F B2 L2 D U F2 D' L B' L2 F D U2 L' U R B'",
        "L F L B2 U' B D R L2 B' L U2 B' U2 D' B2 D' R2 B2 D R'",
        "U2 D2 F2 B2 L2 R2 U D' R L' F B' U D'",
    ];
    let together = answers(&states.map(|state| format!("solve {state};")).concat());
    for (state, answer) in states.iter().zip(&together) {
        assert!(half_turns(answer) <= 21, "{answer}");
        assert_eq!(operator(answer), operator(state).inverse());
    }
    assert_eq!(answers(&format!("solve {}", states[3])), together[3..]);
}

/// Their first phase may be empty, and may pass through the group on its way.
#[test]
fn solve_gives_a_state_of_the_domino_group_the_same_answer_with_tables_as_without() {
    let mut practised = Session::new();
    practised.seed(1992);
    assert!(practised.run(&"scramble;".repeat(200)).iter().all(Result::is_ok));
    for seed in 1..25 {
        let state = format!("(U R2 D' F2 U L2 B2){seed} (D B2 U2 R2 U' F2 L2 U){} D R2", seed / 3 + 1);
        let first = answers(&format!("solve {state}")).remove(0);
        assert_eq!(operator(&first), operator(&state).inverse());
        assert_eq!(practised.run(&format!("solve {state}")).remove(0).unwrap().to_string(), first);
    }
}
