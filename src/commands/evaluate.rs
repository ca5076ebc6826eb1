//! The value of an expression.

use super::value::{Last, Unspelled, Value};
use super::{Answer, Context, Report, State, suggest};
use crate::error::{At, Error, ErrorKind, Span};
use crate::puzzle::{Exponent, Move, Operator, Sequence};
use crate::symbols::MAX_REMEMBERED;
use crate::syntax::{Expression, Link, Node, Suffix, Tree, skip_gap, split_power};
use crate::text::snippet;

/// The most moves that `moves` spells out.
const MAX_SPELLED: usize = 1_000_000;
/// How many times over the limit may be written in all, by parts that cancel or are nested.
const REWRITES: usize = 256;

impl State {
    /// The value, with its moves if there are at most `limit`.
    pub fn evaluate(&self, tree: &Tree, expression: Expression, limit: usize) -> Result<Value, Error> {
        let evaluation =
            |nodes, limit| Evaluation { state: self, tree, nodes, limit, allowance: limit * REWRITES };
        let [nodes @ .., Node::Count(count)] = tree.nodes(expression) else {
            return evaluation(tree.nodes(expression), limit).linked();
        };
        let value = evaluation(nodes, limit.max(MAX_REMEMBERED)).linked()?;
        check_count(tree, nodes, &value, count.range()).map(|()| value.within(limit))
    }
}

/// A bare number in brackets must be one of the counts of the moves, merged or as they are written.
fn check_count(tree: &Tree, nodes: &[Node], value: &Value, span: Span) -> Result<(), Error> {
    let own = |node: &Node| if let Node::Moves(moves) = node { &tree.moves[moves.range()] } else { &[] };
    let written: Vec<Move> = nodes.iter().flat_map(own).copied().collect();
    let counts = |moves: &[Move]| {
        [0, 1, 2]
            .map(|metric| moves.iter().map(|turn| turn.lengths()[metric]).sum())
            .into_iter()
            .chain([moves.len()])
    };
    let is_plain = nodes.iter().all(|node| matches!(node, Node::Moves(_) | Node::Open | Node::Close));
    let mut known =
        value.moves.iter().map(Sequence::moves).chain(is_plain.then_some(&written[..])).flat_map(counts);
    let digits = skip_gap(&tree.text[span.start + 1..])
        .split(|next: char| !next.is_ascii_digit())
        .next()
        .unwrap_or_default();
    if known.any(|count| digits.parse() == Ok(count)) {
        return Ok(());
    }
    let error =
        Error::new(span, format!("{} is not the number of these moves, in any metric", snippet(digits)))
            .of_kind(ErrorKind::Syntax);
    Err(error.with_hint(format!("to repeat them, write `(…){}`", snippet(digits))))
}

impl Context<'_> {
    pub(super) fn operator(&self, expression: Expression) -> Result<Operator, Error> {
        Ok(self.state.evaluate(self.tree, expression, 0)?.operator)
    }

    /// The value, with as many moves as a name remembers.
    pub(super) fn value(&self, expression: Expression) -> Result<Value, Error> {
        self.state.evaluate(self.tree, expression, MAX_REMEMBERED)
    }

    pub(super) fn spell(&self, expression: Expression) -> Result<Sequence, Error> {
        self.state.evaluate(self.tree, expression, MAX_SPELLED)?.moves.map_err(|reason| match reason {
            Unspelled::TooMany => {
                Error::new(expression.span(), "too many moves to spell out: the limit is 1,000,000")
                    .of_kind(ErrorKind::Limit)
            }
            Unspelled::Unknown(span) => {
                let part = snippet(self.text(&span));
                Error::new(span, format!("the moves of `{part}` are not known"))
                    .with_hint(format!("`shortest {part};` finds some"))
            }
        })
    }

    /// The operator of an expression that is printed, and so becomes `last`.
    pub(super) fn remember(&mut self, expression: Expression) -> Result<Operator, Error> {
        let last = match self.tree.plain(expression) {
            Some(moves) => Last { operator: Move::product(moves), moves: Some(moves.to_vec()) },
            None => self.value(expression)?.into(),
        };
        Ok(self.state.last.insert(last).operator)
    }

    /// The answer that prints these moves, which become `last`.
    pub(super) fn print_moves(&mut self, moves: Sequence) -> Answer {
        let report = Report::counted("moves", &moves.to_string(), &moves);
        self.state.last = Some(Value::from(moves).into());
        report.into()
    }
}

struct Evaluation<'a> {
    state: &'a State,
    tree: &'a Tree<'a>,
    /// Those that are still to be evaluated.
    nodes: &'a [Node],
    limit: usize,
    /// Moves that may still be written. It keeps the work in proportion to the statement's length.
    allowance: usize,
}

impl Evaluation<'_> {
    /// Products with links between them, up to the end or the end of the bracket.
    fn linked(&mut self) -> Result<Value, Error> {
        let (mut lefts, mut operand) = (Vec::<(Link, Value)>::new(), self.product()?);
        while let Some(&Node::Link(link)) = self.nodes.split_off_first() {
            let mut left = std::mem::replace(&mut operand, self.product()?);
            // `A: B: C` is `A B: C`, which keeps the list short however many colons there are.
            if let Some((_, setup)) = lefts.pop_if(|(earlier, _)| [*earlier, link] == [Link::Conjugate; 2]) {
                left = setup.then(&left).within(self.limit);
            }
            lefts.push((link, left));
        }
        Ok(lefts.into_iter().rfold(operand, |b, (link, a)| {
            let start = a.clone().then(&b);
            self.spent(match link {
                Link::Conjugate => start.then(&a.inverse()),
                Link::Commutator => start.then(&a.inverse()).then(&b.inverse()),
                Link::Slash => start.then(&a).then(&a).then(&b.inverse()).then(&a),
            })
        }))
    }

    fn product(&mut self) -> Result<Value, Error> {
        let has_term = |nodes: &[Node]| !matches!(nodes, [] | [Node::Close | Node::Link(_), ..]);
        // What is done, and what is done on the inverse.
        let (mut sides, mut terms): ([Option<Value>; 2], _) = ([None, None], 0);
        while has_term(self.nodes) {
            let side = &mut sides[usize::from(matches!(self.nodes[0], Node::OpenInverse))];
            let term = self.term()?;
            *side = Some(match side.take() {
                Some(done) => done.then(&term).within(self.limit),
                None => term,
            });
            terms += 1;
        }
        let [done, on_inverse] = sides;
        let product = done
            .into_iter()
            .chain(on_inverse.map(|moves| moves.inverse()))
            .reduce(|done, undone| done.then(&undone));
        let product = product.expect("a product has a term");
        Ok(if terms > 1 { self.spent(product) } else { product })
    }

    fn term(&mut self) -> Result<Value, Error> {
        let mut term = match *self.nodes.split_off_first().expect("a product has a term") {
            Node::Moves(moves) => {
                let moves = &self.tree.moves[moves.range()];
                self.spent(Value::spelled(Move::product(moves), moves, self.limit))
            }
            Node::Word(word) => self.word(&word.range()).map(|value| self.spent(value))?,
            Node::Literal(index) => {
                let (operator, place) = self.tree.literals[index as usize];
                self.spent(Value::unspelled(operator, place.range()))
            }
            Node::Open | Node::OpenInverse => self.linked()?,
            node => unreachable!("{node:?} starts no term"),
        };
        while let [Node::Suffix(suffix), rest @ ..] = self.nodes {
            self.nodes = rest;
            term = self.spent(match *suffix {
                Suffix::Power(exponent) => term.power(exponent, self.limit),
                Suffix::Mirror(swapped) => term.mirror(swapped),
                Suffix::Upright(place) => {
                    let homeward = term.operator.inverse().rotation();
                    let homeward = homeward.map_err(|reason| format!("this cannot be set upright: {reason}"));
                    term.then(&Value::from(homeward.at(&place.range())?.clone()))
                }
            });
        }
        Ok(term)
    }

    /// Counts the moves of a part against the allowance.
    fn spent(&mut self, value: Value) -> Value {
        let value = value.within(self.limit);
        // Once one part has no moves the whole has none, and no other part need be spelled.
        self.spend(value.moves.as_ref().map_or(usize::MAX, Sequence::len));
        value
    }

    fn spend(&mut self, moves: usize) {
        self.allowance = self.allowance.saturating_sub(moves);
        if self.allowance == 0 {
            self.limit = 0;
        }
    }

    fn word(&mut self, span: &Span) -> Result<Value, Error> {
        let word = &self.tree.text[span.clone()];
        if let Some(value) = self.named(word, span) {
            return Ok(value);
        }
        let (stem, digits) = split_power(word);
        match self.named(stem, span) {
            Some(base) => Ok(base.power(Exponent::from_digits(digits), self.limit)),
            None if let Some(symbol) = self.state.symbols.composed_otherwise(word) => {
                Ok(self.named(&symbol.name, span).expect("it is a name"))
            }
            None if let Some(symbol) = self.state.symbols.composed_otherwise(stem) => Ok(self
                .named(&symbol.name, span)
                .expect("it is a name")
                .power(Exponent::from_digits(digits), self.limit)),
            None if stem == "it" => {
                Err(Error::new(span.clone(), "`it` stands for a name only within `each`")
                    .of_kind(ErrorKind::UnknownName))
            }
            None if stem == "last" => {
                Err(Error::new(span.clone(), "there is no `last` result yet").of_kind(ErrorKind::UnknownName))
            }
            None => Err(suggest::unknown_name(&self.state.symbols, self.tree.text, span)),
        }
    }

    fn named(&mut self, name: &str, span: &Span) -> Option<Value> {
        let (operator, moves) = match name {
            "Identity" => return Some(Value::from(Sequence::default())),
            "last" => self.state.last.as_ref().map(|last| (last.operator, last.moves.as_deref()))?,
            _ => self
                .state
                .symbol(name)
                .map(|symbol| (symbol.operator, symbol.moves.as_ref().map(Sequence::moves)))?,
        };
        self.spend(moves.map_or(0, <[Move]>::len));
        Some(match moves {
            Some(moves) => Value::spelled(operator, moves, self.limit),
            None => Value::unspelled(operator, span.clone()),
        })
    }
}
