//! What Tab offers.

use std::path::is_separator;

use rustyline::completion::Pair;

use crate::commands::STAGES;
use crate::symbols::{Symbols, library::LIBRARY};
use crate::syntax::{Token, tokens};
use crate::text::printable;
use crate::{commands, files};

/// Where the word before the cursor starts, and what it could become.
pub fn candidates(typed: &str, symbols: &Symbols) -> (usize, Vec<Pair>) {
    let last = tokens(typed).last().filter(|(_, span)| span.end == typed.len());
    let (start, mut found) = match last.map(|(token, span)| (token, span.start)) {
        Some((Token::Comment | Token::String, _)) => return (0, Vec::new()),
        Some((Token::OpenString, quote)) => {
            let path = typed[quote..].char_indices().nth(1).map_or(typed.len(), |(offset, _)| quote + offset);
            let loading = typed[..quote].trim_end_matches([' ', '(']).ends_with("load");
            let name = typed[path..].rfind(is_separator).map_or(path, |separator| path + separator + 1);
            (name, file_names(&typed[path..name], &typed[name..], loading))
        }
        _ => {
            let start = typed.trim_end_matches(|last: char| last.is_alphanumeric() || last == '_').len();
            let fits = |word: &&str| word.starts_with(&typed[start..]);
            let words = symbols.from(&typed[start..]).take_while(fits).chain(
                commands::words()
                    .chain(STAGES.iter().map(|stage| stage.word))
                    .chain(["goals", "notation"].into_iter().filter(|_| typed.starts_with("help")))
                    .filter(fits),
            );
            (start, words.map(str::to_owned).collect())
        }
    };
    found.sort();
    found.dedup();
    let pair = |word: String| Pair { display: word.trim_end_matches('"').to_owned(), replacement: word };
    (start, found.into_iter().map(pair).collect())
}

/// What in `folder` starts with `prefix`: a folder with its `/`, and a file with the closing quote.
fn file_names(folder: &str, prefix: &str, loading: bool) -> Vec<String> {
    let entries = files::expand(if folder.is_empty() { "." } else { folder })
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let on_disk = entries.filter_map(|entry| {
        Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "\"" })
    });
    let built_in =
        LIBRARY.iter().filter(|_| loading && folder.is_empty()).map(|(name, _)| format!("{name}\""));
    let is_offered = |name: &String| {
        name.starts_with(prefix) && (!prefix.is_empty() || !name.starts_with('.')) && printable(name) == *name
    };
    on_disk.chain(built_in).filter(is_offered).collect()
}
