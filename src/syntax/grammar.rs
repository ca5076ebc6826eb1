//! The parser that pest derives from `grammar/cube.pest`.

use pest::Parser;

use crate::error::{Error, Span};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/cube.pest"]
pub struct Grammar;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;
pub type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;

/// For rules that accept any text: pest fails then only if the thread has too little stack.
pub fn pairs(rule: Rule, text: &str) -> Result<Pairs<'_>, Error> {
    Grammar::parse(rule, text).map_err(|error| Error::new(0..0, error.variant.message()))
}

pub fn span(pair: &Pair) -> Span {
    let span = pair.as_span();
    span.start()..span.end()
}

pub fn is_suffix(pair: &Pair) -> bool {
    matches!(pair.as_rule(), Rule::prime | Rule::exponent | Rule::signed | Rule::superscript)
}

/// The next part of a rule that always has it.
pub fn part<'a>(parts: &mut Pairs<'a>) -> Pair<'a> {
    parts.next().expect("the grammar gives this rule another part")
}
