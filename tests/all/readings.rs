//! Text with two readings, and text that must read back as it was meant: scans, links and the labels of graphs.

use std::collections::HashSet;

use crate::common::{Sandbox, ask, script};
use cube::{Operator, Session};

const SCAN: &str = "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD";
const REID: &str = "DR LB UF UB BD RU LF LD LU RF BR FD DBR UFR LFU DLB RBU DFL BLU DRF";

/// The text with each of its letters left out, doubled, or replaced by another face's.
fn slips(text: &str) -> impl Iterator<Item = String> {
    text.match_indices(char::is_alphabetic).flat_map(move |(place, letter)| {
        let others = "URFDLB".chars().map(String::from).filter(move |other| other != letter);
        let wrong = others.chain([String::new(), letter.repeat(2)]);
        wrong.map(move |wrong| [&text[..place], &wrong, &text[place + 1..]].concat())
    })
}

#[test]
fn any_slip_in_bare_stickers_gives_the_error_of_state() {
    let mut session = Session::new();
    for slip in slips(SCAN).chain(slips(REID)) {
        let expected = session.run(&format!(r#"state("{slip}")"#)).remove(0).unwrap_err().to_string();
        for statement in [slip.clone(), format!("solve {slip}"), format!("joe = ({slip})'")] {
            let error = session.run(&statement).remove(0).unwrap_err();
            assert_eq!(error.to_string(), expected, "{statement}");
            assert!(error.hint().unwrap().contains("a space"));
            assert!(session.preview(&statement).is_none());
        }
        assert_eq!(slip.parse::<Operator>().unwrap_err().to_string(), expected);
    }
}

#[test]
fn other_long_words_are_still_moves() {
    let spaced = format!("{} {}", &SCAN[..27], &SCAN[27..]);
    for moves in [SCAN[..47].to_owned(), format!("{SCAN}URFDLBU"), SCAN.replace('B', "F"), spaced] {
        let one_by_one: String = moves.chars().flat_map(|letter| [letter, ' ']).collect();
        assert_eq!(moves.parse::<Operator>().unwrap(), one_by_one.parse().unwrap());
    }
}

#[test]
fn a_scan_that_is_broken_into_words_is_moves_with_a_note() {
    let notes = |width: usize, gap: &str| {
        let words: Vec<_> = SCAN.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        script(format!("{};", words.join(gap))).stderr
    };
    for (width, gap) in [(3, " "), (9, " "), (18, "\n"), (27, " "), (27, "\r\n"), (40, "\n")] {
        assert!(notes(width, gap).contains("read as moves, though"), "{width}");
    }
    assert_eq!(notes(1, " "), "");
}

#[test]
fn notes_on_good_scans_do_not_hide_one_that_is_read_as_moves() {
    let notes = script(format!("{SCAN}; {SCAN}; {SCAN}; {}E;", &SCAN[..53])).stderr;
    assert!(notes.contains("read as moves, though") && !notes.contains("more like"), "{notes}");
}

#[test]
fn a_slip_in_a_scan_is_no_algorithm_in_a_list_or_a_sheet() {
    let (sandbox, slip) = (Sandbox::new(), &SCAN[1..]);
    assert_eq!(
        sandbox.run(&["--lines"], format!("R R'\n{slip}\nR R'\n")).fails_with("54 stickers").lines().count(),
        2
    );
    sandbox.write("s.csv", format!("name,algorithm\none,R U\ntwo,{slip}\nthree,F U\n"));
    let run = sandbox.script(r#"load "s.csv""#);
    assert!(run.stderr.contains("54 stickers") && !run.stdout.contains("two"), "{run:?}");
}

#[test]
fn a_link_reads_back_as_the_state_that_it_was_made_of() {
    for state in ["R U after F", "y M ^(F D) U after Rw2", "R after U after [F, D]", "Identity after x"] {
        let link = script(format!("link {state}")).ok();
        assert!(link.contains("setup-alg="), "{link}");
        assert_eq!(link.parse::<Operator>().unwrap(), state.parse().unwrap(), "{link}");
    }
}

#[test]
fn a_link_that_ends_in_its_setup_starts_where_its_algorithm_leads_there() {
    let mut session = Session::new();
    let algorithm = "y R U R' F R U R' U' F'";
    let query = algorithm.replace(' ', "+");
    for (ending, setup) in [("type=alg", ""), ("type=reconstruction-end-with-setup", "x2"), ("type=alg", "D")]
    {
        let link = format!("https://alg.cubing.net/?alg={query}&setup={setup}&{ending}");
        let expected = ask(&mut session, &format!("stages {algorithm} after {setup} ({algorithm})'"));
        assert_eq!(ask(&mut session, &format!("stages {link}")), expected);
        // Anywhere else it is its algorithm, even as a scramble.
        let as_a_scramble = ask(&mut session, &format!("stages U after {link}"));
        assert_eq!(as_a_scramble, ask(&mut session, &format!("stages U after {algorithm}")));
    }
}

#[test]
fn only_a_comment_that_hides_moves_gets_a_note() {
    for (comment, is_noted) in [
        ("# D2 L", true),
        ("#(D) # L' // 3c", true),
        ("# F2L", false),
        ("# cross", false),
        ("// D2", false),
        ("#", false),
    ] {
        for (flags, end) in [(&[][..], ";"), (&["--lines"], "")] {
            let run = Sandbox::new().run(flags, format!("R U {comment}\n{end}F{end}\n"));
            assert_eq!(run.stderr.contains("starts a comment"), is_noted, "{comment}");
        }
    }
}

#[test]
fn the_labels_of_a_graph_are_its_members() {
    let names = "a = R2 U2; a2 = F; c = (uf ur ub ul df);";
    for (group, order) in
        [("<UD>", 4), ("<R'>", 4), ("<a, R2>", 12), ("<R U>", 105), ("<c, (uf ur)>", 120), ("<M2, y>", 16)]
    {
        let sandbox = Sandbox::new();
        sandbox.script(format!(r#"{names} draw {group}, "g.svg""#)).ok();
        let (svg, mut session) = (sandbox.read("g.svg"), Session::new());
        let texts = |line: &str| -> Vec<String> {
            let ends = line.split_terminator("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1));
            ends.map(String::from).collect()
        };
        session.run(names);
        for legend in
            &texts(svg.lines().rfind(|line| line.starts_with("<g ")).unwrap().trim_end_matches("</g>"))[1..]
        {
            session.run(legend).remove(0).unwrap();
        }
        let mut members = HashSet::new();
        for label in svg.lines().filter(|line| line.contains(" rx=")).map(|node| texts(node).join(" ")) {
            assert_eq!(ask(&mut session, &format!("{label} in {group}"))["value"], true, "{label}");
            members.insert(session.run(&label).remove(0).unwrap().operator());
        }
        assert_eq!(members.len(), order, "{group}");
    }
}

#[test]
fn a_small_planar_graph_is_drawn_without_crossings() {
    let groups =
        ["<(1,2), (1,2,3,4)>", "<(1,2), (2,3), (3,4)>", "<(1,2,3), (1,2)(3,4)>", "<(1,2,3,4), (1,3)>"];
    let crossings = |puzzle: &str, group: &str| {
        let sandbox = Sandbox::new();
        sandbox.script(format!(r#"puzzle {puzzle}; draw {group}, "g.svg""#)).ok();
        let point =
            |text: &str| text.split_once(',').map(|(x, y)| [x, y].map(|own| own.parse::<f64>().unwrap()));
        let line = |rest: &str| Vec::from_iter(rest.split('"').next().unwrap().split(' ').filter_map(point));
        let lines = Vec::from_iter(sandbox.read("g.svg").split("<polyline points=\"").skip(1).map(line));
        let is_left = |[a, b]: [[f64; 2]; 2], c: [f64; 2]| {
            (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
        };
        let parts =
            |one: [[f64; 2]; 2], other: [[f64; 2]; 2]| is_left(one, other[0]) != is_left(one, other[1]);
        // The first and the last piece of a line lie under its nodes.
        let pieces = |line: &[[f64; 2]]| Vec::from_iter(line[1..line.len() - 1].array_windows().copied());
        let cross = |one: &[[f64; 2]], other: &[[f64; 2]]| {
            pieces(one)
                .iter()
                .any(|&own| pieces(other).iter().any(|&piece| parts(own, piece) && parts(piece, own)))
        };
        (0..lines.len())
            .map(|last| lines[..last].iter().filter(|own| cross(own, &lines[last])).count())
            .sum::<usize>()
    };
    assert_eq!(groups.map(|group| crossings("points 4", group)), [0; 4]);
    // This one is not planar: it has no odd cycle, and more than 2 × 24 − 4 lines.
    assert!((4..=32).contains(&crossings("3x3x3", "<x, y>")));
}
