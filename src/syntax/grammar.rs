//! The parser that pest derives from `grammar/cube.pest`.

use crate::error::Span;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/cube.pest"]
pub struct Grammar;

pub type Pair<'a> = pest::iterators::Pair<'a, Rule>;
pub type Pairs<'a> = pest::iterators::Pairs<'a, Rule>;

pub fn span(pair: &Pair) -> Span {
    let span = pair.as_span();
    span.start()..span.end()
}

/// The next part of a rule that always has it.
pub fn part<'a>(parts: &mut Pairs<'a>) -> Pair<'a> {
    parts.next().expect("the grammar gives this rule another part")
}
