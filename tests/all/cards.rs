//! Sets of cases as they are shown: as cards, and on the page that `export` writes.

use std::collections::BTreeSet;

use cube::{Card, Session};

use crate::common::{Sandbox, ask, script};

const WINTER: &str = "cases f2l, eo before U R U' R' to oll as WV";
const SUNE: &str = "R U R' U R U2 R'";

fn cards(statements: &str) -> Vec<Card> {
    let outcome = Session::new().run(statements).pop().unwrap().unwrap();
    outcome.parts().filter_map(|part| part.card()).collect()
}

/// The contents of each element with this tag.
fn all<'a>(tag: &str, page: &'a str) -> Vec<&'a str> {
    page.split(&format!("<{tag}>")).skip(1).map(|rest| rest.split('<').next().unwrap()).collect()
}

fn exported(statements: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.script(format!(r#"{statements}; export "set.html""#)).ok();
    sandbox.read("set.html")
}

#[test]
fn sets_have_their_published_sizes() {
    let sizes = [
        (WINTER, 27),
        ("cases f2l, eo before y U R U' R' y2 to oll", 27),
        ("cases f2l before U R U' R' to oll", 216),
        ("puzzle 2x2x2; cases f2l to solved", 42),
        ("puzzle 2x2x2; cases f2l to oll", 7),
        ("puzzle 2x2x2; cases f2l before U L' U L y to oll", 27),
        ("puzzle megaminx; cases oll to solved", 151),
        ("puzzle megaminx; cases f2l to oll", 259),
    ];
    for (set, size) in sizes {
        assert_eq!(ask(&mut Session::new(), set)["count"], size, "{set}");
    }
    script("cases f2l before (uf)+ to oll").fails_with("no turning");
}

#[test]
fn winter_variation_is_printed_in_order_under_its_shapes() {
    // Each name that is defined again goes to the top of `list`.
    let page = exported(&format!("{WINTER}; each it = it; WV_9 = WV_9"));
    assert_eq!(all("h2", &page), Vec::from_iter((1..=27).map(|number| format!("WV_{number}"))));
    let shapes = ["Nothing to orient", "1 corner to orient", "2 corners to orient", "3 corners to orient"];
    assert_eq!(all("header", &page), shapes);
    assert!(!page.contains("case "));
    let drawing = |picture: &'_ str| picture.split("</svg>").next().unwrap().to_owned();
    assert_eq!(page.split("</title>").skip(2).map(drawing).collect::<BTreeSet<_>>().len(), 27);
    // Three faces, and the six stickers of the top layer that they hide.
    assert_eq!(page.matches("<polygon").count(), 27 * 33);
}

#[test]
fn a_customary_set_keeps_its_order_and_its_goal() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"load "coll.sym"; export "first.csv"; each it = it; export "second.csv""#).ok();
    assert_eq!(sandbox.read("first.csv"), sandbox.read("second.csv"));
    assert!(sandbox.read("first.csv").lines().nth(1).unwrap().ends_with(",COLL H 1"));
}

#[test]
fn a_card_plays_its_case_with_yellow_on_top() {
    for puzzle in ["3x3x3", "2x2x2"] {
        let card = cards(&format!("puzzle {puzzle}; mine = y {SUNE}; list")).remove(0);
        assert_eq!((card.algorithm(), card.caption()), (Some(&format!("y {SUNE}")[..]), Some("OLL 27")));
        let held = Session::new().run(&format!("puzzle {puzzle}; z2 y")).remove(1).unwrap();
        assert!(card.scene().ends_like(&held.scene().unwrap()), "{puzzle}");
    }
}

#[test]
fn only_moves_that_solve_the_case_of_a_name_get_its_card() {
    let set = "cases oll, corners to solved";
    assert_eq!(cards(&format!("{set}; each solve it'"))[0].caption(), Some("PLL H"));
    assert!(cards(&format!("{set}; each moves R U")).is_empty());
}

#[test]
fn a_three_cycle_is_its_letters_in_the_sessions_lettering() {
    let shows = |statements: &str, text: &str| cards(statements)[0].picture().unwrap().contains(text);
    assert!(shows(r#"mine = corners("AP"); list"#, ">AP</text>"));
    assert!(shows(r#"mine = corners("AP"); letters "abcdefghijklmnopqrstuvwx"; list"#, ">ap</text>"));
    assert!(shows(r#"A_B = corners("AB"); list"#, ">AB</text>"));
    assert!(shows(r#"mine = corners("AB"); list"#, "PLL A"));
    assert_eq!(cards(r#"mine = corners("AP"); list"#)[0].caption(), Some("UFR → UBL → RDF"));
}

#[test]
fn a_grid_is_printed_as_one_with_its_commutators() {
    let page = exported(&format!("pairs corners; pairs edges as e; A_P = [R' D R, U2]; sune = {SUNE}"));
    assert_eq!((page.matches("<article").count(), all("h2", &page).len()), (1, 1 + 378 + 440));
    assert!(page.contains("<td><h2>A_P</h2><p>[R' D R, U2]</p></td>"));
    assert!(!page.contains("F2L") && !page.contains("PLL"));
}

#[test]
fn a_page_is_known_again_in_a_later_run() {
    for set in [WINTER, "pairs corners", "puzzle megaminx; cases oll to solved"] {
        let sandbox = Sandbox::new();
        for file in ["set.html", "set.csv"] {
            sandbox.script(format!(r#"{set}; export "{file}""#)).ok();
            assert_eq!(sandbox.script(format!(r#"{set}; more = R; export "{file}""#)).stderr, "", "{set}");
            assert!(sandbox.script(format!(r#"{set}; export "{file}""#)).stderr.contains(".bak"), "{set}");
        }
    }
}

#[test]
fn other_puzzles_know_a_case_however_they_are_held() {
    let session = &mut Session::new();
    session.run("puzzle 2x2x2; cases f2l to solved");
    for held in [SUNE.to_owned(), format!("U {SUNE} x"), "L U L' U L U2 L' y".into()] {
        assert_eq!(ask(session, &format!("identify {held}"))["case"], "OLL 27", "{held}");
    }
    assert_eq!(ask(session, "identify CLL_T_3")["case"], "CLL T 3");
    assert!(ask(session, "identify R")["case"].is_null());
    session.run("puzzle megaminx; cases f2l to oll");
    let names = ask(session, "identify U R U R' U R U2' R' y")["names"].clone();
    assert_eq!(names.as_array().unwrap().len(), 1);
    script("puzzle skewb; identify R").fails_with("no top layer");
}

#[test]
fn a_sheet_in_any_order_is_printed_under_headings() {
    let sandbox = Sandbox::new();
    sandbox.write("my.txt", format!("one: {SUNE}\ntwo: R U2 R' U' R U' R'\nthree: R U' L' U R' U' L\n"));
    sandbox.script(r#"load "my.txt" to coll; export "my.html""#).ok();
    let page = sandbox.read("my.html");
    assert_eq!(["COLL S", "COLL AS"].map(|own| page.matches(&format!("<header>{own}<")).count()), [1, 1]);
}

#[test]
fn the_free_turns_of_a_built_in_set_are_not_counted() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"load "coll.sym"; export "coll.csv""#).ok();
    assert!(sandbox.read("coll.csv").contains("COLL_H_1,(U) R U R' U R U' R' U R U2 R',11,12,11,"));
}
