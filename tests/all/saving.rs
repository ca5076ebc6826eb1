//! `save` never loses a name or a value.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::common::Sandbox;
use serde_json::Value;

fn names_in(text: &str) -> Vec<String> {
    let file: Value = serde_json::from_str(text).unwrap();
    file["operators"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["name"].as_str().unwrap().to_owned())
        .collect()
}

fn files_in(sandbox: &Sandbox) -> usize {
    fs::read_dir(sandbox.path(".")).unwrap().count()
}

#[test]
fn a_value_that_this_run_never_saw_goes_to_a_backup() {
    // The second has the same effect by other moves.
    for other in ["k = D", "k = R U F (R2 U2)6"] {
        let sandbox = Sandbox::new();
        sandbox.script(r#"k = R U F; save "s.sym""#).ok();
        let old = sandbox.read("s.sym");
        let run = sandbox.script(format!(r#"{other}; save "s.sym""#));
        assert!(run.stderr.contains("had another value of `k`, so it is kept as `s.sym.bak`"), "{run:?}");
        assert_eq!(sandbox.read("s.sym.bak"), old);
    }
}

#[test]
fn a_group_goes_to_a_backup_as_an_operator_does() {
    for other in ["k = <R, F>", "k = R", "j = <R, U>"] {
        let sandbox = Sandbox::new();
        sandbox.script(r#"k = <R, U>; save "s.sym""#).ok();
        let old = sandbox.read("s.sym");
        sandbox.script(format!(r#"{other}; save "s.sym""#)).ok();
        assert_eq!(sandbox.read("s.sym.bak"), old, "{other}");
    }
}

#[test]
fn an_older_backup_moves_aside_only_if_something_would_be_lost() {
    let sandbox = Sandbox::new();
    for name in ["one", "two", "three", "four"] {
        sandbox.script(format!(r#"{name} = R; save "s""#)).ok();
    }
    let kept = ["s", "s.bak", "s.bak.1", "s.bak.2"].map(|file| names_in(&sandbox.read(file)).concat());
    assert_eq!(kept, ["four", "three", "one", "two"]);
    for turn in ["U", "F", "D"] {
        let run =
            sandbox.script(format!(r#"load "s"; four = four {turn}; save "s"; four = B; new = L; save "s""#));
        assert_eq!(run.stderr, "");
    }
    sandbox.script(r#"three = R; save "s""#).ok();
    assert_eq!(files_in(&sandbox), 4);
}

#[test]
#[cfg(unix)]
fn a_lock_on_the_folder_is_reported_and_does_not_hold_up_a_save() {
    let sandbox = Sandbox::new();
    let folder = fs::File::open(sandbox.path(".")).unwrap();
    folder.lock().unwrap();
    let run = sandbox.script(r#"k = R; save "s.sym""#);
    assert!(run.stderr.contains("waiting for another program's lock"), "{run:?}");
    run.ok();
    assert_eq!((names_in(&sandbox.read("s.sym")).concat(), files_in(&sandbox)), ("k".into(), 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_keeps_the_permissions_and_says_that_it_cannot_keep_hard_links() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.script(r#"k = R; save "s.sym""#).ok();
    fs::set_permissions(sandbox.path("s.sym"), fs::Permissions::from_mode(0o604)).unwrap();
    fs::hard_link(sandbox.path("s.sym"), sandbox.path("twin")).unwrap();
    assert!(sandbox.script(r#"j = U; save "s.sym""#).stderr.contains("could not keep its hard links"));
    for file in ["s.sym", "s.sym.bak"] {
        assert_eq!(sandbox.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o604);
    }
}

/// Not every file system has ACLs, so this also tries the one in memory. It fails if neither has them.
#[test]
#[cfg(target_os = "linux")]
fn a_save_keeps_the_acl() {
    // Version 2, then tag, permissions and id: the owner, user 4242, the group, the mask and the others.
    let entries =
        [(1u16, 6u16, u32::MAX), (2, 6, 4242), (4, 4, u32::MAX), (16, 6, u32::MAX), (32, 0, u32::MAX)];
    let bytes = entries
        .map(|(tag, rights, id)| [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    let (name, acl) = ("system.posix_acl_access", [&2u32.to_le_bytes()[..], &bytes.concat()].concat());
    let takes_the_acl = |folder: &tempfile::TempDir| {
        let file = folder.path().join("s.sym");
        fs::write(&file, "").is_ok() && xattr::set(file, name, &acl).is_ok()
    };
    let mut folders =
        [env!("CARGO_TARGET_TMPDIR"), "/tmp", "/dev/shm"].into_iter().flat_map(tempfile::tempdir_in);
    let folder = folders.find(takes_the_acl).expect("this test needs a file system with ACLs");
    let file = folder.path().join("s.sym").display().to_string();
    Sandbox::new().script(format!(r#"k = R; save "{file}"; forget k; j = U; save "{file}""#)).ok();
    for file in [file.clone(), file + ".bak"] {
        assert_eq!(xattr::get(file, name).unwrap(), Some(acl.clone()));
    }
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_that_skips_a_save_says_so() {
    let flood = r#"k = R; fold(1024, 1024, "LLLLLLLLLLTTTTTTTTTT");"#;
    let endings = [
        (r#"save "s.sym""#, 1),
        (r#"R; draw R, "a.svg""#, 1),
        (r#"quit; save "s.sym""#, 0),
        (r#"load "a"; R"#, 0),
    ];
    for (ending, status) in endings {
        let sandbox = Sandbox::new();
        sandbox.write("first", flood);
        sandbox.write("rest", ending);
        sandbox.write("all", [flood, &"R;".repeat(50_000), ending].concat());
        for call in ["cube all", "cube first rest", "cube <all", "cube -e \"$(cat first rest)\""] {
            let run = sandbox.run_shell(&format!("{{ {call}; echo status $? >&2; }} | head -c 1"));
            assert!(run.stderr.ends_with(&format!("status {status}\n")), "{call}: {run:?}");
            assert_eq!(run.stderr.contains("nothing was written by"), status == 1);
        }
    }
}

#[test]
fn a_backup_is_made_only_for_dropped_names_and_over_nothing_precious() {
    let sandbox = Sandbox::new();
    sandbox.script(r#"joe = R; save "a.sym"; joe = U; sam = F; save "a.sym""#).ok();
    assert!(!sandbox.path("a.sym.bak").exists());
    let old = sandbox.read("a.sym");

    sandbox.write("a.sym.bak", "a letter");
    assert!(sandbox.script(r#"save "a.sym""#).stderr.contains("kept as `a.sym.bak.1`"));
    assert_eq!(
        (sandbox.read("a.sym.bak.1"), sandbox.read("a.sym.bak")),
        (old.clone(), "a letter".to_owned())
    );

    sandbox.write("a.sym", &old);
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
    assert!(run.fails_with("cannot save").ends_with(crate::common::R));
    assert_eq!((sandbox.read("a.sym"), files_in(&sandbox)), (old, 1));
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
        let mut command = sandbox.command(crate::common::CUBE);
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
