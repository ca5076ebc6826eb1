//! Writes an answer so that it means the same when it is typed back.

use std::sync::Arc;

use super::generators::{ListedGenerator, generators_as_given};
use crate::commands::context::Context;
use crate::commands::values::{Merged, Value};
use crate::error::Error;
use crate::puzzle::{Either, Form, Operator, Permutation, Puzzle, Sequence, Sides, Turning, recast};
use crate::search::{Generator, Route, Step, Way};
use crate::spelled::{Length, Spelled};
use crate::symbols::{MAX_REMEMBERED, Symbol, Symbols};
use crate::syntax::{Generators, Node, Token, split_power, tokens};
use crate::text::single_spaced;

/// How a generator is written.
enum Term<P: Permutation> {
    Move(P::Move),
    /// This is a name, or anything in brackets.
    Other(String, Merged<P>),
}

/// The generators that a search lists after `in`, as they are written.
pub struct Spelling<P: Permutation> {
    puzzle: &'static Puzzle,
    generators: Vec<Term<P>>,
}

impl<P: Permutation> Spelling<P> {
    pub fn none(puzzle: &'static Puzzle) -> Self {
        Spelling { puzzle, generators: Vec::new() }
    }

    pub fn new(context: &Context, listed: &Generators) -> Result<Self, Error> {
        let terms =
            generators_as_given(context, listed)?.into_iter().map(|generator| term(context, generator));
        Ok(Spelling { puzzle: context.puzzle(), generators: terms.collect::<Result<_, _>>()? })
    }

    /// The same, but a generator of a named group goes by the newest name that has its value, if any has.
    pub fn with_names(context: &Context, listed: &Generators) -> Result<Self, Error> {
        let names = context.symbols().operators();
        let named = |generator: ListedGenerator<P>| {
            let has_its_value = |symbol: &&Arc<Symbol>| *symbol.operator.get::<P>() == generator.operator;
            let is_a_move = generator.moves.as_ref().is_some_and(|moves| moves.len() == 1);
            let may_be_named = generator.expression.is_none() && !is_a_move;
            match names.iter().take_while(|_| may_be_named).find(has_its_value) {
                Some(symbol) => {
                    Ok(Term::Other(symbol.name.clone(), Value::unspelled(generator.operator, 0..0)))
                }
                None => term(context, generator),
            }
        };
        let terms = generators_as_given(context, listed)?.into_iter().map(named);
        Ok(Spelling { puzzle: context.puzzle(), generators: terms.collect::<Result<_, _>>()? })
    }

    pub fn generators(&self) -> Vec<Generator<P>> {
        let generator = |term: &Term<P>| match term {
            Term::Move(turn) => Generator::of_move(*turn),
            Term::Other(_, value) => Generator { effect: value.operator.clone(), turn: None },
        };
        self.generators.iter().map(generator).collect()
    }

    /// How each generator is written.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        let bare = |text: &str| Some(text.strip_prefix('(')?.strip_suffix(')')?.to_owned());
        self.generators.iter().map(move |term| match term {
            Term::Move(turn) => turn.to_string(),
            Term::Other(text, _) => bare(text).unwrap_or(text.clone()),
        })
    }

    /// Writes an answer for `scramble`. It gives `None` if what it wrote does not come to what the search found.
    pub fn write(&self, route: &Route<P>, scramble: &P, symbols: &Symbols) -> Option<Spelled> {
        let moves = match &route.way {
            Way::Moves(moves) => {
                let texts = Vec::from_iter((!moves.is_empty()).then(|| moves.to_string()));
                self.between_free_moves(route, (texts, self.value_of(moves.moves())), Length::of(moves))?
            }
            Way::Powers(steps) => self.between_free_moves(
                route,
                self.as_terms(steps, symbols),
                Length::Steps { steps: route.length },
            )?,
            Way::BothSides(sides) => sides.clone().into(),
            Way::Stages(stages) => all_stages(stages, recast(scramble.clone())),
        };
        Some(Spelled { start: Either::new(scramble.clone()), held: route.held, ease: route.ease, ..moves })
    }

    fn value_of(&self, moves: &[P::Move]) -> Merged<P> {
        Value::of_moves(self.puzzle, moves)
    }

    /// The text of each step, and the value of them all.
    fn as_terms(&self, steps: &[Step], symbols: &Symbols) -> (Vec<String>, Merged<P>) {
        let (mut texts, mut product) = (Vec::new(), Value::identity(self.puzzle));
        for &Step { generator, power } in steps {
            texts.push(self.raised(generator, power, symbols));
            product = product.then(&match &self.generators[generator] {
                Term::Move(turn) => self.value_of(&[turn.power(power.into())]),
                Term::Other(_, value) => value.power(power.into(), MAX_REMEMBERED),
            });
        }
        (texts, product)
    }

    /// A power of the generator with this number.
    pub fn raised(&self, generator: usize, power: i64, symbols: &Symbols) -> String {
        match &self.generators[generator] {
            Term::Move(turn) => turn.power(power.into()).to_string(),
            Term::Other(text, _) => raised(text, power, symbols),
        }
    }

    /// Puts the free moves of a route around its steps, which are given as their texts and their value.
    fn between_free_moves(
        &self,
        route: &Route<P>,
        (texts, steps): (Vec<String>, Merged<P>),
        length: Length,
    ) -> Option<Spelled> {
        let free = |turn: &P::Move| if turn.is_rotation() { turn.to_string() } else { format!("({turn})") };
        let parts =
            Vec::from_iter(route.before.iter().map(free).chain(texts).chain(route.after.iter().map(free)));
        let value = self.value_of(&route.before).then(&steps).then(&self.value_of(&route.after));
        (value.operator == route.effect).then(|| Spelled {
            text: if parts.is_empty() { "Identity".into() } else { parts.join(" ") },
            length,
            turns: value.moves.ok().map(Either::new),
            operator: Either::new(value.operator),
            ..Spelled::of(self.puzzle, Sequence::<P::Move>::default())
        })
    }
}

/// The stages in one row. Short of the solved cube, though, moves on the inverse have to stay there.
fn all_stages(stages: &[Sides], scramble: Operator) -> Spelled {
    let total = stages.iter().fold(Sides::default(), Sides::then);
    let is_one_row = total.inverse.is_empty() || total.after(scramble).upright() == Some(Operator::IDENTITY);
    if is_one_row { total.joined_after(scramble).into() } else { total.into() }
}

fn term<P: Permutation>(
    context: &Context,
    ListedGenerator { operator, expression, moves }: ListedGenerator<P>,
) -> Result<Term<P>, Error> {
    let exact = || format!("({})", operator.spelled(Form::Exact));
    let Some(expression) = expression else {
        return Ok(match moves {
            Some(moves) if moves.len() == 1 => Term::Move(moves.moves()[0]),
            Some(moves) => {
                Term::Other(format!("({moves})"), Value::of_moves(context.puzzle(), moves.moves()))
            }
            None => Term::Other(exact(), Value::unspelled(operator.clone(), 0..0)),
        });
    };
    if let Some(turn) = context.tree.single_move(expression) {
        return Ok(Term::Move(turn));
    }
    let written = &context.name(&expression.span());
    let text = match context.tree.nodes(expression) {
        _ if !can_be_repeated(written, context.state.scope.it.is_some()) => exact(),
        [Node::Word(name)] if name.range() == expression.span() => written.to_owned(),
        _ => format!("({})", single_spaced(written)),
    };
    Ok(Term::Other(text, context.value::<P>(expression)?))
}

/// `last` and `it` will mean something else, a comment could hide the rest of the line, and a string may hold anything.
fn can_be_repeated(written: &str, is_within_each: bool) -> bool {
    tokens(written).all(|(token, span)| {
        let (stem, _) = split_power(&written[span]);
        let will_change = stem == "last" || is_within_each && stem == "it";
        !will_change && !matches!(token, Token::Comment | Token::String)
    })
}

/// A power of a name, or of anything in brackets.
pub fn raised(term: &str, power: i64, symbols: &Symbols) -> String {
    let (size, prime) = (power.abs(), if power < 0 { "'" } else { "" });
    let digits_would_misread =
        !split_power(term).1.is_empty() || symbols.get(&format!("{term}{size}")).is_some();
    match size {
        1 => format!("{term}{prime}"),
        _ if digits_would_misread => format!("{term}^{power}"),
        _ => format!("{term}{size}{prime}"),
    }
}
