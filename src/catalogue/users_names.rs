//! The user's names, grouped by the case that they solve.

use std::collections::HashMap;

use super::algorithm_case::AlgorithmCase;
use super::titles::Title;
use crate::cases::{CaseGoal, Stage};
use crate::symbols::Symbols;

/// They are grouped again only when they or the goal have changed.
#[derive(Default)]
pub struct NamesByCase {
    made_for: Option<(u64, Option<Stage>)>,
    names: HashMap<Title, Vec<String>>,
}

impl NamesByCase {
    /// The names for a case of F2L, OLL or PLL, or else of a goal whose cases have customary names.
    pub fn of(&mut self, title: &Title, goal: Option<&CaseGoal>, symbols: &Symbols) -> &[String] {
        let stage = goal.and_then(Stage::of);
        if goal.is_some() && stage.is_none() {
            return &[];
        }
        if self.made_for != Some((symbols.version(), stage)) {
            *self = NamesByCase { made_for: Some((symbols.version(), stage)), names: HashMap::new() };
            for symbol in symbols.operators() {
                if let Some(title) = AlgorithmCase::new(*symbol.operator.get(), goal).title {
                    self.names.entry(title).or_default().push(symbol.name.clone());
                }
            }
        }
        self.names.get(title).map_or(&[], Vec::as_slice)
    }
}
