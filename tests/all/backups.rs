//! The one rule for files: what `draw` and `export` would lose is kept, just as it is under `save`.

use crate::common::Sandbox;

#[test]
fn a_picture_that_this_run_did_not_write_is_kept() {
    let sandbox = Sandbox::new();
    let mine = r#"<svg xmlns="http://www.w3.org/2000/svg"><text>mine</text></svg>"#;
    sandbox.write("a.svg", mine);
    let run = sandbox.script(r#"draw R, "a.svg"; draw U, "a.svg"; diagram F, "a.svg""#);
    assert_eq!(run.stderr.matches("had another picture, so it is kept as `a.svg.bak`").count(), 1, "{run:?}");
    assert_eq!(sandbox.read("a.svg.bak"), mine);

    assert_eq!(sandbox.script(r#"diagram F, "a.svg""#).stderr, "");
    let diagram = sandbox.read("a.svg");
    sandbox.script(r#"draw <R2, U2>, "a.svg""#).ok();
    assert_eq!([sandbox.read("a.svg.bak"), sandbox.read("a.svg.bak.1")], [diagram, mine.into()]);
}

#[test]
fn a_picture_is_refused_the_ending_of_any_other_format() {
    let sandbox = Sandbox::new();
    for file in ["p.tex", "p.PNG", "p.html", "p.mp4"] {
        sandbox.script(format!(r#"draw R, "{file}""#)).fails_with("name it `p.svg`");
        assert!(!sandbox.path(file).exists());
    }
    sandbox.script(r#"draw R, "p.SVG"; draw R, "figure 1.2""#).ok();
}

#[test]
fn an_export_is_kept_only_if_the_new_one_lacks_something_that_this_run_has_not_seen() {
    for file in ["t.csv", "t.html"] {
        let backup = format!("{file}.bak");
        let again = |statements: &str| {
            let sandbox = Sandbox::new();
            sandbox.script(format!(r#"one = [R, U]; export "{file}""#)).ok();
            let old = sandbox.read(file);
            let run = sandbox.script(format!(r#"{statements}; export "{file}""#));
            assert_eq!(run.stderr.contains(&backup), sandbox.path(&backup).exists());
            sandbox.path(&backup).exists().then(|| assert_eq!(sandbox.read(&backup), old)).is_some()
        };
        for losing in ["two = F", "one = F", "one = R U R' U'"] {
            assert!(again(losing), "{file}: {losing}");
        }
        assert!(!again("one = [R, U]; two = F"));
        assert!(!again(&format!(r#"one = [R, U]; export "{file}"; forget one; two = F"#)));
    }
}

#[test]
fn a_loaded_table_is_kept_only_for_what_loading_passed_over() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"one = R; export "t.csv""#).ok();
    let rewrite = r#"load "t.csv"; one = one U; export "t.csv""#;
    assert_eq!(sandbox.script(rewrite).stderr, "");
    let annotated = sandbox.read("t.csv").trim_end().to_owned() + ",learn this first\n";
    sandbox.write("t.csv", &annotated);
    assert!(sandbox.script(rewrite).stderr.contains("changes that `export` did not make"));
    assert_eq!(sandbox.read("t.csv.bak"), annotated);
}

#[test]
fn a_value_that_was_loaded_from_any_file_needs_no_backup_unless_the_load_is_undone() {
    let sandbox = Sandbox::new();
    let write = r#"save "w.sym"; export "w.csv"; export "w.html""#;
    sandbox.script(format!("a = [R, U]; {write}")).ok();
    assert_eq!(sandbox.script(format!(r#"load "w.sym"; a = F; {write}"#)).stderr, "");
    let run = sandbox.script(format!(r#"a = D; load "w.sym"; undo; {write}"#));
    assert_eq!(run.stderr.matches("had another value of `a`").count(), 3, "{run:?}");
}

#[test]
fn a_lettering_is_kept_as_a_name_is() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"letters DF; save "s.sym""#).ok();
    assert_eq!(sandbox.script(r#"letters DF; save "s.sym"; letters UB; save "s.sym""#).stderr, "");
    assert!(sandbox.script(r#"save "s.sym""#).stderr.contains("had another lettering"));
}

#[test]
fn with_no_files_only_the_built_in_ones_can_be_used() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"own = R; save "own.sym"; save "pll.sym""#).ok();
    let statements =
        [r#"load "own.sym""#, r#"save "a""#, r#"export "a.csv""#, r#"draw R, "a""#, r#"diagram R, "a""#];
    for statement in statements {
        sandbox.run(&["--no-files"], statement).fails_with("may use no files");
    }
    assert!(sandbox.run(&["--no-files"], r#"load "pll.sym""#).ok().starts_with("Aa_perm = "));
    assert_eq!(std::fs::read_dir(sandbox.path(".")).unwrap().count(), 2);
}
