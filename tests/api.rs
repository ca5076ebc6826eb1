//! What a program that uses the library can do.

use std::sync::Mutex;

use cube::{ErrorKind, Halt, Progress, Session, Watcher};

fn answer(session: &mut Session, statement: &str) -> String {
    session.run(statement).remove(0).unwrap().to_string()
}

#[test]
fn a_seed_gives_the_states_of_the_first_release() {
    let mut session = Session::new();
    session.seed(1);
    let released = "F' D2 L2 B2 D F2 R2 U R2 B2 D2 B2 F2 L' U B U2 F' R2 U2";
    assert_eq!(session.run("scramble").remove(0).unwrap().operator(), released.parse().ok());
}

#[test]
fn errors_have_kinds() {
    let deep = "(".repeat(201);
    let kinds = [
        ("R, U", ErrorKind::Syntax),
        ("load", ErrorKind::Syntax),
        ("\"", ErrorKind::Syntax),
        ("nobody", ErrorKind::UnknownName),
        ("shortest (uf ur)", ErrorKind::Impossible),
        ("load \"no such file\"", ErrorKind::File),
        ("moves (R U)999999", ErrorKind::Limit),
        (&deep, ErrorKind::Limit),
    ];
    for (statement, kind) in kinds {
        assert_eq!(Session::new().run(statement).remove(0).unwrap_err().kind(), kind, "{statement}");
    }
}

/// Stops a search once it has ruled out eight turns.
#[derive(Default)]
struct UpToEight(Mutex<usize>);

impl Watcher for UpToEight {
    fn check(&self) -> Result<(), Halt> {
        if *self.0.lock().unwrap() > 8 { Err(Halt::Interrupted) } else { Ok(()) }
    }

    fn report(&self, progress: Progress) {
        if let Progress::Searching { length } = progress {
            *self.0.lock().unwrap() = length;
        }
    }
}

#[test]
fn a_watcher_follows_a_search_and_stops_it() {
    let mut session = Session::new();
    let error =
        session.run_watched("shortest (ul ur) (urf urb)", &UpToEight::default()).remove(0).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Stopped);
    assert!(error.to_string().ends_with("at least 9 turns"), "{error}");
    assert!(answer(&mut session, "shortest R U").starts_with("R U "));
}

#[test]
fn a_session_keeps_its_tables_where_it_is_told_unless_files_are_denied() {
    for denied in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut session = Session::new();
        session.cache_tables_in(folder.path());
        if denied {
            session.deny_files();
            let file = folder.path().join("a").display().to_string();
            let results = session.run(&format!(r#"save "{file}"; draw R, "{file}"; load "Cargo.toml""#));
            assert!(
                results
                    .iter()
                    .all(|result| result.as_ref().is_err_and(|error| error.to_string().contains("no files")))
            );
        }
        assert!(answer(&mut session, "shortest (urf urb) (ulf ulb)").contains("14 HTM"));
        drop(session);
        assert_eq!(folder.path().read_dir().unwrap().count(), usize::from(!denied));
    }
}
