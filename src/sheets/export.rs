//! The names as a table that `load` reads back, or as a page to print.

use std::io;

use crate::picture::escaped;
use crate::puzzle::{Form, Operator, Sequence};
use crate::symbols::Symbol;

pub const COLUMNS: [&str; 6] = ["name", "algorithm", "htm", "qtm", "stm", "solves"];
const MARK: &str = r#"<meta name="generator" content="cube export">"#;

pub struct Card<'a> {
    pub symbol: &'a Symbol,
    pub case: &'a str,
}

impl Card<'_> {
    /// No field can start a formula: a name is letters, digits and `_`, and the rest is our own notation.
    pub fn fields(&self) -> [String; 6] {
        let Symbol { name, operator, moves } = self.symbol;
        let none = Sequence::default();
        let moves = moves.as_ref().or((*operator == Operator::IDENTITY).then_some(&none));
        let algorithm = moves.map_or_else(|| operator.spelled(Form::Exact), ToString::to_string);
        let [htm, qtm, stm] =
            moves.map_or_else(Default::default, |moves| moves.lengths().map(|count| count.to_string()));
        [name.clone(), algorithm, htm, qtm, stm, self.case.into()]
    }
}

pub fn csv(cards: &[Card]) -> io::Result<Vec<u8>> {
    // Without the mark, Excel takes UTF-8 for an old encoding.
    let mark = if cards.iter().all(|card| card.symbol.name.is_ascii()) { "" } else { "\u{feff}" };
    let mut table = csv::Writer::from_writer(mark.as_bytes().to_vec());
    table.write_record(COLUMNS)?;
    cards.iter().try_for_each(|card| table.write_record(card.fields()))?;
    table.into_inner().map_err(|error| error.into_error())
}

/// Whether `text` is a table of ours that nobody has added to. `row` gives what we write for a name and its algorithm.
pub fn is_our_csv(text: &str, row: impl Fn(&str, &str) -> Option<[String; 6]>) -> bool {
    let mut table = csv::Reader::from_reader(text.as_bytes());
    let is_ours =
        |record: csv::StringRecord| row(&record[0], &record[1]).is_some_and(|fields| record == fields[..]);
    table.headers().is_ok_and(|header| *header == COLUMNS[..])
        && table.records().all(|record| record.is_ok_and(is_ours))
}

pub fn is_our_page(text: &str) -> bool {
    text.split_once("<title>").is_some_and(|(head, _)| head.contains(MARK))
}

/// It stands alone: no script, and nothing to fetch.
pub fn page(title: &str, cards: &[Card], diagram: impl Fn(&Card) -> String) -> String {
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
</style>
</head>
<body>
<h1>{title}</h1>
<main>
"#
    );
    for card in cards {
        let [name, algorithm, htm, qtm, stm, case] = card.fields().map(|field| escaped(&field));
        let counts =
            if htm.is_empty() { String::new() } else { format!(" · {htm} HTM, {qtm} QTM, {stm} STM") };
        let picture = diagram(card).replace(r#" xmlns="http://www.w3.org/2000/svg""#, "");
        page += &format!(
            "<article>{picture}<div><h2>{name}</h2><p>{algorithm}</p><small>{case}{counts}</small></div></article>\n"
        );
    }
    page + "</main>\n</body>\n</html>\n"
}
