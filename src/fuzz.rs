//! What must hold for any input at all. The fuzzer in `fuzz/` and a seeded test both run these.

use std::io::{self, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::cli::console::{Severity, diagnostic, screen};
use crate::commands::{self, Answer, State};
use crate::error::Remark;
use crate::puzzle::{Form, Operator};
use crate::render::{self, Screen};
use crate::session::Session;
use crate::syntax::{self, LineBreak, Reader, Source};
use crate::text::printable;
use crate::watch::{Halt, Watcher};
use crate::{sheets, symbols};

/// Bytes that arrive a few at a time.
struct Trickle<'a>(std::slice::Chunks<'a, u8>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().unwrap_or_default().read(buffer)
    }
}

fn statements(bytes: &[u8], chunk: usize, line_break: LineBreak) -> Vec<Source> {
    let mut reader = Reader::new(Trickle(bytes.chunks(chunk)), line_break);
    while reader.fill().expect("memory can be read") {}
    std::iter::from_fn(|| reader.pop()).collect()
}

fn check_remark(remark: &Remark, source: &Source) {
    let shown = diagnostic::diagnostic(Severity::Error, remark, source, Some("fuzz"), false);
    assert!(shown.split('\n').all(|line| printable(line) == line), "{shown:?} could steer a terminal");
}

/// Statements do not depend on how their bytes arrive, and each parses or has an error to show.
pub fn reader(bytes: &[u8]) {
    for line_break in [LineBreak::Space, LineBreak::Ends, LineBreak::EndsIfClosed] {
        let sources = statements(bytes, 4096, line_break);
        assert_eq!(
            format!("{sources:?}"),
            format!("{:?}", statements(bytes, 1 + bytes.len() % 7, line_break))
        );
        for source in &sources {
            assert!(syntax::tokens(&source.text).is_sorted_by_key(|(_, span)| span.start));
            if source.fault.is_none() {
                syntax::testing::fast_path_agrees_with_pest(&source.text);
            }
            if let Err(error) = commands::parse(source, &State::default()) {
                check_remark(error.remark(), source);
            }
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
    let mut session = Session::new();
    session.deny_files();
    for source in statements(bytes, 4096, LineBreak::Space) {
        let outcome = match session.execute(&source, &Impatient::default(), &mut |_| {}) {
            Ok(outcome) => outcome,
            Err(error) => {
                check_remark(error.remark(), &source);
                continue;
            }
        };
        outcome.notes.iter().for_each(|note| check_remark(note, &source));
        let screen = Screen {
            wrap: Some(|line| screen::wrapped(line, line.len() % 90)),
            paint: Some(screen::sticker),
        };
        render::plain(&outcome.answer, screen, &mut io::sink()).expect("a sink takes anything");
        render::json(&outcome.answer, "fuzz", &mut io::sink()).expect("a sink takes anything");
        if let Some(operator) = outcome.operator() {
            assert_eq!(operator.spelled(Form::Exact).parse::<Operator>().ok(), Some(operator));
        }
        if matches!(outcome.answer, Answer::Report(_)) && outcome.operator().is_some() {
            assert_eq!(session.preview(&outcome.to_string()), outcome.operator(), "{outcome}");
        }
    }
}

/// Whatever loads can be saved, and loads again the same.
pub fn symbol_file(bytes: &[u8]) {
    if let Ok(loaded) = symbols::read(bytes) {
        assert_eq!(symbols::read(&symbols::write(&loaded).expect("it fitted before")).ok(), Some(loaded));
    }
}

/// Whatever a sheet gives can be saved, and loads again the same.
pub fn sheet(bytes: &[u8]) {
    let state = State::default();
    let read = |bytes: &[u8]| sheets::read(bytes, &commands::sheet_reader(&state)).map(|sheet| sheet.symbols);
    if let Ok(loaded) = read(bytes) {
        assert_eq!(symbols::read(&symbols::write(&loaded).expect("it is small")).ok(), Some(loaded));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

    /// `samples`, each time with a few pieces cut out, copied or put in.
    fn mutants(samples: Vec<&'static [u8]>, count: usize) -> impl Iterator<Item = Vec<u8>> {
        let words = include_str!("../tests/fixtures/fuzz-words.txt").lines().map(str::as_bytes);
        let pieces: Vec<&[u8]> =
            words.chain([&b"\n"[..], b"\r", b"\xff", b"\xff\xfe", b"\0", b"\x1b"]).collect();
        let mut rng = StdRng::seed_from_u64(1992);
        (0..count).map(move |_| {
            let mut bytes = samples.choose(&mut rng).unwrap().to_vec();
            for _ in 0..rng.gen_range(0..5) {
                let start = rng.gen_range(0..=bytes.len());
                let end = bytes.len().min(start + rng.gen_range(0..3));
                let from = if rng.gen_bool(0.9) { &pieces } else { &samples };
                bytes.splice(start..end, from.choose(&mut rng).unwrap().iter().copied());
            }
            bytes
        })
    }

    fn scripts(count: usize) -> impl Iterator<Item = Vec<u8>> {
        mutants(
            include_str!("../tests/fixtures/fuzz-scripts.txt").lines().map(str::as_bytes).collect(),
            count,
        )
    }

    #[test]
    fn the_reader_survives_mutated_scripts() {
        scripts(4000).for_each(|script| reader(&script));
    }

    #[test]
    fn the_evaluator_survives_mutated_scripts() {
        scripts(4000).for_each(|script| evaluator(&script));
    }

    #[test]
    fn the_sheet_reader_survives_mutated_tables() {
        let tables = include_str!("../tests/fixtures/fuzz-sheets.txt").split("\n\n").map(str::as_bytes);
        mutants(tables.collect(), 2000).for_each(|table| sheet(&table));
    }

    #[test]
    fn the_loader_survives_mutated_files() {
        mutants(symbols::library::LIBRARY.iter().map(|(_, text)| text.as_bytes()).collect(), 2000)
            .for_each(|file| symbol_file(&file));
    }
}
