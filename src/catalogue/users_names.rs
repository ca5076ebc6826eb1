//! The user's names, grouped by the case that they solve.

use std::collections::HashMap;

use super::any_case::AnyCase;
use super::titles::Title;
use crate::cases::{AnyCaseGoal, Stage};
use crate::puzzle::{Either, Pattern, Puzzle, Wide};
use crate::symbols::Symbols;

/// They are grouped again only when they or the goal have changed.
#[derive(Default)]
pub struct NamesByCase {
    made_for: Option<Grouping>,
    names: HashMap<Title, Vec<String>>,
}

#[derive(PartialEq)]
struct Grouping {
    version: u64,
    puzzle: &'static Puzzle,
    goal: Option<Either<Stage, Pattern<Wide>>>,
}

impl NamesByCase {
    /// The names for a case of the usual method, or of a goal. On the 3×3×3 its cases must have customary names, and
    /// elsewhere it must be no group.
    pub fn of(
        &mut self,
        puzzle: &'static Puzzle,
        title: &Title,
        goal: Option<&AnyCaseGoal>,
        symbols: &Symbols,
    ) -> &[String] {
        let plain = goal.and_then(|goal| match goal {
            Either::Cube(own) => Stage::of(own).map(Either::Cube),
            Either::Wide(own) => own.is(&own.pattern).then(|| Either::Wide(own.pattern.clone())),
        });
        if goal.is_some() && plain.is_none() {
            return &[];
        }
        let made_for = Some(Grouping { version: symbols.version(), puzzle, goal: plain });
        if self.made_for != made_for {
            *self = NamesByCase { made_for, names: HashMap::new() };
            for symbol in symbols.operators() {
                if let Some(title) = AnyCase::solved_by(&symbol.operator, goal).title() {
                    self.names.entry(title.clone()).or_default().push(symbol.name.clone());
                }
            }
        }
        self.names.get(title).map_or(&[], Vec::as_slice)
    }
}
