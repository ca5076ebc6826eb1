use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde_json::json;

use super::*;
use crate::fuzz;
use crate::puzzle::{Form, Permutation, Turning, Twist, Wide, WrittenTwist};

/// `A` cycles three pieces and twists one, and `B` swaps two.
const THREE: &str =
    "Name Three\nSet P 3 4\nSolved\nEnd\nMove A\nP\n2 3 1\n1 0 0\nEnd\nMove B\nP\n2 1 3\nEnd\n";

fn puzzle(text: &str) -> &'static Puzzle {
    Box::leak(Box::new(read("dir/file.kpuzzle.json", text.as_bytes()).unwrap()))
}

fn refusal(text: &str) -> String {
    let error = read("file", text.as_bytes()).unwrap_err();
    format!("{}{error}", if error.is_limit() { "limit: " } else { "" })
}

fn product(puzzle: &'static Puzzle, moves: &str) -> Wide {
    let moves: Vec<_> = moves.split(' ').map(|word| WrittenTwist::read(puzzle, word).expect(word)).collect();
    Twist::product(puzzle, &moves)
}

fn is_solved_after(puzzle: &'static Puzzle, moves: &str) -> bool {
    let colours = &puzzle.colours;
    product(puzzle, moves)
        .points()
        .iter()
        .zip(colours)
        .all(|(&image, &colour)| colours[usize::from(image)] == colour)
}

fn generators(puzzle: &Puzzle) -> Vec<&str> {
    puzzle.generators.iter().map(|&number| puzzle.moves.families[number].name.as_str()).collect()
}

/// The moves of `THREE` as a KPuzzle.
fn kpuzzle(solved: serde_json::Value, derived: serde_json::Value) -> String {
    let orbits = json!([{"orbitName": "P", "numPieces": 3, "numOrientations": 4}]);
    let moves = json!({
        "A": {"P": {"permutation": [1, 2, 0], "orientationDelta": [0, 0, 1]}},
        "B": {"P": {"permutation": [1, 0, 2], "orientationDelta": [0, 0, 0]}},
    });
    json!({"name": "Three", "orbits": orbits, "defaultPattern": solved, "moves": moves, "derivedMoves": derived})
        .to_string()
}

#[test]
fn every_format_gives_the_same_puzzle() {
    let three = puzzle(THREE);
    assert_eq!(product(three, "A").spelled(Form::Exact), "(P_1 P_3+ P_2+)+");
    let later = "Name Three\nSet P 3 4\nStartState\nP\n0 1 2\nEnd\n\
        MoveTransformation A\nP\n1 2 0\n0 0 1\nEnd\nMoveTransformation B\nP\n1 0 2\nEnd";
    let early_json = r#"{"name": "Three", "orbits": {"P": {"numPieces": 3, "orientations": 4}},
        "startPieces": {"P": {"permutation": [0, 1, 2], "orientation": [0, 0, 0]}},
        "moves": {"A": {"P": {"permutation": [1, 2, 0], "orientation": [0, 0, 1]}}, "B": {"P": {"permutation": [1, 0, 2]}}}}"#;
    let untidy = format!("\u{feff}# A comment\r{}", THREE.replace('\n', " # more\r\n\t"));
    let with_hints = format!("{THREE}Ignore\nP\n1 0 0\nEnd\nParallelMoves\nA B\nEnd\nMoveLimits\nEnd");
    let json = kpuzzle(json!({}), json!({}));
    let backwards = json.replace("[0,0,1]", "[0,0,-3]");
    let with_unlisted_orbit = json.replace(r#""A":{"#, r#""A":{"Q":{"permutation":[0]},"#);
    for text in [later, early_json, &json, &backwards, &with_unlisted_orbit, &untidy, &with_hints] {
        assert_eq!(puzzle(text), three, "{text}");
    }
}

#[test]
fn the_solved_state_says_what_looks_alike() {
    let solved = |rows: &str| puzzle(&THREE.replace("Solved\n", &format!("Solved\nP\n{rows}\n")));
    assert!(!is_solved_after(solved("3 1 2"), "B"));
    assert!(is_solved_after(solved("7 7 2"), "B"));
    assert!(!is_solved_after(solved("7 7 2\n0 1 0"), "B"));
    assert!(is_solved_after(solved("7 7 2\n? ? 0"), "B"));

    let periods =
        |periods| puzzle(&kpuzzle(json!({"P": {"pieces": [0, 1, 2], "orientationMod": periods}}), json!({})));
    assert!(!is_solved_after(periods([2, 2, 0]), "A6"));
    assert!(is_solved_after(periods([2, 1, 2]), "A6"));
    assert!(!is_solved_after(periods([2, 1, 2]), "A3"));
}

#[test]
fn a_twist_that_never_shows_or_never_changes_is_not_tracked() {
    let sides = |text: &str| puzzle(text).layout.places[0].sides();
    assert_eq!(sides(THREE), 4);
    assert_eq!(sides(&THREE.replace("1 0 0\n", "")), 1);
    assert_eq!(sides(&THREE.replace("Solved\n", "Solved\nP\n1 2 3\n? ? ?\n")), 1);
    assert_eq!(sides(&THREE.replace("Solved\n", "Solved\nP\n1 2 3\n? 1%2 ?\n")), 2);
}

#[test]
fn derived_moves_follow_the_notation_of_cubing_js() {
    let derived = json!({"C": "[D: A2']2 . // B\n (A B)3'", "D": "[A, B]'", "E": ".", "A": "unread", "y2": "B", "Uv": "A"});
    let puzzle = puzzle(&kpuzzle(json!({}), derived));
    assert_eq!(product(puzzle, "D"), product(puzzle, "B A B' A'"));
    assert_eq!(product(puzzle, "C"), product(puzzle, "D A4' D' B' A' B' A' B' A'"));
    assert_eq!(generators(puzzle), ["A", "B", "C", "D"]);
}

#[test]
fn powers_and_aliases_are_no_families_of_their_own() {
    let more = "MoveSequence A2 A,A\nMoveSequence A' A11\nMoveSequence B2 A\nMoveSequence C' A B\n\
        MoveAlias G H'\nMoveAlias H A2\nMoveSequence R-- G B";
    let text = format!("{THREE}{more}");
    fuzz::definition(text.as_bytes());
    let puzzle = puzzle(&text);
    assert_eq!(generators(puzzle), ["A", "B", "B2", "C", "R++"]);
    assert_eq!(WrittenTwist::read(puzzle, "G").unwrap().to_string(), "A2'");
    assert_eq!(product(puzzle, "C'"), product(puzzle, "A B"));
    assert_eq!(product(puzzle, "R--"), product(puzzle, "A2' B"));
}

#[test]
fn families_share_an_axis_only_if_they_commute_with_the_same_ones() {
    let swaps = [("A", "2 1 3 4 5"), ("B", "1 2 4 3 5"), ("C", "1 2 3 5 4"), ("D", "2 1 4 3 5")];
    let moves = swaps.map(|(name, row)| format!("Move {name}\nP\n{row}\nEnd\n")).concat();
    let families = &puzzle(&format!("Set P 5 1\nSolved\nEnd\n{moves}")).moves.families;
    assert_eq!(families.iter().map(|family| family.axis).collect::<Vec<_>>(), [0, 1, 2, 1]);
}

#[test]
fn a_puzzle_has_a_safe_name() {
    let name = |own: &str| &puzzle(&THREE.replace("Name Three", own)).name;
    assert_eq!(name("Name <Gear> cube\x1b"), "Gear_cube");
    assert_eq!(name("Name PuzzleGeometryPuzzle"), "file");
    assert_eq!(name(""), "file");
}

#[test]
fn a_fault_in_the_text_is_told_with_its_line() {
    for (old, new, expected) in [
        ("2 3 1", "2 2 1", "line 7: move `A` is no permutation of set `P`: 2 comes twice"),
        ("2 3 1", "1 2 0", "line 7: move `A` is no permutation of set `P`: 0 is not from 1 to 3"),
        ("2 3 1", "2 3", "line 7: set `P` has 3 pieces, but this row has 2 numbers"),
        ("1 0 0", "4 0 0", "line 8: the orientations of set `P` go from 0 to 3, so 4 is none"),
        ("1 0 0", "? 0 0", "line 8: expected a number from 0 on, not `?`"),
        ("1 0 0\nEnd", "1 0 0", "line 5: this block has no `End`"),
        ("A\nP", "A\nQ", "line 6: there is no set `Q`"),
        ("Move B", "Move A", "line 10: move `A` is defined twice"),
        ("Move B", "Move A'", "line 10: move `A'` does not undo move `A`"),
        ("Move B", "Move F#", "line 10: `F#` cannot name a move"),
        ("Move B", "Move 12", "line 10: `12` cannot name a move"),
        ("Move B", "Move Identity", "line 10: `Identity` cannot name a move"),
        ("Move B", "Move P_2", "line 10: `P_2` already names a place"),
        ("Move B", "MoveAlias C D\nMoveAlias D C\nMove B", "line 11: move `C` is defined in terms of itself"),
        (
            "Move B",
            "Illegal P 1 2\nMove B",
            "line 10: `Illegal` says that the moves of this puzzle can be blocked",
        ),
        ("Move B", "ForbiddenPairs\nA B\nEnd\nMove B", "line 10: `ForbiddenPairs` is not supported"),
        ("Move B", "SwizzleName U\nMove B", "line 10: `SwizzleName` is no supported command"),
        ("Solved\n", "Solved\nP\n1 1 2\n? 0 0\n", "line 6: pieces of set `P` that are alike"),
        ("Solved\nEnd\n", "", "the definition has no `Solved` block"),
    ] {
        let refusal = refusal(&THREE.replace(old, new));
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn a_fault_in_json_is_told_with_its_field_or_line() {
    let sound = kpuzzle(json!({}), json!({"C": "A"}));
    for (old, new, expected) in [
        ("[1,2,0]", "[1,2,3]", "at `moves.A.P`: move `A` is no permutation"),
        (r#""C":"A""#, r#""C":"[A B]""#, "at `derivedMoves.C`: a square bracket needs"),
        (r#""C":"A""#, r#""C":"A X2""#, "at `derivedMoves.C`: there is no move `X2`"),
        (r#""B":"#, "\n\"A\":", "`A` comes twice at line 2"),
        (r#""A":{"P""#, r#""A":{"Q""#, "at `moves.A.Q`: there is no set `Q`"),
        ("orientationDelta", "twists", "unknown field `twists`"),
    ] {
        let refusal = refusal(&sound.replace(old, new));
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn each_limit_is_refused_as_one() {
    let sets =
        |count, rest: &str| (0..count).map(|number| format!("Set S{number} {rest}\n")).collect::<String>();
    let aliases: String = (0..511).map(|number| format!("MoveAlias M{number} A\n")).collect();
    let mut cycles: Vec<usize> = Vec::new();
    for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29] {
        let first = cycles.len() + 1;
        cycles.extend((first + 1..first + prime).chain([first]));
    }
    let long = format!("{cycles:?}").replace(['[', ']', ','], "");
    for (text, limit) in [
        (sets(1, "257 1"), "256 pieces"),
        (sets(9, "256 1"), "2048 pieces"),
        (sets(1, "1 256"), "255 orientations"),
        (sets(2, "256 129"), "65536 orientations"),
        (format!("{THREE}{aliases}"), "512 moves"),
        (format!("{THREE}MoveSequence C {}", "(".repeat(5000)), "100 deep"),
        (format!("{THREE}MoveSequence C {}", "A ".repeat(30_000)), "50000 steps"),
        (format!("Set P {} 1\nSolved\nEnd\nMove A\nP\n{long}\nEnd", cycles.len()), "order of move `A`"),
        (" ".repeat(MOST_BYTES + 1), "16 MB"),
    ] {
        let refusal = refusal(&text);
        assert!(refusal.starts_with("limit: ") && refusal.contains(limit), "{refusal}");
    }
    let largest = puzzle(&format!("{}Solved\nEnd\nMove A\nEnd", sets(8, "256 32")));
    assert_eq!(largest.layout.places.len(), 2048);
}

/// What is in each place of a set, and how it lies.
type Rows = (Vec<usize>, Vec<usize>);

/// The reference is the rule of both formats: a place gets the piece that the move names, with a further twist.
#[test]
fn random_definitions_are_solved_when_their_format_says_so_and_read_back_equal() {
    let mut rng = StdRng::seed_from_u64(30);
    for _ in 0..500 {
        let (size, sides) = (rng.gen_range(1..5), rng.gen_range(1..7usize));
        let divisors: Vec<usize> = (1..=sides).filter(|&divisor| sides.is_multiple_of(divisor)).collect();
        let periods: Vec<usize> = (0..size).map(|_| *divisors.choose(&mut rng).unwrap()).collect();
        let pieces: Vec<usize> = (0..size).map(|_| rng.gen_range(0..size)).collect();
        let solved: Rows =
            (pieces.clone(), pieces.iter().map(|&piece| rng.gen_range(0..periods[piece])).collect());
        let most_twist = rng.gen_range(0..sides);
        let moves: [Rows; 2] = std::array::from_fn(|_| {
            let sources = rand::seq::index::sample(&mut rng, size, size).into_vec();
            (sources, (0..size).map(|_| rng.gen_range(0..=most_twist)).collect())
        });
        let written =
            |(sources, twists): &Rows| json!({"P": {"permutation": sources, "orientationDelta": twists}});
        let own_periods: Vec<usize> = pieces.iter().map(|&piece| periods[piece]).collect();
        let file = json!({
            "orbits": [{"orbitName": "P", "numPieces": size, "numOrientations": sides}],
            "defaultPattern": {"P": {"pieces": pieces, "orientation": solved.1, "orientationMod": own_periods}},
            "moves": {"A": written(&moves[0]), "B": written(&moves[1])},
            "derivedMoves": {"A2": "B A", "C'": "[A, B]"},
        });
        let puzzle = puzzle(&file.to_string());
        fuzz::definition(file.to_string().as_bytes());

        let (mut state, mut done) = (solved.clone(), Vec::new());
        for _ in 0..12 {
            let number = rng.gen_range(0..2);
            let (sources, twists) = &moves[number];
            let arrival = |(&from, twist): (&usize, _)| {
                (state.0[from], (state.1[from] + twist) % periods[state.0[from]])
            };
            state = sources.iter().zip(twists).map(arrival).unzip();
            done.push(["A", "B"][number]);
            assert_eq!(is_solved_after(puzzle, &done.join(" ")), state == solved, "{file} {done:?}");
        }
    }
}
