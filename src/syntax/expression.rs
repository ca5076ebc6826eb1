//! From pest's pairs to an [`Expression`].

use std::iter::Peekable;

use super::grammar::{self, Pair, Pairs, Rule, is_suffix, part, span};
use super::tree::{Expression, Link, Node, Spanned};
use super::{refusals, stray, words};
use crate::error::{At, Error};
use crate::puzzle::{Exponent, Operator, Sticker};
use crate::text::is_invisible;

/// Builds an `expression`, `round` or `square`: products with links between them.
pub fn expression(pair: Pair<'_>) -> Result<Expression<'_>, Error> {
    let (rule, whole) = (pair.as_rule(), span(&pair));
    if rule == Rule::stray {
        return Err(stray::explain(&pair, None));
    }
    let opener = (rule != Rule::expression).then_some(whole.start);
    let mut parts = pair.into_inner().peekable();
    let mut operand = product(&mut parts, opener)?;
    let mut links: Vec<(Link, Vec<Expression>)> = Vec::new();
    while let Some(sign) = parts.next() {
        let link = match sign.as_rule() {
            Rule::colon => Link::Conjugate,
            Rule::comma if rule == Rule::square => Link::Commutator,
            Rule::slash if rule == Rule::square => Link::Slash,
            _ => return Err(stray::explain(&sign, None)),
        };
        let bracket_follows = parts.peek().is_some_and(|next| next.as_str().starts_with(['(', '[']));
        let left = std::mem::replace(&mut operand, product(&mut parts, opener)?);
        if link == Link::Conjugate && rule != Rule::square && !bracket_follows && parts.peek().is_none() {
            return Err(refusals::bare_colon(&sign, &left, &operand));
        }
        if link != Link::Conjugate && links.iter().any(|(earlier, _)| *earlier != Link::Conjugate) {
            return Err(refusals::third_operand(&sign));
        }
        match links.last_mut() {
            // `A: B: C` is `A B: C`, which keeps the tree shallow however many colons there are.
            Some((Link::Conjugate, setup)) if link == Link::Conjugate => setup.extend(left),
            _ => links.push((link, left)),
        }
    }
    let value = links.into_iter().rfold(joined(operand), |right, (link, left)| {
        let left = joined(left);
        Spanned { span: left.span.start..right.span.end, value: Node::Linked(link, Box::new([left, right])) }
    });
    Ok(if opener.is_some() { Spanned { span: whole, ..value } } else { value })
}

/// One or more terms as one expression.
fn joined(mut terms: Vec<Expression<'_>>) -> Expression<'_> {
    match terms.len() {
        1 => terms.remove(0),
        count => {
            Spanned { span: terms[0].span.start..terms[count - 1].span.end, value: Node::Product(terms) }
        }
    }
}

/// The terms up to the next link, with their suffixes.
fn product<'a>(parts: &mut Peekable<Pairs<'a>>, opener: Option<usize>) -> Result<Vec<Expression<'a>>, Error> {
    let is_link =
        |pair: &Pair| matches!(pair.as_rule(), Rule::colon | Rule::comma | Rule::slash | Rule::bare_slash);
    let mut terms: Vec<Expression> = Vec::with_capacity(1);
    while let Some(pair) = parts.next_if(|pair| !is_link(pair)) {
        let rule = pair.as_rule();
        let term = match (rule, terms.last()) {
            (Rule::stray, before) => {
                // An earlier fault, which took the rest of the text, may lie in terms not yet read.
                if let Some(Spanned { value: Node::Unread(text), span }) = before {
                    self::terms(text, span.start).try_for_each(|term| term.map(drop))?;
                }
                return Err(stray::explain(&pair, opener));
            }
            (Rule::caret, _) => return Err(refusals::caret(&pair)),
            (Rule::repeat_or_rotate, Some(before)) => return Err(refusals::repeat_or_rotate(&pair, before)),
            _ => atom(pair)?,
        };
        let suffixes = std::iter::from_fn(|| parts.next_if(is_suffix));
        let powers = suffixes.map(|suffix| (exponent(&suffix), span(&suffix).end));
        terms.push(match powers.reduce(|(earlier, _), (later, end)| (earlier * later, end)) {
            Some((power, end)) => Spanned { span: term.span.start..end, value: raised(term, power, rule) },
            None => term,
        });
    }
    Ok(terms)
}

/// The terms of a [`Node::Unread`] whose text starts at `offset` in the statement.
pub fn terms(mut text: &str, mut offset: usize) -> impl Iterator<Item = Result<Expression<'_>, Error>> {
    let mut next = move || {
        if text.is_empty() {
            return Ok(None);
        }
        let start = offset;
        let pair = part(&mut grammar::pairs(Rule::long_term, text)?);
        (text, offset) = (&text[span(&pair).end..], start + span(&pair).end);
        let mut term =
            joined(product(&mut pair.into_inner().peekable(), None).map_err(|error| error.shifted(start))?);
        term.shift(start);
        Ok(Some(term))
    };
    std::iter::from_fn(move || next().transpose())
}

fn exponent(suffix: &Pair) -> Exponent {
    if suffix.as_rule() == Rule::prime {
        return Exponent::from(-1);
    }
    Exponent::from_digits(suffix.as_str(), suffix.as_str().starts_with(|first: char| !first.is_numeric()))
}

fn raised(mut term: Expression<'_>, power: Exponent, rule: Rule) -> Node<'_> {
    // After a run of moves, a suffix applies to the last move alone.
    if let (Rule::run, Node::Moves(moves)) = (rule, &mut term.value)
        && let Some(last) = moves.last_mut()
    {
        *last = last.power(power);
        return term.value;
    }
    Node::Power(Box::new(term), power)
}

fn atom(pair: Pair<'_>) -> Result<Expression<'_>, Error> {
    let span = span(&pair).start..span(&pair).start + pair.as_str().trim_end().len();
    let value = match pair.as_rule() {
        Rule::run => Node::Moves(words::read_run(pair.as_str())),
        Rule::word => refusals::reserved(&pair).map_or(Ok(Node::Word(pair.as_str())), Err)?,
        Rule::more => Node::Unread(pair.as_str()),
        Rule::round => return expression(pair),
        Rule::square => return refusals::old_rotation(&pair).map_or_else(|| expression(pair), Err),
        Rule::cycle => Node::Literal(Box::new(cycle(pair)?)),
        Rule::state => Node::Literal(Box::new(state(string(part(&mut pair.into_inner()))?)?)),
        Rule::mirror => Node::Mirror(Box::new(atom(part(&mut pair.into_inner()))?)),
        Rule::upright => Node::Upright(Box::new(atom(part(&mut pair.into_inner()))?)),
        Rule::order_mark => return Err(refusals::short_form(&pair)),
        Rule::big_cube => return Err(refusals::big_cube(&pair)),
        rule => unreachable!("{rule:?} is no term"),
    };
    Ok(Spanned { value, span })
}

fn cycle(pair: Pair) -> Result<Operator, Error> {
    let opener = span(&pair).start;
    let (mut stickers, mut spans, mut twist) = (Vec::new(), Vec::new(), 0);
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::clockwise => twist = 1,
            Rule::anticlockwise => twist = -1,
            Rule::stray => return Err(stray::not_a_cubicle(&part, opener)),
            _ => {
                stickers.push(Sticker::from_name(part.as_str()).expect("the grammar matched a cubicle"));
                spans.push(span(&part));
            }
        }
    }
    Operator::from_cycle(&stickers, twist).map_err(|fault| Error::new(spans[fault.place()].clone(), fault))
}

fn state(stickers: Spanned<&str>) -> Result<Operator, Error> {
    let symbols = stickers.value.chars().filter(|&symbol| !symbol.is_whitespace() && !is_invisible(symbol));
    Operator::from_facelets(&symbols.collect::<Vec<char>>()).at(&stickers.span)
}

/// What stands between a string's quotes.
pub fn string(pair: Pair<'_>) -> Result<Spanned<&str>, Error> {
    let mut inside = pair.as_str().chars();
    let start = span(&pair).start + inside.next().map_or(0, char::len_utf8);
    inside.next_back();
    let value = inside.as_str();
    match value.find(char::REPLACEMENT_CHARACTER) {
        Some(offset) => Err(stray::undecodable(start + offset)),
        None => Ok(Spanned { value, span: start..start + value.len() }),
    }
}
