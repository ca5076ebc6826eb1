//! All that a command asks of a search, whichever engine will serve it.

use std::collections::HashSet;

use super::error::SearchError;
use super::problem::{Goal, Problem, Route, Solution};
use super::tables::Tables;
use crate::puzzle::{Face, Operator, Permutation, cast_ref, recast};

/// The most answers in one list.
pub const MAX_ANSWERS: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Answers that are proved shortest, however long that takes.
    Shortest,
    /// Short answers, with a fixed effort.
    Quick,
}

/// An option of the language, as `docs/search.md` explains it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Then,
    Using,
    Easiest,
    Niss,
    Any,
    Clockwise,
    All,
    Top,
    Max,
    Effort,
    Auf,
    Qtm,
    Stm,
}

#[derive(Clone, PartialEq)]
pub struct StageGoal<P: Permutation = Operator> {
    pub goal: Goal<P>,
    pub most_turns: Option<usize>,
    /// The moves whose powers are its steps, if it has its own.
    pub turns: Option<Vec<P::Move>>,
}

pub struct Query<P: Permutation = Operator> {
    pub purpose: Purpose,
    /// With `any` there is one for each way of holding the cube, and otherwise just one.
    pub problems: Vec<Problem<P>>,
    /// The user named the goal. Otherwise it follows from the subject.
    pub has_named_goal: bool,
    /// The options that were given. Of two that cannot go together, the later one is refused.
    pub choices: Vec<Choice>,
    /// With `any`, the colour of one of these faces of the solved cube must be at the bottom.
    pub bottoms: Vec<Face>,
    pub top: Option<usize>,
    /// The most steps to the first goal.
    pub max: Option<usize>,
    pub effort: usize,
    /// The goals of the statement, from the first on.
    pub stages: Vec<StageGoal<P>>,
    /// A solution of the first problem that is known without a search, such as the subject's own moves.
    pub known: Option<Solution>,
}

/// Which solutions to give. They come shortest first, and then in the order of the generators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    First,
    /// Every shortest one, up to this many.
    Shortest(usize),
    /// This many, however long they are.
    Top(usize),
}

impl Wanted {
    pub fn count(self) -> usize {
        match self {
            Wanted::First => 1,
            Wanted::Shortest(count) | Wanted::Top(count) => count,
        }
    }
}

/// The answers to a query. An error is the last item.
pub type Routes<'a, P = Operator> = Box<dyn Iterator<Item = Result<Route<P>, SearchError>> + 'a>;

/// Answers that have all been found already.
pub fn ready<'a, P: Permutation>(routes: Vec<Route<P>>) -> Routes<'a, P> {
    Box::new(routes.into_iter().map(Ok))
}

impl<P: Permutation> Query<P> {
    /// The query for one answer to this problem, with no options.
    pub fn new(purpose: Purpose, problem: Problem<P>) -> Query<P> {
        Query {
            purpose,
            problems: vec![problem],
            has_named_goal: false,
            choices: Vec::new(),
            bottoms: Face::ALL.into(),
            top: None,
            max: None,
            effort: 1,
            stages: Vec::new(),
            known: None,
        }
    }

    /// Gives the problem the first of `starts` that has a solution. With `any`, it does so for each way of
    /// holding the cube, and keeps those that have one. This needs no search.
    pub fn starting_at(mut self, starts: &[P], tables: &Tables) -> Result<Query<P>, SearchError> {
        let asked = self.problems.swap_remove(0);
        let holds = match (cast_ref::<Problem>(&asked), self.has(Choice::Any)) {
            (Some(cube), true) => recast(in_every_hold(cube, recast(starts.to_vec()), &self.bottoms)),
            _ => vec![(asked, starts.to_vec())],
        };
        for (mut problem, mut starts) in holds {
            let space = tables.space(&problem.rules);
            // One hold is as good as another, and a member of the steps' group needs no tower.
            let is_member = |start: &P| space.group.contains(start);
            if let Some(member) = problem.is_held_any_way.then(|| starts.iter().position(is_member)).flatten()
            {
                starts.swap(0, member);
            }
            for start in starts {
                if space.has_way_in(&start)?
                    || self.has(Choice::Niss) && space.has_way_in(&start.inverse())?
                {
                    problem.start = start;
                    self.problems.push(problem);
                    break;
                }
            }
        }
        if self.problems.is_empty() { Err(SearchError::Unreachable) } else { Ok(self) }
    }

    pub fn has(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }

    /// It asks for one more than a list may hold, which shows whether the list was cut.
    pub fn wanted(&self) -> Wanted {
        let lists_all_within_max = self.purpose == Purpose::Shortest && !self.has(Choice::Easiest);
        match self.top {
            Some(count) => Wanted::Top(count.min(MAX_ANSWERS + 1)),
            None if self.max.is_some() && lists_all_within_max => Wanted::Top(MAX_ANSWERS + 1),
            None if self.has(Choice::All) => Wanted::Shortest(MAX_ANSWERS + 1),
            None => Wanted::First,
        }
    }

    pub(super) fn longest(&self) -> usize {
        self.max.unwrap_or(usize::MAX)
    }

    /// Keeps as many different answers as are wanted: the easiest, if they have an ease, and then the shortest.
    pub(super) fn keep_the_best(&self, routes: &mut Vec<Route<P>>) {
        routes.sort_by_key(|route| (route.ease, route.length));
        let mut seen = HashSet::new();
        routes.retain(|route| seen.insert(route.likeness()));
        routes.truncate(self.wanted().count());
    }
}

/// The problem and its starts, as the search sees them in each way of holding the cube.
fn in_every_hold(
    problem: &Problem,
    starts: Vec<Operator>,
    bottoms: &[Face],
) -> Vec<(Problem, Vec<Operator>)> {
    // A start is the scramble with a rotation taken off its front, which decides where each colour is.
    let suits = |start: &Operator, hold: Operator| {
        bottoms.contains(&(problem.scramble * start.inverse() * hold).bottom())
    };
    let with_starts = |held: Problem| {
        let suited = starts.iter().filter(|start| suits(start, held.hold()));
        let starts = suited.map(|start| start.seen_after(held.hold())).collect();
        (held, starts)
    };
    let holds = problem.in_every_hold(&|hold| starts.iter().any(|start| suits(start, hold)));
    holds.into_iter().map(with_starts).collect()
}
