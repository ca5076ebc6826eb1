//! Streams, flags, encodings and exit statuses.

use std::io::{BufRead, BufReader, Write};

use crate::common::{R, RU, SUPERFLIP, Sandbox, U, script};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
}

/// The text as editors save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    vec![
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n\n").into(),
        text.trim_end().into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        windows.into(),
    ]
}

#[test]
fn scripts_lists_and_symbol_files_read_the_same_however_they_were_saved() {
    let sandbox = Sandbox::new();
    for bytes in saved_forms("größe = R // one; two\nU’’;\nR;\n") {
        assert_eq!(sandbox.script(bytes).ok(), format!("größe = {RU}{R}"));
    }
    for bytes in saved_forms("1. R U\n\n# none\n2) R\n") {
        assert_eq!(sandbox.run(&["--lines"], bytes).ok(), [RU, R].concat());
    }
    let listed = sandbox.script(r#"größe = M; save "a.sym""#).ok().replace("OK\n", "");
    // `Value` sorts the keys, so this also reorders them.
    let pretty =
        format!("{:#}\n", serde_json::from_str::<serde_json::Value>(&sandbox.read("a.sym")).unwrap());
    for bytes in saved_forms(&pretty) {
        sandbox.write("a.sym", bytes);
        assert_eq!(sandbox.script(r#"load "a.sym""#).ok(), listed);
    }
}

#[test]
fn a_list_may_be_a_spreadsheet_column() {
    let column = "\"[R, R] U\",,\nR,,\n,,\n\"3. R; U\"\n\"fold(1,1,\"\"\"\")\"\n";
    assert_eq!(Sandbox::new().run(&["--lines"], column).ok(), [U, R, R, U, "[1]\n"].concat());
}

#[test]
fn lines_are_counted_alike_for_every_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        script(["R;", "/* a", "b */ U", "  nobody;"].join(ending)).fails_with("<stdin>:4:3");
    }
}

#[test]
fn invisible_characters_neither_join_nor_split_numbers() {
    assert_eq!(script("R1\u{200b}3\u{a0}\u{feff}U\u{2060};").ok(), RU);
}

#[test]
fn invalid_utf8_spoils_only_its_own_statement() {
    assert_eq!(script(b"R; U\x92 F; /* gr\xf6\xdfe */ U;").fails_with("not valid UTF-8"), [R, U].concat());
    assert_eq!(script(b"save \"\xff.sym\"; U").fails_with("not valid UTF-8"), U);
    script(b"R\0;\0").fails_with("UTF-16 with a BOM");
}

#[test]
fn an_unclosed_string_does_not_swallow_the_next_statement() {
    assert_eq!(script("load \"a.sym;\nR;").fails_with("not closed"), R);
}

#[test]
#[cfg(unix)]
fn control_characters_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "bad\x1b.cube",
        "R \x1b[2J \u{9b}\u{202e}; load \"\x07\"; load \"a.sym\"; fold(2,1,\"\x1b\");",
    );
    sandbox.write("a.sym", r#"{"format": "cube-sym", "version": 1, "operators": [], "\u001b]0;x": 1}"#);
    for flags in [&["bad\x1b.cube", "gone\x1b"][..], &["--json", "bad\x1b.cube"]] {
        let run = sandbox.run(flags, "");
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains("u{1b}]0;x"), "{shown}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{shown:?}");
    }
}

#[test]
fn wrong_flags_are_shown_escaped() {
    for flags in [
        &["--seed", "\x1b[31m"][..],
        &["--timeout=\u{9b}\n"],
        &["--\x1b]0;x"],
        &["-\x07"],
        &["--json=\u{202e}"],
    ] {
        let run = Sandbox::new().run(flags, "");
        assert_eq!(run.status, Some(2));
        assert!(!run.stderr.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{run:?}");
    }
}

#[test]
fn each_statement_is_answered_when_its_semicolon_arrives() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn(&[]);
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    let endless = format!("R; shortest {SUPERFLIP};");
    for (question, expected) in [("R;", R), ("U; R /* ; */", U), (" U;", RU), (&endless, R)] {
        child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
        let mut answer = String::new();
        answers.read_line(&mut answer).unwrap();
        assert_eq!(answer, expected);
    }
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_the_program_quietly() {
    let run = Sandbox::new().run_shell("yes 'R;' 2>/dev/null | { cube; echo status $? >&2; } | head -1");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (R, "status 0\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn results_that_cannot_be_written_are_an_error() {
    Sandbox::new().run_shell("cube -e R >/dev/full").fails_with("cannot write the results");
}

#[test]
fn inputs_run_in_the_order_given_until_quit() {
    let sandbox = Sandbox::new();
    sandbox.write("a.cube", "joe U");
    let run = sandbox.run(&["-e", "joe = R", "a.cube", "-", "-e", "F"], "U; quit; D");
    assert_eq!(run.ok(), format!("joe = {R}{RU}{U}"));
}

#[test]
fn wrong_usage_has_status_2() {
    for arguments in [&["--nothing"][..], &["--timeout", "0"], &["--seed", "x"], &["absent.cube"], &["."]] {
        let run = Sandbox::new().run(arguments, "");
        assert!(run.status == Some(2) && run.stderr.starts_with("error"), "{run:?}");
    }
}

#[test]
fn only_a_script_with_no_semicolon_gets_the_note_about_lines() {
    assert!(script("R\nU\n").stderr.contains("--lines"));
    for quiet in ["R\nU;\n", "F;\nR\nU\n", "// a\nR U\n// b\n"] {
        assert_eq!(script(quiet).stderr, "");
    }
}

#[test]
fn json_has_one_typed_object_for_each_statement() {
    let statements = r#"R; a = R;; list; R == U; moves R; shortest a2 in a; group R; fold(2,1,"L");
        unfold(2,1,[1,2]); help; show R; forget a; "\" <; "#;
    let run = Sandbox::new().run(&["--json"], format!("{statements}\nquit"));
    let kind =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["type"].as_str().unwrap().to_owned();
    let kinds: Vec<String> = run.stdout.lines().map(kind).collect();
    assert_eq!(
        kinds.join(" "),
        "operator operator names boolean moves steps group fold unfold help operator ok error quit"
    );
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
}

#[test]
fn a_list_of_plain_algorithms_prints_as_each_does_alone() {
    let mixed = ["R U", "R R'", "x2 M' d", "F\nU2", "", "L", "last", "R", "U, ", "D", "B", "moves last"];
    let long = |count: usize| ["R U2 F'", "L D", "B2"].into_iter().cycle().take(count);
    let statements: Vec<&str> =
        long(128).chain(mixed).chain(long(700)).chain(mixed).chain(long(257)).collect();
    let list = crate::common::script(statements.join(";\n"));
    // A comment keeps a statement from being plain.
    let alone = crate::common::script(statements.join("/**/;\n"));
    assert_eq!((list.stdout.lines().count(), list.status), (1105, Some(1)));
    assert_eq!(list.stdout, alone.stdout);
}

#[test]
fn the_completions_and_the_man_page_have_every_flag() {
    let sandbox = Sandbox::new();
    let help = sandbox.run(&["--help"], "").ok();
    let flags: Vec<&str> = help.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect();
    assert!(flags.len() > 7);
    for arguments in [&["--man"][..], &["--completions", "bash"], &["--completions", "fish"]] {
        // A man page escapes each dash.
        let document = sandbox.run(arguments, "").ok().replace("\\-", "-");
        assert!(flags.iter().all(|flag| document.contains(flag)), "{document}");
    }
}

#[test]
fn a_long_list_gives_on_all_cores_what_it_gives_one_statement_at_a_time() {
    use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
    let usual =
        ["R U2 F'", "[joe, D]3", "moves joe' M", "joe == R", "show x", "exact (uf ur) joe", "memo joe"];
    let rare = [
        "joe = joe U",
        "last F",
        "moves last",
        "nobody",
        "(UF UR) last",
        "R L' M'",
        "letters DF",
        "R # U F\n",
    ];
    let rng = &mut StdRng::seed_from_u64(1992);
    let mut statements = vec!["joe = R"];
    for length in [0, 1, 127, 128, 129, 300, 700].repeat(rare.len()) {
        statements.extend((0..length).map(|_| *usual.choose(rng).unwrap()));
        statements.push(rare.choose(rng).unwrap());
    }
    let text = statements.join(";");
    let one_by_one: String =
        cube::Session::new().run(&text).iter().flatten().map(|own| format!("{own}\n")).collect();
    assert!(script(&text).stdout == one_by_one);
}

#[test]
fn a_list_of_searches_gives_on_all_cores_what_it_gives_one_statement_at_a_time() {
    let forms = [
        "shortest _ to cross all",
        "solve _",
        "shortest _ to eo any niss",
        "solve _ to fb",
        "shortest last to cross top 2",
        "shortest _ to cross max 1",
        "_",
        "setup (uf ur ub) to [_: (uf ur ub)]",
    ];
    let mut statements = Vec::new();
    for (number, faces) in (0..150).zip(["R U F L D B", "F D' L2 U R", "B2 R' D L U' F"].iter().cycle()) {
        // Each form comes in a long run, and later they all take turns.
        let form = forms[if number < 112 { number / 14 } else { number } % forms.len()];
        statements.push(form.replace('_', &format!("({faces}){}", number + 2)));
    }
    let script = statements.join(";\n");
    let alone =
        cube::Session::new().run(&script).into_iter().map(|outcome| outcome.unwrap().to_string() + "\n");
    let together = crate::common::script(&script).stdout;
    assert_eq!(together, String::from_iter(alone.filter(|text| text != "\n")));
}
