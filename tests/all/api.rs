//! What a program that uses the library can do.

use std::collections::BTreeMap;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use cube::{ErrorKind, Halt, Host, Instruction, Mark, Progress, Session, Watcher};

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
fn an_instruction_is_one_statement_whatever_its_fields_hold() {
    let signs = (' '..='~').chain("\0\t\n\r\u{85}\u{2028}\u{2029}\u{fffd}\u{200b}“”„é".chars());
    for text in signs.flat_map(|sign| [format!("a{sign}"), format!("a{sign}; b = R; {sign}")]) {
        let file = cube::quotable(&text);
        assert_eq!(Instruction::Load { file: text.clone() }.text().is_ok(), file == text);
        assert!(Instruction::Load { file: file.clone() }.text().is_ok());
        let solve = Instruction::Solve { stickers: text.clone(), pattern: Some(text.clone()), max: None };
        let instructions = [Instruction::Load { file }, Instruction::Forget { names: vec![text] }, solve];
        for statement in instructions.iter().flat_map(Instruction::text) {
            let mut script = cube::Script::new("test");
            script.enter(&statement);
            assert_eq!(script.map(|read| read.text().to_owned()).collect::<Vec<_>>(), [statement]);
        }
    }
}

#[test]
fn an_instruction_solves_towards_a_pattern_and_within_a_bound() {
    let stickers = |moves: &str| moves.parse::<cube::Operator>().unwrap().facelets();
    let solve = |max| {
        let instruction =
            Instruction::Solve { stickers: stickers("R U"), pattern: Some(stickers("R F")), max };
        answer(&mut Session::new(), &instruction.text().unwrap())
    };
    assert!(solve(None).starts_with("U' F "));
    assert!(solve(Some(2)).starts_with("U' F "));
    assert_eq!(solve(Some(1)), "");
}

#[test]
fn an_answer_carries_its_marks() {
    let marked = |statement: &str, wanted: Mark| {
        let (outcome, mut found) = (Session::new().run(statement).remove(0).unwrap(), Vec::new());
        let take = |mark, text: &str| {
            found.extend((mark == wanted).then(|| text.trim().to_owned()));
            Ok(())
        };
        outcome.write_text(None, take).unwrap();
        found
    };
    assert_eq!(marked("insert F after [R U R', D] F'", Mark::Insertion), ["@1", "@1"]);
    assert_eq!(marked("help notation", Mark::Term)[1], "Rw or r");
    assert_eq!(marked("help notation", Mark::Cell)[1], "two layers");
    assert_eq!(
        marked("help facelets", Mark::Prose)[..3],
        ["facelets A", "", "The 54 stickers after A, as Kociemba's letters."]
    );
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
        ("fold(8192, 4096, \"L\")", ErrorKind::Limit),
        ("fold(2, 1, \"Q\")", ErrorKind::Syntax),
        ("fold(3, 1, \"L\")", ErrorKind::Impossible),
        ("distances R, U, F", ErrorKind::Limit),
        ("a = list", ErrorKind::Syntax),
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

/// Stops the work when it has been asked so many times.
struct Countdown(AtomicUsize);

impl Watcher for Countdown {
    fn check(&self) -> Result<(), Halt> {
        if self.0.fetch_sub(1, Ordering::Relaxed) == 0 { Err(Halt::Interrupted) } else { Ok(()) }
    }

    fn report(&self, _: Progress) {}
}

#[test]
fn a_list_of_commutators_can_be_stopped_once_its_table_is_built() {
    let mut session = Session::new();
    let first = answer(&mut session, "commutator (uf ur ub) in R, U");
    for checks in [0, 100] {
        let stopped =
            session.run_watched("commutator (uf ur ub) in R, U top 1000", &Countdown(checks.into()));
        assert_eq!(stopped[0].as_ref().unwrap_err().kind(), ErrorKind::Stopped);
    }
    assert_eq!(answer(&mut session, "commutator (uf ur ub) in R, U"), first);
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
        assert!(answer(&mut session, "shortest (ul ub) (urf ulb)").contains("13 HTM"));
        drop(session);
        assert_eq!(folder.path().read_dir().unwrap().count(), usize::from(!denied));
    }
}

#[test]
fn a_file_past_a_limit_is_no_fault_of_the_file_system() {
    let files = Arc::new(Mutex::new(BTreeMap::from([("big".to_owned(), vec![b' '; (64 << 20) + 1])])));
    let mut session = Session::with_host(Host::in_memory().with_files(files));
    assert_eq!(session.run("load \"big\"").remove(0).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(cube::fold(8192, 4096, "L").err().map(|error| error.kind()), Some(ErrorKind::Limit));
}

#[test]
fn a_host_in_memory_gives_the_answers_of_the_native_one() {
    let script = "scramble; solve last; shortest (R U F)7 to cross, fr, drf top 5; distances R2, U2, F2;
        shortest (uf ur) (ul ub); solve (R U F)9 in R, U, F; load \"pll.sym\"; each identify it";
    let [native, in_memory] = [Host::native(), Host::in_memory()].map(|host| {
        let mut session = Session::with_host(host);
        session.seed(1992);
        session.run(script).into_iter().map(|result| result.unwrap().json()).collect::<Vec<_>>()
    });
    assert_eq!(native, in_memory);
}

#[test]
fn files_in_memory_are_protected_as_those_on_disk_are() {
    let files = Arc::new(Mutex::new(BTreeMap::from([("letter".to_owned(), b"Dear Carl".to_vec())])));
    let mut session = Session::with_host(Host::in_memory().with_files(files.clone()));
    for name in ["one", "two", "three"] {
        let results = session.run(&format!(r#"{name} = R; save "a.sym"; forget {name}"#));
        assert!(results.iter().all(Result::is_ok));
    }
    assert!(session.run(r#"save "letter"; draw R, "letter""#).iter().all(Result::is_err));
    let names = ["a.sym", "a.sym.bak", "a.sym.bak.1", "letter"];
    assert_eq!(Vec::from_iter(files.lock().unwrap().keys()), names);
    assert!(answer(&mut session, r#"load "a.sym.bak.1""#).starts_with("one = "));
    assert_eq!(session.complete("load \"a.sym.bak."), (6, vec!["a.sym.bak.1\"".to_owned()]));
}

/// Keeps the first note, and then stops the work.
#[derive(Default)]
struct UntilANote(OnceLock<String>);

impl Watcher for UntilANote {
    fn check(&self) -> Result<(), Halt> {
        self.0.get().map_or(Ok(()), |_| Err(Halt::Interrupted))
    }

    fn report(&self, progress: Progress) {
        if let Progress::Note(note) = progress {
            self.0.get_or_init(|| note);
        }
    }
}

#[test]
fn tables_are_kept_in_the_storage_of_the_host_and_any_damage_to_them_is_seen() {
    const SEARCH: &str = "shortest (ul ub) (urf ulb)";
    let tables = Arc::new(Mutex::new(BTreeMap::new()));
    let session = || Session::with_host(Host::in_memory().with_tables(tables.clone()));
    let store = |table: Vec<u8>| tables.lock().unwrap().insert("small-v2.table".into(), table);
    let first = answer(&mut session(), SEARCH);
    let table = tables.lock().unwrap()["small-v2.table"].clone();

    // A table that was built again would lose what is added here.
    store([&table[..], b"mark"].concat());
    assert_eq!(answer(&mut session(), SEARCH), first);
    assert!(tables.lock().unwrap()["small-v2.table"].ends_with(b"mark"));

    let flipped = |place: usize| [&table[..place], &[table[place] ^ 1], &table[place + 1..]].concat();
    for damaged in [flipped(5), flipped(table.len() / 2), table[..table.len() / 2].to_vec()] {
        store(damaged);
        let watcher = UntilANote::default();
        session().run_watched(SEARCH, &watcher);
        assert!(watcher.0.get().is_some_and(|note| note.contains("is damaged, and will be built again")));
    }
}

#[test]
fn a_named_result_remembers_no_more_moves_than_a_file_can_hold() {
    let mut session = Session::with_host(Host::in_memory());
    let results = session.run(r#"long = moves (R U)5001; save "a.sym"; load "a.sym"; long == (R U)5001"#);
    assert_eq!(results[3].as_ref().unwrap().to_string(), "true");
    assert!(results.iter().all(Result::is_ok));
}

/// The compiler is the judge here: a program may rely on these traits, which no signature shows.
const _: () = {
    const fn has_the_auto_traits<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    has_the_auto_traits::<(Session, cube::Outcome, cube::Error, cube::Operator)>();
};
