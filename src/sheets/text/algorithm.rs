//! An algorithm as sheets write it, which is more loosely than the language allows.

use std::borrow::Cow;

use super::words::{has_a_run_of_moves, is_a_sticker, is_case_number, is_move_word, single_move, words};
use crate::puzzle::{Permutation, for_either};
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

/// What to make of a comma that no square bracket holds, as in `M, U2`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Commas {
    /// The column has a few commutators among other algorithms, so it settles nothing.
    #[default]
    Refused,
    /// It makes a commutator if that moves only a few pieces, which two algorithms would hardly do by chance.
    Unknown,
    Commutators,
    Alternatives,
}

impl Content {
    pub fn with_note(mut self, topic: &'static str, note: impl FnOnce() -> String) -> Content {
        if let Content::Algorithm(algorithm) = &mut self {
            algorithm.value.notes.push((topic, note()));
        }
        self
    }

    pub fn algorithm(&self) -> Option<&CellAlgorithm> {
        if let Content::Algorithm(algorithm) = self { Some(algorithm) } else { None }
    }

    pub fn is_at_least(&self, least: Certainty) -> bool {
        matches!(self, Content::Algorithm(algorithm) if algorithm.certainty >= least)
    }
}

pub fn read(text: &str, commas: Commas, reader: &Reader) -> Content {
    let mut text = without_quotes(text);
    if text.contains('{') {
        // Braces group moves, as round brackets do.
        text = text.replace('{', "(").replace('}', ")").into();
    }
    let first = words(&text).next().unwrap_or_default().trim_end_matches(';');
    let is_move = |word: &str| is_move_word(word, reader.puzzle);
    let starts_like_one = is_move(first) && words(&text).nth(1).is_some_and(is_move)
        || has_a_run_of_moves(&text, reader.puzzle);
    let may_read = first.split('/').next().is_some_and(is_move)
        || text.starts_with(['(', '['])
        || ["^(", "http", "Identity", "mirror("].iter().any(|start| text.starts_with(start));
    if !may_read && !starts_like_one {
        return Content::Other;
    }
    let found = |value: CellValue, is_commutator: bool| {
        let certainty = certainty(&text, &value);
        Content::Algorithm(Box::new(CellAlgorithm { value, certainty, is_commutator }))
    };
    let is_plausible = |commutator: &CellValue| {
        let operator = &commutator.operator;
        let moved = |&&place: &&_| for_either!(operator, own => Permutation::disturbs(own, place));
        (2..=4).contains(&operator.puzzle().layout.places.iter().filter(moved).count())
    };
    let takes_commutators = matches!(commas, Commas::Unknown | Commas::Commutators);
    if takes_commutators && let Some(commutator) = respelled_commutator(&text, reader).filter(is_plausible) {
        return found(commutator, true);
    }
    let reason = match value(&text, reader) {
        Ok(value) => return found(value, text.contains('[') && text.contains([',', '/'])),
        Err(reason) => reason,
    };
    let commutator = bare_commutator(&text, reader).or_else(|| respelled_commutator(&text, reader));
    match commutator {
        Some(commutator) if is_plausible(&commutator) && takes_commutators => found(commutator, true),
        Some(commutator) if commas == Commas::Commutators => {
            let note = || format!("`{}` is read as a commutator, as its neighbours are", snippet(&text));
            found(commutator, true).with_note("commutator", note)
        }
        Some(commutator) if is_plausible(&commutator) => Content::Broken(reason),
        None if is_a_scan(first) || is_move(first) && first.contains(is_prime) => Content::Broken(reason),
        _ if starts_like_one => Content::Broken(reason),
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
    let is_one_move = |part: &str| {
        is_move_word(part.trim(), reader.puzzle) && part.matches(char::is_uppercase).count() < 2
            || single_move(part.trim(), reader.puzzle).is_some()
    };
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
    let noted = |text: &str, topic: &'static str, note: String| {
        reader
            .read(text)
            .map(|value| CellValue { notes: [value.notes, vec![(topic, note)]].concat(), ..value })
    };
    if let Some(moves) = head.trim_end().strip_suffix(['*', '×']).map(str::trim_end) {
        let is_whole = !ends_in_a_bracket(moves) && !moves.ends_with('*') && words(moves).nth(1).is_some();
        let note = format!("`* {}` is read as a repeat of all the moves before it", snippet(digits));
        return is_whole.then(|| noted(&format!("({moves}){digits}"), "repeat", note));
    }
    if !head.ends_with(char::is_whitespace) || head.trim_end().ends_with('^') {
        return None;
    }
    Some(reader.read(&format!("{head}({digits})")).or_else(|reason| {
        let number = snippet(digits);
        let note =
            format!("`{number}` is taken for a count, but it is not the number of these moves in any metric");
        if ends_in_a_bracket(head) { noted(head, "count", note) } else { Err(reason) }
    }))
}

fn bare_commutator(text: &str, reader: &Reader) -> Option<CellValue> {
    let has_two_parts = text.contains([',', '/']) && !has_a_comment(text);
    has_two_parts.then(|| reader.read(&format!("[{text}]")).ok())?
}

/// Reads `[A ; [B, C]]` as `[A: [B, C]]`, and `(A, B)` as `[A, B]`. It gives `None` for a text with neither.
fn respelled_commutator(text: &str, reader: &Reader) -> Option<CellValue> {
    if !text.contains([';', '(']) || has_a_comment(text) {
        return None;
    }
    let mut signs: Vec<char> = text.replace(';', ":").chars().collect();
    // Each open bracket has its place, and whether a comma or a colon stands directly in it.
    let mut open: Vec<(usize, bool)> = Vec::new();
    for place in 0..signs.len() {
        match signs[place] {
            '(' | '[' => open.push((place, false)),
            ',' | ':' if let Some((_, has_two_parts)) = open.last_mut() => *has_two_parts = true,
            ')' | ']' if let (start, true) = open.pop()? => [signs[start], signs[place]] = ['[', ']'],
            _ => {}
        }
    }
    let respelled = String::from_iter(signs);
    if respelled == text {
        return None;
    }
    reader.read(&respelled).ok().or_else(|| bare_commutator(&respelled, reader))
}

fn certainty(text: &str, value: &CellValue) -> Certainty {
    let moves = value.moves.as_ref().map_or(0, |moves| moves.len());
    let is_sticker = |word: &str| is_a_sticker(word, value.operator.puzzle());
    let has_marks =
        text.contains(|sign: char| sign.is_ascii_digit() || "[/".contains(sign) || is_prime(sign));
    let is_spaced = || words(text).filter(|word| !is_sticker(word)).count() > 2;
    // A buffer and a target, as in `UFR B2`, head a group of three-cycles.
    let is_like_a_heading = || {
        let starts_with_a_sticker = words(text).next().is_some_and(|word| word.len() > 1 && is_sticker(word));
        starts_with_a_sticker && words(text).count() == 2 && !text.contains(is_prime)
    };
    if is_case_number(text) || text.chars().all(|letter| letter.is_ascii_alphabetic()) && text != "Identity" {
        Certainty::Wordlike
    } else if moves > 2 && (has_marks || is_spaced()) && !is_like_a_heading() {
        Certainty::Sure
    } else {
        Certainty::Short
    }
}
