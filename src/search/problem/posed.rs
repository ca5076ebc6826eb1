//! A problem as the user sees it, and as the search does.
//!
//! The two differ in three ways. With `any`, the search sees the cube after a rotation. With `stm`, it keeps the
//! centres still. With `auf`, it has openings and endings where the user has free turns. A [`Problem`] knows all
//! three, and so can turn a [`Solution`] into a [`Route`].

use super::route::{Route, Way};
use super::rules::{Generator, Goal, Rules, Solution, Step};
use crate::puzzle::{Face, Move, Operator, Pattern, Sequence, Sides};
use crate::search::error::SearchError;

#[derive(Clone, PartialEq)]
pub enum Moveset {
    Faces,
    WithSlices,
    /// A slice is searched as turns of the two faces beside it, and a rotation at the end makes up for that.
    /// Roux's blocks `may_end_turned` about their own axis.
    WithSlicesAndCentresStill {
        may_end_turned: bool,
    },
    Listed(Vec<Generator>),
}

#[derive(Clone)]
pub struct Problem {
    pub rules: Rules,
    /// Where the search starts, which is not always a state that the user would see.
    pub start: Operator,
    /// The state that the user does the answers on.
    pub scramble: Operator,
    /// The rotation that follows every answer.
    pub rotation: Sequence,
    pub(in crate::search) moveset: Moveset,
    /// The move that the user does for each generator, if they are all moves.
    pub(in crate::search) turns: Option<Vec<Move>>,
    /// The free turn of each opening.
    openings: Vec<Move>,
    /// The rotation and the free turn of each ending.
    endings: Vec<[Move; 2]>,
    /// The search sees the cube after this rotation, and the user's moves are for the cube without it.
    held: Option<&'static Sequence>,
}

impl Problem {
    /// The problem of reaching `goal` from the solved cube. With `has_free_turns`, U is free at both ends.
    pub fn new(goal: Goal, moveset: Moveset, has_free_turns: bool) -> Problem {
        let with_slices = || Face::ALL.map(Move::of).into_iter().chain("MES".chars().map(move_of));
        let about_centres = |turn: Move| Generator {
            effect: turn.operator() * rotation_of(turn).inverse(),
            turn: Some(turn),
        };
        let generators = match &moveset {
            Moveset::Faces => Generator::faces(),
            Moveset::WithSlices => with_slices().map(Generator::from).collect(),
            Moveset::WithSlicesAndCentresStill { .. } => with_slices().map(about_centres).collect(),
            Moveset::Listed(generators) => generators.clone(),
        };
        let openings = powers('U', has_free_turns);
        let mut endings = Vec::new();
        for rotation in powers('x', moveset == Moveset::WithSlicesAndCentresStill { may_end_turned: true }) {
            endings.extend(openings.iter().map(|&turn| [rotation, turn]));
        }
        Problem {
            turns: generators.iter().map(|generator| generator.turn).collect(),
            rules: Rules {
                openings: openings.iter().map(|turn| turn.operator()).collect(),
                endings: endings.iter().map(|ending| Move::product(ending)).collect(),
                ..Rules::new(goal, generators)
            },
            start: Operator::IDENTITY,
            scramble: Operator::IDENTITY,
            rotation: Sequence::default(),
            moveset,
            openings,
            endings,
            held: None,
        }
    }

    /// The same problem for each way of holding the cube that makes a difference. Their starts are not yet set.
    pub(in crate::search) fn in_every_hold(&self) -> Vec<Problem> {
        let mut goals = vec![self.rules.goal.clone()];
        if self.openings.len() > 1 {
            // A free turn is of the layer that is then on top, so holds differ by that too.
            goals.push(Goal::Within(Pattern::blank(), Some(self.rules.openings.clone())));
        }
        Goal::holds(&goals).into_iter().map(|held| self.seen_after(held)).collect()
    }

    fn seen_after(&self, held: &'static Sequence) -> Problem {
        let (mut problem, rotation) = (Problem { held: Some(held), ..self.clone() }, held.operator());
        let rename = |turn: &mut Move| *turn = turn.without(rotation);
        problem.openings.iter_mut().chain(problem.endings.iter_mut().flatten()).for_each(rename);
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

    /// What the user does for a solution.
    pub fn route(&self, solution: &Solution) -> Result<Route, SearchError> {
        let steps = self.merged(&solution.steps);
        let (way, drift) = match &self.turns {
            Some(turns) => self.as_moves(&steps, turns).ok_or(SearchError::Wrong)?,
            None => (Way::Powers(steps), Operator::IDENTITY),
        };
        let effect = self.rules.effect(solution) * self.rotation.operator();
        let free_turn = self.openings[solution.opening];
        Ok(Route {
            before: Vec::from_iter((free_turn.quarters() != 0).then_some(free_turn)),
            after: self.ending(solution.ending, drift).ok_or(SearchError::Wrong)?,
            ..Route::new(
                way,
                self.rules.length(solution),
                effect.seen_after(self.hold().inverse()),
                self.held,
            )
        })
    }

    /// What the user does for moves that the search found on both sides.
    pub(in crate::search) fn route_on_both_sides(&self, moves: &Sides, length: usize) -> Route {
        // The start is the scramble with this rotation taken off its front, and then seen in the hold.
        let turned = self.scramble * self.start.seen_after(self.hold().inverse()).inverse();
        let moves = moves.map(|side| side.without(self.hold())).for_scramble(turned);
        let effect = moves.joined().operator();
        Route::new(Way::BothSides(moves), length, effect, self.held)
    }

    /// The steps, with each run of one generator's quarter turns as one power.
    fn merged(&self, steps: &[Step]) -> Vec<Step> {
        let runs = steps.chunk_by(|a, b| a.generator == b.generator && self.rules.counts_quarters);
        runs.map(|run| Step { power: run.iter().map(|step| step.power).sum(), ..run[0] }).collect()
    }

    /// The steps as moves, and their drift: the rotation that they make of centres which the search kept still.
    fn as_moves(&self, steps: &[Step], turns: &[Move]) -> Option<(Way, Operator)> {
        let (mut moves, mut drift) = (Sequence::default(), Operator::IDENTITY);
        for step in steps {
            let turn = turns[step.generator].power(step.power.into());
            if drift == Operator::IDENTITY {
                moves.extend([turn]);
            } else {
                moves.extend([Move::with_effect(drift.inverse() * turn.operator() * drift)?]);
            }
            if let Moveset::WithSlicesAndCentresStill { .. } = self.moveset {
                drift = rotation_of(turn) * drift;
            }
        }
        Some((Way::Moves(moves), drift))
    }

    /// What follows the steps: a rotation that takes back their drift, the free turn, and the last rotation.
    fn ending(&self, ending: usize, drift: Operator) -> Option<Vec<Move>> {
        let [turned, free_turn] = self.endings[ending];
        let homeward = drift.inverse() * turned.operator();
        let spelled = |rotation: Operator| rotation.rotation().ok().map(Sequence::moves);
        Some(if free_turn.quarters() == 0 {
            // With no free turn between them, the two rotations are one.
            spelled(homeward * self.rotation.operator())?.to_vec()
        } else {
            [spelled(homeward)?, &[free_turn], self.rotation.moves()].concat()
        })
    }
}

fn move_of(letter: char) -> Move {
    Move::from_letter(letter).expect("it is the letter of a move")
}

/// The turn of nothing and, if they are free, the other powers of a move, the plainest first.
fn powers(letter: char, are_free: bool) -> Vec<Move> {
    let quarters: &[u8] = if are_free { &[0, 1, 3, 2] } else { &[0] };
    quarters.iter().map(|&quarters| move_of(letter).times(quarters)).collect()
}

/// The rotation that a move makes of the centres.
fn rotation_of(turn: Move) -> Operator {
    turn.operator().rotation().map_or(Operator::IDENTITY, Sequence::operator)
}
