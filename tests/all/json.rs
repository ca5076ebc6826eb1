//! What a program that reads `--json` can rely on.

use crate::common::Sandbox;
use cube::Operator;
use serde_json::{Value, json};

fn replies(flags: &[&str], script: &str) -> Vec<Value> {
    let run = Sandbox::new().run(&[&["--json"], flags].concat(), script);
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn product(turns: &Value) -> Operator {
    let turns = turns.as_array().unwrap().iter().map(|turn| turn.as_str().unwrap());
    turns.fold(Operator::IDENTITY, |done, turn| done * turn.parse().unwrap())
}

#[test]
fn an_error_says_its_kind() {
    let script = r#"R +; jeo; solve (uf)+; load "none"; moves (R U)999999; shortest (R U F)7"#;
    let replies = replies(&["--timeout", "1e-9"], script);
    let kinds: Vec<&Value> = replies.iter().map(|reply| &reply["kind"]).collect();
    assert_eq!(kinds, ["syntax", "unknown name", "impossible", "file", "limit", "stopped"]);
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_a_limit() {
    let run = Sandbox::new()
        .run_shell("ulimit -v 200000; cube --json --memory 600MB -e 'distances to corners, uf'");
    assert!(run.stdout.contains("too little memory") && run.stdout.contains(r#""kind":"limit""#), "{run:?}");
}

#[test]
fn a_stopped_search_gives_its_best_sequence() {
    for (statement, state) in [("shortest (R U F)7", "(R U F)7"), ("solve (R U)7 in R, U", "(R U)-7")] {
        let reply = replies(&["--timeout", "1e-9"], statement).remove(0);
        let best: Operator = reply["best"].as_str().unwrap().parse().unwrap();
        assert_eq!(best, state.replace('-', "^-").parse().unwrap(), "{reply}");
    }
    assert_eq!(replies(&[], "solve (uf)+")[0].get("best"), None);
}

#[test]
fn notes_are_in_the_object_and_on_stderr() {
    let run = Sandbox::new().run(&["--json"], "(UF UR UB); R; (UF UR) jeo; a = R; each it (UF UR)");
    let replies: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies[0]["notes"], json!(["`(UF UR UB)` is read as moves"]));
    assert!(run.stderr.contains("note: `(UF UR UB)` is read as moves"));
    assert_eq!(replies[1].get("notes"), None);
    assert_eq!([&replies[2]["type"], &replies[2]["notes"][0]], ["error", "`(UF UR)` is read as moves"]);
    assert_eq!(replies[4]["notes"], json!(["a: `(UF UR)` is read as moves"]));
    assert_eq!(replies[4]["results"][0]["notes"], json!(["`(UF UR)` is read as moves"]));
}

#[test]
fn wherever_there_are_moves_the_turns_spell_them_out() {
    let script =
        "a = R U; moves [R, U2]; moves R4; solve a; scramble; shortest U a2 F y auf; shortest a3 F in a, F;
        commutator (uf ub df); distances R2, U2; setup R to L stm; shortest a to cross top 3; each moves it";
    let mut replies = replies(&[], script);
    assert_eq!([&replies[1]["turns"], &replies[2]["turns"]], [&json!(["R", "U2", "R'", "U2"]), &json!([])]);
    assert_eq!(replies[6]["turns"], json!(["R", "U", "R", "U", "R", "U", "F"]));
    let [list, each] = [replies.remove(10), replies.remove(10)];
    replies.extend(
        [&list["answers"], &each["results"]].into_iter().flat_map(|list| list.as_array().unwrap().clone()),
    );
    assert_eq!(replies.len(), 14);
    for reply in &replies[1..] {
        let typed_back = reply["moves"].as_str().unwrap().replace('a', "(R U)");
        assert_eq!(product(&reply["turns"]), typed_back.parse().unwrap(), "{reply}");
    }
}

#[test]
fn turns_are_left_out_where_the_moves_are_not_known() {
    let reply = replies(&[], "shortest (uf ub ur) in (uf ur ub)").remove(0);
    assert_eq!((&reply["type"], reply.get("turns")), (&json!("steps"), None));
}
