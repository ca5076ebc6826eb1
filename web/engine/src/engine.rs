//! One session, and how it serves each request.

use std::sync::Arc;
use std::time::Duration;

use cube::{Advice, Host, Mark, Mesh, Script, Session, Statement, Watcher};

use crate::browser::{self, Area, GIVEN_CHANCE, TAKINGS, send};
use crate::journals;
use crate::printer::Printer;
use crate::protocol::{Event, Puzzle, Request, Scene, TopCase, Trace, spans};
use crate::watcher::PageWatcher;

/// Text that is longer than this many bytes is neither coloured nor previewed.
const LONGEST: usize = 10_000;
const MOST_COMPLETIONS: usize = 50;

pub struct Engine {
    session: Session,
    script: Script,
    /// What has been entered of a statement that is still open.
    open_lines: String,
    /// The journal entry for `last` and the puzzle, as the page knows it.
    last: String,
}

impl Engine {
    pub fn new() -> Engine {
        let advice = Advice {
            clearing: "Clear the log is under More, and `forget NAME...` removes names",
            stopping: "The button Stop ends it.",
            can_leave: false,
            shows_pictures: true,
            ..Advice::default()
        };
        let host = Host::in_memory()
            .with_files(Arc::new(Area::Files))
            .with_tables(Arc::new(Area::Tables))
            .with_threads(browser::threads())
            .with_clock(browser::clock)
            .with_chance(browser::chance)
            .with_budget_name("the memory setting under More")
            .with_advice(advice);
        Engine {
            session: Session::with_host(host),
            script: Script::new("<prompt>"),
            open_lines: String::new(),
            last: journals::FRESH_START.into(),
        }
    }

    pub fn serve(&mut self, request: Request) {
        match request {
            Request::Restore { journal } => self.restore(&journal),
            Request::Budget { bytes } => self.session.limit_tables_to(bytes),
            Request::Enter { text } => self.enter(&text),
            Request::Run { lines } => {
                let mut script = Script::new("<page>");
                lines.iter().for_each(|line| script.enter(line));
                script.finish();
                self.run_all(script.collect(), None, None);
            }
            Request::Repeat { statements, chance, milliseconds } => {
                let mut script = Script::new("<page>");
                for statement in statements {
                    script.push(statement.as_bytes());
                    script.finish();
                }
                self.run_all(script.collect(), chance, milliseconds.map(Duration::from_millis));
            }
            Request::Recount { text, loaded } => self.recount(&text, loaded),
            Request::Abandon => self.abandon(),
            Request::Assist { before, after } => self.assist(&before, &after),
            Request::CheckStickers { facelets } => {
                send(&Event::Mistakes { mistakes: cube::sticker_mistakes(&facelets) })
            }
            Request::FindCases { facelets, journal } => find_cases(&facelets, &journal),
            Request::Write { instruction } => answer(instruction.text().map(|text| Event::Written { text })),
            Request::NameFile { name } => send(&Event::Written { text: cube::quotable(&name) }),
            Request::ListPuzzles => send(&Event::Puzzles { names: Mesh::puzzles().collect() }),
            Request::Model { puzzle } => send(&Event::Model { mesh: Mesh::named(&puzzle) }),
            Request::Describe { journal } => send(&journals::describe(&journal)),
            Request::Condense { journal } => send(&journals::condense(&journal)),
            Request::Merge { own, other } => answer(journals::merge(&own, &other)),
        }
    }

    fn restore(&mut self, journal: &[String]) {
        if let Some(error) = self.session.restore(journal).first() {
            send(&Event::Trouble { text: format!("Some of the names could not be read: {error}.") });
        }
        self.last = journals::last_of(&self.session);
    }

    fn abandon(&mut self) {
        self.script = Script::new("<prompt>");
        self.open_lines.clear();
    }

    fn enter(&mut self, text: &str) {
        self.script.enter(text);
        self.open_lines.extend([text, "\n"]);
        let statements = self.script.by_ref().collect();
        if !self.script.is_open() {
            self.open_lines.clear();
        }
        self.run_all(statements, None, None);
    }

    fn run_all(&mut self, statements: Vec<Statement>, chance: Option<[u8; 32]>, allowed: Option<Duration>) {
        let (watcher, mut later, mut has_quit) = (PageWatcher::new(allowed), statements.len(), false);
        GIVEN_CHANCE.set(chance);
        self.session.renew_chance();
        for statement in statements {
            later -= 1;
            self.echo(statement.text(), later);
            has_quit = self.run_and_trace(&statement, later == 0, &watcher) && statement.quits();
            // Stop is meant for all that came with the statement too.
            if has_quit || watcher.check().is_err() {
                self.abandon();
                break;
            }
            // With chance of its own, a statement can be shared without those before it.
            if chance.is_none() {
                self.session.renew_chance();
            }
        }
        send(&Event::Entered { open_lines: &self.open_lines, has_quit });
    }

    fn echo(&self, text: &str, later: usize) {
        let text = text.trim_end();
        let shown = &text[..text.floor_char_boundary(LONGEST)];
        let mut spans = spans(shown, 0, self.session.colour(shown, usize::MAX));
        spans.extend((shown.len() < text.len()).then_some(("comment", " …")));
        send(&Event::Statement { text, spans, later });
        // If the worker has to be ended, the page must know which statement was running.
        browser::flush();
    }

    fn recount(&self, text: &str, loaded: Option<String>) {
        self.echo(text, 0);
        let mut printer = Printer::new(None);
        let journal = Vec::from_iter([self.last.clone()].into_iter().chain(loaded.clone()));
        let before = journals::last_of(&journals::session_of(&journal[..1]));
        let mut session = journals::session_of(&journal);
        // A file that has changed the puzzle was a definition.
        let definition = (journals::last_of(&session) != before).then(|| session.run("puzzle").remove(0));
        printer.print(&definition.and_then(Result::ok).unwrap_or_else(|| session.list()));
        printer.flush();
        let puzzle = Some(Puzzle::of(&session));
        send(&Event::Ended(Trace {
            has_loaded: loaded.is_some(),
            change: loaded,
            puzzle,
            ..Trace::default()
        }));
        send(&Event::Entered { open_lines: &self.open_lines, has_quit: false });
    }

    /// Runs a statement, tells the page what it read and changed, and says whether it succeeded.
    fn run_and_trace(&mut self, statement: &Statement, is_the_last: bool, watcher: &PageWatcher) -> bool {
        let inputs = self.session.inputs_of(statement);
        let has_succeeded = self.run(statement, is_the_last, watcher);
        let (takings, last) = (TAKINGS.take(), journals::last_of(&self.session));
        let inputs = inputs.filter(|_| has_succeeded && !watcher.has_stopped_work());
        let earlier_last = std::mem::replace(&mut self.last, last.clone());
        send(&Event::Ended(Trace {
            has_every_name: inputs.as_ref().is_some_and(|inputs| inputs.has_every_name),
            inputs: inputs.map(|inputs| inputs.journal_entry),
            chance: takings.chance,
            has_loaded: has_succeeded && takings.has_read_a_file && !statement.may_write_a_file(),
            change: self.session.take_journal_entry(),
            last: (last != earlier_last).then_some(last),
            puzzle: Some(Puzzle::of(&self.session)),
        }));
        has_succeeded
    }

    /// Next steps are offered only after the last statement of an entry.
    fn run(&mut self, statement: &Statement, is_the_last: bool, watcher: &PageWatcher) -> bool {
        let mut printer = Printer::new(self.preview(statement.text()));
        let (guide, mut has_parts) = (is_the_last.then(|| self.session.guide(statement)), false);
        let result = self.session.execute(statement, watcher, |part| {
            has_parts = true;
            printer.print(&part);
        });
        watcher.send_notes();
        match &result {
            Ok(outcome) => {
                if !has_parts {
                    printer.print(outcome);
                }
                printer.flush();
                outcome.placed_notes().for_each(|note| printer.note(note));
                if let Some(guide) = guide {
                    send(&Event::NextSteps { steps: guide.next_steps(outcome, &self.session) });
                }
            }
            Err(error) => {
                printer.flush();
                send(&Event::message(true, error.remark(), error.puzzle()));
                error.placed_notes().for_each(|note| printer.note(note));
            }
        }
        printer.sum_up_notes();
        result.is_ok()
    }

    fn preview(&self, text: &str) -> Option<cube::Scene> {
        if text.len() > LONGEST { None } else { self.session.preview_scene(text) }
    }

    fn assist(&self, before: &str, after: &str) {
        let text = [&self.open_lines, before, after].concat();
        let cursor = text.len() - after.len();
        if text.len() > LONGEST {
            let spans = spans(&text, self.open_lines.len(), Vec::new());
            return send(&Event::Assistance {
                spans,
                scene: None,
                order: None,
                stem: before,
                completions: Vec::new(),
            });
        }
        let marks = self.session.colour(&text, cursor);
        let (start, mut completions) = self.session.complete(before);
        // Someone who is typing moves wants no names that start like them.
        let is_at =
            |wanted: Mark| marks.iter().any(|(mark, range)| *mark == wanted && range.contains(&(cursor - 1)));
        let has_a_start = start < before.len() || !before.is_empty() && is_at(Mark::Quoted);
        if !has_a_start || before.len() - start == 1 && is_at(Mark::Moves) {
            completions.clear();
        }
        completions.retain(|word| *word != before[start..]);
        completions.truncate(MOST_COMPLETIONS);
        let preview = self.preview(&text);
        send(&Event::Assistance {
            spans: spans(&text, self.open_lines.len(), marks),
            order: preview.as_ref().map(cube::Scene::order),
            scene: preview.and_then(Scene::of),
            stem: &before[..start],
            completions,
        });
    }
}

fn find_cases(facelets: &str, journal: &[String]) {
    match journals::session_of(journal).cases_of_top(facelets) {
        Ok(cases) => {
            send(&Event::Cases { cases: cases.iter().map(TopCase::of).collect(), mistakes: Vec::new() })
        }
        Err(mistakes) => send(&Event::Cases { cases: Vec::new(), mistakes }),
    }
}

fn answer(result: Result<Event, cube::Error>) {
    send(&result.unwrap_or_else(|error| Event::Refused { text: error.to_string() }));
}
