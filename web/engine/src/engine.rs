//! One session, and how it serves each request.

use std::sync::Arc;

use cube::{Host, Mark, Playback, Script, Session, Statement, Watcher};

use crate::browser::{self, Area, send};
use crate::names::NameTracker;
use crate::printer::Printer;
use crate::protocol::{Event, Request, spans};
use crate::watcher::PageWatcher;

/// Text that is longer than this many bytes is neither coloured nor previewed.
const LONGEST: usize = 10_000;
const MOST_COMPLETIONS: usize = 50;

pub struct Engine {
    session: Session,
    script: Script,
    /// What has been entered of a statement that is still open.
    open_lines: String,
    names: NameTracker,
}

impl Engine {
    pub fn new() -> Engine {
        let host = Host::in_memory()
            .with_files(Arc::new(Area::Files))
            .with_tables(Arc::new(Area::Tables))
            .with_clock(browser::clock)
            .with_chance(browser::chance)
            .with_budget_name("the memory setting under More");
        Engine {
            session: Session::with_host(host),
            script: Script::new("<prompt>"),
            open_lines: String::new(),
            names: NameTracker::default(),
        }
    }

    pub fn serve(&mut self, request: Request) {
        match request {
            Request::Restore { names, last } => self.names.restore(&mut self.session, names, last),
            Request::Budget { bytes } => self.session.limit_tables_to(bytes),
            Request::Enter { text } => self.enter(&text),
            Request::Abandon => self.abandon(),
            Request::Assist { before, after } => self.assist(&before, &after),
            Request::CheckStickers { facelets } => {
                send(&Event::Mistakes { mistakes: cube::sticker_mistakes(&facelets) })
            }
        }
    }

    fn abandon(&mut self) {
        self.script = Script::new("<prompt>");
        self.open_lines.clear();
    }

    fn enter(&mut self, text: &str) {
        self.script.enter(text);
        self.open_lines.extend([text, "\n"]);
        let watcher = PageWatcher::new();
        let mut has_quit = false;
        while let Some(statement) = self.script.next() {
            has_quit = self.run(&statement, &watcher) && statement.quits();
            // Stop is meant for all that came with the statement too.
            if has_quit || watcher.check().is_err() {
                self.abandon();
            }
        }
        if !self.script.is_open() {
            self.open_lines.clear();
        }
        send(&Event::Entered { open_lines: &self.open_lines, has_quit });
    }

    /// Runs a statement, and says whether it succeeded.
    fn run(&mut self, statement: &Statement, watcher: &PageWatcher) -> bool {
        let text = statement.text().trim_end();
        let shown = &text[..text.floor_char_boundary(LONGEST)];
        let mut echo = spans(shown, 0, self.session.colour(shown, usize::MAX));
        echo.extend((shown.len() < text.len()).then_some(("comment", " …")));
        send(&Event::Statement { spans: echo });

        let mut printer = Printer::new(self.preview(text));
        let mut has_parts = false;
        let result = self.session.execute(statement, watcher, |part| {
            has_parts = true;
            printer.print(&part);
        });
        match &result {
            Ok(outcome) => {
                if !has_parts {
                    printer.print(outcome);
                }
                printer.flush();
                outcome.placed_notes().for_each(|note| printer.note(note));
            }
            Err(error) => {
                printer.flush();
                send(&Event::message(true, error.remark()));
                error.placed_notes().for_each(|note| printer.note(note));
            }
        }
        printer.sum_up_notes();
        self.names.report_changes(&self.session);
        result.is_ok()
    }

    fn preview(&self, text: &str) -> Option<Playback> {
        if text.len() > LONGEST { None } else { self.session.preview(text) }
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
            order: preview.as_ref().map(|preview| preview.end().order()),
            scene: preview.map(Into::into),
            stem: &before[..start],
            completions,
        });
    }
}
