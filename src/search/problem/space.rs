//! What is known of one goal and one set of steps. It is kept for later statements.

use std::sync::OnceLock;

use super::graph::Graph;
use super::move_order::MoveOrder;
use super::rules::{Generator, Goal, Rules, Solution};
use super::stabiliser_words::StabiliserWords;
use super::steps::Steps;
use crate::group::{Group, Keys, Tower, conjugacy};
use crate::host::Job;
use crate::puzzle::{Operator, Pattern, Vector};
use crate::search::error::SearchError;
use crate::watch::Halt;

/// The cosets of a goal, and how the steps move among them.
pub struct Space {
    pub rules: Rules,
    /// The group that the steps generate.
    pub group: Group,
    /// The finest pattern that the goal keeps.
    pattern: Pattern,
    /// The goal, where the pattern does not say all of it.
    subgroup: Option<Group>,
    pub keys: Keys,
    /// For each ending, the key from which that ending meets the goal. A search ends at one of these.
    pub targets: Vec<Operator>,
    /// For each ending, the cosets of the goal as they are seen after it. See [`Space::tower`].
    towers: Vec<OnceLock<Option<Tower>>>,
    steps: OnceLock<Option<Steps>>,
    stabiliser_words: OnceLock<StabiliserWords>,
}

/// Some way from a start into the goal, without the steps that spell it.
pub struct WayIn {
    pub opening: usize,
    /// A member of the steps' group. After it, some ending meets the goal.
    pub member: Operator,
}

impl Space {
    pub fn new(rules: Rules) -> Space {
        let group = if rules.generators == Generator::faces() {
            Group::of_faces().clone()
        } else {
            Group::new(rules.generators.iter().map(|generator| generator.effect))
        };
        let (pattern, subgroup) = match &rules.goal {
            Goal::Within(pattern, None) => (*pattern, None),
            Goal::Within(pattern, Some(generators)) => {
                with_its_pattern(Tower::of_pattern(&Group::new(generators.iter().copied()), pattern).common)
            }
            Goal::Centraliser(operator) => with_its_pattern(Group::new(conjugacy::centraliser(operator))),
        };
        let keys = match (&rules.goal, &subgroup) {
            (Goal::Centraliser(operator), _) => Keys::Conjugates(*operator),
            (_, Some(subgroup)) if !looks_suffice(&pattern, subgroup, &group, &rules) => {
                Keys::of_group(subgroup)
            }
            _ => Keys::of_pattern(pattern),
        };
        let targets = rules.endings.iter().map(|ending| keys.of(&ending.inverse())).collect();
        let towers = rules.endings.iter().map(|_| OnceLock::new()).collect();
        Space {
            rules,
            group,
            pattern,
            subgroup,
            keys,
            targets,
            towers,
            steps: OnceLock::new(),
            stabiliser_words: OnceLock::new(),
        }
    }

    pub fn steps(&self) -> Result<&Steps, SearchError> {
        self.steps.get_or_init(|| Steps::new(&self.rules)).as_ref().ok_or(SearchError::TooManySteps)
    }

    pub fn stabiliser_words(&self, job: Job) -> Result<&StabiliserWords, Halt> {
        if let Some(words) = self.stabiliser_words.get() {
            return Ok(words);
        }
        let words = StabiliserWords::new(&self.rules.generators, &self.group, job)?;
        Ok(self.stabiliser_words.get_or_init(|| words))
    }

    /// The graph with the fewest words, which is the one that pruning tables are built from.
    pub fn tight_graph(&self) -> Result<Graph<'_>, SearchError> {
        let steps = self.steps()?;
        Ok(self.graph(steps, &steps.tight_order))
    }

    pub fn graph<'a>(&'a self, steps: &'a Steps, order: &'a MoveOrder) -> Graph<'a> {
        Graph { keys: &self.keys, strides: &steps.strides, order }
    }

    /// The cosets of the goal that the steps reach, as seen after this ending, unless they are past counting.
    pub fn tower(&self, ending: usize) -> Option<&Tower> {
        let build = || {
            let exact = self.subgroup.as_ref().map(|subgroup| match self.keys {
                Keys::Conjugates(_) => self.keys.clone(),
                _ => Keys::of_group(subgroup),
            });
            Tower::new(&self.group.conjugate(&self.rules.endings[ending]), &self.pattern, exact).ok()
        };
        self.towers[ending].get_or_init(build).as_ref()
    }

    /// Whether the steps of `solution` really take `start` into the goal.
    pub fn verifies(&self, start: Operator, solution: &Solution) -> bool {
        let end = start * self.rules.effect(solution);
        self.subgroup.as_ref().map_or_else(
            || self.keys.of(&end) == self.keys.of(&Operator::IDENTITY),
            |subgroup| subgroup.contains(&end),
        )
    }

    /// Whether a state that the steps could reach meets the goal as it is.
    pub fn is_met_by(&self, state: Operator) -> bool {
        self.keys.of(&state) == self.targets[0]
    }

    /// Whether a word from `key` meets the goal at one of its [beginnings](Steps::beginnings), before its end.
    pub fn is_met_early(&self, steps: &Steps, key: Operator, word: &[u32]) -> bool {
        let mut beginnings = steps.beginnings(word);
        beginnings.pop();
        beginnings.iter().any(|done| self.targets.contains(&self.keys.after(Vector::NARROW, &key, done)))
    }

    /// Fails if no steps take `start` into the goal. This needs no search.
    pub fn way_in(&self, start: Operator) -> Result<WayIn, SearchError> {
        for (opening, &first) in self.rules.openings.iter().enumerate() {
            for (ending, &last) in self.rules.endings.iter().enumerate() {
                if let Some(member) = self.way_between(start * first, ending, last)? {
                    return Ok(WayIn { opening, member });
                }
            }
        }
        Err(SearchError::Unreachable)
    }

    pub fn has_way_in(&self, start: Operator) -> Result<bool, SearchError> {
        match self.way_in(start) {
            Err(SearchError::Unreachable) => Ok(false),
            way => way.map(|_| true),
        }
    }

    /// A member of the steps' group that takes `start` to where the ending `last` meets the goal.
    fn way_between(
        &self,
        start: Operator,
        ending: usize,
        last: Operator,
    ) -> Result<Option<Operator>, SearchError> {
        let home = (last * start).inverse();
        if self.group.contains(&home) {
            return Ok(Some(home));
        }
        if matches!(self.keys, Keys::Exact) {
            return Ok(None);
        }
        // With the ending moved to the front, the steps are conjugated by it.
        let (state, undone) = (start * last, |way: Operator| last * way * last.inverse());
        let forward = || self.tower(ending).map(|tower| tower.way_in(&state));
        // Where the goal is the smaller group, it is quicker to look there for a member that the steps reach.
        let backward = || {
            Some(self.reverse_tower(last)?.way_in(&state.inverse()).map(|member| state.inverse() * member))
        };
        let way = if self.has_the_smaller_goal() {
            backward().or_else(forward)
        } else {
            forward().or_else(backward)
        };
        Ok(way.ok_or(SearchError::TooManyCosets)?.map(undone))
    }

    /// The states that the steps reach and that meet the goal.
    pub fn states_that_meet_the_goal(&self) -> Result<Group, SearchError> {
        let forward = || self.tower(0).map(|tower| tower.common.clone());
        let backward = || self.reverse_tower(Operator::IDENTITY).map(|tower| tower.common);
        if self.has_the_smaller_goal() { backward().or_else(forward) } else { forward().or_else(backward) }
            .ok_or(SearchError::TooManyCosets)
    }

    fn has_the_smaller_goal(&self) -> bool {
        self.subgroup.as_ref().is_some_and(|subgroup| subgroup.order() < self.group.order())
    }

    /// The cosets of the steps' group that the goal reaches.
    fn reverse_tower(&self, ending: Operator) -> Option<Tower> {
        let steps = self.group.conjugate(&ending);
        Tower::new(
            self.subgroup.as_ref()?,
            &Pattern::kept_by(steps.generators()),
            Some(Keys::of_group(&steps)),
        )
        .ok()
    }
}

fn with_its_pattern(subgroup: Group) -> (Pattern, Option<Group>) {
    (Pattern::kept_by(subgroup.generators()), Some(subgroup))
}

/// Whether, of all the states that a search can meet, only those of the subgroup have its look.
fn looks_suffice(pattern: &Pattern, subgroup: &Group, steps: &Group, rules: &Rules) -> bool {
    let mut all = steps.clone();
    all.extend([subgroup.generators(), &rules.openings, &rules.endings].concat());
    Tower::of_pattern(&all, pattern).common.order() == subgroup.order()
}
