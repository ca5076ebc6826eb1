//! What a search is asked: from a start, by some steps, into a goal.

use std::sync::Arc;

use crate::group::{Group, conjugacy};
use crate::puzzle::{HOLDS, Move, Operator, Pattern, Permutation, Puzzle, Sequence, Turning};
use crate::watch::{Halt, Watcher};

/// A subgroup of all rearrangements of the pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal<P: Permutation = Operator> {
    /// The states that look like the pattern and, if generators are given, are in their group. On any puzzle but
    /// the 3×3×3, the generators must keep the pattern.
    Within(Pattern<P>, Option<Vec<P>>),
    /// The states that commute with the operator.
    Centraliser(P),
}

impl<P: Permutation> Goal<P> {
    /// Every piece is at home.
    pub fn identity(puzzle: &'static Puzzle) -> Goal<P> {
        Goal::Within(Pattern::pinning_on(puzzle, |_| true), None)
    }

    /// A pattern that it keeps, and its generators unless that pattern says all.
    pub fn parts(&self) -> (Pattern<P>, Option<Vec<P>>) {
        match self {
            Goal::Within(pattern, generators) => (pattern.clone(), generators.clone()),
            Goal::Centraliser(operator) => {
                (Pattern::pinning_on(operator.puzzle(), |_| false), Some(conjugacy::centraliser(operator)))
            }
        }
    }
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

    /// Of the ways to hold the cube that are allowed, the first of each kind that these goals tell apart.
    pub fn holds(goals: &[Goal], allows: &dyn Fn(Operator) -> bool) -> Vec<&'static Sequence> {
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
        for hold in HOLDS.iter().filter(|hold| allows(hold.operator())) {
            if holds.iter().all(|known| !idle.contains(&(known.operator().inverse() * hold.operator()))) {
                holds.push(hold);
            }
        }
        holds
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Generator<P: Permutation = Operator> {
    pub effect: P,
    /// The move that it is written as, if it is one.
    pub turn: Option<P::Move>,
}

impl<P: Permutation> Generator<P> {
    pub fn of_move(turn: P::Move) -> Generator<P> {
        Generator { effect: turn.operator(), turn: Some(turn) }
    }

    /// Those that a search has unless the user lists others.
    pub fn defaults(puzzle: &'static Puzzle) -> Vec<Generator<P>> {
        let of_family = |&family: &usize| Generator::of_move(P::Move::of_family(puzzle, family));
        puzzle.generators.iter().map(of_family).collect()
    }

    /// An order that is too large for the type is given as its largest value, which no power comes near.
    pub fn order(&self) -> i64 {
        self.effect.order().try_into().unwrap_or(i64::MAX)
    }
}

impl Generator {
    pub fn faces() -> Vec<Generator> {
        Generator::defaults(Puzzle::cube())
    }
}

impl From<Move> for Generator {
    fn from(turn: Move) -> Generator {
        Generator::of_move(turn)
    }
}

/// All of a problem but its start. Tables are made for this, and so serve every start.
///
/// A word solves it where `start * opening * word * ending` is in the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules<P: Permutation = Operator> {
    pub puzzle: &'static Puzzle,
    pub goal: Goal<P>,
    pub generators: Vec<Generator<P>>,
    /// A step is a generator or its inverse, and not any power.
    pub counts_quarters: bool,
    /// What may be done for free before the steps, such as a turn of U. The identity comes first.
    pub openings: Vec<P>,
    /// What may be done for free after them.
    pub endings: Vec<P>,
}

impl Rules {
    pub fn new(goal: Goal, generators: Vec<Generator>) -> Rules {
        Rules::on(Puzzle::cube(), goal, generators)
    }
}

impl<P: Permutation> Rules<P> {
    pub fn on(puzzle: &'static Puzzle, goal: Goal<P>, generators: Vec<Generator<P>>) -> Rules<P> {
        Rules {
            puzzle,
            goal,
            generators,
            counts_quarters: false,
            openings: vec![P::identity(puzzle)],
            endings: vec![P::identity(puzzle)],
        }
    }

    /// The group of the generators.
    pub fn group(&self) -> Arc<Group<P>> {
        if self.has_the_defaults() {
            Group::of_puzzle(self.puzzle)
        } else {
            Arc::new(Group::on(self.puzzle, self.effects().cloned()))
        }
    }

    /// The same, unless it is stopped or too large.
    pub fn group_watched(&self, watcher: &dyn Watcher) -> Result<Arc<Group<P>>, Halt> {
        if self.has_the_defaults() {
            Group::of_puzzle_watched(self.puzzle, watcher)
        } else {
            Group::watched(self.puzzle, self.effects().cloned(), watcher).map(Arc::new)
        }
    }

    fn has_the_defaults(&self) -> bool {
        self.generators == Generator::defaults(self.puzzle)
    }

    /// What each generator does.
    pub fn effects(&self) -> impl Iterator<Item = &P> + Clone {
        self.generators.iter().map(|generator| &generator.effect)
    }

    /// What a solution does, with its opening and its ending.
    pub fn effect(&self, solution: &Solution) -> P {
        self.openings[solution.opening]
            .then(&self.product(&solution.steps))
            .then(&self.endings[solution.ending])
    }

    pub fn effect_of(&self, step: Step) -> P {
        self.generators[step.generator].effect.pow(step.power)
    }

    pub fn product(&self, steps: &[Step]) -> P {
        let take = |done: P, step: &Step| match &self.generators[step.generator] {
            // The 3×3×3 has a table of its moves, which is quicker than any power.
            Generator { turn: Some(turn), effect } if P::IS_OF_THE_CUBE && turn.operator() == *effect => {
                done.then(&turn.power(step.power.into()).operator())
            }
            Generator { effect, .. } => done.then_power(effect, step.power),
        };
        steps.iter().fold(P::identity(self.puzzle), take)
    }

    /// Appends a step, merged with the last if that has the same generator.
    pub fn append(&self, steps: &mut Vec<Step>, step: Step) {
        step.append_to(steps, self.generators[step.generator].order());
    }

    pub fn length(&self, solution: &Solution) -> usize {
        solution
            .steps
            .iter()
            .map(|step| if self.counts_quarters { step.power.unsigned_abs() as usize } else { 1 })
            .sum()
    }

    /// The move that a step is written as, if its generator is one.
    pub fn turn_of(&self, step: Step) -> Option<P::Move> {
        Some(self.generators[step.generator].turn?.power(step.power.into()))
    }

    /// The steps of a solution as moves. Those whose generator is no move are left out.
    pub fn turns(&self, solution: &Solution) -> Sequence<P::Move> {
        solution.steps.iter().filter_map(|&step| self.turn_of(step)).collect()
    }

    /// The steps that are these moves, if each is a small power of a generator.
    pub fn spelled_by(&self, moves: &[P::Move]) -> Option<Solution> {
        let step = |turn: &P::Move| {
            let mut powers = (0..self.generators.len())
                .flat_map(|generator| [1, -1, 2, -2].map(|power| Step { generator, power }));
            let effect = turn.operator();
            powers.find(|&step| self.effect_of(step) == effect)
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
    pub fn undone(&self) -> Step {
        Step { power: -self.power, ..*self }
    }

    /// Appends this step, merged with the last if that has the same generator. `order` is the generator's.
    pub fn append_to(self, steps: &mut Vec<Step>, order: i64) {
        let before = steps.pop_if(|last| last.generator == self.generator).map_or(0, |last| last.power);
        let power = (before + self.power).rem_euclid(order);
        if power != 0 {
            steps.push(Step { power: if power > order / 2 { power - order } else { power }, ..self });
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
