//! The words for text that makes no sense, or two kinds of it.

use super::grammar::{Pair, Rule, span};
use super::tokens::{Token, tokens};
use super::tree::Expression;
use super::{commands, words};
use crate::error::{Error, Span};
use crate::puzzle::{Exponent, Move};
use crate::text::{closest, snippet};

/// Explains the text at which the grammar gave up. `opener` is where the bracket around it opened.
pub fn stray(pair: &Pair, opener: Option<usize>) -> Error {
    let (text, start) = (pair.get_input(), span(pair).start);
    let (before, rest) = text.split_at(start);
    let unclosed = opener.map(|at| (at, &text[at..=at], if text[at..].starts_with('(') { ')' } else { ']' }));
    let Some(found) = rest.chars().next() else {
        return match unclosed {
            Some((at, open, close)) => {
                Error::new(at..at + 1, format!("the bracket `{open}` is never closed"))
                    .with_hint(format!("add a `{close}`"))
            }
            None => Error::new(
                before.trim_end().len()..start,
                "the statement ends where an operator should follow",
            ),
        };
    };
    let here = start..start + found.len_utf8();
    let refuse = |message: &str, hint: &str| Error::new(here.clone(), message).with_hint(hint);
    let lacks_operand = before.trim_end().ends_with(['(', '[', ',', ':', '=', '*', '×', '·']);
    match (found, unclosed) {
        (char::REPLACEMENT_CHARACTER, _) => undecodable(start),
        ('\0', _) => {
            refuse("this is a NUL character, not text", "save the file as UTF-8, or as UTF-16 with a BOM")
        }
        (')' | ']' | ',' | ':' | '/', _) if lacks_operand => {
            Error::new(here, format!("an operator is missing before `{found}`"))
        }
        (')' | ']', Some((_, open, close))) if found != close => {
            Error::new(here, format!("the bracket `{open}` is closed by `{found}`"))
                .with_hint(format!("close it with `{close}`"))
        }
        (')' | ']', Some(_)) => Error::new(here, format!("an operator is missing before `{found}`")),
        (')' | ']', None) => Error::new(here, format!("`{found}` closes no bracket")),
        (',', _) => refuse(
            "a comma outside square brackets could mean a commutator or a list of moves",
            "write `[A, B]` for the commutator, or `A B` for one after the other",
        ),
        ('/', _) => refuse(
            "a slash stands only in square brackets",
            "`[A/B]` is `A B A2 B' A`; a comment starts with `//`",
        ),
        ('=', _) if before.contains('\n') => {
            refuse("`=` is not expected here", "is a `;` missing on an earlier line?")
        }
        ('=', _) => {
            refuse("`=` is not expected here", "`NAME = A` defines a name of one word; `A == B` compares")
        }
        ('0'..='9', _) => refuse(
            "a number repeats the move, name or bracket before it, and here there is none",
            "write `(R U)3`; for a numbered list, use `--lines`",
        ),
        ('-' | '−' | '–', _) => refuse(
            "`-` is not expected here",
            "write `A'` or `A^-1` for an inverse, and `(urf)-` for a twist",
        ),
        ('^', _) => {
            refuse("`^` needs an operator before it and a whole number after it", "write `A^3` or `A^-1`")
        }
        ('{', _) if before.is_empty() => {
            refuse("`{` is not expected here", "read a symbol file with `load \"FILE\";`")
        }
        _ => unexpected(text, here),
    }
}

/// The general case: names the token, and guesses at the command that was meant.
fn unexpected(text: &str, here: Span) -> Error {
    const NEARBY: usize = 200;
    let first_token = |start: usize| {
        let near = &text[start..text.floor_char_boundary(start + NEARBY)];
        tokens(near)
            .next()
            .filter(|token| token.span.start == 0)
            .map(|token| (token.value, &near[token.span]))
    };
    let found = first_token(here.start).map_or(&text[here.clone()], |(_, token)| token);
    let hint = match first_token(0) {
        Some((Token::Reserved, word)) => {
            commands::find(word).map(|command| format!("write `{};`", command.usage))
        }
        Some((Token::Name, word)) => {
            closest(word, commands::words()).map(|word| format!("did you mean `{word}`?"))
        }
        _ => None,
    };
    let code = found.chars().next().filter(|first| !first.is_ascii() && first.len_utf8() == found.len());
    let code = code.map_or(String::new(), |character| format!(" (U+{:04X})", u32::from(character)));
    let message = format!("`{}`{code} is not expected here", snippet(found));
    Error::new(here.start..here.start + found.len(), message).with_any_hint(hint)
}

pub fn undecodable(offset: usize) -> Error {
    Error::new(offset..offset + char::REPLACEMENT_CHARACTER.len_utf8(), "these bytes are not valid UTF-8")
        .with_hint("save the file as UTF-8, or as UTF-16 with a BOM")
}

pub fn not_a_cubicle(rest: &Pair, opener: usize) -> Error {
    let length = rest.as_str().find(|next: char| !next.is_alphanumeric()).unwrap_or(rest.as_str().len());
    if length == 0 {
        return stray(rest, Some(opener));
    }
    let start = span(rest).start;
    Error::new(start..start + length, format!("`{}` is not a cubicle", snippet(&rest.as_str()[..length])))
        .with_hint("a cycle lists cubicles, such as `(uf ur ub)` or `(urf ulb)`")
}

/// The error for a word that may not stand as an operator, if it is one.
pub fn reserved(pair: &Pair) -> Option<Error> {
    let word = pair.as_str();
    if words::is_cubicle(word) {
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let wide = if word.contains('c') {
            String::new()
        } else {
            format!("; wide turns are `{}`", letters.join(" "))
        };
        let error = Error::new(span(pair), format!("`{word}` is a cubicle, not an operator"));
        return Some(error.with_hint(format!("cubicles stand in cycles, such as `(uf ur ub)`{wide}")));
    }
    let command = commands::find(word).filter(|_| !matches!(word, "last" | "Identity"))?;
    let message = if span(pair).start == 0 || command.topic == commands::Topic::Operators {
        format!("`{word}` is written `{}`", command.usage)
    } else {
        format!("`{word}` is a command, and starts a statement of its own")
    };
    Some(Error::new(span(pair), message).with_hint(format!("for example: {}", command.example)))
}

pub fn repeat_or_rotate(pair: &Pair, before: &Expression) -> Error {
    let (text, Span { start, end }) = (pair.get_input(), span(pair));
    let start = start + pair.as_str().rfind(['x', 'X']).unwrap_or(0);
    let count = text[start + 1..end].trim();
    let exponent = Exponent::from_digits(count, false);
    let rotation = Move::from_letter('x').expect("x is a move").power(exponent);
    let (subject, count) = (snippet(&text[before.span.clone()]), snippet(count));
    let rotated = if rotation.quarters() == 0 { subject.clone() } else { format!("{subject} {rotation}") };
    Error::new(start..end, format!("`x{count}` could repeat what is before it, or rotate the cube"))
        .with_hint(format!("write `{subject}^{count}` to repeat, or `{rotated}` to rotate"))
}

/// The error for a single move in square brackets, if that is what these hold.
pub fn old_rotation(square: &Pair) -> Option<Error> {
    let mut parts = square.clone().into_inner();
    let run = parts.next().filter(|first| first.as_rule() == Rule::run)?;
    if !parts
        .all(|part| matches!(part.as_rule(), Rule::prime | Rule::exponent | Rule::signed | Rule::superscript))
    {
        return None;
    }
    let [turn] = words::read_run(run.as_str())[..] else { return None };
    let rotation =
        Move::rotations().find(|rotation| rotation.axis() == turn.axis() && rotation.quarters() == 1)?;
    let rotation = rotation.times(turn.quarters() * if rotation.face() == turn.face() { 1 } else { 3 });
    let message =
        format!("`{}` could be an old way to write a rotation, or just the move", snippet(square.as_str()));
    Some(
        Error::new(span(square), message)
            .with_hint(format!("write `{rotation}` to rotate the cube, or `{turn}` for the move")),
    )
}

pub fn bare_colon(colon: &Pair, left: &[Expression], right: &[Expression]) -> Error {
    let written = |terms: &[Expression]| {
        let ends = terms.first().zip(terms.last());
        ends.map_or(String::new(), |(first, last)| {
            snippet(&colon.get_input()[first.span.start..last.span.end])
        })
    };
    let (left, right) = (written(left), written(right));
    Error::new(span(colon), "a colon with no bracket after it could mean a conjugate or a label")
        .with_hint(format!("write `[{left}: {right}]` for the conjugate, or `{right}` without the label"))
}

pub fn third_operand(sign: &Pair) -> Error {
    Error::new(span(sign), "a commutator has two parts, and this starts a third")
        .with_hint("write `[[A, B], C]` or `[A, [B, C]]`")
}

pub fn caret(pair: &Pair) -> Error {
    let at = pair.get_input()[..span(pair).start].rfind('^').unwrap_or(0);
    Error::new(at..at + 1, "`A^B` is a conjugate, which books take in either direction")
        .with_hint("write `[B': A]` for `B' A B`, or `[B: A]` for `B A B'`")
}

pub fn short_form(order: &Pair) -> Error {
    let message = format!(
        "`{}` marks a pasted short form, which omits the twists along the way",
        snippet(order.as_str())
    );
    Error::new(span(order), message).with_hint("`exact A;` prints a form that can be typed back")
}

pub fn big_cube(pair: &Pair) -> Error {
    let written = snippet(pair.as_str());
    let (number, rest) = written.split_at(written.find(|next: char| !next.is_ascii_digit()).unwrap_or(0));
    Error::new(span(pair), format!("`{written}` is written as a big-cube move, and this is a 3x3x3 cube"))
        .with_hint(format!(
            "write `M`, `E`, `S` or `Rw` for inner layers, or `{number} {rest}` to repeat what is before it"
        ))
}
