//! Guesses at what an unknown name was meant to be.

use super::topics;
use crate::error::{Error, ErrorKind, Span};
use crate::symbols::Symbols;
use crate::syntax::{is_moves, split_power};
use crate::text::{closest, snippet};

/// Longer words get no guess, which keeps guessing quick.
const LONGEST: usize = 32;

pub fn unknown_name(symbols: &Symbols, text: &str, span: &Span) -> Error {
    let word = &text[span.clone()];
    let error =
        Error::new(span.clone(), format!("unknown name `{}`", snippet(word))).of_kind(ErrorKind::UnknownName);
    error.with_any_hint(Some(word).filter(|word| word.len() <= LONGEST).and_then(|word| guess(symbols, word)))
}

fn guess(symbols: &Symbols, word: &str) -> Option<String> {
    let meant = match closest(word, symbols.around(word).chain(topics::words())) {
        // A name in the wrong case is a likelier slip than a missing space.
        Some(near) if near.eq_ignore_ascii_case(word) => Some(near.to_owned()),
        near => with_spaces(symbols, word).or(near.map(str::to_owned)),
    };
    if let Some(meant) = meant {
        return Some(format!("did you mean `{meant}`?"));
    }
    let capitals = word.to_ascii_uppercase();
    if capitals != word && is_moves(&capitals) {
        return Some(format!("lower-case moves need spaces between them; face turns are `{capitals}`"));
    }
    // Greek, Cyrillic and full-width letters can look just like those of the moves.
    let foreign =
        word.chars().find(|letter| matches!(letter, '\u{370}'..='\u{4ff}' | '\u{ff21}'..='\u{ff5a}'))?;
    Some(format!("`{foreign}` is U+{:04X}, and no move: moves are plain Latin letters", u32::from(foreign)))
}

/// `joe R` from `joeR`: the word as up to three known ones, with at least one that is not moves.
fn with_spaces(symbols: &Symbols, word: &str) -> Option<String> {
    let is_word = |part: &str| {
        [part, split_power(part).0].iter().any(|name| symbols.get(name).is_some())
            || topics::find(part).is_some()
    };
    let is_known = |part: &str| part.is_empty() || is_word(part) || is_moves(part);
    let cuts = || word.char_indices().map(|(offset, _)| offset).chain([word.len()]);
    let ranges =
        cuts().flat_map(|start| cuts().rev().filter(move |&end| end > start).map(move |end| (start, end)));
    let parts = ranges.map(|(start, end)| [&word[..start], &word[start..end], &word[end..]]);
    let found = { parts }.find(|[before, middle, after]| {
        middle.len() < word.len() && is_word(middle) && is_known(before) && is_known(after)
    })?;
    Some(found.join(" ").trim().to_owned())
}
