//! What a session remembers: the steps that `undo` takes back, and how the moves of a name were written.

use cube::{Host, Session};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::common::{Sandbox, ask, script};

#[test]
fn undo_goes_back_through_every_state_that_a_session_has_had() {
    let statements = [
        "a = R",
        "a = [R, U]",
        "bob = a ^(F)",
        "a = bob = moves R U",
        "joe = <R, U> ignoring edges",
        "forget a",
        "forget joe bob",
        "each it = it'",
        "letters DF",
        "letters UB, UBL",
        r#"load "test.sym""#,
        r#"load "mine.sym""#,
        "cases oll, corners to solved",
        "c = nobody",
        "show R",
    ];
    let rng = &mut StdRng::seed_from_u64(1992);
    for _ in 0..20 {
        let mut session = Session::with_host(Host::in_memory());
        session.run(r#"letters FU; a = D; save "mine.sym"; undo; undo"#);
        // The order of the list alone is no change.
        let state = |session: &Session| {
            let file = String::from_utf8(session.export_names(0).unwrap()).unwrap();
            let mut lines: Vec<String> = file.lines().map(|line| line.trim_end_matches(',').into()).collect();
            lines.sort();
            lines
        };
        let mut states = vec![state(&session)];
        for _ in 0..25 {
            session.run(statements.choose(rng).unwrap());
            states.push(state(&session));
        }
        states.dedup();
        for earlier in states.iter().rev().skip(1) {
            ask(&mut session, "undo");
            assert_eq!(state(&session), *earlier);
        }
        assert!(session.run("undo")[0].is_err());
    }
}

#[test]
fn undo_can_be_repeated_a_hundred_times() {
    let definitions: String = (0..=100).map(|number| format!("a = R{number};")).collect();
    let output =
        script(format!("{definitions} {} a; undo", "undo;".repeat(100))).fails_with("nothing to undo");
    assert!(output.ends_with("restored `a`\nIdentity\n"), "{output}");
}

#[test]
fn a_value_that_undo_brings_back_after_a_save_is_unsaved() {
    let mut session = Session::with_host(Host::in_memory());
    session.run(r#"a = R; bob = F; save "s"; a = U; undo"#);
    assert_eq!(session.unsaved_names().count(), 0);
    let revision = session.revision();
    session.run(r#"a = U; save "s"; undo"#);
    assert_eq!(session.unsaved_names().collect::<Vec<_>>(), ["a"]);
    assert!(String::from_utf8(session.export_names(revision).unwrap()).unwrap().contains(r#""moves": "R""#));
}

#[test]
fn only_a_definition_replaces_a_value_in_silence() {
    for replacing in [r#"load "test.sym""#, "each it = it U U'  (R2 U2)6", "each it = ^(it')"] {
        let run = script(format!("joe = (R)5; bob = U R; {replacing}"));
        assert!(run.stderr.contains("`joe`; `undo` takes that back"), "{replacing}: {run:?}");
    }
    assert!(script("PLL_H = R; cases oll, corners to solved").stderr.contains("value of `PLL_H`"));
    assert_eq!(script(r#"joe = U; joe = R; joe = moves R; load "test.sym"; each it = it"#).stderr, "");
}

#[test]
fn a_name_comes_back_from_a_file_as_it_was_written() {
    let forms = [
        ("[U2,R'D R] // a comment\n", "[U2, R' D R]"),
        ("U: [R, D]", "[U: [R, D]]"),
        ("(U) R2' U3 (R U)3' (U')", "(U) R2' U3 (R U)3' (U')"),
        ("R ^(F U)", "R ^(F U)"),
        ("niss(R (F) U)", "(R ^(F) U)"),
        ("F sexy F'", "F [R, U] F'"),
        ("[D: sexy2]", "[D: (R U R' U')2]"),
        ("sexy", "[R, U]"),
        ("sexy'", "U R U' R'"),
        ("plain U'", "R"),
        ("mirror(sexy)", "L' U' L U"),
        ("(R U) x^3", "R U x'"),
        ("(R)99999999998", "R2"),
        ("commutator R U R' D R U' R' D'", "[R U R', D]"),
        ("shortest R U to solved auf", "(U') R'"),
    ];
    for (typed, written) in forms {
        let sandbox = Sandbox::new();
        sandbox
            .script(format!(r#"sexy = [R, U]; plain = R U; a = {typed}; forget sexy plain; save "s.sym""#))
            .ok();
        sandbox.script(r#"load "s.sym"; export "first.csv""#).ok();
        sandbox.script(r#"load "first.csv"; export "second.csv"; save "again.sym""#).ok();
        let table = sandbox.read("second.csv");
        let row = csv::Reader::from_reader(table.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!(&row[1], written);
        assert_eq!(sandbox.read("again.sym"), sandbox.read("s.sym"));
    }
}

#[test]
fn a_page_does_not_count_free_turns() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"a = y (U2) R U R' (U') x; bob = (R) U (U) R; export "p.html""#).ok();
    let page = sandbox.read("p.html");
    assert!(page.contains("<p>y (U2) R U R"), "{page}");
    assert!(page.contains("3 HTM, 3 QTM, 3 STM") && page.contains("3 HTM, 4 QTM, 3 STM"), "{page}");
}

#[test]
fn brackets_that_names_nest_too_deeply_leave_the_moves() {
    let nested = "a = (a);".repeat(250);
    let run = Sandbox::new().script(format!(r#"a = (R) U; {nested} save "s"; load "s"; moves a"#));
    assert!(run.ok().ends_with("R U  /* 2 HTM, 2 QTM, 2 STM */\n"));
}

#[test]
fn a_name_with_too_many_moves_gets_a_note() {
    for long in ["long = (R U)5001", "long = moves (R U)5001", "half = (R U)3000; long = half2"] {
        assert!(script(long).stderr.contains("10,000 that a name remembers"), "{long}");
    }
    assert_eq!(script("long = (R U)5000; cycle = (uf ur ub)").stderr, "");
}

#[test]
fn memo_brings_the_centres_home_unless_a_rotation_was_written() {
    let session = &mut Session::new();
    let mut memo = |statements: &str| ask(session, statements)["edges"].clone();
    let (home, as_held) = (memo("memo R Uw"), memo("memo R Uw x x'"));
    assert_ne!(home, as_held);
    assert_eq!(memo("memo R D"), home);
    assert_eq!(memo("mix = R Uw; memo mix"), home);
    assert_eq!(memo("memo R D y"), as_held);
    assert_eq!(memo("mix = R Uw x x'; memo mix"), as_held);
}
