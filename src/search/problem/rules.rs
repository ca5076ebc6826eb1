//! What a search is asked: from a start, by some steps, into a goal.

use crate::group::{Group, conjugacy};
use crate::puzzle::{Face, HOLDS, Move, Operator, Pattern, Sequence};
use crate::watch::{Halt, Watcher};

/// A subgroup of all rearrangements of the pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// The states that look like the pattern and, if generators are given, are in their group.
    Within(Pattern, Option<Vec<Operator>>),
    /// The states that commute with the operator.
    Centraliser(Operator),
}

impl Goal {
    pub fn solved() -> Goal {
        Goal::Within(Pattern::exact(), None)
    }

    /// The states that meet both goals.
    pub fn and(&self, other: &Goal, watcher: &dyn Watcher) -> Result<Goal, Halt> {
        let ((first, own), (second, others)) = (self.parts(), other.parts());
        let generators = match (own, others) {
            (Some(own), Some(others)) => {
                Some(Group::new(own).intersection(&Group::new(others), watcher)?.generators().to_vec())
            }
            (own, others) => own.or(others),
        };
        Ok(Goal::Within(first.and(&second), generators))
    }

    /// Of the 24 ways to hold the cube, the first of each kind that these goals tell apart.
    pub fn holds(goals: &[Goal]) -> Vec<&'static Sequence> {
        let mut idle: Vec<Operator> = HOLDS.iter().map(Sequence::operator).collect();
        for (pattern, generators) in goals.iter().map(Goal::parts) {
            idle.retain(|&rotation| pattern.suits(&rotation));
            if let Some(group) = generators.map(Group::new) {
                idle.retain(|&rotation| {
                    group.generators().iter().all(|own| group.contains(&own.seen_after(rotation)))
                });
            }
        }
        let mut holds: Vec<&Sequence> = Vec::new();
        for hold in HOLDS.iter() {
            if holds.iter().all(|known| !idle.contains(&(known.operator().inverse() * hold.operator()))) {
                holds.push(hold);
            }
        }
        holds
    }

    /// A pattern that it keeps, and its generators unless that pattern says all.
    pub fn parts(&self) -> (Pattern, Option<Vec<Operator>>) {
        match self {
            Goal::Within(pattern, generators) => (*pattern, generators.clone()),
            Goal::Centraliser(operator) => (Pattern::blank(), Some(conjugacy::centraliser(operator))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generator {
    pub effect: Operator,
    /// The move that it is written as, if it is one. That says which others turn about its axis.
    pub turn: Option<Move>,
}

impl Generator {
    pub fn faces() -> Vec<Generator> {
        Face::ALL.map(|face| Move::of(face).into()).to_vec()
    }
}

impl From<Move> for Generator {
    fn from(turn: Move) -> Generator {
        Generator { effect: turn.operator(), turn: Some(turn) }
    }
}

/// All of a problem but its start. Tables are made for this, and so serve every start.
///
/// A word solves it where `start * opening * word * ending` is in the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub goal: Goal,
    pub generators: Vec<Generator>,
    /// A step is a generator or its inverse, and not any power.
    pub counts_quarters: bool,
    /// What may be done for free before the steps, such as a turn of U. The identity comes first.
    pub openings: Vec<Operator>,
    /// What may be done for free after them.
    pub endings: Vec<Operator>,
}

impl Rules {
    pub fn new(goal: Goal, generators: Vec<Generator>) -> Rules {
        Rules {
            goal,
            generators,
            counts_quarters: false,
            openings: vec![Operator::IDENTITY],
            endings: vec![Operator::IDENTITY],
        }
    }

    /// What a solution does, with its opening and its ending.
    pub fn effect(&self, solution: &Solution) -> Operator {
        self.openings[solution.opening] * self.product(&solution.steps) * self.endings[solution.ending]
    }

    pub fn product(&self, steps: &[Step]) -> Operator {
        let effects = steps.iter().map(|step| self.generators[step.generator].effect.pow(step.power));
        effects.fold(Operator::IDENTITY, |done, effect| done * effect)
    }

    /// Appends a step, merged with the last if that has the same generator.
    pub fn append(&self, steps: &mut Vec<Step>, step: Step) {
        step.append_to(steps, self.generators[step.generator].effect.order().into());
    }

    pub fn length(&self, solution: &Solution) -> usize {
        solution
            .steps
            .iter()
            .map(|step| if self.counts_quarters { step.power.unsigned_abs() as usize } else { 1 })
            .sum()
    }

    /// The steps of a solution as moves. Those whose generator is no move are left out.
    pub fn turns(&self, solution: &Solution) -> Sequence {
        let turn = |step: &Step| Some(self.generators[step.generator].turn?.power(step.power.into()));
        solution.steps.iter().filter_map(turn).collect()
    }

    /// The steps that are these moves, if each is a power of a generator.
    pub fn spelled_by(&self, moves: &[Move]) -> Option<Solution> {
        let step = |turn: &Move| {
            let mut powers = (0..self.generators.len())
                .flat_map(|generator| [1, -1, 2].map(|power| Step { generator, power }));
            powers.find(|step| self.generators[step.generator].effect.pow(step.power) == turn.operator())
        };
        Some(Solution { opening: 0, steps: moves.iter().map(step).collect::<Option<_>>()?, ending: 0 })
    }
}

/// A power of one generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Step {
    pub generator: usize,
    /// Of the powers that have this effect, the nearest to zero, and the positive one in a tie.
    pub power: i64,
}

impl Step {
    /// Appends this step, merged with the last if that has the same generator. `order` is the generator's.
    pub fn append_to(self, steps: &mut Vec<Step>, order: i64) {
        let before = steps.pop_if(|last| last.generator == self.generator).map_or(0, |last| last.power);
        let power = (before + self.power).rem_euclid(order);
        if power != 0 {
            steps.push(Step { power: if 2 * power > order { power - order } else { power }, ..self });
        }
    }
}

/// The opening and the ending are given by their places in the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub opening: usize,
    pub steps: Vec<Step>,
    pub ending: usize,
}
