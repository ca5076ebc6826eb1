//! Numbered states, each stored in four bytes as its parent and its last step.

use std::collections::HashSet;
use std::ops::Range;

use crate::puzzle::Operator;

const MAX_STEPS: usize = 1 << 16;

/// A power of one generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub generator: usize,
    /// The smallest in size that has the effect, and positive in a tie.
    pub power: i64,
}

#[derive(Debug, thiserror::Error)]
#[error("these generators have too many different powers: the limit is 65,536")]
pub struct TooManySteps;

/// A state's parent, above the bits that hold its last step.
#[derive(Clone, Copy)]
pub struct Branch(u32);

pub struct WordTree {
    generators: Vec<Operator>,
    steps: Vec<(Step, Operator)>,
    step_bits: u32,
    /// State 0 is the identity, whose branch means nothing.
    branches: Vec<Branch>,
}

impl WordTree {
    pub fn new(generators: &[Operator]) -> Result<WordTree, TooManySteps> {
        let mut seen = HashSet::from([Operator::IDENTITY]);
        let mut steps = Vec::new();
        for (generator, &operator) in generators.iter().enumerate() {
            if seen.contains(&operator) {
                continue;
            }
            let powers = (1..=i64::from(operator.order()) / 2).flat_map(|size| [size, -size]);
            let all = powers.map(|power| (Step { generator, power }, operator.pow(power)));
            steps.extend(all.filter(|(_, effect)| seen.insert(*effect)));
            if steps.len() > MAX_STEPS {
                return Err(TooManySteps);
            }
        }
        let step_bits = steps.len().next_power_of_two().ilog2();
        Ok(WordTree { generators: generators.to_vec(), steps, step_bits, branches: vec![Branch(0)] })
    }

    pub fn generators(&self) -> &[Operator] {
        &self.generators
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    pub fn len(&self) -> usize {
        self.branches.len()
    }

    /// Whether every state's number fits in a branch.
    pub fn can_extend(&self) -> bool {
        self.len() as u64 <= 1 << (u32::BITS - self.step_bits)
    }

    pub fn push(&mut self, branch: Branch) {
        self.branches.push(branch);
    }

    pub fn truncate(&mut self, len: usize) {
        self.branches.truncate(len);
    }

    /// A state's parent and last step; the identity has none.
    fn origin(&self, number: usize) -> Option<(usize, &(Step, Operator))> {
        let branch = self.branches[number].0 as usize;
        (number != 0).then(|| (branch >> self.step_bits, &self.steps[branch & ((1 << self.step_bits) - 1)]))
    }

    /// The steps to a state, last first.
    fn steps_back(&self, number: usize) -> impl Iterator<Item = &(Step, Operator)> {
        std::iter::successors(self.origin(number), |(parent, _)| self.origin(*parent)).map(|(_, step)| step)
    }

    pub fn state(&self, number: usize) -> Operator {
        self.steps_back(number).fold(Operator::IDENTITY, |rest, (_, effect)| *effect * rest)
    }

    pub fn word(&self, number: usize) -> Vec<Step> {
        let mut word: Vec<Step> = self.steps_back(number).map(|(step, _)| *step).collect();
        word.reverse();
        word
    }

    pub fn inverse_word(&self, number: usize) -> Vec<Step> {
        let undo = |&(step, effect): &(Step, Operator)| Step {
            power: if effect.order() == 2 { step.power } else { -step.power },
            ..step
        };
        self.steps_back(number).map(undo).collect()
    }

    /// `root` followed by each of these states. Neighbours share most of their word, which is composed once.
    pub fn walk(&self, root: Operator, numbers: Range<usize>) -> impl Iterator<Item = (usize, Operator)> {
        // The latest state composed at each height above the walked ones, with its number.
        let mut ancestors = vec![(0, root); self.steps_back(numbers.end.saturating_sub(1)).count()];
        numbers.map(move |number| (number, self.composed(root, number, &mut ancestors)))
    }

    #[inline(always)]
    fn composed(&self, root: Operator, number: usize, ancestors: &mut [(usize, Operator)]) -> Operator {
        let Some((parent, (_, effect))) = self.origin(number) else {
            return root;
        };
        if ancestors[0].0 != parent {
            self.move_up_to(root, parent, ancestors);
        }
        ancestors[0].1 * *effect
    }

    fn move_up_to(&self, root: Operator, parent: usize, ancestors: &mut [(usize, Operator)]) {
        ancestors[0] = (parent, self.composed(root, parent, &mut ancestors[1..]));
    }

    /// Each of these states followed by each step that could lead somewhere new.
    pub fn children(&self, parents: Range<usize>) -> impl Iterator<Item = (Branch, Operator)> {
        self.walk(Operator::IDENTITY, parents).flat_map(move |(parent, state)| {
            let last = self.origin(parent).map(|(_, (step, _))| step.generator);
            let others =
                self.steps.iter().enumerate().filter(move |(_, (step, _))| Some(step.generator) != last);
            others.map(move |(step, (_, effect))| {
                (Branch((parent << self.step_bits | step) as u32), state * *effect)
            })
        })
    }
}
