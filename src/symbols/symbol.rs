//! One name, and what it stands for.

use std::sync::Arc;

use crate::host::{Fingerprint, Part};
use crate::puzzle::{
    AnyOperator, AnySequence, Either, Form, Ignored, Permutation, Puzzle, Sequence, Sides, Turning,
    for_either,
};

/// The most moves that a name remembers.
pub const MAX_REMEMBERED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub name: String,
    pub operator: AnyOperator,
    pub moves: Option<AnySequence>,
    /// The moves that were done on the inverse. Those above end by undoing them.
    pub inverse_side: AnySequence,
    /// The moves as they were written, such as `[U2, R' D R]`, where that is not just a row of them. It has no names.
    pub written: Option<String>,
    /// The goal that its case is of, as it would stand after `to`. It has no names.
    pub goal: Option<Arc<str>>,
    /// A group has at least one of these, which have no names. It has no operator or moves of its own.
    pub generators: Vec<Symbol>,
    /// The places that a group ignores. Its generators may still move the pieces there.
    pub ignored: Ignored,
}

impl Symbol {
    pub fn new<P: Permutation>(name: String, operator: P, moves: Option<Sequence<P::Move>>) -> Symbol {
        Symbol { moves: moves.map(Either::new), ..Symbol::without_moves(name, Either::new(operator)) }
    }

    pub fn without_moves(name: String, operator: AnyOperator) -> Symbol {
        Symbol {
            name,
            inverse_side: AnySequence::empty(operator.puzzle()),
            operator,
            moves: None,
            written: None,
            goal: None,
            generators: Vec::new(),
            ignored: Ignored::default(),
        }
    }

    pub fn group(name: String, generators: Vec<Symbol>, ignored: Ignored) -> Symbol {
        let identity = AnyOperator::identity(generators[0].puzzle());
        Symbol { generators, ignored, ..Symbol::without_moves(name, identity) }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.operator.puzzle()
    }

    /// The same symbol, whose moves were written as `text`.
    pub fn written_as(mut self, text: Option<String>) -> Symbol {
        self.written = None;
        Symbol { written: text.filter(|text| self.moves.is_some() && *text != self.spelling()), ..self }
    }

    pub fn is_group(&self) -> bool {
        !self.generators.is_empty()
    }

    /// Text that gives this value when it is typed back: its moves as they were written, or else its exact cycles.
    pub fn spelling(&self) -> String {
        if self.is_group() {
            let generators: Vec<String> = self.generators.iter().map(Symbol::spelling).collect();
            let ignoring = if self.ignored.is_empty() { "" } else { " ignoring " };
            return format!(
                "<{}>{ignoring}{}",
                generators.join(", "),
                self.ignored.words(self.puzzle()).join(", ")
            );
        }
        match (&self.written, &self.moves) {
            (Some(text), _) => text.clone(),
            (None, Some(moves)) if self.inverse_side.is_empty() => moves.to_string(),
            (None, Some(moves)) => for_either!(moves, own => on_two_sides(own, self.inverse_side.get())),
            (None, None) => self.operator.spelled(Form::Exact),
        }
    }

    /// The bytes that it takes beyond its fixed size. A move of the 3×3×3 takes one.
    pub(super) fn remembered(&self) -> usize {
        let of_generators = self.generators.iter().map(|own| own.remembered() + size_of::<Symbol>());
        let of_points = if let Either::Wide(own) = &self.operator { size_of_val(own.points()) } else { 0 };
        of_points
            + self.moves.as_ref().map_or(0, AnySequence::bytes)
            + self.inverse_side.bytes()
            + self.written.as_ref().map_or(0, String::len)
            + of_generators.sum::<usize>()
    }

    /// What a file holds by holding this. A value with moves has all the facts of the same value without them.
    pub fn as_part(&self) -> Part {
        let Symbol { name, operator, moves, inverse_side, written, goal, generators, ignored } = self;
        let generators: Vec<_> = generators.iter().map(|own| (&own.operator, &own.moves)).collect();
        let facts = [
            Some(Fingerprint::of((name, operator, generators, ignored))),
            moves.as_ref().map(|moves| Fingerprint::of((name, moves, inverse_side))),
            written.as_ref().map(|text| Fingerprint::of((name, text))),
            goal.as_ref().map(|goal| Fingerprint::of((name, "goal", goal))),
        ];
        Part::named(&label(name, self.puzzle(), Puzzle::cube()), facts.into_iter().flatten())
    }
}

/// A name as a message gives it. That says its puzzle too, unless it is the `usual` one.
pub fn label(name: &str, puzzle: &Puzzle, usual: &Puzzle) -> String {
    if puzzle == usual { name.to_owned() } else { format!("{name} ({})", puzzle.name) }
}

fn on_two_sides<M: Turning>(moves: &Sequence<M>, inverse: &Sequence<M>) -> String {
    Sides { normal: moves.clone().then(inverse), inverse: inverse.clone() }.to_string()
}
