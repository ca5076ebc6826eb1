//! The names as a table that `load` reads back, or as a page to print.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::reader::Reader;
use crate::cases::{CaseGoal, Stage};
use crate::catalogue::{AlgorithmCase, Title};
use crate::host::{FileKind, Fingerprint, Job, Ledger, Part};
use crate::picture::escaped;
use crate::puzzle::{Either, Face, Move, Operator, Sequence};
use crate::symbols::Symbol;
use crate::syntax::plain_moves;

pub const COLUMNS: [&str; 6] = ["name", "algorithm", "htm", "qtm", "stm", "solves"];
const MARK: &str = r#"<meta name="generator" content="cube export">"#;
const EDITS: &str = "changes that `export` did not make";

/// Writes a page or a table, as the ending of `name` says, and gives notes for the user.
pub fn write(
    name: &str,
    symbols: &[Arc<Symbol>],
    goal: Option<&CaseGoal>,
    reader: &Reader,
    ledger: &mut Ledger,
    job: Job,
) -> io::Result<Vec<String>> {
    let (path, parts) = (Path::new(name), Vec::from_iter(symbols.iter().map(|symbol| symbol.as_part())));
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => {
            let page = page(&path.file_stem().unwrap_or_default().to_string_lossy(), symbols, goal, job)?;
            let kind = FileKind { parts_of: &|old| parts_of_a_page(old, reader), guards_names: false };
            kind.write(name, page.as_bytes(), &parts, ledger, job)
        }
        Some("csv") => {
            let kind = FileKind { parts_of: &|old| parts_of_a_table(old, goal, reader), guards_names: false };
            kind.write(name, &table(symbols, goal, job)?, &parts, ledger, job)
        }
        _ => {
            Err(io::Error::other("its name must end in .html, for a page to print, or in .csv, for a table"))
        }
    }
}

/// The row for a name. No field can start a formula: a name is letters, digits and `_`, and the rest is our
/// own notation.
fn fields(symbol: &Symbol, case: &AlgorithmCase) -> [String; 6] {
    let [htm, qtm, stm] = counted_moves(symbol)
        .map_or_else(Default::default, |moves| moves.lengths().map(|count| count.to_string()));
    [symbol.name.clone(), symbol.spelling(), htm, qtm, stm, case.name()]
}

/// The moves of a name without its free turns, which are turns of U in round brackets at either end.
fn counted_moves(symbol: &Symbol) -> Option<Sequence> {
    let moves = symbol
        .moves
        .as_ref()
        .and_then(Either::cube)
        .cloned()
        .or_else(|| (symbol.operator == Operator::IDENTITY.into()).then(Sequence::default))?;
    let free_move = |word: &str| {
        let inside = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let turn = plain_moves(inside.unwrap_or(word))?.into_iter().next()?;
        let is_free_turn = inside.is_some() && turn.with_quarters(1) == Move::of(Face::U);
        (is_free_turn || turn.is_rotation()).then_some(turn)
    };
    let words: Vec<&str> = symbol.written.iter().flat_map(|text| text.split(' ')).collect();
    let opening: Vec<Move> = words.iter().copied().map_while(free_move).collect();
    let ending = words[opening.len()..].iter().rev().copied().map_while(free_move);
    let mut counted = Sequence::from_iter(opening).inverse().then(&moves);
    counted.extend(ending.map(Move::inverse));
    Some(counted)
}

fn table(symbols: &[Arc<Symbol>], goal: Option<&CaseGoal>, job: Job) -> io::Result<Vec<u8>> {
    // Without the mark, Excel takes UTF-8 for an old encoding.
    let mark = if symbols.iter().all(|symbol| symbol.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut table = csv::Writer::from_writer(mark.as_bytes().to_vec());
    table.write_record(COLUMNS)?;
    for symbol in symbols {
        job.go_on()?;
        table.write_record(fields(symbol, &AlgorithmCase::new(*symbol.operator.get(), goal)))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// A table of ours is known by its headings. A row that is not just what we would write, for no goal, for a
/// customary one or for `goal`, holds more than its name's value.
fn parts_of_a_table(bytes: &[u8], goal: Option<&CaseGoal>, reader: &Reader) -> Result<Vec<Part>, String> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let mut table = csv::ReaderBuilder::new().flexible(true).from_reader(text.as_bytes());
    if !table.headers().is_ok_and(|header| *header == COLUMNS[..]) {
        return Err("it is not a table with the headings that `export` writes".into());
    }
    let mut parts = Vec::new();
    for row in table.records() {
        reader.go_on().map_err(|fault| fault.to_string())?;
        let row = row.map_err(|fault| fault.to_string())?;
        let symbol =
            row.get(1).and_then(|cell| reader.read(cell).ok()).map(|value| value.named(row[0].into()));
        let is_ours = |symbol: &Symbol| {
            let mut goals = [goal, None].into_iter().chain(Stage::ALL.map(|stage| Some(stage.goal())));
            goals.any(|goal| row == fields(symbol, &AlgorithmCase::new(*symbol.operator.get(), goal))[..])
        };
        if !symbol.as_ref().is_some_and(is_ours) {
            parts.push(Part::other(EDITS, Fingerprint::of(row.as_slice())));
        }
        parts.extend(symbol.as_ref().map(Symbol::as_part));
    }
    Ok(parts)
}

/// A page of ours that nobody has edited holds only its names and their algorithms, as the rest follows from those.
fn parts_of_a_page(bytes: &[u8], reader: &Reader) -> Result<Vec<Part>, String> {
    let page = encoding_rs::UTF_8.decode(bytes).0;
    if !page.split_once("<title>").is_some_and(|(head, _)| head.contains(MARK)) {
        return Err("it is not a page that `export` wrote".into());
    }
    let is_unedited = page.rfind("<!--").is_some_and(|last| page[last..] == seal(&page[..last]));
    let article = |text: &str| {
        let (name, algorithm) = text.split_once("</p>")?.0.split_once("</h2><p>")?;
        reader.go_on().ok()?;
        Some(reader.read(algorithm).ok()?.named(name.into()).as_part())
    };
    let articles = is_unedited.then(|| page.split("<h2>").skip(1).map(article).collect());
    Ok(articles.flatten().unwrap_or_else(|| vec![Part::other(EDITS, Fingerprint::of(bytes))]))
}

/// The last line of a page, by which any later change to the rest shows.
fn seal(page: &str) -> String {
    format!("<!-- {:08x} -->\n", crc32fast::hash(page.as_bytes()))
}

/// The page stands alone: it has no script, and nothing to fetch. For a goal, its names are grouped by shape.
fn page(title: &str, symbols: &[Arc<Symbol>], goal: Option<&CaseGoal>, job: Job) -> io::Result<String> {
    let title = escaped(title);
    let mut page = format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
{MARK}
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ size: A4; margin: 12mm; }}
body {{ font: 10.5pt/1.35 system-ui, sans-serif; color: #111; max-width: 186mm; margin: 0 auto; }}
h1 {{ font-size: 15pt; margin: 3mm 0; overflow-wrap: anywhere; }}
main {{ display: grid; grid-template-columns: 1fr 1fr; column-gap: 6mm; }}
article {{ display: flex; gap: 3mm; align-items: center; padding: 1.5mm 0; border-top: 1px solid #ccc; break-inside: avoid; }}
svg {{ flex: none; width: 22mm; height: 22mm; }}
div {{ min-width: 0; overflow-wrap: anywhere; }}
h2, p {{ font-size: inherit; margin: 0; }}
small {{ color: #555; }}
header {{ grid-column: 1 / -1; font-size: 12pt; font-weight: bold; margin: 4mm 0 1mm; break-after: avoid; }}
</style>
</head>
<body>
<h1>{title}</h1>
<main>
"#
    );
    let with_case = |symbol: &'_ Arc<Symbol>| {
        job.go_on().map(|()| (symbol.clone(), AlgorithmCase::new(*symbol.operator.get(), goal)))
    };
    let mut entries: Vec<(Arc<Symbol>, AlgorithmCase)> =
        symbols.iter().map(with_case).collect::<io::Result<_>>()?;
    if goal.is_some() {
        entries.sort_by(|first, second| first.1.title.cmp(&second.1.title));
    }
    let mut heading = None;
    for (symbol, seen) in &entries {
        job.go_on()?;
        if let Some(group) =
            goal.and(seen.title.as_ref()).map(Title::group).filter(|own| Some(own) != heading.as_ref())
        {
            page += &format!("<header>{}</header>\n", heading.insert(group));
        }
        let [name, algorithm, htm, qtm, stm, case] = fields(symbol, seen).map(|field| escaped(&field));
        let counts =
            if htm.is_empty() { String::new() } else { format!(" · {htm} HTM, {qtm} QTM, {stm} STM") };
        let picture = seen.diagram(&seen.name()).replace(r#" xmlns="http://www.w3.org/2000/svg""#, "");
        page += &format!(
            "<article>{picture}<div><h2>{name}</h2><p>{algorithm}</p><small>{case}{counts}</small></div></article>\n"
        );
    }
    page += "</main>\n</body>\n</html>\n";
    page += &seal(&page);
    Ok(page)
}
