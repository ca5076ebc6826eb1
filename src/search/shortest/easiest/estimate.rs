//! How much work one length takes. That follows from the steps and the bound alone, so an answer which depends on it
//! is the same whatever the machine, and whatever tables are there already.

use super::costs::Costs;
use crate::search::problem::{MoveOrder, Space};

/// The pruning table finishes only so few steps that at most one beginning in this many leads to an answer. An answer
/// takes far longer than a lookup, and the table does not know its cost.
const BEGINNINGS_FOR_AN_ANSWER: f64 = 10.0;

pub struct Estimate<'a> {
    order: &'a MoveOrder,
    /// For each number of steps short of the whole length, how many beginnings are cheap enough.
    beginnings: Vec<f64>,
    openings: f64,
    endings: f64,
    /// No greater radius of the pruning table saves any beginnings.
    pub useful_radius: usize,
}

impl<'a> Estimate<'a> {
    /// `bound` is the cost that an answer must not pass, if there is one yet.
    pub fn new(
        space: &Space,
        order: &'a MoveOrder,
        costs: &Costs,
        length: usize,
        bound: Option<u32>,
    ) -> Self {
        let (openings, endings) = (space.rules.openings.len() as f64, space.rules.endings.len() as f64);
        let cosets = space.cosets_if_few().unwrap_or(u128::MAX) as f64;
        let has_few_answers =
            |radius: &usize| endings * order.words(radius + 1) * BEGINNINGS_FOR_AN_ANSWER <= cosets;
        let beginnings = match bound {
            Some(bound) => costs.cheap_beginnings(order, length, bound),
            None => (0..length.max(1)).map(|depth| order.words(depth)).collect(),
        };
        let useful_radius = (0..=length).take_while(has_few_answers).last().unwrap_or(0);
        Estimate { order, beginnings, openings, endings, useful_radius }
    }

    /// How many first steps are chosen by their cost, with a pruning table of this radius.
    pub fn first_steps(&self, radius: usize) -> usize {
        (self.beginnings.len() - 1).saturating_sub(radius.min(self.useful_radius))
    }

    pub fn lookups(&self, radius: usize) -> f64 {
        let branches = self.order.words(2) / self.order.words(1).max(1.0);
        self.openings * self.beginnings[self.first_steps(radius)] * branches
    }

    /// The lookups and the building of the table, at the radius for which they are least.
    pub fn total(&self) -> f64 {
        let with_table = |radius: usize| self.endings * self.order.words(radius) + self.lookups(radius);
        (0..=self.useful_radius).map(with_table).fold(f64::INFINITY, f64::min)
    }
}
