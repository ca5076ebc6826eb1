//! Problems of the 3×3×3 that the search sees in another hold than the user does.
//!
//! With `any`, it sees the cube after a rotation. With `stm`, it keeps the centres still.

use super::posed::{Ending, Moveset, Problem, drift_of};
use super::route::{Route, Way};
use super::rules::{Generator, Goal, Solution};
use crate::puzzle::{Move, Operator, Pattern, Sequence, Sides};

impl Problem {
    /// The same problem for each allowed way of holding the cube that makes a difference. Their starts are not yet set.
    pub(in crate::search) fn in_every_hold(&self, allows: &dyn Fn(Operator) -> bool) -> Vec<Problem> {
        let mut goals = vec![self.rules.goal.clone()];
        if self.openings.len() > 1 {
            // A free turn is of the layer that is then on top, so holds differ by that too.
            goals.push(Goal::Within(Pattern::blank(), Some(self.rules.openings.clone())));
        }
        Goal::holds(&goals, allows).into_iter().map(|held| self.seen_after(held)).collect()
    }

    fn seen_after(&self, held: &'static Sequence) -> Problem {
        let (mut problem, rotation) = (Problem { held: Some(held), ..self.clone() }, held.operator());
        let rename = |turn: &mut Move| *turn = turn.without(rotation);
        let at_the_end =
            problem.endings.iter_mut().flat_map(|ending| [&mut ending.rotation, &mut ending.free_turn]);
        problem.openings.iter_mut().chain(at_the_end).flatten().for_each(rename);
        if let Moveset::Listed(_) = self.moveset {
            for Generator { effect, turn } in &mut problem.rules.generators {
                *effect = effect.seen_after(rotation);
                *turn = turn.map(|turn| turn.without(rotation.inverse()));
            }
        } else {
            // The usual steps are the same however the cube is held, so all the holds share their tables.
            problem.turns.iter_mut().flatten().for_each(rename);
        }
        problem
    }

    /// The rotation after which the search sees the cube.
    pub(in crate::search) fn hold(&self) -> Operator {
        self.held.map_or(Operator::IDENTITY, Sequence::operator)
    }

    /// The route of a solution for the cube as the user holds it.
    pub(super) fn turned_back(&self, mut route: Route, solution: &Solution) -> Option<Route> {
        route.effect =
            (self.rules.effect(solution) * self.rotation.operator()).seen_after(self.hold().inverse());
        if let Moveset::WithSlicesAndCentresStill { .. } = self.moveset {
            let (moves, drift) = self.drifting_moves(solution)?;
            (route.way, route.after) = (Way::Moves(moves), self.ending(solution.ending, drift)?);
        }
        Some(route)
    }

    /// What the user does for moves that the search found on both sides.
    pub(in crate::search) fn route_on_both_sides(&self, moves: &Sides, length: usize) -> Route {
        // The start is the scramble with this rotation taken off its front, and then seen in the hold.
        let turned = self.scramble * self.start.seen_after(self.hold().inverse()).inverse();
        let moves = moves.map(|side| side.without(self.hold())).for_scramble(turned);
        let effect = moves.joined().operator();
        Route::new(Way::BothSides(moves), length, effect, self.held)
    }

    /// The steps as moves, and their drift: the rotation that they make of centres which the search kept still.
    fn drifting_moves(&self, solution: &Solution) -> Option<(Sequence, Operator)> {
        let (turns, mut moves, mut drift) = (self.turns.as_ref()?, Sequence::default(), Operator::IDENTITY);
        for step in self.merged(&solution.steps) {
            let turn = turns[step.generator].power(step.power.into());
            if drift == Operator::IDENTITY {
                moves.extend([turn]);
            } else {
                moves.extend([Move::with_effect(drift.inverse() * turn.operator() * drift)?]);
            }
            drift = drift_of(turn, &self.moveset) * drift;
        }
        Some((moves, drift))
    }

    /// What follows the steps: a rotation that takes back their drift, the free turn, and the last rotation.
    fn ending(&self, ending: usize, drift: Operator) -> Option<Vec<Move>> {
        let Ending { rotation, free_turn } = self.endings[ending];
        let homeward = drift.inverse() * Move::product(rotation.as_slice());
        let spelled = |rotation: Operator| rotation.rotation().ok().map(Sequence::moves);
        Some(match free_turn {
            // With no free turn between them, the two rotations are one.
            None => spelled(homeward * self.rotation.operator())?.to_vec(),
            Some(free_turn) => [spelled(homeward)?, &[free_turn], self.rotation.moves()].concat(),
        })
    }
}
