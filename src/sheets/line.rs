//! One line of one cell: an algorithm, perhaps with a bullet, a label and a count, or something else.

use std::borrow::Cow;

use super::{CellValue, Reader};
use crate::puzzle::{Move, Sticker};
use crate::syntax::{is_prime, split_power};
use crate::text::{is_invisible, snippet};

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
    Algorithm(Box<CellValue>, Certainty),
    /// It starts like an algorithm, and cannot be read for this reason.
    Broken(String),
    Other,
}

pub struct Line {
    pub label: Option<String>,
    pub content: Content,
}

/// `is_labelled` says that another cell names the row, so that a colon here is more likely a setup's.
pub fn read(line: &str, is_labelled: bool, reader: Reader) -> Line {
    if !line.contains(|sign: char| sign.is_ascii_alphabetic()) {
        return Line { label: None, content: Content::Other };
    }
    let visible = if line.is_ascii() { Cow::from(line) } else { line.replace(is_invisible, "").into() };
    let (number, text) = without_bullet(visible.trim());
    let numbered = |content: Content| Line { label: number.map(str::to_owned), content };
    let Some((label, rest)) = split_label(text) else { return numbered(algorithm(text, reader)) };
    let could_be_setup = label.split_whitespace().all(is_move_word)
        && !is_case_number(label)
        && text[label.len()..].starts_with(':');
    let opens_commutator =
        rest.starts_with('[') && rest.split(']').next().is_some_and(|first| first.contains([',', ':', '/']));
    if could_be_setup && (opens_commutator || is_labelled) {
        let mut content = algorithm(text, reader);
        if let (Content::Algorithm(reading, _), false) = (&mut content, is_labelled) {
            reading.notes.push(format!("`{}:` is read as a setup, and not as a label", snippet(label)));
        }
        return numbered(content);
    }
    match algorithm(rest, reader) {
        Content::Algorithm(..) if has_a_run_of_moves(label) && !text[label.len()..].starts_with(':') => {
            numbered(algorithm(text, reader))
        }
        Content::Other => numbered(algorithm(text, reader)),
        content => Line { label: Some(label.to_owned()), content },
    }
}

/// Gives any number that the line starts with, and the line without that or its bullets.
fn without_bullet(line: &str) -> (Option<&str>, &str) {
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
    let mut depth = 0;
    let is_colon = |&(at, sign): &(usize, char)| {
        depth += i32::from(matches!(sign, '(' | '[')) - i32::from(matches!(sign, ')' | ']'));
        sign == ':' && depth <= 0 && !text[at..].starts_with("://")
    };
    let code = text.split_once(" //").map_or(text, |(code, _)| code);
    let colon = code.char_indices().find(is_colon).map(|(at, _)| (at, 1));
    let (at, length) = colon.or_else(|| {
        [" = ", " - ", " – ", " — "].iter().find_map(|sign| Some((code.find(sign)?, sign.len())))
    })?;
    Some((&text[..at], text[at + length..].trim_start_matches("**").trim_start()))
}

fn algorithm(text: &str, reader: Reader) -> Content {
    let mut text = Cow::from(
        ['*', '*', '_', '"', '`'].into_iter().fold(text.trim_end_matches([';', ' ']), |text, mark| {
            text.strip_prefix(mark).and_then(|text| text.strip_suffix(mark)).map_or(text, str::trim)
        }),
    );
    if text.starts_with('`') {
        text = text.replace('`', "").into();
    }
    let first = words(&text).next().unwrap_or_default();
    let starts_like_one =
        is_move_word(first) && words(&text).nth(1).is_some_and(is_move_word) || has_a_run_of_moves(&text);
    let may_read = is_move_word(first)
        || text.starts_with(['(', '['])
        || ["http", "Identity", "mirror("].iter().any(|start| text.starts_with(start));
    let reading = if text.contains('\t') {
        Err("a tab stands between its parts, as between columns".into())
    } else if may_read || starts_like_one {
        without_count(&text, reader)
    } else {
        return Content::Other;
    };
    match reading {
        Ok(reading) => {
            let certainty = certainty(&text, &reading);
            Content::Algorithm(Box::new(reading), certainty)
        }
        Err(reason) if starts_like_one || is_move_word(first) && first.contains(is_prime) => {
            Content::Broken(format!("`{}` is skipped: {reason}", snippet(&text)))
        }
        Err(_) => Content::Other,
    }
}

/// A number after a space at the end counts the moves. Only after a bracket may it be a power.
fn without_count(text: &str, reader: Reader) -> Result<CellValue, String> {
    let (head, digits) = split_power(text);
    let Some(head) = head
        .strip_suffix(' ')
        .filter(|_| !digits.is_empty() && !is_case_number(text) && !text.contains(['/', '#']))
    else {
        return reader(text);
    };
    reader(&format!("{head} ({digits})")).or_else(|reason| {
        if head.trim_end().ends_with([')', ']', '*', '^', '×']) { reader(text) } else { Err(reason) }
    })
}

fn certainty(text: &str, reading: &CellValue) -> Certainty {
    let moves = reading.moves.as_ref().map_or(0, |moves| moves.len());
    let has_marks = text.contains(|sign: char| sign.is_ascii_digit() || sign == '[' || is_prime(sign));
    let is_spaced = || words(text).filter(|word| Sticker::spelled(word).is_none()).count() > 2;
    if is_case_number(text) || text.chars().all(|letter| letter.is_ascii_alphabetic()) && text != "Identity" {
        Certainty::Wordlike
    } else if moves > 2 && (has_marks || is_spaced()) {
        Certainty::Sure
    } else {
        Certainty::Short
    }
}

/// Whether the text names a step or a case, as `F2L 3` and `L2E` do, though it reads as moves too.
fn is_case_number(text: &str) -> bool {
    let after = ["F2L", "f2l", "F2B", "L2E", "L3E", "L4E"].iter().find_map(|step| text.strip_prefix(step));
    after.is_some_and(|after| after.chars().all(|sign| sign.is_ascii_digit() || " -_".contains(sign)))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|sign: char| sign.is_whitespace() || "()[],:`*".contains(sign)).filter(|word| !word.is_empty())
}

/// A quick look, which spares the parser the cells of plain words.
fn is_move_word(word: &str) -> bool {
    let is_letter = |letter: char| Move::from_letter(letter).is_some();
    let is_plain_word = word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    word.starts_with(is_letter)
        && !is_plain_word
        && word
            .chars()
            .all(|sign| is_letter(sign) || sign.is_ascii_digit() || "wi^-+".contains(sign) || is_prime(sign))
}

pub fn has_a_run_of_moves(text: &str) -> bool {
    let mut run = 0;
    words(text).any(|word| {
        run = if is_move_word(word) { run + 1 + word.matches(is_prime).count() / 2 } else { 0 };
        run > 2
    })
}
