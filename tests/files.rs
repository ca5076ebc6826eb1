//! `load`, `save` and `draw` never lose or misread anything.

mod common;

use std::fs;
use std::io::Read;
use std::process::Stdio;

use common::{R, Sandbox, U, script};
use serde_json::{Value, json};

fn names_in(text: &str) -> Vec<String> {
    let file: Value = serde_json::from_str(text).unwrap();
    file["operators"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["name"].as_str().unwrap().to_owned())
        .collect()
}

/// This file was saved by format version 1, and must never be edited.
#[test]
fn a_version_1_file_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("old.sym", include_bytes!("fixtures/version-1.sym"));
    let checks = "sune == R U R' U R U2 R'; größe == M y; odd == (uf ur) (urf)+ (uc fc); nothing == Identity";
    let output = sandbox.script(format!(r#"load "old.sym"; {checks}; moves größe nothing"#)).ok();
    let names: Vec<&str> = output.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    assert_eq!(names, ["sune", "größe", "odd", "nothing"]);
    assert!(output.ends_with("true\ntrue\ntrue\ntrue\nM y  /* 2 HTM, 2 QTM, 1 STM */\n"), "{output}");
}

#[test]
fn a_faulty_file_loads_nothing_and_names_its_fault() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"bad = M; good = R; save "a.sym""#).ok();
    let sound: Value = serde_json::from_str(&sandbox.read("a.sym")).unwrap();
    let faults = [
        ("/format", json!("other"), "not a symbol file"),
        ("/version", json!(2), "format version 2"),
        ("/operators", json!({}), "expected a sequence"),
        ("/operators/1", json!({"name": "bad"}), "missing field `location`"),
        ("/operators/1", json!({"centers": []}), "unknown field `centers`"),
        ("/operators/1/name", json!("good"), "operator 2 (`good`): the name appears twice"),
        ("/operators/1/name", json!("RU"), "reads as the moves `R U`"),
        ("/operators/1/name", json!("a b"), "cannot be a name"),
        ("/operators/1/name", json!(""), "cannot be a name"),
        ("/operators/1/name", json!("last"), "a word of the language"),
        ("/operators/1/location", json!([0, 1]), "`location` has a length of 2"),
        ("/operators/1/location/1", json!(12), "sends ul to 12"),
        ("/operators/1/location/19", json!(20), "sends drb to 20"),
        ("/operators/1/location/1", json!(3), "has 3 twice"),
        ("/operators/1/location/1", json!(-1), "invalid value"),
        ("/operators/1/twist/0", json!(2), "`twist` gives uf 2"),
        ("/operators/1/twist/12", json!(3), "`twist` gives urf 3"),
        ("/operators/1/centres/0", json!(6), "`centres` sends uc to 6"),
        ("/operators/1/moves", json!("M'"), "does not agree"),
        ("/operators/1/moves", json!("good"), "plain moves"),
    ];
    for (place, value, cause) in faults {
        let mut file = sound.clone();
        *file.pointer_mut(place).unwrap() = value;
        sandbox.write("a.sym", file.to_string());
        assert_eq!(sandbox.script(r#"load "a.sym"; list"#).fails_with(cause), "");
    }
    for (bytes, cause) in
        [(&b" \n"[..], "empty"), (b"{\"format\": ", "not valid JSON"), (b"{\n\"\xf6\"", "line 2")]
    {
        sandbox.write("a.sym", bytes);
        sandbox.script(r#"load "a.sym""#).fails_with(cause);
    }
}

#[test]
fn a_file_on_disk_comes_before_a_built_in_one() {
    assert_eq!(
        script(r#"own = U; save "~/test.sym"; load "test.sym""#).ok(),
        format!("own = {U}OK\nown = {U}")
    );
}

#[test]
fn save_and_draw_overwrite_only_their_own_kind() {
    let sandbox = Sandbox::new();
    let newer = r#"{"format": "cube-sym", "version": 2}"#;
    for precious in ["a letter", "{}", newer, "<html><svg></svg></html>", "<svgx/>"] {
        sandbox.write("f", precious);
        sandbox.script(r#"save "f""#).fails_with("not be overwritten");
        sandbox.script(r#"draw R, "f""#).fails_with("not be overwritten");
        assert_eq!(sandbox.read("f"), precious);
    }
    sandbox.write("empty", "");
    sandbox.write("picture", "<?xml version=\"1.0\"?>\n<!-- mine -->\n<!DOCTYPE svg>\n<svg/>");
    sandbox.script(r#"save "empty"; draw R, "picture"; draw U, "picture""#).ok();
    assert!(sandbox.read("picture").contains("<title>U</title>"));
    for path in [".", "", "new/"] {
        sandbox.script(format!("save \"{path}\"")).fails_with("cannot save");
    }
}

#[test]
fn a_backup_is_made_only_for_dropped_names_and_over_nothing_precious() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"joe = R; save "a.sym"; joe = U; sam = F; save "a.sym""#).ok();
    assert!(!sandbox.path("a.sym.bak").exists());
    let old = sandbox.read("a.sym");

    sandbox.write("a.sym.bak", "a letter");
    sandbox.script(r#"save "a.sym""#).fails_with("a.sym.bak");
    assert_eq!((sandbox.read("a.sym"), sandbox.read("a.sym.bak")), (old.clone(), "a letter".to_owned()));

    fs::remove_file(sandbox.path("a.sym.bak")).unwrap();
    assert!(sandbox.script(r#"save "a.sym""#).stderr.contains("kept as `a.sym.bak`"));
    assert_eq!(sandbox.read("a.sym.bak"), old);
}

#[test]
#[cfg(unix)]
fn save_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("links")).unwrap();
    symlink("../real.sym", sandbox.path("links/a.sym")).unwrap();
    sandbox.script(r#"joe = R; save "links/a.sym""#).ok();
    fs::set_permissions(sandbox.path("real.sym"), fs::Permissions::from_mode(0o640)).unwrap();
    sandbox.script(r#"sam = U; save "links/a.sym""#).ok();

    assert!(sandbox.path("links/a.sym").is_symlink());
    assert_eq!(names_in(&sandbox.read("real.sym")), ["sam"]);
    for file in ["real.sym", "links/a.sym.bak"] {
        assert_eq!(fs::metadata(sandbox.path(file)).unwrap().permissions().mode() & 0o777, 0o640);
    }
    symlink("loop", sandbox.path("loop")).unwrap();
    sandbox.script(r#"save "loop""#).fails_with("cannot save");
}

#[test]
#[cfg(unix)]
fn a_save_that_runs_out_of_room_leaves_the_old_file_and_the_names() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"joe = R; save "a.sym""#).ok();
    let old = sandbox.read("a.sym");
    let run = sandbox
        .run_shell(r#"trap '' XFSZ; ulimit -f 1; cube -e 'load "pll.sym"; sam = R; save "a.sym"; sam'"#);
    assert!(run.fails_with("cannot save").ends_with(R));
    assert_eq!((sandbox.read("a.sym"), fs::read_dir(sandbox.path(".")).unwrap().count()), (old, 1));
}

/// A script that saves 300 names of one family, again and again.
fn saver(family: &str, times: usize) -> String {
    let names: String = (0..300).map(|number| format!("{family}_{number} = R U;")).collect();
    names + &r#"save "a.sym";"#.repeat(times)
}

fn assert_whole(text: &str) {
    let names = names_in(text);
    assert!(names.len() == 300 && names.iter().all(|name| name[..3] == names[0][..3]), "{names:?}");
}

#[test]
fn a_killed_save_leaves_a_whole_file() {
    let sandbox = Sandbox::new();
    sandbox.script(saver("old", 1)).ok();
    for round in 0..60 {
        sandbox.write("script", saver(["one", "two"][round % 2], 1000));
        let mut command = sandbox.command(common::CUBE);
        let mut child = command.arg("script").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        // The first save has a note. The kill comes in some later one, while this reads.
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        (0..round % 8).for_each(|_| assert_whole(&sandbox.read("a.sym")));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_whole(&sandbox.read("a.sym"));
    }
    assert_whole(&sandbox.read("a.sym.bak"));
}

#[test]
fn two_programs_that_save_at_once_keep_each_others_names() {
    for _ in 0..10 {
        let sandbox = &Sandbox::new();
        std::thread::scope(|scope| {
            for family in ["one", "two"] {
                scope.spawn(move || sandbox.script(saver(family, 3)).ok());
            }
        });
        let files = ["a.sym", "a.sym.bak"].map(|file| sandbox.read(file));
        files.iter().for_each(|text| assert_whole(text));
        assert_ne!(files[0], files[1]);
    }
}

#[test]
fn a_picture_keeps_the_users_text_as_text_and_has_arrows_for_the_last_layer() {
    let sandbox = Sandbox::new();
    sandbox.script("draw R /* </text>&\x01 */ U, \"a.svg\"; draw (uf ur ub), \"b.svg\"").ok();
    assert!(sandbox.read("a.svg").contains(r"<title>R /* &lt;/text&gt;&amp;\u{1} */ U</title>"));
    assert_eq!(["a.svg", "b.svg"].map(|file| sandbox.read(file).matches("\"arrow\"").count()), [0, 3]);
}
