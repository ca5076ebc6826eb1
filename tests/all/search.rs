//! `shortest` with its tables, its cache and its timeout.

use std::fs;

use crate::common::{R, SHARED_CACHE, SUPERFLIP, Sandbox, script};

/// It takes 13 turns, the fewest for which a table is kept.
const Y_PERM: &str = "shortest (ul ub) (urf ulb);";
const TABLE: &str = "cache/cube/small-v2.table";

#[test]
fn twelve_turns_need_no_table() {
    let sandbox = Sandbox::with_own_cache();
    assert!(sandbox.script("shortest (uf ur) (ul ub)").ok().contains("12 HTM"));
    assert!(!sandbox.path("cache").exists());
}

#[test]
fn a_cached_table_is_used_again_and_a_damaged_one_is_rebuilt() {
    let sandbox = Sandbox::with_own_cache();
    let answer = sandbox.script(Y_PERM).ok();
    assert!(answer.contains("13 HTM"), "{answer}");
    let table = fs::read(sandbox.path(TABLE)).unwrap();
    // If this changes, old caches mean something else: raise the version of the cache.
    assert_eq!(crc32fast::hash(&table), 1_718_357_725);

    // A table that was built again would replace the file, and so lose what is added here.
    sandbox.write(TABLE, [&table[..], b"mark"].concat());
    assert_eq!(sandbox.script(Y_PERM).ok(), answer);
    assert!(fs::read(sandbox.path(TABLE)).unwrap().ends_with(b"mark"));
    assert_eq!(fs::read_dir(sandbox.path("cache/cube")).unwrap().count(), 1);

    // A note that came while the statement ran is in its object, and is printed once.
    sandbox.write(TABLE, "spoilt");
    let run = sandbox.run(&["--json"], Y_PERM);
    assert_eq!([run.stdout.matches("is damaged").count(), run.stderr.matches("is damaged").count()], [1, 1]);
    let object: serde_json::Value = serde_json::from_str(&run.ok()).unwrap();
    assert_eq!(object["moves"], answer.split("  /*").next().unwrap());
    assert!(fs::read(sandbox.path(TABLE)).unwrap() == table);
}

#[test]
fn it_works_with_no_folder_to_write_in() {
    let sandbox = Sandbox::with_own_cache();
    sandbox.write("cache", "a file, where a folder should be");
    let run = sandbox.script(Y_PERM);
    assert!(run.stderr.contains("cannot keep the table"), "{run:?}");
    assert!(run.ok().contains("13 HTM"));
}

/// The lengths are those that the vcube solver finds.
#[test]
fn the_small_table_finds_the_known_lengths() {
    let sandbox = Sandbox::new();
    let lengths = [("Z", 12), ("Y", 13), ("E", 14), ("F", 14), ("Na", 14), ("V", 14)];
    let searches: String =
        lengths.iter().map(|(name, _)| format!("shortest {name}_perm; last == {name}_perm;")).collect();
    let output = sandbox.script(format!(r#"load "pll.sym"; {searches}"#)).ok();
    let answers: Vec<&str> = output.lines().skip(21).collect();
    assert_eq!(answers.len(), 2 * lengths.len());
    for (answer, (name, length)) in answers.chunks(2).zip(lengths) {
        assert!(answer[0].contains(&format!("/* {length} HTM")) && answer[1] == "true", "{name}: {answer:?}");
    }
    assert!(!SHARED_CACHE.join("cube/large-v2.table").exists());
}

/// No search is as quick as the shortest timeout, however fast the machine.
#[test]
fn a_timeout_fails_the_statement_with_what_is_known() {
    let timed = |statement: String| Sandbox::new().run(&["--timeout", "1e-9"], statement + "; R");
    let run = timed("shortest R U F L D B R2 U2 F2 y".into());
    let best = run.stderr.rsplit_once("turns: ").expect("a best known sequence").1.to_owned();
    assert_eq!(run.fails_with("timeout; it proved that this takes at least"), R);
    assert_eq!(script(format!("{best} == R U F L D B R2 U2 F2 y")).ok(), "true\n");
    assert_eq!(timed(format!("shortest {SUPERFLIP} in R, U, F, L, D")).fails_with("timeout"), R);
}

#[test]
fn scrambles_differ_unless_they_are_seeded() {
    let scrambles = |arguments: &[&str]| Sandbox::new().run(arguments, "scramble; scramble").ok();
    assert_eq!(scrambles(&["--seed", "7"]), scrambles(&["--seed", "7"]));
    assert_ne!(scrambles(&["--seed", "7"]), scrambles(&["--seed", "8"]));
    assert_ne!(scrambles(&[]), scrambles(&[]));
}

#[test]
#[cfg(unix)]
fn a_table_that_does_not_fit_on_the_disk_is_reported() {
    let run =
        Sandbox::with_own_cache().run_shell(&format!("trap '' XFSZ; ulimit -f 100; cube -e '{Y_PERM}'"));
    assert!(run.stderr.contains("cannot keep the table"), "{run:?}");
    assert!(run.ok().contains("13 HTM"));
}

#[test]
#[cfg(unix)]
fn the_cache_is_private_and_is_cleared_of_what_killed_writers_left() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::with_own_cache();
    sandbox.run_shell(&format!("env -u HOME cube -e '{Y_PERM}'")).ok();
    for folder in ["cache", "cache/cube"] {
        assert_eq!(sandbox.path(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
    let files = [".large-v1.table.Ab12Cd", ".large-v1.table.InUse0", ".notes"]
        .map(|name| sandbox.path("cache/cube").join(name));
    let open = files.each_ref().map(|path| fs::File::create(path).unwrap());
    open[1].lock().unwrap();
    sandbox.script(Y_PERM).ok();
    assert_eq!(files.map(|path| path.exists()), [false, true, true]);
}

#[test]
fn the_budget_changes_no_answer() {
    let searches =
        "shortest (uf ur) (ul ub); shortest R U F L D B R2 U2 F2 to cross, fr, drf all; solve (R U F L D B)5";
    let expected = script(searches).ok();
    for budget in ["8MB", "40MB"] {
        assert_eq!(Sandbox::new().run(&["--memory", budget], searches).ok(), expected, "{budget}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_budget_past_the_machine_is_refused() {
    let run = Sandbox::new().run(&["--memory", "900000GB"], "R");
    assert!(run.status == Some(2) && run.stdout.is_empty() && run.stderr.contains("machine"), "{run:?}");
}

#[test]
fn a_long_algorithm_that_nothing_beats_is_given_back_as_it_was_typed() {
    let sandbox = Sandbox::new();
    let found = sandbox.script(Y_PERM).ok();
    // The permutation is its own inverse, so the same moves backwards are as short.
    let typed = script(format!("moves ({})'", found.split("/*").next().unwrap())).ok();
    assert_ne!(typed, found);
    assert_eq!(Sandbox::new().script(format!("shortest {typed}")).ok(), typed);
    assert_eq!(sandbox.script(format!("shortest {typed} (R2 U2)6")).ok(), found);
    assert!(sandbox.script(format!("shortest {typed} top 1")).ok().starts_with(found.trim_end()));
}
