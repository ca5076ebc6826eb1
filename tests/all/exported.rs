//! A table that `export` wrote loads back whole.

use cube::{Host, Session};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::common::{FACES, Sandbox, seeded, turns};

const NAMES: &[&str] = &["name", "algorithm", "solves", "_RUF2_", "T", "F2L_3", "é", "DNF", "_", "eo1"];
const TERMS: &[&str] = &[
    "R",
    "(U)",
    "(R)",
    "R2'",
    "x3",
    "y",
    "Rw",
    "M'",
    "R0",
    "F2 L",
    "F2 L3",
    "Identity",
    "(Identity)",
    "R R'",
    "^(R)",
    "^(R2 F)",
    "[R, U]",
    "[R / U]",
    "(UF UR UB)",
    "(R U)50",
    "(R U)2400",
    "(uf ur ub)",
    "(urf)+",
    "(uc dc)",
    "(uf ur) (uf ur)",
];

fn value() -> impl Strategy<Value = String> {
    let term = prop_oneof![4 => select(TERMS).prop_map(String::from), 1 => turns(FACES.to_vec(), 60)];
    let forms =
        ["A B", "(A)", "(A)2", "(A)' B", "[A, B]", "[A / B]", "[A: B]", "A ^(B)", "^(A)", "niss(A (B))"];
    term.prop_recursive(2, 4, 2, move |inner| {
        (select(forms.to_vec()), inner.clone(), inner).prop_map(|(form, first, second)| {
            form.replace('B', "$").replace('A', &first).replace('$', &second)
        })
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn it_gives_the_same_symbol_file_and_no_note(rows in vec((select(NAMES), value()), 0..8)) {
        let mut session = Session::with_host(Host::in_memory());
        // Some of the values are refused, and a table needs a row.
        session.run("T = ^(U F)");
        for (name, value) in rows {
            session.run(&format!("{name} = {value}"));
        }
        let symbol_file = |session: &Session| {
            // Cycles that cancel and moves that cancel are both written `Identity`.
            String::from_utf8(session.export_names(0).unwrap()).unwrap().replace(r#", "moves": "Identity""#, "")
        };
        let before = symbol_file(&session);
        session.run(r#"export "t.csv""#).remove(0).unwrap();
        for name in NAMES {
            session.run(&format!("forget {name}"));
        }
        let outcome = session.run(r#"load "t.csv""#).remove(0).unwrap();
        let notes: Vec<String> = outcome.placed_notes().map(ToString::to_string).collect();
        prop_assert!(notes.is_empty(), "{notes:?}");
        prop_assert_eq!(symbol_file(&session), before);
    }
}

#[test]
fn many_rows_with_commas_come_back() {
    let sandbox = Sandbox::new();
    let names: String = (0..300).map(|row| format!("row_{row} = [R{row} U, [F, D]];")).collect();
    sandbox.script(format!(r#"{names} export "t.csv"; save "first.sym""#)).ok();
    assert_eq!(sandbox.script(r#"load "t.csv"; save "second.sym""#).stderr, "");
    assert_eq!(sandbox.read("second.sym"), sandbox.read("first.sym"));
}

#[test]
fn what_is_added_by_hand_is_read_as_in_any_table() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"one = R x3; export "t.csv""#).ok();
    sandbox.write("t.csv", sandbox.read("t.csv") + "two,U x3\neo,^(U F)\nthree,M' U * 4,8,8,8,no case\n");
    let run = sandbox.script(r#"load "t.csv""#);
    let places: Vec<&str> = run.stderr.split("note: t.csv:").skip(1).map(|note| &note[..1]).collect();
    assert_eq!(places, ["3", "4", "5"], "{run:?}");
    assert_eq!(run.ok().lines().count(), 4);
}
