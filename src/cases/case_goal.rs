//! Tells the cases of one goal apart, and lists them.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::hash::{Hash, Hasher};

use super::turns::free_turn;
use crate::group::{Group, Keys, Stride, Tower};
use crate::puzzle::{Either, Operator, Pattern, Permutation, Puzzle, Turning, Vector, Wide, cast_ref};
use crate::watch::{Halt, Watcher};

const MAX_CASES: usize = 100_000;

/// Two states are one case just when these are equal for them. It is the least of their looks.
#[derive(Clone, Copy, Debug)]
pub struct Case<P = Operator>(P);

impl Case {
    /// A number that no other case of its goal has, where the centres are home.
    pub fn number(self) -> u128 {
        // A code has a place in its low half, and a twist in its high half.
        let corners = self.0.corner_codes().map(|code| code / 16 * 8 + code % 16).into_iter();
        let edges = self.0.edge_codes().map(|code| code / 16 * 12 + code % 16).into_iter().take(12);
        corners.chain(edges).fold(0, |number, digit| number * 24 + u128::from(digit))
    }
}

impl Case<Wide> {
    /// A hash that is the same on every run, and wide enough to tell the cases of a goal apart.
    pub fn number(&self) -> u128 {
        self.0.fingerprint().into()
    }
}

impl<P: Permutation> Case<P> {
    /// What is compared. On the 3×3×3 that is the corners and then the edges, whose order numbers its cases.
    fn content(&self) -> impl Ord + Hash {
        let codes = cast_ref::<Operator>(&self.0).map(|look| (look.corner_codes(), look.edge_codes()));
        (codes, cast_ref(&self.0).map(Wide::points))
    }
}

impl<P: Permutation> Ord for Case<P> {
    fn cmp(&self, other: &Case<P>) -> Ordering {
        self.content().cmp(&other.content())
    }
}

impl<P: Permutation> PartialOrd for Case<P> {
    fn partial_cmp(&self, other: &Case<P>) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<P: Permutation> PartialEq for Case<P> {
    fn eq(&self, other: &Case<P>) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<P: Permutation> Eq for Case<P> {}

impl<P: Permutation> Hash for Case<P> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.content().hash(hasher);
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoCases {
    #[error("this goal has no cases, as it tells the sides of the top layer apart")]
    SidesDiffer,
    #[error("the pieces that look alike for this goal can lie in too many ways")]
    TooManyLooks,
}

/// A goal that has cases.
#[derive(Clone)]
pub struct CaseGoal<P = Operator> {
    pub pattern: Pattern<P>,
    keys: Keys<P>,
    free_turns: Vec<Stride<P>>,
}

pub type AnyCaseGoal = Either<CaseGoal, CaseGoal<Wide>>;

/// The powers of the free turn, or just the identity.
fn free_turns<P: Permutation>(puzzle: &'static Puzzle) -> Vec<Stride<P>> {
    let Some(turn) = free_turn::<P::Move>(puzzle) else { return vec![Stride::identity(puzzle)] };
    (0..turn.period()).map(|times| turn.operator().pow(times.into()).into()).collect()
}

impl<P: Permutation> CaseGoal<P> {
    /// The goal is what keeps `pattern` and, if generators are given, is in their group.
    pub fn new(pattern: Pattern<P>, generators: Option<Vec<P>>) -> Result<CaseGoal<P>, NoCases> {
        let (puzzle, goal) = (pattern.puzzle(), CaseGoal::of_pattern(pattern));
        let turn = free_turn::<P::Move>(puzzle).map(Turning::operator);
        let Some(generators) = generators else {
            let is_even = turn.is_none_or(|turn| goal.pattern.suits(&turn));
            return is_even.then_some(goal).ok_or(NoCases::SidesDiffer);
        };
        let tower = Tower::new(&Group::on(puzzle, generators), &goal.pattern, None);
        let group = tower.map_err(|_| NoCases::TooManyLooks)?.common;
        if !group.is_normalised_by(&Group::on(puzzle, turn)) {
            return Err(NoCases::SidesDiffer);
        }
        Ok(CaseGoal {
            pattern: Pattern::kept_on(puzzle, group.generators()),
            keys: Keys::of_group(&group),
            ..goal
        })
    }

    pub fn of_pattern(pattern: Pattern<P>) -> CaseGoal<P> {
        CaseGoal {
            free_turns: free_turns(pattern.puzzle()),
            keys: Keys::of_pattern(pattern.clone()),
            pattern,
        }
    }

    /// Whether it is the goal of just this pattern.
    pub fn is(&self, pattern: &Pattern<P>) -> bool {
        self.pattern == *pattern && !matches!(self.keys, Keys::Least(_))
    }

    pub fn case(&self, state: P) -> Case<P> {
        let keys = self.free_turns.iter().map(|before| self.keys.of(&before.effect.then(&state)));
        let looks = keys.flat_map(|key| {
            self.free_turns.iter().map(move |after| self.keys.after(Vector::NARROW, &key, after))
        });
        looks.map(Case).min().expect("the identity is a free turn")
    }

    /// Whether the state meets the goal as it is, with no free turn.
    pub fn is_met_by(&self, state: &P) -> bool {
        self.keys.of(state) == self.keys.of(&P::identity(state.puzzle()))
    }

    pub fn is_solved(&self, state: P) -> bool {
        self.case(P::identity(state.puzzle())) == self.case(state)
    }

    /// One state for each case but the solved one, in the order of the cases, among those that are one of `states`
    /// and then `ending`. There are none if the cases are too many.
    pub fn cases_among(
        &self,
        states: &Group<P>,
        ending: &P,
        watcher: &dyn Watcher,
    ) -> Result<Option<Vec<P>>, Halt> {
        // A case has at most one look for each pair of free turns.
        let most_looks = self.free_turns.len().pow(2) * (MAX_CASES + 1);
        if !Tower::new(states, &self.pattern, None).is_ok_and(|tower| tower.cosets() <= most_looks.into()) {
            return Ok(None);
        }
        let (identity, places) = (P::identity(states.puzzle()), &states.puzzle().layout.places);
        let disturbed = |state: &P| places.iter().filter(|&&place| state.disturbs(place)).count();
        let mut seen = HashSet::from([self.keys.of(&identity)]);
        let (mut waiting, mut cases) = (vec![identity.clone()], BTreeMap::new());
        while let Some(state) = waiting.pop() {
            watcher.check()?;
            let next = states.generators().iter().map(|generator| state.then(generator));
            waiting.extend(next.filter(|next| seen.insert(self.keys.of(next))));
            let state = state.then(ending);
            let plainest = cases.entry(self.case(state.clone())).or_insert_with(|| state.clone());
            if disturbed(&state) < disturbed(plainest) {
                *plainest = state;
            }
            if cases.len() > MAX_CASES + 1 {
                return Ok(None);
            }
        }
        cases.remove(&self.case(identity));
        Ok(Some(cases.into_values().collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shelf::named;

    /// The solved case is not counted.
    #[test]
    fn the_last_layers_of_other_puzzles_have_their_published_numbers_of_cases() {
        for (name, orientations, permutations) in [("2x2x2", 7, 2), ("megaminx", 259, 151)] {
            let puzzle = named(name).unwrap();
            let top = puzzle.top.as_ref().unwrap();
            let f2l = Pattern::<Wide>::pinning_on(puzzle, |place| top[place.spot(0).point()].is_none());
            let oll = f2l.and(&Pattern::painted_on(puzzle, |spot| top[spot.point()]));
            let count = |from: &Pattern<Wide>, to: Pattern<Wide>| {
                let states = Tower::new(&Group::of_puzzle(puzzle), from, None).unwrap().common;
                CaseGoal::new(to, None)
                    .unwrap()
                    .cases_among(&states, &Wide::identity(puzzle), &())
                    .unwrap()
                    .unwrap()
                    .len()
            };
            assert_eq!(count(&f2l, oll.clone()), orientations);
            assert_eq!(count(&oll, Pattern::pinning_on(puzzle, |_| true)), permutations);
        }
    }
}
