//! The words for forms that parse but are refused, most because they have two readings.

use super::grammar::{Pair, Rule, is_suffix, span};
use super::tree::Expression;
use super::{commands, stray, words};
use crate::error::{Error, Span};
use crate::puzzle::{Exponent, Move};
use crate::text::snippet;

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
    if !parts.all(|part| is_suffix(&part)) {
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

/// A comma after `left`, which is all of the statement so far.
pub fn bare_comma(comma: &Pair, left: &Expression) -> Error {
    let text = comma.get_input();
    let (left, right) = (snippet(&text[left.span.clone()]), snippet(&text[span(comma).end..]));
    let error = stray::explain(comma, None);
    if right.is_empty() || right.contains(',') {
        return error;
    }
    error.with_hint(format!(
        "write `[{left}, {right}]` for the commutator, or `{left} {right}` for one after the other"
    ))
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
