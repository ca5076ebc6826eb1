//! Small groups: what listing their members gives must agree with the laws of groups, and with the other commands.

use cube::Session;
use serde_json::Value;

use crate::common::{Sandbox, ask, list, script};

const QUATERNIONS: &str = "(1,2,3,4)(5,6,7,8), (1,5,3,7)(2,8,4,6)";

fn on(puzzle: &str) -> Session {
    let mut session = Session::new();
    ask(&mut session, &format!("puzzle {puzzle}"));
    session
}

fn labels(members: &Value) -> Vec<&str> {
    list(members).iter().map(|label| label.as_str().unwrap()).collect()
}

fn holds(session: &mut Session, question: &str) -> bool {
    ask(session, question)["value"] == true
}

fn counts(session: &mut Session, group: &str) -> Vec<(u64, u128)> {
    let tally =
        |own: &Value| (own["order"].as_u64().unwrap(), own["count"].as_str().unwrap().parse().unwrap());
    list(&ask(session, &format!("orders {group}"))["orders"]).iter().map(tally).collect()
}

#[test]
fn groups_with_the_same_factors_get_their_own_names_or_none() {
    let session = &mut on("points 12");
    let groups = [
        (QUATERNIONS, Some("Q8")),
        ("(1,2,3,4), (1,3)", Some("dihedral 8")),
        ("(1,2,3,4), (5,6)", Some("Z4 x Z2")),
        ("(1,2,3), (1,2)", Some("S3")),
        ("(1,2,3), (2,3,4)", Some("A4")),
        ("(1,2,3), (2,3)(4,5,6,7)", None),
        ("(1,2,3,4), (1,2)", Some("S4")),
        ("(1,2,3), (2,3,4), (5,6)", None),
        ("(1,2,3,4,5), (1,2,3)", Some("A5")),
        ("(1,2,3,4,5), (1,2,3), (6,7)", None),
        ("(1,2,3,4,5), (1,2)(6,7)", Some("S5")),
        ("(1,2,3,4,5,6), (1,2)", Some("S6")),
        // This is PGL(2,9), which has A6 in it and no centre, as S6 has.
        ("(1,2,3)(4,5,6)(7,8,9), (2,5,7,8,3,9,4,6), (1,10)(4,7)(5,6)(8,9)", None),
        ("", Some("S12")),
        ("<(1,2,3,4), (1,2)> / <(1,2)(3,4), (1,3)(2,4)>", Some("S3")),
        ("<(1,2,3,4,5), (1,2), (6,7,8)> / <(6,7,8)>", Some("S5")),
        ("<(1,2,3,4,5), (1,2,3), (6,7,8,9)> / <(6,8)(7,9)>", None),
        (&format!("<{QUATERNIONS}> / centre({QUATERNIONS})"), Some("Z2 x Z2")),
    ];
    for (group, name) in groups {
        assert_eq!(ask(session, &format!("structure {group}"))["name"].as_str(), name, "{group}");
    }
}

#[test]
fn each_cell_of_a_table_is_the_product_of_its_row_and_its_column() {
    let groups = [
        ("points 4", "<(1,2), (2,3,4)>", "<Identity>"),
        ("3x3x3", "<x, y>", "<x2, y2>"),
        ("3x3x3", "<R2, M y2> ignoring edges", "<Identity> ignoring edges"),
        ("2x2x2", "<R2, U2>", "<(R2 U2)3>"),
    ];
    for (puzzle, whole, normal) in groups {
        let session = &mut on(puzzle);
        let table = ask(session, &format!("table {whole} / {normal}"));
        let members = labels(&table["members"]);
        assert_eq!(ask(session, &format!("index {normal} in {whole}"))["index"], members.len().to_string());
        for (first, row) in members.iter().zip(list(&table["rows"])) {
            for (second, product) in members.iter().zip(list(row)) {
                let product = members[product.as_u64().unwrap() as usize];
                assert!(
                    holds(session, &format!("({first}) ({second}) ({product})' in {normal}")),
                    "{first}, {second}"
                );
            }
        }
    }
}

#[test]
fn a_class_is_as_large_as_the_index_of_its_centraliser() {
    let session = &mut Session::new();
    let classes = ask(session, "g = <R2, U2, F2>; classes g");
    let sizes = list(&classes["classes"]).iter().map(|class| {
        let member = class["member"].as_str().unwrap();
        assert_eq!(ask(session, member)["order"], class["order"]);
        assert_eq!(
            ask(session, &format!("index centraliser({member}) & g in g"))["index"],
            class["size"].to_string()
        );
        class["size"].as_u64().unwrap()
    });
    assert_eq!(sizes.sum::<u64>(), 2592);
}

#[test]
fn the_orders_of_a_large_group_add_up_and_have_true_members() {
    let session = &mut Session::new();
    let all = counts(session, "");
    assert_eq!((all.len(), all[1], all[72].0), (73, (2, 170_911_549_183), 1260));
    assert_eq!(all.iter().map(|(_, count)| count).sum::<u128>(), 43_252_003_274_489_856_000);
    for tally in list(&ask(session, "orders")["orders"]) {
        let reply = ask(session, tally["member"].as_str().unwrap());
        assert_eq!((&reply["order"], &reply["reachable"]), (&tally["order"], &true.into()));
    }
    let session = &mut on("points 11");
    assert_eq!(counts(session, "(1,2,3,4,5,6,7,8,9), (1,2)")[..3], [(1, 1), (2, 2619), (3, 5768)]);
    let pocket = counts(&mut Session::new(), "<R, U, F> ignoring edges");
    assert_eq!(counts(&mut Session::new(), "[x y: <L, D, B>] ignoring edges"), pocket);
    script("orders R, U").fails_with("100,000");
}

#[test]
fn cosets_are_right_cosets_and_part_the_group() {
    let session = &mut Session::new();
    let cosets = ask(session, "cosets <x> in <x, y>");
    let cosets = Vec::from_iter(list(&cosets["cosets"]).iter().map(labels));
    assert_eq!((cosets.len(), cosets[0].len(), cosets[0][0]), (6, 4, "Identity"));
    for (number, coset) in cosets.iter().enumerate() {
        for (other, member) in
            cosets.iter().enumerate().flat_map(|(other, own)| own.iter().map(move |member| (other, member)))
        {
            assert_eq!(holds(session, &format!("({member}) ({})' in x", coset[0])), number == other);
        }
    }
    script("cosets <R> in <x, y>").fails_with("no subgroup");
}

#[test]
fn conjugate_groups_carry_their_moves_and_what_they_ignore() {
    let session = &mut Session::new();
    assert!(holds(session, "h = <R, U> ignoring uf, ul, ub, ur, fr, br, dr; k = [F y: [z: h]]; R in h"));
    assert!(holds(session, "[F y z: R (uf ub)] in k") && !holds(session, "[F y z: (df dl)] in k"));
    assert_eq!(ask(session, "shortest B in [y: <R, U>]")["turns"], serde_json::json!(["y", "R", "y'"]));
    assert!(holds(session, "conjugate <x> to <y> in x, y") && holds(session, "[last: <x>] == <y>"));
    assert!(!holds(session, "conjugate <x2> to <x y2> in x, y"));
    assert_eq!(ask(session, "normaliser(<x> in x, y)")["order"], "8");
    assert!(holds(session, "closure(<[R, U]>) == derived(U, D, L, R, F, B)"));
}

#[test]
fn ignored_twists_are_saved_and_searched_without() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"places = <R, U> ignoring edges, twists; save "g.sym""#).ok();
    let answers = sandbox
        .script(r#"load "g.sym"; (urf)+ in places; distances places; shortest R (urf)+ in places"#)
        .ok();
    assert!(
        answers.contains("ignoring edges, twists\ntrue\n") && answers.contains("120 states"),
        "{answers}"
    );
    assert!(answers.lines().last().unwrap().starts_with("R  /*"), "{answers}");
    sandbox.script(r#"load "g.sym"; setup R to U in places"#).fails_with("cannot ignore twists");
    script("solve R to solved ignoring twists").fails_with("placed(corners)");
}

#[test]
fn a_stabiliser_is_the_same_group_however_it_is_found() {
    for (puzzle, pieces) in
        [("3x3x3", "uf, urf, db"), ("3x3x3", "corners"), ("points 7", "2, 5"), ("pyraminx", "U")]
    {
        let session = &mut on(puzzle);
        let found = ask(session, &format!("stabiliser({pieces})"));
        let generators = labels(&found["generators"]).join(", ");
        assert_eq!(ask(session, &format!("group {generators}"))["order"], found["order"]);
        let states = ask(session, &format!("index stabiliser({pieces})"))["index"].clone();
        assert!(holds(session, &format!("centre(stabiliser({pieces})) == centre({generators})")));
        let expected = [("uf, urf, db", "12672"), ("corners", "88179840"), ("2, 5", "42")];
        assert!(expected.iter().all(|&(own, count)| own != pieces || states == count), "{pieces}: {states}");
    }
}

#[test]
fn what_gap_prints_is_read_back_and_a_quotient_stands_only_where_it_can() {
    let session = &mut Session::new();
    let printed = ask(session, "gap <R, U>")["gap"].as_str().unwrap().to_owned();
    assert!(holds(session, &format!("{printed} == <R, U>")));
    assert!(holds(&mut on("points 4"), "Group([ (1,2), (1,2,3,4) ]) == Group((1,2), (2,3), (3,4))"));
    assert!(holds(session, "Group([  ]) == Group(())"));
    for statement in ["q = <x, y> / <x2, y2>", "x in <x, y> / <x2, y2>", "centre(<x, y> / <x2, y2>)"] {
        script(statement).fails_with("a quotient cannot stand here");
    }
    script("table <x, y> / <x>").fails_with("no normal subgroup");
    script("draw <x, y>").fails_with("needs the name of a file");
}

#[test]
fn members_are_labelled_by_names_by_rotations_or_by_their_cycles() {
    let members =
        |puzzle: &str, statement: &str| labels(&ask(&mut on(puzzle), statement)["members"])[1..4].join("; ");
    assert_eq!(members("points 4", "r = (1,2,3,4); s = (1,3); d4 = <r, s>; table d4"), "r; r'; s");
    assert_eq!(members("points 4", "r = (1,2,3,4); table r, (1,3)"), "(1,2,3,4); (1,4,3,2); (1,3)");
    assert!(members("3x3x3", "table derived(x, y)").chars().all(|sign| "xyz2'; ".contains(sign)));
    assert!(script("puzzle points 4; elements (1,2), (3,4)").ok().ends_with("(1,2)(3,4)  [2]\n"));
    assert_eq!(ask(&mut Session::new(), "index centraliser(x in x, y) in x, y")["index"], "6");
    assert!(script("structure S4").stderr.contains("not as a group of that name"));
}
