//! From pest's pairs to a [`Statement`].

use super::expression::{expression, string};
use super::grammar::{self, Pair, Pairs, Rule, part, span};
use super::tree::{Expression, Node, Spanned, Statement, View};
use super::{Source, refusals, stray, words};
use crate::error::Error;

/// A statement of more bytes than this is not turned into a tree all at once.
/// The fuzzer's inputs are short, and must take both ways.
const LONG: usize = if cfg!(fuzzing) { 40 } else { 1 << 16 };

pub fn parse(source: &Source) -> Result<Statement<'_>, Error> {
    if let Some(fault) = &source.fault {
        return Err(fault.clone());
    }
    let entry = if source.text.len() > LONG { Rule::long_statement } else { Rule::statement };
    let mut pairs = grammar::pairs(entry, &source.text)?;
    let Some(first) = pairs.next() else {
        return Ok(Statement::Empty);
    };
    let statement = match first.as_rule() {
        Rule::common_case => {
            let moves = Node::Moves(words::read_run(first.as_str()));
            return Ok(Statement::View(View::Cycles, Spanned { value: moves, span: span(&first) }));
        }
        Rule::expression => query(first, &mut pairs)?,
        Rule::stray => return Err(stray::explain(&first, None)),
        _ => command(first)?,
    };
    pairs.next().map_or(Ok(statement), |rest| Err(stray::explain(&rest, None)))
}

fn query<'a>(first: Pair<'a>, rest: &mut Pairs<'a>) -> Result<Statement<'a>, Error> {
    let subject = expression(first)?;
    let Some(next) = rest.next() else {
        return Ok(Statement::View(View::Cycles, subject));
    };
    match next.as_rule() {
        Rule::equals => Ok(Statement::Equals(subject, expression(part(&mut next.into_inner()))?)),
        Rule::within => Ok(Statement::Member(subject, expressions(next.into_inner())?)),
        Rule::bare_comma => Err(refusals::bare_comma(&next, &subject)),
        _ => Err(stray::explain(&next, None)),
    }
}

fn command(pair: Pair<'_>) -> Result<Statement<'_>, Error> {
    let rule = pair.as_rule();
    let mut parts = pair.into_inner();
    let mut next = || part(&mut parts);
    Ok(match rule {
        Rule::assignment => Statement::Assign(name(next())?, expression(next())?),
        Rule::load => Statement::Load(string(next())?),
        Rule::save => Statement::Save(string(next())?),
        Rule::list => Statement::List,
        Rule::forget => Statement::Forget(parts.map(word).collect()),
        Rule::help => Statement::Help(parts.next().map(word)),
        Rule::quit => Statement::Quit,
        Rule::fold => Statement::Fold(sheet(next(), next()), string(next())?),
        Rule::unfold => Statement::Unfold(sheet(next(), next()), layers(parts)),
        Rule::exact => Statement::View(View::Exact, expression(next())?),
        Rule::show => Statement::View(View::Net, expression(next())?),
        Rule::facelets => Statement::View(View::Facelets, expression(next())?),
        Rule::moves => Statement::Moves(expression(next())?),
        Rule::draw => Statement::Draw(expression(next())?, string(next())?),
        Rule::group => Statement::Group(expressions(parts)?),
        Rule::solve => Statement::Solve(expression(next())?),
        Rule::scramble => Statement::Scramble,
        Rule::shortest => {
            Statement::Shortest(expression(next())?, expressions(parts.flat_map(Pair::into_inner))?)
        }
        _ => unreachable!("{rule:?} is no statement"),
    })
}

fn expressions<'a>(pairs: impl Iterator<Item = Pair<'a>>) -> Result<Vec<Expression<'a>>, Error> {
    pairs.map(expression).collect()
}

fn word(pair: Pair<'_>) -> Spanned<&str> {
    Spanned { value: pair.as_str(), span: span(&pair) }
}

fn name(pair: Pair<'_>) -> Result<Spanned<&str>, Error> {
    match words::check_name(pair.as_str()) {
        Ok(()) => Ok(word(pair)),
        Err(bad) => Err(Error::new(span(&pair), &bad).with_hint(format!("try `{}`", bad.instead))),
    }
}

fn sheet(width: Pair, height: Pair) -> Spanned<[i64; 2]> {
    let integer = |text: &str| {
        let digits = text.trim_start_matches(|sign: char| !sign.is_ascii_digit());
        let size = digits.parse().unwrap_or(i64::MAX);
        if digits.len() == text.len() || text.starts_with('+') { size } else { -size }
    };
    Spanned {
        value: [integer(width.as_str()), integer(height.as_str())],
        span: span(&width).start..span(&height).end,
    }
}

fn layers(parts: Pairs) -> Spanned<Vec<u32>> {
    let start = parts.peek().map_or(0, |first| span(&first).start);
    let span = start..start + parts.as_str().len();
    // A number too large to hold is no cell of any sheet, and neither is `u32::MAX`.
    let numbers =
        parts.flat_map(|run| run.as_str().split(',')).map(|text| text.trim().parse().unwrap_or(u32::MAX));
    Spanned { value: numbers.collect(), span }
}
