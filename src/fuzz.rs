//! What must hold for any input at all. The fuzzer in `fuzz/` and the seeded tests both run these.
//!
//! They are no unit tests, because one unit test that reaches the commands has all the library compiled twice.

use std::collections::HashSet;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::answer::Answer;
use crate::commands::{self, Scope, language};
use crate::puzzle::{Form, Origin, Puzzle};
use crate::{Halt, Host, Operator, Remark, Script, Session, Statement, Watcher, printable};
use crate::{sheets, shelf, symbols, syntax};

pub use syntax::testing::fast_path_agrees_with_pest;

/// Every reserved word is in the table of the language, and no word is there twice.
pub fn table_of_words() {
    assert!(syntax::RESERVED.iter().all(|word| language().find(word).is_some()));
    assert_eq!(language().words.iter().collect::<HashSet<_>>().len(), language().words.len());
}

/// The statements of `bytes`, when they arrive so many at a time.
fn statements(mut script: Script, bytes: &[u8], at_a_time: usize) -> Vec<Statement> {
    for chunk in bytes.chunks(at_a_time) {
        script.push(chunk);
    }
    script.finish();
    script.collect()
}

fn check_remark(remark: &Remark) {
    for shown in remark.excerpt().into_iter().chain(remark.hint()).chain([remark.message.as_str()]) {
        assert_eq!(printable(shown), shown, "this could steer a terminal");
    }
}

/// Statements do not depend on how their bytes arrive, and each parses or has an error to show. An editor
/// can ask about any text.
pub fn reader(bytes: &[u8]) {
    let session = Session::with_host(Host::in_memory());
    let text = String::from_utf8_lossy(bytes);
    assert!(text.is_char_boundary(session.complete(&text).0));
    assert!(session.colour(&text, text.len()).is_sorted_by(|(_, a), (_, b)| a.end <= b.start));

    let mut all = Script::new("fuzz");
    all.enter(&text);
    all.finish();
    let mut all: Vec<Statement> = all.collect();
    for script in [Script::new, Script::of_lines] {
        let at_once = statements(script("fuzz"), bytes, 4096);
        let trickled = statements(script("fuzz"), bytes, 1 + bytes.len() % 7);
        assert_eq!(format!("{at_once:?}"), format!("{trickled:?}"));
        all.extend(at_once);
    }
    for statement in &all {
        if statement.source.fault.is_none() {
            fast_path_agrees_with_pest(statement.text());
        }
        if let Err(mut error) = commands::parse(&statement.source, language(), &Scope::default()) {
            statement.place(&mut error.0.remark);
            check_remark(error.remark());
        }
    }
}

/// Stops a search after a little work.
#[derive(Default)]
struct Impatient(AtomicUsize);

impl Watcher for Impatient {
    fn check(&self) -> Result<(), Halt> {
        if self.0.fetch_add(1, Relaxed) < 30 { Ok(()) } else { Err(Halt::TimedOut) }
    }
}

/// Every statement gives an error to show, or an answer that means the same when it is typed back.
pub fn evaluator(bytes: &[u8]) {
    let mut session = Session::with_host(Host::in_memory());
    for statement in statements(Script::new("fuzz"), bytes, 4096) {
        if let Some(preview) = session.preview(statement.text()) {
            let turns = preview
                .turns()
                .map(|turn| turn.to_string().parse::<Operator>().expect("a turn can be typed back"));
            assert_eq!(turns.fold(preview.start(), |state, turn| state * turn), preview.end());
        }
        session.preview_scene(statement.text());
        let guide = session.guide(&statement);
        let outcome = match session.execute(&statement, &Impatient::default(), |_| {}) {
            Ok(outcome) => outcome,
            Err(error) => {
                check_remark(error.remark());
                continue;
            }
        };
        outcome.placed_notes().for_each(check_remark);
        outcome.write_text(Some(bytes.len() % 90), |_, _| Ok(())).expect("the sink takes anything");
        outcome.write_json(&mut io::sink()).expect("the sink takes anything");
        // The page asks for all this too.
        guide.next_steps(&outcome, &session);
        for part in outcome.parts().take(3) {
            let _ = (part.scene(), part.picture(), part.card().map(|card| card.picture()), part.practice());
        }
        if let Some(operator) = outcome.operator() {
            assert_eq!(operator.spelled(Form::Exact).parse::<Operator>().ok(), Some(operator));
        }
        // A statement that names its result may have changed what the names in its answer mean.
        if matches!(outcome.answer, Answer::Moves(_) | Answer::Commutator { .. } | Answer::Gap { .. })
            && !statement.text().contains('=')
        {
            let typed_back = session.preview(&outcome.to_string()).map(|preview| preview.end());
            assert_eq!(typed_back, outcome.operator(), "{outcome}");
        }
    }
}

fn check_round_trip(loaded: symbols::Contents) {
    let saved = symbols::write(&loaded).expect("it is small");
    let mut again = symbols::read(&saved).expect("we wrote it");
    commands::check_written_forms(&mut again, language()).expect("they were checked before");
    assert_eq!(again, loaded);
}

/// Whatever loads can be saved, and loads again the same.
pub fn symbol_file(bytes: &[u8]) {
    if let Ok(mut loaded) = symbols::read(bytes)
        && commands::check_written_forms(&mut loaded, language()).is_ok()
    {
        check_round_trip(loaded);
    }
}

/// Whatever a sheet gives can be saved, and loads again the same.
pub fn sheet(bytes: &[u8]) {
    let evaluate = |cell: &str| commands::read_cell(cell, Puzzle::cube(), language());
    if let Ok(sheet) =
        sheets::read("sheet", bytes, None, &sheets::Reader::new(Puzzle::cube(), &evaluate, &()))
    {
        let symbols = sheet.symbols.into_iter().map(Into::into).collect();
        check_round_trip(symbols::Contents { symbols, lettering: None });
    }
}

/// A definition has an error to show, or gives a puzzle whose own spelling defines the same puzzle again.
pub fn definition(bytes: &[u8]) {
    let puzzle = match shelf::definition::read("fuzz", bytes) {
        Ok(puzzle) => puzzle,
        Err(error) => return assert_eq!(printable(&error.to_string()), error.to_string()),
    };
    let Origin::Definition(spelling) = &puzzle.origin else { panic!("{puzzle:?} has lost its definition") };
    let again = shelf::definition::read("another", spelling.as_bytes()).expect("we wrote it");
    assert_eq!(again, puzzle, "{spelling}");
    assert_eq!((&again.colours, &again.generators), (&puzzle.colours, &puzzle.generators));
    for (one, other) in again.moves.families.iter().zip(&puzzle.moves.families) {
        assert_eq!((&one.images, one.order, one.axis), (&other.images, other.order, other.axis));
    }
}
