//! Writes a power of a generator so that it means the same when it is typed back.

use super::Context;
use crate::error::Error;
use crate::puzzle::Form;
use crate::syntax::{Expression, Node, Token, split_power, tokens};
use crate::text::single_spaced;

impl Context<'_> {
    pub(super) fn spell_step(&self, generator: Expression, power: i64) -> Result<String, Error> {
        if let Some(turn) = self.tree.single_move(generator) {
            return Ok(turn.power(power.into()).to_string());
        }
        let written = self.text(&generator.span());
        let base = match self.tree.nodes(generator) {
            _ if !can_be_repeated(written) => format!("({})", self.operator(generator)?.spelled(Form::Exact)),
            [Node::Word(name)] if name.range() == generator.span() => written.to_owned(),
            _ => format!("({})", single_spaced(written)),
        };
        let (size, prime) = (power.abs(), if power < 0 { "'" } else { "" });
        let digits_would_misread =
            !split_power(&base).1.is_empty() || self.state.symbols.get(&format!("{base}{size}")).is_some();
        Ok(match size {
            1 => format!("{base}{prime}"),
            _ if digits_would_misread => format!("{base}^{power}"),
            _ => format!("{base}{size}{prime}"),
        })
    }
}

/// The answer changes `last`, a comment could hide the rest of the line, and a string may hold anything.
fn can_be_repeated(written: &str) -> bool {
    tokens(written).all(|(token, span)| {
        !matches!(token, Token::Comment | Token::String) && split_power(&written[span]).0 != "last"
    })
}
