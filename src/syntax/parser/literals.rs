//! Operators that are written by their effect: cycles, states and GAP's permutations.

use super::cursor::Parser;
use super::messages::unexpected;
use crate::error::{Error, Span};
use crate::puzzle::{AnyOperator, Either, Operator, Origin, Puzzle, Sticker, Wide};
use crate::syntax::grammar::{Piece, Rule, skip_gap};
use crate::text::snippet;

/// The operator of a piece whose parts come next in the stream.
pub fn read(parser: &mut Parser, whole: &Piece) -> Result<AnyOperator, Error> {
    let is_part = |part: &Piece| part.span.start < whole.span.end || part.rule == Rule::stray_cubicle;
    let parts: Vec<Piece> = std::iter::from_fn(|| parser.stream.next_part(is_part)).collect();
    match whole.rule {
        Rule::quoted => parser.quoted_state(&parts[0].span).map(Either::Cube),
        Rule::permutation | Rule::any_permutation => {
            permutation(parser.puzzle, parser.tree.text, whole.span.clone())
        }
        Rule::any_cycle => parser.other_cycle(whole, &parts).map(Either::Wide),
        _ => cycle(parser, whole, &parts).map(Either::Cube),
    }
}

/// The text of a string in round brackets, whose one part comes next in the stream.
pub fn string_within(parser: &mut Parser) -> Result<Span, Error> {
    let string = parser.stream.next_part(|_| true).expect("the grammar gives this rule a string");
    unquoted(parser.tree.text, &string.span)
}

fn cycle(parser: &Parser, whole: &Piece, parts: &[Piece]) -> Result<Operator, Error> {
    let text = parser.tree.text;
    let sticker = |part: &Piece| {
        let word = &text[part.span.clone()];
        Sticker::spelled(word)
            .or(Sticker::from_name(word).filter(|_| part.rule == Rule::cubicle))
            .ok_or_else(|| Error::syntax(part.span.clone(), format!("`{word}` is not a cubicle")))
    };
    let mut stickers: Vec<Sticker> = parts
        .iter()
        .filter(|part| matches!(part.rule, Rule::cubicle | Rule::capitals))
        .map(sticker)
        .collect::<Result<_, _>>()?;
    let last = &parts[parts.len() - 1];
    let mut twist = i8::from(last.rule == Rule::clockwise) - i8::from(last.rule == Rule::anticlockwise);
    // Arrows may come back to where they started, perhaps on another sticker.
    if let [first, .., end] = stickers[..]
        && first.cubicle == end.cubicle
        && twist == 0
        && text[whole.span.clone()].contains(['>', '→'])
    {
        twist = [0, 1, -1][usize::from(end.twisted(first.cubicle.sides() - first.side).side)];
        stickers.pop();
    }
    let cycle = Operator::from_cycle(&stickers, twist)
        .map_err(|fault| Error::syntax(parts[fault.place()].span.clone(), fault))?;
    if last.rule == Rule::stray_cubicle {
        Err(unexpected::not_a_cubicle(parser, last.span.start, whole.span.start))
    } else {
        Ok(cycle)
    }
}

/// Cycles of numbers in a row, which are multiplied from the left.
fn permutation(puzzle: &'static Puzzle, text: &str, whole: Span) -> Result<AnyOperator, Error> {
    let count = if puzzle.is_the_cube() { 48 } else { puzzle.layout.spots.len() };
    let noun = if puzzle.origin == Origin::Points { "point" } else { "sticker" };
    // For each point, the one that the cycles so far take there.
    let (mut sources, mut cycle) = (Vec::from_iter(0..count), Vec::new());
    let mut rest = &text[whole.clone()];
    while !rest.is_empty() {
        let (digits, start) =
            (rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(rest.len()), whole.end - rest.len());
        if digits > 0 {
            let refusal = |message: String| Err(Error::syntax(start..start + digits, message));
            match rest[..digits].parse::<usize>().ok().filter(|point| (1..=count).contains(point)) {
                Some(point) if cycle.contains(&(point - 1)) => {
                    return refusal(format!("{noun} {point} appears twice in this cycle"));
                }
                Some(point) => cycle.push(point - 1),
                None => {
                    let number = snippet(&rest[..digits]);
                    return refusal(format!(
                        "there is no {noun} {number}: they are numbered from 1 to {count}"
                    ));
                }
            }
        } else if rest.starts_with(')') {
            cycle.windows(2).rev().for_each(|pair| sources.swap(pair[0], pair[1]));
            cycle.clear();
        }
        rest = skip_gap(&rest[digits.max(1)..]);
    }
    let mut images = Vec::from_iter(0..count);
    images.sort_unstable_by_key(|&image| sources[image]);
    let operator = match images[..].try_into().ok().filter(|_| puzzle.is_the_cube()) {
        Some(images) => Operator::from_points(images).map(Either::Cube).map_err(|fault| fault.to_string()),
        None => Wide::checked(puzzle, &images).map(Either::Wide),
    };
    operator.map_err(|fault| Error::syntax(whole, fault))
}

/// What stands between a string's quotes.
pub fn unquoted(text: &str, string: &Span) -> Result<Span, Error> {
    let inside = text.ceil_char_boundary(string.start + 1)..text.floor_char_boundary(string.end - 1);
    match text[inside.clone()].find(char::REPLACEMENT_CHARACTER) {
        Some(offset) => Err(unexpected::undecodable(inside.start + offset)),
        None => Ok(inside),
    }
}
