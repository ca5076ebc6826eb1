//! Sheets in and out, and the cases that they name.

use std::collections::HashSet;
use std::io::Write;

use crate::common::{Sandbox, script};

const SUNE: &str = "R U R' U R U2 R'";

/// Each name of a sheet with its moves.
fn read(file: &str, contents: impl AsRef<[u8]>) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.write(file, contents);
    let output = sandbox.script(format!(r#"load "{file}"; each moves it"#)).ok();
    output.lines().filter_map(|line| Some(line.split_once("  /*")?.0.to_owned())).collect()
}

#[test]
fn a_sheet_gives_the_same_names_however_it_is_saved() {
    let expected = [format!("Süne: {SUNE}"), "F2L_3: F' U' F".to_owned()];
    let clean = format!("Case,Algorithm\nSüne,{SUNE}\nF2L 3,F' U' F\n");
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let savings: [Vec<u8>; 9] = [
        clean.clone().into(),
        clean.replace(',', ";").replace('\n', "\r\n").into(),
        clean.replace(',', "\t").replace('\n', "\r").into(),
        utf16,
        clean.chars().map(|letter| letter as u8).collect(),
        format!("My sheet,,\n,,\nCase,Algorithm,Moves\nSüne,\"{SUNE}\",7\n,,\nF2L 3,F’ U’ F,3").into(),
        format!("Algorithm,Name\n{SUNE},Süne\nF' U' F,F2L 3\n").into(),
        format!("# Mine\n\n| Case | Algorithm |\n|---|---|\n| Süne | `{SUNE}` |\n| F2L 3 | F' U' F |\n")
            .into(),
        format!("- Süne: {SUNE}\n- F2L 3: F' U' F (3)\n").into(),
    ];
    for saving in savings {
        assert_eq!(read("sheet.txt", &saving), expected, "{}", String::from_utf8_lossy(&saving));
    }
}

#[test]
fn workbooks_are_read_whole_and_what_is_broken_gets_its_place() {
    let xlsx = &include_bytes!("../fixtures/sheet.xlsx")[..];
    for (file, bytes) in [("s.xlsx", xlsx), ("s.ods", include_bytes!("../fixtures/sheet.ods"))] {
        let names: Vec<String> =
            read(file, bytes).iter().map(|line| line.split(':').next().unwrap().into()).collect();
        assert_eq!(names, ["Sune", "Sune_2", "Sune_3", "F2L_3", "H"]);
        let sandbox = Sandbox::new();
        sandbox.write(file, bytes);
        let notes = sandbox.script(format!(r#"load "{file}""#)).stderr;
        assert!(notes.contains(&format!("{file}:PLL:3")), "{notes}");
    }
}

#[test]
fn what_is_no_sheet_or_too_large_is_refused_by_cause() {
    let mut packed = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    packed.start_file("xl/workbook.xml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..257).for_each(|_| packed.write_all(&vec![b' '; 1 << 20]).unwrap());
    let files = [
        (packed.finish().unwrap().into_inner(), "256 MiB"),
        (b"a,\n".repeat(2_000_001), "2,000,000 cells"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1".to_vec(), "old or locked"),
        (b"name,age\nAda,36\n".to_vec(), "no algorithm"),
    ];
    for (bytes, cause) in files {
        let sandbox = Sandbox::new();
        sandbox.write("sheet", bytes);
        sandbox.script(r#"load "sheet""#).fails_with(cause);
    }
}

#[test]
fn an_exported_table_loads_back_and_replaces_only_its_own_kind() {
    let sandbox = Sandbox::new();
    let listed = sandbox.script(r#"load "pll.sym"; export "out.csv"; export "out.csv""#).ok();
    assert_eq!(sandbox.script(r#"load "out.csv""#).ok() + "OK\nOK\n", listed);
    for file in ["mine.csv", "mine.html"] {
        sandbox.write(file, "Sune,R U R'");
        sandbox.script(format!(r#"a = R; export "{file}""#)).fails_with(file);
        assert_eq!(sandbox.read(file), "Sune,R U R'");
    }
}

#[test]
fn labels_stay_text_and_the_page_stands_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("s.csv", format!("name,algorithm\n=cmd(),{SUNE}\n<script>,F R U R' U' F'\n"));
    sandbox.script(r#"load "s.csv"; export "out.csv"; export "out.html"; each diagram it, "{}.svg""#).ok();
    assert!(
        !sandbox.read("out.csv").split([',', '\n', '"']).any(|cell| cell.starts_with(['=', '+', '-', '@']))
    );
    let page = sandbox.read("out.html");
    assert!(page.contains("OLL 27") && page.matches("<svg").count() == 2, "{page}");
    assert!(["<script", "src=", "<link", "url(http"].iter().all(|fetch| !page.contains(fetch)));
    assert!(sandbox.read("cmd.svg").contains("<svg"));
}

/// The case at the start of each line.
fn cases(statements: String) -> Vec<String> {
    let output = script(statements).ok();
    output.lines().map(|line| line.split([',', ';', ':']).next().unwrap().to_owned()).collect()
}

#[test]
fn every_built_in_algorithm_is_its_own_case_however_it_is_held() {
    for (file, count) in [("oll", 57), ("pll", 21), ("f2l", 41)] {
        let asks = r#"each identify it; each identify y U it U2 x"#;
        let output = script(format!(r#"load "{file}.sym"; {asks}"#)).ok();
        let answers: Vec<_> = output.lines().skip(count).map(|line| line.split_once(": ").unwrap()).collect();
        assert_eq!(answers.len(), 2 * count);
        for (name, answer) in answers {
            let title =
                name.strip_suffix("_perm").map_or(name.replace('_', " "), |name| format!("PLL {name}"));
            assert_eq!(answer.split([',', ';']).next(), Some(title.as_str()));
        }
    }
}

#[test]
fn the_cases_cover_every_state_of_the_last_layer() {
    let twists = (0..216).map(|n| {
        let corners =
            format!("((urf)+ (urb)-){} ((ulf)+ (urb)-){} ((ulb)+ (urb)-){}", n % 3, n / 3 % 3, n / 9 % 3);
        format!("{corners} ((uf)+ (ur)+){} ((ul)+ (ur)+){} ((ub)+ (ur)+){}", n / 27 % 2, n / 54 % 2, n / 108)
    });
    let orientations: HashSet<String> =
        cases(twists.map(|state| format!("identify {state};")).collect()).into_iter().collect();
    assert_eq!(orientations.iter().filter(|case| case.starts_with("OLL ")).count(), 57);
    assert_eq!(orientations.len(), 58, "{orientations:?}");

    // Each even permutation of four pieces is a double swap and then a power of a three-cycle.
    let even = |[a, b, c, d]: [&str; 4], n: usize| {
        format!("(({a} {b}) ({c} {d})){} (({a} {c}) ({b} {d})){} ({a} {b} {c})^{}", n % 2, n / 2 % 2, n / 4)
    };
    let permutations = (0..288).map(|n| {
        let edges = even(["uf", "ul", "ub", "ur"], n % 12);
        format!("identify {edges} {} U{};", even(["urf", "ulf", "ulb", "urb"], n / 12 % 12), n / 144)
    });
    let permutations: HashSet<String> = cases(permutations.collect()).into_iter().collect();
    assert_eq!(permutations.iter().filter(|case| case.starts_with("PLL ")).count(), 21);
    assert_eq!(permutations.len(), 22, "{permutations:?}");
}

#[test]
fn a_commutator_is_recovered_from_its_moves_and_found_from_its_cycle() {
    for form in
        ["[R U R', D]", "[R' D' R: [U2, R' D R]]", "[U': [M', U2]]", "[R U: [R U R', D']]", "[S, R' F R]"]
    {
        let moves = script(format!("moves {form}")).ok();
        let output = script(format!("commutator {moves}; moves last")).ok();
        assert!(output.starts_with('[') && output.ends_with(&moves), "{form}: {output}");
    }
    let output = script("commutator (uf ub df); last == (uf ub df)").ok();
    assert!(output.ends_with("4 STM */\ntrue\n"), "{output}");
}

#[test]
fn tables_side_by_side_keep_their_own_labels_however_wide_the_sheet() {
    const TABLES: usize = 5000;
    let row: String = (0..TABLES).map(|table| format!("Sune {table},{SUNE},")).collect();
    let expected: Vec<String> = (0..TABLES).map(|table| format!("Sune_{table}: {SUNE}")).collect();
    assert_eq!(read("wide.csv", format!("{}\n{row}\n", "Case,Algorithm,".repeat(TABLES))), expected);
}

#[test]
fn each_kind_of_sheet_gives_its_own_names_and_notes() {
    let timer = r#"{"session1": [[[0, 9], "R U F'", "", 1]], "session2": [[[0, 9], "R U2 F", "", 1]],
        "properties": {"sessionData": "{\"2\": {\"opt\": {\"scrType\": \"222so\"}}}"}}"#;
    let backup = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\
        \"333\";\"OH\";\"9\";\"1\";\"R U F'\";\"0\";\"\"\n\"222\";\"Normal\";\"9\";\"1\";\"R U2 F\";\"0\";\"\"\n";
    let sheets: [(&str, &[&str], &str); 13] = [
        ("Name,Alg\nsetup,R U F'\nload,F U R'\n", &["setup: R U F'", "alg_load: F U R'"], "hides `setup"),
        ("Name,Alg\na,R U F'\n\nAlg,Name\nF U R',c\n", &["a: R U F'", "c: F U R'"], ""),
        ("a,R U F'\n\nF U R',c\n", &["a: R U F'", "alg_3: F U R'"], ""),
        ("Name,Alg\na,\"M, U2\"\nc,U/M\n", &["a: M U2 M' U2", "c: U M U2 M' U"], ""),
        ("Name,Alg\na,R U F'\nc,\"R U, F D\"\n", &["a: R U F'", "c: R U", "c_2: F D"], ""),
        ("Name,Alg\na,(R U F') 2\n", &["a: R U F'"], "taken for a count"),
        ("Name,Alg\na,M' U * 2\n", &["a: M' U M' U"], "repeat of all"),
        ("Name,Alg,Tip\na,R U F',R2 U\n", &["a: R U F'"], "`R2 U` is skipped"),
        ("Ub   R U F'\n", &["alg_1: U b R U F'"], "could be a label"),
        ("1. 1:02.50[a: b]   R U F'   @2024\n2. 5.00   R U B L u\n", &["alg_1: R U F'"], "another puzzle"),
        (timer, &["session1_1: R U F'"], "another puzzle"),
        (backup, &["OH: R U F'"], "another puzzle"),
        ("p = R U // one\n F'; q = F;", &["p: R U F'", "q: F"], ""),
    ];
    for (contents, names, note) in sheets {
        assert_eq!(read("sheet", contents), names, "{contents}");
        let sandbox = Sandbox::new();
        sandbox.write("sheet", contents);
        let notes = sandbox.script(r#"load "sheet""#).stderr;
        assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{contents}\n{notes}");
    }
}

#[test]
fn named_columns_are_taken_or_missed_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("s.csv", "Set,Called,Setup,Mine\nOLL,Sune,F U R',R U F'\n");
    let run = sandbox.script(r#"load "s.csv", "called", "Mine"; Sune == R U F'"#);
    assert!(run.stderr.contains("1 cell is skipped") && run.ok().ends_with("true\n"));
    sandbox.script(r#"load "s.csv", "Called", "Yours""#).fails_with("`Yours`");
    sandbox.write("s.cube", "p = R U; q = [p, F];");
    sandbox.script(r#"load "s.cube""#).fails_with("it is a script");
}

#[test]
fn an_ods_cell_is_its_text_whatever_is_drawn_in_it() {
    let cell = |inside: &str| format!("<table:table-cell>{inside}</table:table-cell>");
    let label =
        cell("<text:p>Su<text:span>ne</text:span></text:p><draw:frame><text:p>box</text:p></draw:frame>");
    let moves = cell(
        "<office:annotation><text:p>U2</text:p></office:annotation><text:p>R<text:s/>U F&apos;</text:p>",
    );
    let formula = r#"<table:table-cell table:formula="of:=A1"/>"#;
    let mut file = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    file.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(file, "<table:table><table:table-row>{label}{moves}{formula}</table:table-row></table:table>")
        .unwrap();
    let (sandbox, bytes) = (Sandbox::new(), file.finish().unwrap().into_inner());
    assert_eq!(read("s.ods", &bytes), ["Sune: R U F'"]);
    sandbox.write("s.ods", bytes);
    assert!(sandbox.script(r#"load "s.ods""#).stderr.contains("a formula here has no value"));
}

#[test]
fn an_edited_page_is_kept_when_it_is_exported_again() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"a = R; export "p.html"; a = U; export "p.html""#).ok();
    assert!(!sandbox.path("p.html.bak").exists());
    let edited = sandbox.read("p.html").replace("<main>", "<main>mine");
    sandbox.write("p.html", &edited);
    assert!(sandbox.script(r#"a = F; export "p.html""#).stderr.contains("p.html.bak"));
    assert_eq!(sandbox.read("p.html.bak"), edited);
}

#[test]
fn an_interrupted_command_changes_no_name_and_no_file() {
    struct Impatient;
    impl cube::Watcher for Impatient {
        fn check(&self) -> Result<(), cube::Halt> {
            Err(cube::Halt::Interrupted)
        }
    }
    let (sandbox, mut session) = (Sandbox::new(), cube::Session::new());
    sandbox.script(r#"a = R; save "s.sym"; export "s.csv"; export "s.html""#).ok();
    session.run("a = U; c = F");
    for (command, file) in [("save", "s.sym"), ("export", "s.csv"), ("export", "s.html"), ("load", "s.csv")] {
        let (old, statement) =
            (sandbox.read(file), format!("{command} \"{}\"", sandbox.path(file).display()));
        let error = session.run_watched(&statement, &Impatient).remove(0).unwrap_err();
        assert_eq!((error.kind(), sandbox.read(file)), (cube::ErrorKind::Stopped, old));
    }
    assert_eq!(session.run("a == U").remove(0).unwrap().to_string(), "true");
}
