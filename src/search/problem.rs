//! What a search is asked: from a start, by some steps, into a goal.

use crate::puzzle::{Face, Move, Operator, Pattern};

/// A subgroup of all rearrangements of the pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// All that keeps the pattern and, if generators are given, is in their group.
    Within(Pattern, Option<Vec<Operator>>),
    /// All that commutes with the operator.
    Centraliser(Operator),
}

impl Goal {
    pub fn solved() -> Goal {
        Goal::Within(Pattern::exact(), None)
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
    /// Free choices, with the plainest first.
    pub openings: Vec<Operator>,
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

    /// With its opening and its ending.
    pub fn effect(&self, solution: &Solution) -> Operator {
        let steps = solution.steps.iter().map(|step| self.generators[step.generator].effect.pow(step.power));
        steps.fold(self.openings[solution.opening], |done, step| done * step) * self.endings[solution.ending]
    }

    pub fn length(&self, solution: &Solution) -> usize {
        solution
            .steps
            .iter()
            .map(|step| if self.counts_quarters { step.power.unsigned_abs() as usize } else { 1 })
            .sum()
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub generator: usize,
    /// The smallest in size that has the effect, and positive in a tie.
    pub power: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub opening: usize,
    pub steps: Vec<Step>,
    pub ending: usize,
}

/// Which solutions to give, shortest first and then in the order of the generators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    First,
    /// Every shortest one, up to this many.
    Shortest(usize),
    /// This many, however long.
    Top(usize),
}
