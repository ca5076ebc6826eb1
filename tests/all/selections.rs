//! Selections, the goals that names remember, and sheets that are recognised as sets.

use crate::common::{Sandbox, ask, list, script};
use cube::{Host, Script, Session};
use serde_json::Value;

const SUNE: &str = "R U R' U R U2 R'";
const NAMES: &str = "a_1 = R; other = F; a_2 = U; b_1 = D; a_group = <R, U>;";

fn in_memory() -> Session {
    Session::with_host(Host::in_memory())
}

fn names_in(answer: &Value, field: &str) -> String {
    Vec::from_iter(list(&answer[field]).iter().map(|own| own["name"].as_str().unwrap())).join(" ")
}

/// The goal of each name, as a symbol file has it.
fn goals(session: &Session) -> Vec<Value> {
    let file: Value = serde_json::from_slice(&session.export_names(0).unwrap()).unwrap();
    list(&file["operators"]).iter().map(|own| own["goal"].clone()).collect()
}

fn goals_after(statements: &str) -> Vec<Value> {
    let mut session = in_memory();
    ask(&mut session, statements);
    goals(&session)
}

#[test]
fn a_selection_gives_each_name_once_in_the_order_of_list_on_any_puzzle() {
    for puzzle in ["3x3x3", "megaminx"] {
        let session = &mut in_memory();
        ask(session, &format!("puzzle {puzzle}; {NAMES}"));
        let listed = ask(session, "list a_1, a_*, b*");
        assert_eq!([names_in(&listed, "operators"), names_in(&listed, "groups")], ["b_1 a_2 a_1", "a_group"]);
        assert_eq!(names_in(&ask(session, "list(other)"), "operators"), "other");
        assert_eq!(names_in(&ask(session, "each other, a_*: it = it'"), "results"), "a_2 other a_1");
        assert_eq!(ask(session, "a_1 a_2 b_1 == R' U' D")["value"], true);
        assert_eq!(names_in(&ask(session, "forget other a_*; list"), "operators"), "b_1");
    }
}

#[test]
fn a_selection_that_is_wrong_changes_nothing() {
    for (statement, cause) in [
        ("forget a_*, c_*", "`c_*` matches no name"),
        ("forget A_*", "did you mean `a_*`?"),
        ("forget a_* b_1", "`*` must end"),
        ("each a_g*: it", "only groups"),
    ] {
        let run = script(format!("{NAMES} {statement}; a_1 a_2 b_1 == R U D"));
        assert!(run.stdout.ends_with("true\n"), "{statement}");
        run.fails_with(cause);
    }
}

#[test]
fn a_star_between_names_is_a_product_and_the_new_words_can_be_names() {
    let session = &mut in_memory();
    ask(session, "one = R U; two = R' U R U2 R'; as = U; with = R; from = R; before = R; pairs = R");
    assert_eq!(ask(session, "scramble for one* two; identify last'")["case"], "OLL 27");
    assert_eq!(ask(session, "each one* two")["results"][0]["order"], 6);
    for word in ["with", "from", "before", "pairs"] {
        assert_eq!(ask(session, &format!("solve (U R)' to solved in U {word}; last == U R"))["value"], true);
        assert_eq!(ask(session, &format!("distances {word}"))["type"], "distances");
    }
}

#[test]
fn saving_a_selection_leaves_the_rest_unsaved_and_keeps_a_backup() {
    let mut session = in_memory();
    ask(&mut session, &format!(r#"{NAMES} save "a.sym", a_*"#));
    assert_eq!(Vec::from_iter(session.unsaved_names()), ["b_1", "other"]);

    let sandbox = Sandbox::new();
    let run =
        sandbox.script(format!(r#"{NAMES} save "a.sym"; save "a.sym", a_*; export "a.csv", b_* to cross"#));
    assert!(run.stderr.contains("`b_1`, `other`, so it is kept as `a.sym.bak`"), "{}", run.stderr);
    assert!(!sandbox.read("a.sym").contains("other"));
    assert!(sandbox.read("a.csv").contains("b_1") && !sandbox.read("a.csv").contains("a_1"));
}

#[test]
fn a_prefix_goes_before_every_loaded_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", format!("Case,Mine\nsune,{SUNE}\n"));
    let text = sandbox
        .script(
            r#"joe = F; load "test.sym" as old; load "a.csv", "Case", "Mine" as my to coll;
        identify my_sune; joe old_joe == F R"#,
        )
        .stdout;
    assert!(text.ends_with("COLL S 1\ntrue\n"), "{text}");
    script(r#"load "test.sym" as 3"#).fails_with("as NAME");
    script(r#"load "test.sym" to f2l, uf"#).fails_with("has no cases");
}

#[test]
fn a_goal_is_kept_in_our_spelling_through_a_file_and_an_undo() {
    for (puzzle, typed, kept) in [
        ("3x3x3", "f2l eo corners", "coll"),
        ("3x3x3", "cross,fr", "cross, fr"),
        ("3x3x3", "mine", "<R, U> ignoring edges"),
        ("2x2x2", "oll", "oll"),
        ("2x2x2", "<U>", "<U>"),
    ] {
        let (mut first, mut second) = (in_memory(), in_memory());
        let group = r#"mine = <R, U> ignoring edges"#;
        ask(&mut first, &format!(r#"{group}; puzzle {puzzle}; joe = [R, U]; save "a.sym", joe"#));
        ask(&mut first, &format!(r#"load "a.sym" to {typed}; joe = F; undo"#));
        second.import_names(&first.export_names(0).unwrap()).unwrap();
        assert_eq!(goals(&second), [kept.into(), Value::Null]);
    }
}

#[test]
fn a_name_keeps_its_goal_just_while_it_solves_the_same_case() {
    let start = format!(r#"sune = {SUNE}; save "a.sym"; load "a.sym" to coll"#);
    assert_eq!(goals_after(&format!("{start}; sune = y U' sune U2")), ["coll"]);
    assert_eq!(goals_after(&format!("{start}; each it = shortest it' to coll in R, U auf")), ["coll"]);
    assert_eq!(goals_after(&format!("{start}; sune = R U' L' U R' U' L")), [Value::Null]);
    assert_eq!(goals_after(&format!("{start}; copy = sune")), [Value::Null, "coll".into()]);
    let start = format!("puzzle 2x2x2; {start}").replace("coll", "oll");
    assert_eq!(goals_after(&format!("{start}; sune = R U' L' U R' U' L x")), ["oll"]);
    assert_eq!(goals_after(&format!("{start}; sune = sune'")), [Value::Null]);
}

#[test]
fn a_goal_in_a_file_is_checked_and_is_not_lost_in_silence() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"joe = R; save "a.sym"; load "a.sym" to cross; save "a.sym""#).ok();
    for wrong in ["", "nowhere", "uf", "<joe>", "<R>; quit"] {
        sandbox.write("b.sym", sandbox.read("a.sym").replace("cross", wrong));
        sandbox.script(r#"load "b.sym""#).fails_with("no goal that has cases");
    }
    sandbox.script(r#"load "a.sym" to f2l; save "a.sym""#).ok();
    assert!(sandbox.script(r#"joe = R; save "a.sym""#).stderr.contains("a.sym.bak"));
}

#[test]
fn a_sheet_gets_the_first_goal_that_its_rows_reach_and_that_tells_its_labels_apart() {
    let (niklas, other_edges) = ("R U' L' U R' U' L", format!("{SUNE} R U' R U R U R U' R' U' R2"));
    for (rows, goal) in [
        (format!("one,{SUNE}\ntwo,{niklas}"), Some("coll")),
        (format!("one,{SUNE}\ntwo,{niklas}\nthree,F R U R' U' F'"), Some("cmll")),
        (format!("one,{SUNE}\ntwo,{other_edges}"), Some("solved")),
        (format!("one,{SUNE}\none,{niklas}"), None),
        (format!("one,{SUNE}\ntwo,{niklas}\nthree,R U R'"), None),
        ("Ua,M2 U M U2 M' U M2\nH,M2 U M2 U2 M2 U M2".into(), None),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("a.csv", format!("Case,Algorithm\n{rows}\n"));
        let notes = sandbox.script(r#"load "a.csv"; save "a.sym""#).stderr;
        let file: Value = serde_json::from_str(&sandbox.read("a.sym")).unwrap();
        assert!(list(&file["operators"]).iter().all(|own| own["goal"].as_str() == goal), "{rows}");
        assert_eq!(notes.contains("is read as a sheet of"), goal.is_some(), "{rows}");
    }
}

#[test]
fn a_sheet_of_most_of_a_set_gets_notes_on_missing_cases_and_wrong_labels() {
    for (set, [missing, first, second]) in [
        ("oll", ["OLL 5", "OLL 13", "OLL 14"]),
        ("f2l", ["F2L 41", "F2L 7", "F2L 8"]),
        ("coll", ["COLL T 3", "COLL AS 2", "COLL Pi 4"]),
        ("zbll", ["ZBLL H 40", "ZBLL L 1", "ZBLL L 2"]),
    ] {
        let found = ask(&mut in_memory(), &format!(r#"load "{set}.sym"; each moves it"#));
        let mut sheet = String::from("Case,Algorithm\n");
        for result in list(&found["results"]) {
            let name = result["name"].as_str().unwrap().replace('_', " ");
            let label = [(first, second), (second, first)]
                .iter()
                .find(|own| own.0 == name)
                .map_or(&*name, |own| own.1);
            if name != missing {
                sheet +=
                    &format!("{},{}\n", label.split_once(' ').unwrap().1, result["moves"].as_str().unwrap());
            }
        }
        let sandbox = Sandbox::new();
        sandbox.write("a.csv", sheet);
        let notes = sandbox.script(r#"load "a.csv""#).stderr;
        assert!(notes.contains(&format!("missing 1 case of {}: {missing}\n", set.to_uppercase())), "{notes}");
        assert!(notes.contains(&format!("names {first}, but its algorithm solves {second}")), "{notes}");
        assert_eq!(notes.matches("but its algorithm").count(), 2, "{notes}");
    }
}

#[test]
fn pairs_follow_the_lettering_and_the_buffers() {
    for lettering in ["letters", "letters DF, UBL"] {
        for (kind, count) in [("corners", 378), ("edges", 440)] {
            let session = &mut in_memory();
            let pairs = ask(session, &format!("{lettering}; pairs {kind} as p"));
            assert_eq!(session.names().count(), count);
            for name in list(&pairs["names"]).iter().map(|name| name.as_str().unwrap()) {
                assert_eq!(
                    ask(session, &format!(r#"{name} == {kind}("{}")"#, name[2..].replace('_', "")))["value"],
                    true
                );
            }
        }
    }
    script(r#"letters "1BCDEFGHIJKLMNOPQRSTUVWX"; pairs edges"#).fails_with("`as NAME`");
    script("pairs centres").fails_with("`corners` or `edges`");
}

#[test]
fn a_statement_reads_only_the_names_that_it_selects() {
    let mut sender = in_memory();
    ask(&mut sender, NAMES);
    for (statement, names) in [
        ("list b_*, other", "b_1 other"),
        ("list other", "other"),
        ("each b_*: it other", "b_1 other"),
        ("each b_*: scramble for o*", "b_1 other"),
        ("other* a_1", "a_1 other"),
        ("pairs edges as other", ""),
        ("list", "a_1 a_2 a_group b_1 other"),
    ] {
        let (mut script, mut receiver) = (Script::new("test"), in_memory());
        script.enter(statement);
        receiver.restore(&[sender.inputs_of(&script.next().unwrap()).unwrap().journal_entry]);
        assert_eq!(Vec::from_iter(receiver.names()).join(" "), names, "{statement}");
    }
}

#[test]
fn a_mistyped_row_gets_a_note_and_costs_the_others_nothing() {
    let sandbox = Sandbox::new();
    let sound = "Sune,R U R' U R U2 R'\nNiklas,R U' L' U R' U' L\nAnti,R U2 R' U' R U' R'";
    sandbox.write("slip.csv", format!("Case,Algorithm\n{sound}\nSlip,R U R' U R U2 R\n"));
    sandbox.write("other.csv", format!("Case,Algorithm\n{sound}\nOther,F R U R' U' F'\n"));
    for (loading, note) in [
        (r#""slip.csv""#, "solves no case of the top layer"),
        (r#""slip.csv" to coll"#, "solves no case of the top layer"),
        (r#""other.csv" to coll"#, "its case is OLL 45"),
    ] {
        let run = sandbox.script(format!("load {loading}; identify Sune"));
        assert!(run.stdout.ends_with("COLL S 1\n") && run.stderr.contains(note), "{loading}: {}", run.stderr);
        assert_eq!(run.stderr.matches("not of the same set").count(), 1);
    }
}
