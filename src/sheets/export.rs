//! The names as a table that `load` reads back, or as a page to print.

use std::io;
use std::sync::Arc;

use super::reader::{CellValue, Reader};
use crate::cases::{CaseGoal, Stage};
use crate::catalogue::{AlgorithmCase, Title};
use crate::host::Job;
use crate::picture::escaped;
use crate::puzzle::{Form, Operator, Sequence};
use crate::symbols::Symbol;

pub const COLUMNS: [&str; 6] = ["name", "algorithm", "htm", "qtm", "stm", "solves"];
const MARK: &str = r#"<meta name="generator" content="cube export">"#;

/// The row for a name. No field can start a formula: a name is letters, digits and `_`, and the rest is our
/// own notation.
fn fields(Symbol { name, operator, moves, .. }: &Symbol, case: &AlgorithmCase) -> [String; 6] {
    let none = Sequence::default();
    let moves = moves.as_ref().or((*operator == Operator::IDENTITY).then_some(&none));
    let algorithm = moves.map_or_else(|| operator.spelled(Form::Exact), ToString::to_string);
    let [htm, qtm, stm] =
        moves.map_or_else(Default::default, |moves| moves.lengths().map(|count| count.to_string()));
    [name.clone(), algorithm, htm, qtm, stm, case.name()]
}

pub fn csv(symbols: &[Arc<Symbol>], goal: Option<&CaseGoal>, job: Job) -> io::Result<Vec<u8>> {
    // Without the mark, Excel takes UTF-8 for an old encoding.
    let mark = if symbols.iter().all(|symbol| symbol.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut table = csv::Writer::from_writer(mark.as_bytes().to_vec());
    table.write_record(COLUMNS)?;
    for symbol in symbols {
        job.go_on()?;
        table.write_record(fields(symbol, &AlgorithmCase::new(symbol.operator, goal)))?;
    }
    table.into_inner().map_err(|error| error.into_error())
}

/// Whether `text` is a table of ours that nobody has changed: each row is what we write for its name and algorithm.
/// Its cases may be for no goal, for a customary one, or for `goal`.
pub fn is_our_csv(text: &str, goal: Option<&CaseGoal>, reader: &Reader) -> bool {
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let is_ours = |record: csv::StringRecord| {
        let Ok(CellValue { operator, moves, .. }) = reader.read(&record[1]) else { return false };
        let symbol = Symbol::new(record[0].into(), operator, moves);
        let mut goals = [goal, None].into_iter().chain(Stage::ALL.map(|stage| Some(stage.goal())));
        reader.go_on().is_ok()
            && goals.any(|goal| record == fields(&symbol, &AlgorithmCase::new(operator, goal))[..])
    };
    table.headers().is_ok_and(|header| *header == COLUMNS[..])
        && table.records().all(|record| record.is_ok_and(is_ours))
}

pub fn is_our_page(text: &str) -> bool {
    text.split_once("<title>").is_some_and(|(head, _)| head.contains(MARK))
}

/// The last line of a page, by which any later change to the rest shows.
fn seal(page: &str) -> String {
    format!("<!-- {:08x} -->\n", crc32fast::hash(page.as_bytes()))
}

pub fn is_unedited_page(text: &str) -> bool {
    text.rfind("<!--").is_some_and(|last| text[last..] == seal(&text[..last]))
}

/// The page stands alone: it has no script, and nothing to fetch. For a goal, its names are grouped by shape.
pub fn page(title: &str, symbols: &[Arc<Symbol>], goal: Option<&CaseGoal>, job: Job) -> io::Result<String> {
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
        job.go_on().map(|()| (symbol.clone(), AlgorithmCase::new(symbol.operator, goal)))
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
