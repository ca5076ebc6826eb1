//! Words in some generators that carry their effect with them.

use super::rules::{Generator, Rules, Step};
use crate::puzzle::{Permutation, Puzzle};

/// Some steps, and their effect.
#[derive(Clone)]
pub struct Product<P> {
    pub effect: P,
    pub steps: Vec<Step>,
}

/// The generators, with the orders by which their powers merge.
pub struct Speller<P> {
    pub puzzle: &'static Puzzle,
    pub generators: Vec<P>,
    pub orders: Vec<i64>,
}

impl<P: Permutation> Speller<P> {
    pub fn new(rules: &Rules<P>) -> Speller<P> {
        let orders = rules.generators.iter().map(Generator::order).collect();
        Speller { puzzle: rules.puzzle, generators: rules.effects().cloned().collect(), orders }
    }

    /// Each power of each generator.
    pub fn steps(&self) -> impl Iterator<Item = Product<P>> {
        let powers = |(generator, &order)| (1..order).map(move |power| Step { generator, power });
        self.orders.iter().enumerate().flat_map(powers).map(|step| self.product(&[step]))
    }

    pub fn product(&self, steps: &[Step]) -> Product<P> {
        let mut word = Product { effect: P::identity(self.puzzle), steps: Vec::new() };
        for step in steps {
            word.effect = word.effect.then(&self.generators[step.generator].pow(step.power));
            step.append_to(&mut word.steps, self.orders[step.generator]);
        }
        word
    }

    pub fn inverse(&self, word: &Product<P>) -> Product<P> {
        let mut steps = Vec::with_capacity(word.steps.len());
        for step in word.steps.iter().rev() {
            step.undone().append_to(&mut steps, self.orders[step.generator]);
        }
        Product { effect: word.effect.inverse(), steps }
    }

    pub fn joined(&self, mut word: Product<P>, next: &Product<P>) -> Product<P> {
        for step in &next.steps {
            step.append_to(&mut word.steps, self.orders[step.generator]);
        }
        Product { effect: word.effect.then(&next.effect), ..word }
    }

    /// The setup, then the word, and then the setup undone.
    pub fn conjugate(&self, setup: &Product<P>, word: &Product<P>) -> Product<P> {
        self.joined(self.joined(setup.clone(), word), &self.inverse(setup))
    }
}
