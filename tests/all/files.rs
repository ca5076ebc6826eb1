//! `load` misreads nothing, and `save` and `draw` overwrite only what is theirs.

use crate::common::{Sandbox, U, script};
use serde_json::{Value, json};

/// This file was saved by format version 1, and must never be edited.
#[test]
fn a_version_1_file_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("old.sym", include_bytes!("../fixtures/version-1.sym"));
    let checks = "sune == R U R' U R U2 R'; größe == M y; odd == (uf ur) (urf)+ (uc fc); nothing == Identity";
    let output = sandbox.script(format!(r#"load "old.sym"; {checks}; moves größe nothing"#)).ok();
    let names: Vec<&str> = output.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    assert_eq!(names, ["sune", "größe", "odd", "nothing"]);
    assert!(output.ends_with("true\ntrue\ntrue\ntrue\nM y  /* 2 HTM, 2 QTM, 1 STM */\n"), "{output}");
}

#[test]
fn a_version_2_file_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("new.sym", include_bytes!("../fixtures/version-2.sym"));
    let checks = "two == <R2, U2>; flips == <(uf)+, (ur)+>; step after U == F' U R; moves sune";
    let output = sandbox.script(format!(r#"load "new.sym"; {checks}; save "copy.sym""#)).ok();
    assert!(output.contains("true\ntrue\ntrue\nR U R' U R U2 R'  /*"), "{output}");
    let json = |file| serde_json::from_str::<Value>(&sandbox.read(file)).unwrap();
    assert_eq!(json("copy.sym")["operators"], json("new.sym")["operators"]);
    assert_eq!(json("copy.sym")["version"], 3);
}

/// This file was saved by format version 3, and must never be edited.
#[test]
fn a_version_3_file_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("old.sym", include_bytes!("../fixtures/version-3.sym"));
    let checks = r#"R in pocket; step after U == F' U U R; edges("a") == (df ub)"#;
    let output = sandbox.script(format!(r#"load "old.sym"; {checks}; save "copy.sym""#)).ok();
    assert!(output.ends_with("true\ntrue\ntrue\nOK\n"), "{output}");
    assert_eq!(sandbox.read("copy.sym"), sandbox.read("old.sym"));
}

#[test]
fn the_fields_of_version_3_are_checked() {
    let sandbox = Sandbox::new();
    let sound: Value = serde_json::from_slice(include_bytes!("../fixtures/version-3.sym")).unwrap();
    let faults = [
        ("/lettering/edges", json!("ABC"), "24 letters"),
        ("/lettering/buffers/0", json!("UFR"), "no buffer for the edges"),
        ("/operators/0/ignoring/0", json!("sides"), "names no places"),
        ("/operators/0/ignoring/0", json!("uf"), "which is ignored"),
        ("/operators/1/written", json!("(U) R F'"), "`written` does not agree"),
        ("/operators/2/written", json!("[U2, name]"), "`written` does not agree"),
    ];
    for (place, value, cause) in faults {
        let mut file = sound.clone();
        *file.pointer_mut(place).unwrap() = value;
        sandbox.write("a.sym", file.to_string());
        assert_eq!(sandbox.script(r#"load "a.sym"; list"#).fails_with(cause), "");
    }
}

#[test]
fn a_faulty_file_loads_nothing_and_names_its_fault() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"bad = M; good = R; save "a.sym""#).ok();
    let sound: Value = serde_json::from_str(&sandbox.read("a.sym")).unwrap();
    let faults = [
        ("/format", json!("other"), "not a symbol file"),
        ("/version", json!(4), "format version 4"),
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
    let newer = r#"{"format": "cube-sym", "version": 4}"#;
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
fn a_picture_keeps_the_users_text_as_text_and_has_arrows_for_the_last_layer() {
    let sandbox = Sandbox::new();
    sandbox.script("draw R /* </text>&\x01 */ U, \"a.svg\"; draw (uf ur ub), \"b.svg\"").ok();
    assert!(sandbox.read("a.svg").contains(r"<title>R /* &lt;/text&gt;&amp;\u{1} */ U</title>"));
    assert_eq!(["a.svg", "b.svg"].map(|file| sandbox.read(file).matches("\"arrow\"").count()), [0, 3]);
}

#[test]
fn a_picture_is_not_written_under_the_ending_of_another_format() {
    for ending in ["png", "JPG", "jpeg", "gif", "webp", "pdf"] {
        let sandbox = Sandbox::new();
        sandbox.script(format!("draw R, \"a.{ending}\"")).fails_with("name it `a.svg`");
        assert!(!sandbox.path(&format!("a.{ending}")).exists());
    }
}

#[test]
#[cfg(unix)]
fn load_says_that_it_waits_for_a_pipe_and_then_reads_it() {
    let sandbox = Sandbox::new();
    sandbox.run_shell(r#"mkfifo pipe; cube -e 'own = U; save "a.sym"'"#).ok();
    for (arguments, text) in
        [(&["-e", r#"load "pipe""#][..], sandbox.read("a.sym")), (&["pipe"], "own = U".into())]
    {
        let mut child = sandbox.spawn(arguments);
        assert!(
            crate::common::first_note(&mut child).contains("waiting for another program to write to `pipe`")
        );
        sandbox.write("pipe", text);
        assert_eq!(child.wait_with_output().unwrap().stdout, format!("own = {U}").as_bytes());
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_that_is_closed_with_nothing_in_it_ends_the_wait() {
    Sandbox::new().run_shell(r#"mkfifo pipe; : >pipe & cube -e 'load "pipe"'"#).fails_with("no algorithm");
}

#[test]
fn a_save_clears_away_the_draft_of_one_that_was_killed() {
    let (sandbox, draft) = (Sandbox::new(), ".cube-draft-0123456789abcdef");
    sandbox.write(draft, r#"{"format": "cube-sym", "ver"#);
    sandbox.script(r#"own = U; save "a.sym""#).ok();
    assert!(!sandbox.path(draft).exists());
}

#[test]
#[cfg(any(windows, target_os = "macos"))]
fn a_private_file_does_not_get_the_acl_of_its_folder() {
    let sandbox = Sandbox::new();
    let run = |words: &[&str]| {
        let output = sandbox.command(words[0]).args(&words[1..]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    };
    // The file is older than the folder's entry for everyone, or is shielded from it.
    sandbox.script(r#"one = R; save "a.sym""#).ok();
    if cfg!(windows) {
        run(&["icacls", "a.sym", "/inheritance:d"]);
        run(&["icacls", ".", "/grant", "*S-1-1-0:(OI)R"]);
    } else {
        run(&["chmod", "+a", "group:staff allow read", "a.sym"]);
        run(&["chmod", "+a", "group:everyone allow read,file_inherit", "."]);
    }
    let acl = || match cfg!(windows) {
        true => run(&["icacls", "a.sym"]),
        false => run(&["ls", "-le", "a.sym"]).lines().skip(1).collect(),
    };
    let before = acl();
    sandbox.script(r#"two = U; save "a.sym""#).ok();
    assert_eq!(acl(), before);
}
