//! Tells the cases of one goal apart, and lists them.

use std::collections::{BTreeMap, HashSet};

use super::turns::turns_of_u;
use crate::group::{Group, Keys, Stride, Tower};
use crate::puzzle::{Face, Move, Operator, Pattern, Vector};
use crate::watch::{Halt, Watcher};

const MAX_CASES: usize = 100_000;

/// Two states are one case just when these are equal for them. It is the least of their looks, corners first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Case([u8; 8], [u8; 16]);

impl Case {
    /// A number that no other case of its goal has, where the centres are home.
    pub fn number(self) -> u128 {
        // A code has a place in its low half, and a twist in its high half.
        let corners = self.0.into_iter().map(|code| code / 16 * 8 + code % 16);
        let edges = self.1.into_iter().take(12).map(|code| code / 16 * 12 + code % 16);
        corners.chain(edges).fold(0, |number, digit| number * 24 + u128::from(digit))
    }
}

/// A goal that has cases.
#[derive(Clone)]
pub struct CaseGoal {
    pub pattern: Pattern,
    keys: Keys,
}

impl CaseGoal {
    /// The goal is what keeps `pattern` and, if generators are given, is in their group. It has no cases if it
    /// tells the sides of the top layer apart.
    pub fn new(pattern: Pattern, generators: Option<Vec<Operator>>) -> Option<CaseGoal> {
        let turn = Move::of(Face::U).operator();
        let Some(generators) = generators else {
            return pattern.suits(&turn).then(|| CaseGoal::of_pattern(pattern));
        };
        let group = Tower::of_pattern(&Group::new(generators), &pattern).common;
        let goal = CaseGoal { pattern: Pattern::kept_by(group.generators()), keys: Keys::of_group(&group) };
        group.is_normalised_by(&Group::new([turn])).then_some(goal)
    }

    pub fn of_pattern(pattern: Pattern) -> CaseGoal {
        CaseGoal { pattern, keys: Keys::of_pattern(pattern) }
    }

    /// Whether it is the goal of just this pattern.
    pub fn is(&self, pattern: &Pattern) -> bool {
        self.pattern == *pattern && !matches!(self.keys, Keys::Least(_))
    }

    pub fn case(&self, state: Operator) -> Case {
        let keys = turns_of_u().map(|before| self.keys.of(&(before * state)));
        let turns = turns_of_u().map(Stride::from).collect::<Vec<_>>();
        let looks =
            keys.flat_map(|key| turns.iter().map(move |after| self.keys.after(Vector::NARROW, &key, after)));
        looks.map(|key| Case(*key.corner_codes(), *key.edge_codes())).min().expect("there are 16")
    }

    pub fn is_solved(&self, state: Operator) -> bool {
        self.case(state) == self.case(Operator::IDENTITY)
    }

    /// One state for each case among `states` but the solved one, in the order of the cases. There are none if
    /// the cases are too many.
    pub fn cases_among(&self, states: &Group, watcher: &dyn Watcher) -> Result<Option<Vec<Operator>>, Halt> {
        // A case has at most 16 looks.
        let most_looks = 16 * (MAX_CASES + 1);
        if Tower::of_pattern(states, &self.pattern).cosets() > most_looks.into() {
            return Ok(None);
        }
        let mut seen = HashSet::from([self.keys.of(&Operator::IDENTITY)]);
        let (mut waiting, mut cases) = (vec![Operator::IDENTITY], BTreeMap::new());
        while let Some(state) = waiting.pop() {
            watcher.check()?;
            let plainest = cases.entry(self.case(state)).or_insert(state);
            *plainest = std::cmp::min_by_key(*plainest, state, |state| state.disturbed());
            if cases.len() > MAX_CASES + 1 {
                return Ok(None);
            }
            let next = states.generators().iter().map(|&generator| state * generator);
            waiting.extend(next.filter(|&next| seen.insert(self.keys.of(&next))));
        }
        cases.remove(&self.case(Operator::IDENTITY));
        Ok(Some(cases.into_values().collect()))
    }
}
