//! The names as a table that `load` reads back, or as a page to print.

mod counts;
mod edits;
mod grid;
mod order;
mod page;
mod table;

use std::io;
use std::path::Path;

use super::reader::Reader;
use crate::cases::AnyCaseGoal;
use crate::catalogue::CaseCard;
use crate::host::{FileKind, Job, Ledger};
pub use table::COLUMNS;

/// What is to be written.
pub struct Cards {
    /// They are in the order of `list`.
    pub cards: Vec<CaseCard>,
    /// Every goal that one of them is for.
    pub goals: Vec<AnyCaseGoal>,
    /// They all have one goal, or all have none.
    pub are_one_set: bool,
}

/// Writes a page or a table, as the ending of `name` says, and gives notes for the user.
pub fn write(
    name: &str,
    Cards { cards, goals, are_one_set }: Cards,
    reader: &Reader,
    ledger: &mut Ledger,
    job: Job,
) -> io::Result<Vec<String>> {
    let cards = order::with_sets_in_order(cards);
    let (path, parts) = (Path::new(name), Vec::from_iter(cards.iter().map(|card| card.symbol.as_part())));
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => {
            let page = page::page(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                &cards,
                are_one_set,
                job,
            )?;
            let kind = FileKind { parts_of: &|old| page::parts_of(old, reader), guards_names: false };
            kind.write(name, page.as_bytes(), &parts, ledger, job)
        }
        Some("csv") => {
            let kind =
                FileKind { parts_of: &|old| table::parts_of(old, &goals, reader), guards_names: false };
            kind.write(name, &table::table(&cards, job)?, &parts, ledger, job)
        }
        _ => {
            Err(io::Error::other("its name must end in .html, for a page to print, or in .csv, for a table"))
        }
    }
}
