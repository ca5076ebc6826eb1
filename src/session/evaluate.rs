//! The value of an expression.

use std::borrow::Borrow;

use super::value::{Last, Unspelled, Value};
use super::{Answer, Session, suggest};
use crate::error::{At, Error, Span};
use crate::puzzle::{Exponent, Move, Operator, Sequence};
use crate::symbols::MAX_REMEMBERED;
use crate::syntax::{self, Expression, Link, Node, split_power};
use crate::text::snippet;

/// The most moves that `moves` spells out.
const MAX_SPELLED: usize = 1_000_000;
/// How many times over the limit may be written in all, by parts that cancel or are nested.
const REWRITES: usize = 256;

impl Session {
    pub(super) fn operator(&self, expression: &Expression) -> Result<Operator, Error> {
        Ok(self.evaluate(expression, 0)?.operator)
    }

    /// The value, with its moves if there are at most `limit`.
    pub(super) fn evaluate(&self, expression: &Expression, limit: usize) -> Result<Value, Error> {
        Evaluation { session: self, limit, allowance: limit * REWRITES }.value(expression)
    }

    pub(super) fn spell(&self, expression: &Expression, text: &str) -> Result<Sequence, Error> {
        self.evaluate(expression, MAX_SPELLED)?.moves.map_err(|reason| match reason {
            Unspelled::TooMany => {
                Error::new(expression.span.clone(), "too many moves to spell out: the limit is 1,000,000")
            }
            Unspelled::Unknown(span) => {
                let part = snippet(&text[span.clone()]);
                Error::new(span, format!("the moves of `{part}` are not known"))
                    .with_hint(format!("`shortest {part};` finds some"))
            }
        })
    }

    /// The operator of an expression that is printed, and so becomes `last`.
    pub(super) fn remember(&mut self, expression: Expression) -> Result<Operator, Error> {
        let last = match expression.value {
            Node::Moves(moves) => Last { operator: Move::product(&moves), moves: Some(moves) },
            _ => self.evaluate(&expression, MAX_REMEMBERED)?.into(),
        };
        Ok(self.last.insert(last).operator)
    }

    /// The answer that prints these moves, which become `last`.
    pub(super) fn print_moves(&mut self, moves: Sequence) -> Answer {
        self.last = Some(Value::from(moves.clone()).into());
        Answer::Moves(moves)
    }
}

struct Evaluation<'a> {
    session: &'a Session,
    limit: usize,
    /// Moves that may still be written. It keeps the work in proportion to the statement's length.
    allowance: usize,
}

impl Evaluation<'_> {
    fn value(&mut self, Expression { value: node, span }: &Expression) -> Result<Value, Error> {
        let value = match node {
            Node::Moves(moves) => Value::spelled(Move::product(moves), moves, self.limit),
            Node::Word(word) => self.word(word, span)?,
            Node::Literal(operator) => {
                Value { operator: **operator, moves: Err(Unspelled::Unknown(span.clone())) }
            }
            Node::Product(terms) => self.product(terms.iter().map(Ok))?,
            Node::Unread(text) => self.product(syntax::terms(text, span.start))?,
            Node::Power(base, exponent) => self.value(base)?.power(*exponent, self.limit),
            Node::Linked(link, operands) => {
                let (a, b) = (self.value(&operands[0])?, self.value(&operands[1])?);
                let start = a.clone().then(&b);
                match link {
                    Link::Conjugate => start.then(&a.inverse()),
                    Link::Commutator => start.then(&a.inverse()).then(&b.inverse()),
                    Link::Slash => start.then(&a).then(&a).then(&b.inverse()).then(&a),
                }
            }
            Node::Mirror(inner) => self.value(inner)?.mirror(),
            Node::Upright(inner) => {
                let held = self.value(inner)?;
                let homeward = held.operator.inverse().rotation();
                let homeward =
                    homeward.map_err(|reason| format!("this cannot be set upright: {reason}")).at(span)?;
                held.then(&Value::from(homeward.clone()))
            }
        };
        let value = value.within(self.limit);
        // Once one part has no moves the whole has none, and no other part need be spelled.
        self.spend(value.moves.as_ref().map_or(usize::MAX, Sequence::len));
        Ok(value)
    }

    fn product<'t>(
        &mut self,
        mut terms: impl Iterator<Item = Result<impl Borrow<Expression<'t>>, Error>>,
    ) -> Result<Value, Error> {
        let identity = Value::from(Sequence::default());
        terms.try_fold(identity, |done, term| Ok(done.then(&self.value(term?.borrow())?).within(self.limit)))
    }

    fn spend(&mut self, moves: usize) {
        self.allowance = self.allowance.saturating_sub(moves);
        if self.allowance == 0 {
            self.limit = 0;
        }
    }

    fn word(&mut self, word: &str, span: &Span) -> Result<Value, Error> {
        if let Some(value) = self.named(word, span) {
            return Ok(value);
        }
        let (stem, digits) = split_power(word);
        match self.named(stem, span) {
            Some(base) => Ok(base.power(Exponent::from_digits(digits, false), self.limit)),
            None if stem == "last" => Err(Error::new(span.clone(), "there is no `last` result yet")),
            None => Err(suggest::unknown_name(&self.session.symbols, word, span)),
        }
    }

    fn named(&mut self, name: &str, span: &Span) -> Option<Value> {
        let (operator, moves) = match name {
            "Identity" => return Some(Value::from(Sequence::default())),
            "last" => self.session.last.as_ref().map(|last| (last.operator, last.moves.as_deref()))?,
            _ => self
                .session
                .symbols
                .get(name)
                .map(|symbol| (symbol.operator, symbol.moves.as_ref().map(Sequence::moves)))?,
        };
        self.spend(moves.map_or(0, <[Move]>::len));
        Some(match moves {
            Some(moves) => Value::spelled(operator, moves, self.limit),
            None => Value { operator, moves: Err(Unspelled::Unknown(span.clone())) },
        })
    }
}
