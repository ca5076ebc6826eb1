//! The words for forms that parse but are refused, most because they have two readings.

use super::unexpected;
use crate::error::{Error, Span};
use crate::puzzle::{Exponent, Face, Move, Puzzle};
use crate::syntax::grammar::is_cubicle;
use crate::syntax::parser::cursor::Parser;
use crate::text::snippet;

/// The error for a cubicle that stands as an operator, if `word` is one.
pub fn cubicle(word: &str, span: &Span) -> Option<Error> {
    is_cubicle(word).then(|| {
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let wide = if word.contains('c') {
            String::new()
        } else {
            format!("; wide turns are `{}`", letters.join(" "))
        };
        Error::syntax(span.clone(), format!("`{word}` is a cubicle, not an operator"))
            .with_hint(format!("cubicles stand in cycles, such as `(uf ur ub)`{wide}"))
    })
}

pub fn only_for_the_cube(word: &str, span: Span, puzzle: &Puzzle) -> Error {
    Error::impossible(span, format!("`{word}` is only for the 3x3x3, and the puzzle is `{}`", puzzle.name))
        .for_puzzle(Puzzle::cube())
}

pub fn repeat_or_rotate(text: &str, subject: Span, Span { start, end }: Span) -> Error {
    let start = start + text[start..end].rfind(['x', 'X']).unwrap_or(0);
    let count = text[start + 1..end].trim();
    let exponent = Exponent::from_digits(count);
    let rotation = Move::from_letter('x').expect("x is a move").power(exponent);
    let (subject, count) = (snippet(&text[subject]), snippet(count));
    let rotated = if rotation.quarters() == 0 { subject.clone() } else { format!("{subject} {rotation}") };
    Error::syntax(start..end, format!("`x{count}` could repeat what is before it, or rotate the cube"))
        .with_hint(format!("write `{subject}^{count}` to repeat, or `{rotated}` to rotate"))
}

/// The error for a single move in square brackets, unless it is the turn of U that sheets write so.
pub fn old_rotation(text: &str, square: Span, turn: Move) -> Option<Error> {
    if Move::of(Face::U).merged(turn).is_some() {
        return None;
    }
    let rotation = Move::rotation_like(turn.face()).times(turn.quarters());
    let message = format!(
        "`{}` could be an old way to write a rotation, or just the move",
        snippet(&text[square.clone()])
    );
    Some(
        Error::syntax(square, message)
            .with_hint(format!("write `{rotation}` to rotate the cube, or `{turn}` for the move")),
    )
}

/// The error for the comma that comes next, after `left`, which is all of the statement so far.
pub fn bare_comma(parser: &Parser, left: Span) -> Error {
    let (left, right) = (snippet(&parser.tree.text[left]), snippet(&parser.rest()[1..]));
    let error = unexpected::explain(parser, parser.at, None);
    if right.is_empty() || right.contains(',') {
        return error;
    }
    error.with_hint(format!(
        "write `[{left}, {right}]` for the commutator, or `{left} {right}` for one after the other"
    ))
}

pub fn bare_colon(text: &str, colon: Span, left: Span, right: Span) -> Error {
    let (left, right) = (snippet(&text[left]), snippet(&text[right]));
    Error::syntax(colon, "a colon with no bracket after it could mean a conjugate or a label")
        .with_hint(format!("write `[{left}: {right}]` for the conjugate, or `{right}` without the label"))
}

pub fn third_operand(sign: Span) -> Error {
    Error::syntax(sign, "a commutator has two parts, and this starts a third")
        .with_hint("write `[[A, B], C]` or `[A, [B, C]]`")
}

pub fn short_form(text: &str, order: Span) -> Error {
    let message = format!(
        "`{}` marks a pasted short form, which omits the twists along the way",
        snippet(&text[order.clone()])
    );
    Error::syntax(order, message).with_hint("`exact A;` prints a form that can be typed back")
}

pub fn big_cube(text: &str, span: Span) -> Error {
    let written = snippet(&text[span.clone()]);
    let (number, rest) = written.split_at(written.find(|next: char| !next.is_ascii_digit()).unwrap_or(0));
    Error::syntax(span, format!("`{written}` is written as a big-cube move, and this is a 3x3x3 cube"))
        .with_hint(format!(
            "write `M`, `E`, `S` or `Rw` for inner layers, or `{number} {rest}` to repeat what is before it"
        ))
}

pub fn operator_in_intersection(at: usize) -> Error {
    Error::syntax(at..at, "`&` stands between two groups").with_hint("write `<R, U> & <U, F>`")
}

pub fn operator_in_quotient(at: usize) -> Error {
    Error::syntax(at..at, "`/` stands between a group and a normal subgroup")
        .with_hint("write `<x, y> / <x2, y2>`")
}

pub fn group_against_operator(at: usize) -> Error {
    Error::syntax(at..at, "a group is compared only with a group")
        .with_hint("write `<A, B> == <C>`, or `C in <A, B>`")
}

pub fn misplaced_count(text: &str, count: Span) -> Error {
    Error::syntax(
        count.clone(),
        format!("`{}` counts moves, and so stands only after the last of them", snippet(&text[count])),
    )
    .with_hint("a number with no brackets repeats what is before it: `(R U)3`")
}

pub fn lone_point(text: &str, cycle: Span) -> Error {
    Error::syntax(
        cycle.clone(),
        format!("`{}` has just one point, so it moves nothing", snippet(&text[cycle])),
    )
    .with_hint("put commas between the points, as in `(1,2,3)`, and leave out any that stay")
}
