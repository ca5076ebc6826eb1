//! What the built-in algorithms do to the cube.

use std::collections::HashSet;

use cube::{Operator, Session};

fn load(file: &str) -> (Session, Vec<String>) {
    let mut session = Session::new();
    let listing = session.run(&format!("load \"{file}\"")).remove(0).unwrap().to_string();
    (session, listing.lines().map(|line| line.split(' ').next().unwrap().to_owned()).collect())
}

fn answer(session: &mut Session, statement: &str) -> String {
    session.run(statement).remove(0).unwrap().to_string()
}

fn assert_effects(file: &str, effects: &[(&str, &str)]) {
    let (mut session, names) = load(file);
    assert_eq!(names, effects.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    for (name, effect) in effects {
        assert_eq!(answer(&mut session, &format!("{name} == {effect}")), "true", "{name}");
        assert!(answer(&mut session, &format!("moves {name}")).contains("HTM"));
    }
}

#[test]
fn each_permutation_moves_its_pieces_and_turns_none() {
    let effects = [
        ("Aa_perm", "(urf ulb urb)"),
        ("Ab_perm", "(urf urb ulb)"),
        ("E_perm", "(urf urb) (ulf ulb)"),
        ("F_perm", "(uf ub) (urf urb)"),
        ("Ga_perm", "(ul ur ub) (ulf ulb urb)"),
        ("Gb_perm", "(uf ur ul) (ulf ulb urb)"),
        ("Gc_perm", "(uf ur ub) (ulf ulb urb)"),
        ("Gd_perm", "(uf ub ul) (ulf ulb urb)"),
        ("H_perm", "(uf ub) (ul ur)"),
        ("Ja_perm", "(uf ul) (ulf ulb)"),
        ("Jb_perm", "(uf ur) (urf urb)"),
        ("Na_perm", "(ul ur) (ulf urb)"),
        ("Nb_perm", "(ul ur) (urf ulb)"),
        ("Ra_perm", "(ul ub) (urf urb)"),
        ("Rb_perm", "(uf ur) (ulb urb)"),
        ("T_perm", "(ul ur) (urf urb)"),
        ("Ua_perm", "(uf ur ul)"),
        ("Ub_perm", "(uf ul ur)"),
        ("V_perm", "(ub ur) (urf ulb)"),
        ("Y_perm", "(ul ub) (urf ulb)"),
        ("Z_perm", "(uf ur) (ul ub)"),
    ];
    assert_effects("pll.sym", &effects);
}

#[test]
fn the_permutations_with_turns_of_u_cover_all_288_cases() {
    let (mut session, names) = load("pll.sym");
    let u: Operator = "U".parse().unwrap();
    let cases = names.iter().map(|name| session.run(name).remove(0).unwrap().operator().unwrap());
    let held = cases
        .chain([Operator::IDENTITY])
        .flat_map(|case| (0..16).map(move |n| u.pow(n / 4) * case * u.pow(n)));
    assert_eq!(held.collect::<HashSet<_>>().len(), 288);
}

#[test]
fn each_pattern_has_its_look() {
    let effects = [
        ("superflip", "(uf)+ (ul)+ (ub)+ (ur)+ (fr)+ (fl)+ (bl)+ (br)+ (df)+ (dl)+ (db)+ (dr)+"),
        ("checkerboard", r#"state("UDUDUDUDU RLRLRLRLR FBFBFBFBF DUDUDUDUD LRLRLRLRL BFBFBFBFB")"#),
        ("cube_in_a_cube", r#"state("FFFFUUFUU RRURRUUUU RFFRFFRRR BBBDDBDDB DDDLLDLLD LLLLBBLBB")"#),
        (
            "cube_in_a_cube_in_a_cube",
            r#"state("RRRRUURUF URFRRFFFF UFRUFFUUU LLLDDLBDL BBBLLBDLB DDDDBBDBL")"#,
        ),
        ("six_spots", r#"state("FFFFUFFFF UUUURUUUU RRRRFRRRR BBBBDBBBB DDDDLDDDD LLLLBLLLL")"#),
        ("four_spots", r#"state("UUUUUUUUU LLLLRLLLL BBBBFBBBB DDDDDDDDD RRRRLRRRR FFFFBFFFF")"#),
        ("anaconda", r#"state("FUFUUFFFF UUUURRURU RRRFFRRFR BDBBDDBBB DLDDLLDDD LBLBBLLLL")"#),
    ];
    assert_effects("patterns.sym", &effects);
}
