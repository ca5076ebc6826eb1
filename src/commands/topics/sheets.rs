//! Whole sheets of algorithms: reading one, going over its names, and printing it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::cases;
use crate::commands::statement::{parse, parse_within};
use crate::commands::{Action, Answer, Command, Context, Reply, State};
use crate::error::{Error, ErrorKind, Remark, Span, presentable};
use crate::puzzle::Operator;
use crate::sheets::export::{self, Card};
use crate::sheets::{self, Reading, SheetError};
use crate::symbols::{MAX_REMEMBERED, Symbol};
use crate::syntax::{Node, Splitter};
use crate::text::{abridged, snippet};
use crate::watch::{Halt, Progress};

/// The notes on a sheet that are given in full.
const FULL_NOTES: usize = 20;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "each",
        usage: "each STATEMENT",
        summary: "The statement once for every name, in the order of `list`, with `it` for the\n\
                  name and {} for it in a file's name.",
        example: r#"load "pll.sym"; each identify it; each diagram it, "{}.svg";"#,
        action: Action::Statement(each),
    },
    Command {
        word: "it",
        usage: "it",
        summary: "Within `each`, the name whose turn it is.",
        example: "a = R U; each it';",
        action: Action::Term,
    },
    Command {
        word: "export",
        usage: r#"export "FILE""#,
        summary: "Writes every name with its moves, counts and case: FILE.html is a page to print,\n\
                  and FILE.csv a table. It overwrites only what it wrote.",
        example: r#"load "oll.sym"; export "oll.html";"#,
        action: Action::Output(export),
    },
];

fn each(context: &mut Context, statement: Span) -> Reply {
    if context.state.it.is_some() {
        return Err(Error::new(statement, "`each` cannot stand within `each`").of_kind(ErrorKind::Syntax));
    }
    context.state.it =
        Some(Arc::new(Symbol { name: "it".into(), operator: Operator::IDENTITY, moves: None }));
    // A fault of syntax is the statement's, and not each name's.
    let checked = parse_within(context.tree.text, statement.start, context.state).map(drop);
    let results = checked.map(|()| for_every_name(context, statement.start));
    context.state.it = None;
    results.map(Answer::Each)
}

fn for_every_name(context: &mut Context, start: usize) -> Vec<(String, Reply)> {
    let mut results = Vec::new();
    for symbol in context.state.symbols.newest_first() {
        let name = symbol.name.clone();
        context.state.it = Some(symbol);
        let early =
            &mut |part: &Answer| (context.early)(&Answer::Each(vec![(name.clone(), Ok(part.clone()))]));
        let result = parse_within(context.tree.text, start, context.state)
            .and_then(|parsed| parsed.run(context.state, context.watcher, early));
        let result = result.map_err(|error| error.named(&name)).map(|(answer, notes)| {
            context.notes.extend(
                notes
                    .into_iter()
                    .map(|note| Remark { message: presentable(format!("{name}: {}", note.message)), ..note }),
            );
            answer
        });
        // A list was handed over part by part.
        if !matches!(result, Ok(Answer::Answers(_))) {
            (context.early)(&Answer::Each(vec![(name.clone(), result.clone())]));
        }
        results.push((name, result));
        if context.watcher.check() == Err(Halt::Interrupted) {
            break;
        }
        context.watcher.report(Progress::NextName);
    }
    results
}

/// The names of a sheet, whose notes go to the file's name at `span`.
pub fn load(context: &mut Context, bytes: &[u8], span: &Span) -> Result<Vec<Symbol>, SheetError> {
    let (sheet, file) = (sheets::read(bytes, &reader(&State::default()))?, context.file_name(span));
    let (first, rest) = sheet.notes.split_at(sheet.notes.len().min(FULL_NOTES));
    first.iter().for_each(|(place, note)| context.note(span, format!("{file}:{place}: {note}")));
    if !rest.is_empty() {
        let places: Vec<&str> = rest.iter().map(|(place, _)| place.as_str()).collect();
        context.note(
            span,
            format!("{file} has {} more such notes, at {}", rest.len(), abridged(&places.join(", "), 400)),
        );
    }
    Ok(sheet.symbols)
}

/// Reads a cell as the language reads an expression, but with no names.
pub fn reader(state: &State) -> impl Fn(&str) -> Result<Reading, String> {
    let with_hint = |remark: &Remark| {
        remark.hint.as_ref().map_or(remark.message.clone(), |hint| format!("{} ({hint})", remark.message))
    };
    move |text| {
        let sources = Splitter::split(text);
        let source = sources.front().filter(|_| sources.len() == 1).ok_or("it is not one algorithm")?;
        let parsed = parse(source, state).map_err(|error| with_hint(error.remark()))?;
        let subject = parsed.subject.filter(|_| parsed.is_expression).ok_or("it is not an algorithm")?;
        let word =
            |node: &Node| if let Node::Word(word) = node { Some(&source.text[word.range()]) } else { None };
        if let Some(word) =
            parsed.tree.nodes(subject).iter().filter_map(word).find(|&word| word != "Identity")
        {
            return Err(format!("`{}` is no move", snippet(word)));
        }
        let value =
            state.evaluate(&parsed.tree, subject, MAX_REMEMBERED).map_err(|error| error.to_string())?;
        Ok(Reading {
            operator: value.operator,
            moves: value.moves.ok(),
            notes: parsed.tree.notes.iter().map(with_hint).collect(),
        })
    }
}

fn export(context: &mut Context, file: Span) -> Reply {
    const KIND: &str = "a file just as `export` wrote it";
    let (name, symbols) = (context.file_name(&file), context.state.symbols.newest_first());
    let cards: Vec<Card> =
        symbols.iter().map(|symbol| Card { symbol, case: cases::title(symbol.operator) }).collect();
    let (title, ending) = (
        Path::new(&name).file_stem().unwrap_or_default().to_string_lossy(),
        Path::new(&name).extension().unwrap_or_default(),
    );
    let written = match ending.to_ascii_lowercase().to_str() {
        Some("html" | "htm") => {
            let page =
                export::page(&title, &cards, |card| cases::picture_of(card.symbol.operator, card.case));
            context.files().replace(&name, page.as_bytes(), KIND, 1 << 10, &export::is_our_page)
        }
        Some("csv") => {
            let state = State::default();
            let row = |name: &str, algorithm: &str| {
                let Reading { operator, moves, .. } = reader(&state)(algorithm).ok()?;
                Some(
                    Card {
                        symbol: &Symbol { name: name.into(), operator, moves },
                        case: cases::title(operator),
                    }
                    .fields(),
                )
            };
            export::csv(&cards).and_then(|table| {
                context.files().replace(&name, &table, KIND, usize::MAX, &|old| export::is_our_csv(old, row))
            })
        }
        _ => {
            Err(io::Error::other("its name must end in .html, for a page to print, or in .csv, for a table"))
        }
    };
    context.wrote("export", &file, written)
}
