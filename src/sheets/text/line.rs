//! One line of one cell: an algorithm, perhaps with a bullet and a label, or something else.

use std::borrow::Cow;

use super::algorithm::{self, Commas, Content};
use super::set_off::{LabelMarks, SetOff};
use super::words::{has_a_run_of_moves, is_a_sticker, is_case_number, is_move_word, outside_brackets, words};
use crate::puzzle::{Origin, Puzzle};
use crate::sheets::reader::Reader;
use crate::text::{is_invisible, snippet};

pub struct Line {
    pub label: Option<String>,
    pub content: Content,
}

/// What the rest of the sheet says of a line.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    /// Another cell names the row, so a colon here is more likely a setup's.
    pub is_labelled: bool,
    /// The line is a cell of a grid, where `U': M' U2 M U2` is a conjugate.
    pub is_in_a_grid: bool,
    pub commas: Commas,
    pub marks: LabelMarks,
}

impl Setting {
    /// The setting of a line that is looked at alone.
    pub const UNKNOWN: Setting =
        Setting { is_labelled: false, is_in_a_grid: false, commas: Commas::Unknown, marks: LabelMarks::NONE };
}

pub fn read(line: &str, setting: Setting, reader: &Reader) -> Line {
    let puzzle = reader.puzzle;
    let could_be_cycles = puzzle.origin == Origin::Points && line.contains('(');
    if !could_be_cycles && !line.contains(|sign: char| sign.is_ascii_alphabetic()) {
        return Line { label: None, content: Content::Other };
    }
    let visible = if line.is_ascii() { Cow::from(line) } else { line.replace(is_invisible, "").into() };
    let (number, text) = without_bullet(visible.trim());
    let algorithm = |text: &str| algorithm::read(text, setting.commas, reader);
    let whole = || Line { label: number.map(str::to_owned), content: algorithm(text) };
    let labelled = |label: &str, content| Line { label: Some(label.to_owned()), content };

    if setting.marks != LabelMarks::NONE
        && let Some(set_off) = SetOff::find(text, reader).filter(|set_off| setting.marks.accept(set_off))
    {
        return labelled(set_off.label, algorithm(set_off.rest));
    }
    let Some((label, rest)) = split_label(text) else {
        return if setting.is_labelled {
            whole()
        } else {
            with_doubt_on_the_first_word(whole(), text, puzzle)
        };
    };
    let has_colon = text[label.len()..].starts_with(':');
    let could_be_setup = has_colon
        && label.split_whitespace().all(|word| is_move_word(word, puzzle))
        && !is_case_number(label);
    if could_be_setup && setting.is_in_a_grid && !rest.contains([',', '/', '[']) {
        return Line { label: None, content: algorithm(&format!("[{text}]")) };
    }
    if could_be_setup && setting.is_labelled {
        return whole();
    }
    let content = algorithm(rest);
    let opens_commutator = match &content {
        _ if rest.starts_with('[') => {
            rest.split(']').next().is_some_and(|part| part.contains([',', ':', '/']))
        }
        Content::Algorithm(after) => after.is_commutator && !rest.contains('['),
        _ => false,
    };
    match content {
        _ if could_be_setup && opens_commutator => {
            let Line { label: number, content } = whole();
            let note = || format!("`{}:` is read as a setup, and not as a label", snippet(label));
            Line { label: number, content: content.with_note("setup", note) }
        }
        Content::Algorithm(_) if has_a_run_of_moves(label, puzzle) && !has_colon => whole(),
        Content::Algorithm(_) if has_a_run_of_moves(label, puzzle) => labelled(
            label,
            content.with_note("label", || format!("`{}:` is read as a label", snippet(label))),
        ),
        Content::Other => whole(),
        content => labelled(label, content),
    }
}

/// Adds a note where a line starts with a word such as `Ub`, which reads as two moves but seldom means them.
fn with_doubt_on_the_first_word(line: Line, text: &str, puzzle: &Puzzle) -> Line {
    let first = words(text).next().unwrap_or_default();
    let is_like_a_name = matches!(first.as_bytes(), [b'A'..=b'Z', b'b' | b'd' | b'f' | b'l' | b'r' | b'u'])
        || is_case_number(first)
        || first.len() > 1 && first.starts_with(char::is_uppercase) && is_a_sticker(first, puzzle);
    let is_apart = text.strip_prefix(first).is_some_and(|rest| rest.starts_with("  "));
    let is_before_moves = has_a_run_of_moves(text.split_once(first).unwrap_or_default().1, puzzle);
    if (is_like_a_name || is_apart) && is_before_moves {
        let note = || format!("`{}` is read as moves, though it could be a label", snippet(first));
        return Line { content: line.content.with_note("first word", note), ..line };
    }
    line
}

/// Gives any number that the line starts with, and the line without that or its bullets.
pub fn without_bullet(line: &str) -> (Option<&str>, &str) {
    let bullets = ["* ", "- ", "+ ", "> ", "•", "·", "◦", "▪", "– ", "— ", "[ ] ", "[x] ", "*\t", "-\t"];
    let mut text = line;
    while let Some(rest) = bullets.iter().find_map(|bullet| text.strip_prefix(bullet)) {
        text = rest.trim_start();
    }
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    match rest
        .strip_prefix(['.', ')'])
        .filter(|after| rest.len() < text.len() && !after.starts_with(|digit: char| digit.is_ascii_digit()))
    {
        Some(after) => (Some(&text[..text.len() - rest.len()]), after.trim_start()),
        None => (None, text),
    }
}

/// Splits a line at the first colon outside brackets, or else at `=` or a dash between spaces.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let is_colon = |&(at, sign): &(usize, char)| sign == ':' && !text[at..].starts_with("://");
    let code = text.split_once(" //").map_or(text, |(code, _)| code);
    let colon = outside_brackets(code).find(is_colon).map(|(at, _)| (at, 1));
    let (at, length) = colon.or_else(|| {
        [" = ", " - ", " – ", " — "].iter().find_map(|sign| Some((code.find(sign)?, sign.len())))
    })?;
    Some((&text[..at], text[at + length..].trim_start_matches("**").trim_start()))
}
