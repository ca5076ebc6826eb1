//! The statements about groups, and those that find moves.

use rand::{SeedableRng, rngs::StdRng};

use super::steps::single_move;
use super::value::Value;
use super::{Answer, Session};
use crate::error::{At, Error, Span};
use crate::group::Group;
use crate::puzzle::{Face, Move, Operator, Sequence, Unreachable};
use crate::search::{NoAnswer, Step, Unfinished, Watcher};
use crate::symbols::MAX_REMEMBERED;
use crate::syntax::Expression;
use crate::text::{counted, snippet};

impl Session {
    pub(super) fn group(&self, generators: &[Expression]) -> Result<Group, Error> {
        Ok(Group::new(self.operators(generators)?))
    }

    fn operators(&self, expressions: &[Expression]) -> Result<Vec<Operator>, Error> {
        expressions.iter().map(|expression| self.operator(expression)).collect()
    }

    pub(super) fn solve(&mut self, subject: &Expression) -> Result<Answer, Error> {
        let state = self.operator(subject)?;
        // The cube stays as it is held, so it ends as the solved cube in that hold.
        let solution = state.rotation().and_then(|hold| reachable(state.inverse() * hold.operator()));
        self.quick(solution.map_err(unreachable).at(&subject.span)?, &subject.span)
    }

    pub(super) fn scramble(&mut self, span: &Span) -> Result<Answer, Error> {
        let state = Operator::random(self.rng.get_or_insert_with(StdRng::from_entropy));
        self.quick(state, span)
    }

    fn quick(&mut self, target: Operator, span: &Span) -> Result<Answer, Error> {
        let found = self.solver.quick(target).filter(|moves| moves.operator() == target);
        Ok(self.print_moves(found.ok_or_else(|| wrong_answer(span))?))
    }

    pub(super) fn shortest(
        &mut self,
        subject: &Expression,
        generators: &[Expression],
        text: &str,
        watcher: &dyn Watcher,
    ) -> Result<Answer, Error> {
        let (target, span) = (self.evaluate(subject, MAX_REMEMBERED)?, &subject.span);
        let operators = self.operators(generators)?;
        if !generators.is_empty() && !Group::new(operators.iter().copied()).contains(target.operator) {
            let message =
                format!("`{}` is not in the group of these generators", snippet(&text[span.clone()]));
            return Err(Error::new(span.clone(), message));
        }
        let moves: Option<Vec<Move>> = generators.iter().map(single_move).collect();
        let (found, steps) = if generators.is_empty() || moves.as_deref().is_some_and(are_the_six_faces) {
            (Value::from(self.fewest_turns(&target, span, watcher)?), Vec::new())
        } else {
            self.fewest_steps(target.operator, generators, &operators, span, watcher)?
        };
        if found.operator != target.operator {
            return Err(wrong_answer(span));
        }
        if let (Some(_), Ok(sequence)) = (moves, &found.moves) {
            return Ok(self.print_moves(sequence.clone()));
        }
        let steps =
            steps.into_iter().map(|step| self.spell_step(&generators[step.generator], step.power, text));
        let steps = steps.collect::<Result<_, _>>()?;
        Ok(Answer::Steps { steps, operator: self.last.insert(found.into()).operator })
    }

    fn fewest_turns(
        &mut self,
        target: &Value,
        span: &Span,
        watcher: &dyn Watcher,
    ) -> Result<Sequence, Error> {
        let hold = target.operator.rotation().map_err(unreachable).at(span)?;
        let turns = reachable(target.operator * hold.operator().inverse()).map_err(unreachable).at(span)?;
        let found = self.solver.shortest(turns, watcher).map(|moves| moves.then(hold));
        found.map_err(|unfinished| {
            let typed =
                target.moves.iter().filter(|moves| moves.moves().iter().all(|turn| turn.is_face_turn()));
            let known = unfinished.best_known.iter().chain(typed).min_by_key(|moves| moves.len());
            let hint = known.map(|best| {
                format!("the best known has {}: {}", counted(best.len(), "turn"), best.clone().then(hold))
            });
            stopped(&unfinished, "turn", span).with_any_hint(hint)
        })
    }

    fn fewest_steps(
        &mut self,
        target: Operator,
        generators: &[Expression],
        operators: &[Operator],
        span: &Span,
        watcher: &dyn Watcher,
    ) -> Result<(Value, Vec<Step>), Error> {
        let steps = self.solver.shortest_in(target, operators, watcher).map_err(|reason| match reason {
            NoAnswer::Stopped(unfinished) => stopped(&unfinished, "step", span),
            NoAnswer::TooManySteps(cause) => {
                Error::new(generators[0].span.start..generators[generators.len() - 1].span.end, cause)
            }
        })?;
        let mut product = Value::from(Sequence::default());
        for step in &steps {
            let generator = self.evaluate(&generators[step.generator], MAX_REMEMBERED)?;
            product = product.then(&generator.power(step.power.into(), MAX_REMEMBERED));
        }
        Ok((product, steps))
    }
}

/// Whether the powers of these moves are just the 18 face turns.
fn are_the_six_faces(moves: &[Move]) -> bool {
    let turns = |face: Face| moves.iter().any(|turn| turn.face() == face && turn.quarters() % 2 == 1);
    moves.iter().all(|turn| turn.is_face_turn()) && Face::ALL.into_iter().all(turns)
}

fn reachable(state: Operator) -> Result<Operator, Unreachable> {
    state.check_reachable().map(|()| state)
}

fn unreachable(reason: Unreachable) -> String {
    format!("no turning reaches this state: {reason}")
}

fn stopped(unfinished: &Unfinished, noun: &str, span: &Span) -> Error {
    let bound = counted(unfinished.at_least, noun);
    Error::new(span.clone(), format!("{}; it proved that this takes at least {bound}", unfinished.cause))
}

fn wrong_answer(span: &Span) -> Error {
    Error::new(span.clone(), "the search gave moves that do not have this effect, which is a bug in cube")
}
