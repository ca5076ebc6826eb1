//! Operators that are written by their effect: cycles and states.

use super::grammar::{Piece, Rule};
use super::{Parser, stray};
use crate::error::{At, Error, Span};
use crate::puzzle::{Operator, Sticker};
use crate::text::is_invisible;

/// The operator of a `cycle` or a `state`, whose parts come next in the stream.
pub fn read(parser: &mut Parser, whole: &Piece) -> Result<Operator, Error> {
    let mut parts = Vec::new();
    let is_part = |part: &Piece| part.span.start < whole.span.end || part.rule == Rule::stray_cubicle;
    while let Some(part) = parser.stream.next_part(is_part) {
        parts.push(part);
    }
    if whole.rule == Rule::state {
        state(parser.tree.text, &parts[0].span)
    } else {
        cycle(parser, whole, &parts)
    }
}

fn cycle(parser: &Parser, whole: &Piece, parts: &[Piece]) -> Result<Operator, Error> {
    let cubicles = parts.iter().filter(|part| part.rule == Rule::cubicle);
    let sticker = |part: &Piece| Sticker::from_name(&parser.tree.text[part.span.clone()]);
    let stickers: Vec<Sticker> = cubicles.filter_map(sticker).collect();
    let last = &parts[parts.len() - 1];
    let twist = i8::from(last.rule == Rule::clockwise) - i8::from(last.rule == Rule::anticlockwise);
    let cycle = Operator::from_cycle(&stickers, twist)
        .map_err(|fault| Error::new(parts[fault.place()].span.clone(), fault))?;
    if last.rule == Rule::stray_cubicle {
        Err(stray::not_a_cubicle(parser, last.span.start, whole.span.start))
    } else {
        Ok(cycle)
    }
}

fn state(text: &str, string: &Span) -> Result<Operator, Error> {
    let inside = unquoted(text, string)?;
    let symbols =
        text[inside.clone()].chars().filter(|&symbol| !symbol.is_whitespace() && !is_invisible(symbol));
    Operator::from_facelets(&symbols.collect::<Vec<char>>()).at(&inside)
}

/// What stands between a string's quotes.
pub fn unquoted(text: &str, string: &Span) -> Result<Span, Error> {
    let inside = text.ceil_char_boundary(string.start + 1)..text.floor_char_boundary(string.end - 1);
    match text[inside.clone()].find(char::REPLACEMENT_CHARACTER) {
        Some(offset) => Err(stray::undecodable(inside.start + offset)),
        None => Ok(inside),
    }
}
