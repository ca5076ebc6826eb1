//! A problem as the user sees it, and as the search does.
//!
//! With `auf`, the search has openings and endings where the user has free turns. Where the puzzle may end in any
//! hold, it has endings that the user does not do at all. A [`Problem`] knows both, and so can turn a [`Solution`]
//! into a [`Route`]. On the 3×3×3 the two can also differ by a rotation, which `turned_cube` takes back.

use super::orbits::SpotOrbits;
use super::route::{Route, Way};
use super::rules::{Generator, Goal, Rules, Solution, Step};
use crate::cases::free_turn;
use crate::puzzle::{Face, Move, Operator, Permutation, Puzzle, Sequence, Turning, cast_ref, recast};
use crate::search::error::SearchError;

#[derive(Clone, PartialEq)]
pub enum Moveset<P: Permutation = Operator> {
    /// These are the puzzle's default generators.
    Faces,
    WithSlices,
    /// A slice is searched as turns of the two faces beside it, and a rotation at the end makes up for that.
    /// Roux's blocks `may_end_turned` about their own axis.
    WithSlicesAndCentresStill {
        may_end_turned: bool,
    },
    Listed(Vec<Generator<P>>),
}

#[derive(Clone)]
pub struct Problem<P: Permutation = Operator> {
    pub rules: Rules<P>,
    /// Where the search starts, which is not always a state that the user would see.
    pub start: P,
    /// The state that the user does the answers on.
    pub scramble: P,
    /// The rotation that follows every answer.
    pub rotation: Sequence<P::Move>,
    pub(in crate::search) moveset: Moveset<P>,
    /// The move that the user does for each generator, if they are all moves.
    pub(in crate::search) turns: Option<Vec<P::Move>>,
    pub(in crate::search) is_held_any_way: bool,
    /// The free turn of each opening.
    pub(super) openings: Vec<Option<P::Move>>,
    pub(super) endings: Vec<Ending<P::Move>>,
    /// The search sees the cube after this rotation, and the user's moves are for the cube without it.
    pub(super) held: Option<&'static Sequence>,
}

/// What the user does for an ending.
#[derive(Clone, Copy)]
pub(super) struct Ending<M> {
    pub rotation: Option<M>,
    pub free_turn: Option<M>,
}

impl<M: Turning> Ending<M> {
    fn effect(self, puzzle: &'static Puzzle) -> M::Effect {
        M::product(puzzle, &Vec::from_iter(self.rotation.into_iter().chain(self.free_turn)))
    }
}

impl<P: Permutation> Problem<P> {
    /// The problem of reaching `goal` from the solved puzzle. With `has_free_turns`, U is free at both ends.
    pub fn on(
        puzzle: &'static Puzzle,
        goal: Goal<P>,
        moveset: Moveset<P>,
        has_free_turns: bool,
    ) -> Problem<P> {
        let generators = match (&moveset, cast_ref::<Moveset>(&moveset)) {
            (Moveset::Listed(generators), _) => generators.clone(),
            (Moveset::Faces, _) | (_, None) => Generator::defaults(puzzle),
            (_, Some(moveset)) => recast(with_slices(moveset)),
        };
        let may_end_turned = moveset == Moveset::WithSlicesAndCentresStill { may_end_turned: true };
        let openings = powers(free_turn::<P::Move>(puzzle).filter(|_| has_free_turns));
        let mut endings = Vec::new();
        for rotation in powers(P::Move::named(puzzle, "x").filter(|_| may_end_turned)) {
            endings.extend(openings.iter().map(|&free_turn| Ending { rotation, free_turn }));
        }
        let opening = |turn: &Option<P::Move>| P::Move::product(puzzle, turn.as_slice());
        Problem {
            turns: generators.iter().map(|generator| generator.turn).collect(),
            rules: Rules {
                openings: openings.iter().map(opening).collect(),
                endings: endings.iter().map(|ending| ending.effect(puzzle)).collect(),
                ..Rules::on(puzzle, goal, generators)
            },
            start: P::identity(puzzle),
            scramble: P::identity(puzzle),
            rotation: Sequence::default(),
            moveset,
            openings,
            endings,
            held: None,
            is_held_any_way: false,
        }
    }

    /// Lets the goal hold after any of these rotations, which no answer shows. The goal must not change afterwards.
    ///
    /// It drops those that the generators clearly cannot reach from the goal itself. So the search must be offered
    /// a start for each way of holding the subject.
    pub fn however_held(&mut self, rotations: &[P]) {
        if rotations.iter().all(P::is_identity) {
            return;
        }
        let (pattern, rules) = (self.rules.goal.parts().0, &mut self.rules);
        let orbits = SpotOrbits::new(rules.puzzle, rules.effects().chain(&rules.openings));
        let at_home = orbits.colours(&pattern, &P::identity(rules.puzzle));
        let may_be_reached =
            |hold: &&P| !hold.is_identity() && orbits.colours(&pattern, &hold.inverse()) == at_home;
        let holds = Vec::from_iter(rotations.iter().filter(may_be_reached));
        // The first ending that meets the goal is taken, so the plainest stay in front.
        let in_each_hold = |ending: &P| {
            [ending.clone()].into_iter().chain(holds.iter().map(|hold| ending.then(hold))).collect::<Vec<P>>()
        };
        rules.endings = rules.endings.iter().flat_map(in_each_hold).collect();
        self.endings = self.endings.iter().flat_map(|&ending| vec![ending; 1 + holds.len()]).collect();
        self.is_held_any_way = true;
    }

    /// What the user does for a solution.
    pub fn route(&self, solution: &Solution) -> Result<Route<P>, SearchError> {
        let (rules, steps, ending) =
            (&self.rules, self.merged(&solution.steps), self.endings[solution.ending]);
        let effect = rules.openings[solution.opening]
            .then(&rules.product(&steps))
            .then(&ending.effect(rules.puzzle))
            .then(&P::Move::product(rules.puzzle, self.rotation.moves()));
        let way = match &self.turns {
            Some(turns) => {
                Way::Moves(steps.iter().map(|step| turns[step.generator].power(step.power.into())).collect())
            }
            None => Way::Powers(steps),
        };
        let route = Route {
            before: Vec::from_iter(self.openings[solution.opening]),
            after: [ending.free_turn.as_slice(), self.rotation.moves()].concat(),
            ..Route::new(way, rules.length(solution), effect, self.held)
        };
        match cast_ref::<Problem>(self) {
            Some(cube) => cube.turned_back(recast(route), solution).map(recast).ok_or(SearchError::Wrong),
            None => Ok(route),
        }
    }

    /// The steps, with each run of one generator's quarter turns as one power.
    pub(super) fn merged(&self, steps: &[Step]) -> Vec<Step> {
        let runs = steps.chunk_by(|a, b| a.generator == b.generator && self.rules.counts_quarters);
        runs.map(|run| Step { power: run.iter().map(|step| step.power).sum(), ..run[0] }).collect()
    }
}

/// No turn at all, and then the powers of `turn`, the plainest first.
fn powers<M: Turning>(turn: Option<M>) -> Vec<Option<M>> {
    let count = turn.map_or(1, M::period) as usize;
    let exponents = (1..).flat_map(|size: i64| [size, -size]);
    [None]
        .into_iter()
        .chain(exponents.map(|exponent| Some(turn?.power(exponent.into()))))
        .take(count)
        .collect()
}

/// The faces and the slices of the 3×3×3, as the search turns them.
fn with_slices(moveset: &Moveset) -> Vec<Generator> {
    let slices = "MES".chars().filter_map(Move::from_letter);
    let generator = |turn: Move| Generator {
        effect: turn.operator() * drift_of(turn, moveset).inverse(),
        turn: Some(turn),
    };
    Face::ALL.map(Move::of).into_iter().chain(slices).map(generator).collect()
}

/// The rotation that a move makes of centres which the search keeps still.
pub(super) fn drift_of(turn: Move, moveset: &Moveset) -> Operator {
    match moveset {
        Moveset::WithSlicesAndCentresStill { .. } => turn.operator().hold(),
        _ => Operator::IDENTITY,
    }
}
