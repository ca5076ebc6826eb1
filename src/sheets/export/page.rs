//! The page to print. It stands alone: it has no script, and nothing to fetch.

use std::collections::HashSet;
use std::io;

use super::counts::lengths;
use super::edits::EDITS;
use super::grid::{Grid, grids_and_the_rest};
use crate::catalogue::CaseCard;
use crate::host::{Fingerprint, Job, Part};
use crate::picture::escaped;
use crate::sheets::reader::Reader;

const MARK: &str = r#"<meta name="generator" content="cube export">"#;
const STYLE: &str = include_str!("page.css");
/// So many commutators fit across a sheet. A wider grid goes on in another table.
const MOST_COLUMNS: usize = 8;

/// A card with its heading.
type ShownCard<'a> = (Option<String>, &'a CaseCard);

/// Cards that `are_one_set` are sorted by their cases, if nothing else brings those of a heading together.
pub fn page(title: &str, cards: &[CaseCard], are_one_set: bool, job: Job) -> io::Result<String> {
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
{STYLE}</style>
</head>
<body>
<main>
<h1>{title}</h1>
"#
    );
    let (grids, rest) = grids_and_the_rest(cards);
    let entries = rest.into_iter().map(|card| job.go_on().map(|()| (card.heading(), card)));
    let entries = under_headings(entries.collect::<io::Result<_>>()?, are_one_set);
    for section in entries.chunk_by(|first, second| first.0 == second.0) {
        page.extend(section[0].0.as_deref().map(header));
        page += "<div class=\"cards\">\n";
        for (_, card) in section {
            job.go_on()?;
            page += &article(card);
        }
        page += "</div>\n";
    }
    for grid in &grids {
        job.go_on()?;
        page += &tables(grid);
    }
    page += "</main>\n</body>\n</html>\n";
    page += &seal(&page);
    Ok(page)
}

/// No heading is to stand twice. Where one would, and the order must be kept, there are none.
fn under_headings(mut entries: Vec<ShownCard>, may_sort: bool) -> Vec<ShownCard> {
    let mut seen = HashSet::new();
    let runs = entries.chunk_by(|first, second| first.0 == second.0);
    if runs.filter_map(|run| run[0].0.clone()).all(|heading| seen.insert(heading)) {
        return entries;
    }
    if may_sort {
        entries.sort_by_key(|(heading, card)| {
            let customary = card.case.title().filter(|title| title.is_customary());
            (customary.is_none(), customary, heading.clone())
        });
    } else {
        entries.iter_mut().for_each(|(heading, _)| *heading = None);
    }
    entries
}

fn header(text: &str) -> String {
    format!("<header>{}</header>\n", escaped(text))
}

fn article(card: &CaseCard) -> String {
    let picture = card.picture().unwrap_or_default().replace(r#" xmlns="http://www.w3.org/2000/svg""#, "");
    let caption = card.caption().filter(|caption| *caption != card.symbol.name.replace('_', " "));
    let counts = lengths(&card.symbol).map(|[htm, qtm, stm]| format!("{htm} HTM, {qtm} QTM, {stm} STM"));
    let details = escaped(&Vec::from_iter(caption.into_iter().chain(counts)).join(" · "));
    let (class, value) = (class(card), name_and_value(card));
    format!("<article{class}>{picture}<div>{value}<small>{details}</small></div></article>\n")
}

fn tables(grid: &Grid) -> String {
    let [rows, columns] = grid.headings();
    let heading = |text: &str| format!("<th>{}</th>", escaped(&text.replace('_', " ")));
    let mut html = String::from("<div class=\"grid\">\n");
    for band in columns.chunks(columns.len().div_ceil(columns.len().div_ceil(MOST_COLUMNS))) {
        let headings: String = band.iter().copied().map(heading).collect();
        html += &format!("<table>\n<thead><tr>{}{headings}</tr></thead>\n", heading(&grid.prefix));
        for &row in &rows {
            let cell = |&column: &&str| match grid.cells.get(&[row, column]) {
                Some(card) => format!("<td{}>{}</td>", class(card), name_and_value(card)),
                None => "<td></td>".into(),
            };
            html += &format!("<tr>{}{}</tr>\n", heading(row), String::from_iter(band.iter().map(cell)));
        }
        html += "</table>\n";
    }
    html + "</div>\n"
}

/// A name without moves has its cycles in their place, and those are set in small print.
fn class(card: &CaseCard) -> &'static str {
    if card.algorithm().is_none() { r#" class="unspelled""# } else { "" }
}

/// Every version has written a name so, and [`parts_of`] reads that back.
fn name_and_value(card: &CaseCard) -> String {
    format!("<h2>{}</h2><p>{}</p>", escaped(&card.symbol.name), escaped(&card.symbol.spelling()))
}

/// A page of ours that nobody has edited holds only its names and their algorithms, as the rest follows from those.
pub fn parts_of(bytes: &[u8], reader: &Reader) -> Result<Vec<Part>, String> {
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
