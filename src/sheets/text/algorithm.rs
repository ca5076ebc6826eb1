//! An algorithm as sheets write it, which is more loosely than the language allows.

use std::borrow::Cow;

use super::words::{has_a_run_of_moves, is_case_number, is_move_word, words};
use crate::puzzle::Sticker;
use crate::sheets::reader::{CellValue, Reader};
use crate::syntax::{is_a_scan, is_prime, split_power};
use crate::text::snippet;

/// How sure it is that what reads as an algorithm is meant as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It is as likely a label or a heading: `F2L 3`, `UB`, `E`.
    Wordlike,
    /// A move or two, or cycles.
    Short,
    Sure,
}

pub enum Content {
    Algorithm(Box<CellAlgorithm>),
    /// It starts like an algorithm, and cannot be read for this reason.
    Broken(String),
    Other,
}

pub struct CellAlgorithm {
    pub value: CellValue,
    pub certainty: Certainty,
    pub is_commutator: bool,
}

/// What to make of `M, U2`, which has no brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BareCommutators {
    #[default]
    Refused,
    /// It is a commutator if it then moves only a few pieces, which two algorithms would hardly do by chance.
    IfPlausible,
    Expected,
}

impl Content {
    pub fn with_note(mut self, note: impl FnOnce() -> String) -> Content {
        if let Content::Algorithm(algorithm) = &mut self {
            algorithm.value.notes.push(note());
        }
        self
    }

    pub fn is_at_least(&self, least: Certainty) -> bool {
        matches!(self, Content::Algorithm(algorithm) if algorithm.certainty >= least)
    }
}

pub fn read(text: &str, bare: BareCommutators, reader: &Reader) -> Content {
    let text = without_quotes(text);
    let first = words(&text).next().unwrap_or_default();
    let starts_like_one =
        is_move_word(first) && words(&text).nth(1).is_some_and(is_move_word) || has_a_run_of_moves(&text);
    let may_read = first.split('/').next().is_some_and(is_move_word)
        || text.starts_with(['(', '['])
        || ["http", "Identity", "mirror("].iter().any(|start| text.starts_with(start));
    if !may_read && !starts_like_one {
        return Content::Other;
    }
    let found = |value: CellValue, is_commutator: bool| {
        let certainty = certainty(&text, &value);
        Content::Algorithm(Box::new(CellAlgorithm { value, certainty, is_commutator }))
    };
    let reason = match value(&text, reader) {
        Ok(value) => return found(value, text.contains('[') && text.contains([',', '/'])),
        Err(reason) => reason,
    };
    let Some(mut commutator) = bare_commutator(&text, reader) else {
        let is_meant = starts_like_one || is_a_scan(first) || is_move_word(first) && first.contains(is_prime);
        return if is_meant { Content::Broken(reason) } else { Content::Other };
    };
    let is_plausible = (2..=4).contains(&commutator.operator.disturbed());
    match bare {
        BareCommutators::Expected | BareCommutators::IfPlausible if is_plausible => found(commutator, true),
        BareCommutators::Expected => {
            commutator.notes.push(format!("this is read as `[{}]`, as its neighbours are", snippet(&text)));
            found(commutator, true)
        }
        _ if starts_like_one || is_plausible => Content::Broken(reason),
        _ => Content::Other,
    }
}

/// The text without what marks it as code, as bold or, in a spreadsheet, as text.
fn without_quotes(text: &str) -> Cow<'_, str> {
    let text = ['*', '*', '_', '"', '`'].into_iter().fold(text.trim_end_matches([';', ' ']), |text, mark| {
        text.strip_prefix(mark).and_then(|text| text.strip_suffix(mark)).map_or(text, str::trim)
    });
    if text.starts_with('`') {
        return text.replace('`', "").into();
    }
    match text.strip_prefix(is_prime) {
        // No algorithm ends in two primes, so the second closes a quotation.
        Some(quoted) if quoted.ends_with("''") => quoted[..quoted.len() - 1].into(),
        Some(marked) => marked.trim_start().into(),
        None => text.into(),
    }
}

fn value(text: &str, reader: &Reader) -> Result<CellValue, String> {
    if text.contains('\t') {
        return Err("a tab stands between its parts, as between columns".into());
    }
    let is_one_move = |part: &str| is_move_word(part.trim()) && part.matches(char::is_uppercase).count() < 2;
    let listed = text.trim_end_matches([',', '.']);
    if listed.matches(',').count() > 1 && listed.split(',').all(is_one_move) {
        return reader.read(&listed.replace(',', " "));
    }
    match split_power(text) {
        (head, digits) if !digits.is_empty() && !is_case_number(text) && !has_a_comment(text) => {
            ending_in_a_number(head, digits, reader).unwrap_or_else(|| reader.read(text))
        }
        _ => reader.read(text),
    }
}

fn has_a_comment(text: &str) -> bool {
    text.contains('#') || text.contains("//") || text.contains("/*")
}

/// Reads a number at the end that repeats the whole cell or counts its moves. For any other number it gives `None`.
fn ending_in_a_number(head: &str, digits: &str, reader: &Reader) -> Option<Result<CellValue, String>> {
    let ends_in_a_bracket = |text: &str| text.trim_end().ends_with([')', ']']);
    let noted = |text: &str, note: String| {
        reader.read(text).map(|value| CellValue { notes: [value.notes, vec![note]].concat(), ..value })
    };
    if let Some(moves) = head.trim_end().strip_suffix(['*', '×']).map(str::trim_end) {
        let is_whole = !ends_in_a_bracket(moves) && !moves.ends_with('*') && words(moves).nth(1).is_some();
        let note = format!("`* {}` is read as a repeat of all the moves before it", snippet(digits));
        return is_whole.then(|| noted(&format!("({moves}){digits}"), note));
    }
    if !head.ends_with(char::is_whitespace) || head.trim_end().ends_with('^') {
        return None;
    }
    Some(reader.read(&format!("{head}({digits})")).or_else(|reason| {
        let number = snippet(digits);
        let note =
            format!("`{number}` is taken for a count, but it is not the number of these moves in any metric");
        if ends_in_a_bracket(head) { noted(head, note) } else { Err(reason) }
    }))
}

fn bare_commutator(text: &str, reader: &Reader) -> Option<CellValue> {
    let has_two_parts = text.contains([',', '/']) && !has_a_comment(text);
    has_two_parts.then(|| reader.read(&format!("[{text}]")).ok())?
}

fn certainty(text: &str, value: &CellValue) -> Certainty {
    let moves = value.moves.as_ref().map_or(0, |moves| moves.len());
    let has_marks =
        text.contains(|sign: char| sign.is_ascii_digit() || "[/".contains(sign) || is_prime(sign));
    let is_spaced = || words(text).filter(|word| Sticker::spelled(word).is_none()).count() > 2;
    if is_case_number(text) || text.chars().all(|letter| letter.is_ascii_alphabetic()) && text != "Identity" {
        Certainty::Wordlike
    } else if moves > 2 && (has_marks || is_spaced()) {
        Certainty::Sure
    } else {
        Certainty::Short
    }
}
