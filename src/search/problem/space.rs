//! What is known of one goal and one set of steps. It is kept for later statements.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::alphabet::StepAlphabet;
use super::graph::Graph;
use super::move_order::MoveOrder;
use super::orbits::SpotOrbits;
use super::packing::Packing;
use super::rules::{Goal, Rules, Solution};
use super::speller::Speller;
use super::stabiliser_words::StabiliserWords;
use super::steps::Steps;
use super::three_cycles::ThreeCycles;
use crate::group::{Group, Keys, Tower, conjugacy};
use crate::host::Job;
use crate::puzzle::{Kind, Operator, Pattern, Permutation, Spot, cast_ref, recast};
use crate::search::error::SearchError;
use crate::watch::Halt;

/// The cosets of a goal, and how the steps move among them.
pub struct Space<P: Permutation = Operator> {
    pub rules: Rules<P>,
    /// The group that the steps generate.
    pub group: Arc<Group<P>>,
    orbits: SpotOrbits,
    /// The finest pattern that the goal keeps.
    pattern: Pattern<P>,
    /// The goal, where the pattern does not say all of it.
    subgroup: Option<Group<P>>,
    pub keys: Keys<P>,
    /// For each ending, the key from which that ending meets the goal. A search ends at one of these.
    pub targets: Vec<P>,
    /// For each ending, the cosets of the goal as they are seen after it. See [`Space::tower`].
    towers: Vec<OnceLock<Option<Tower<P>>>>,
    /// It is kept by those who need it again and again.
    pub(in crate::search) census: OnceLock<Census>,
    steps: OnceLock<Option<Steps<P>>>,
    alphabet: OnceLock<Option<StepAlphabet>>,
    /// The [`Packing`] of the width that the alphabet needs.
    packing: OnceLock<Box<dyn Any + Send + Sync>>,
    stabiliser_words: OnceLock<Option<StabiliserWords<P>>>,
    three_cycles: OnceLock<Option<ThreeCycles<P>>>,
}

pub struct Census {
    /// How many states lie at each distance, from 0 on.
    pub counts: Vec<u64>,
    /// These steps lead from the goal to a state that is as far as any.
    pub farthest: Solution,
}

/// Some way from a start into the goal, without the steps that spell it.
pub struct WayIn<P> {
    pub opening: usize,
    pub ending: usize,
    /// A member of the steps' group. After it, the ending meets the goal.
    pub member: P,
}

impl<P: Permutation> Space<P> {
    /// `group` is that of the generators.
    pub fn new(rules: Rules<P>, group: Arc<Group<P>>) -> Space<P> {
        let puzzle = rules.puzzle;
        let (pattern, subgroup) = match &rules.goal {
            Goal::Within(pattern, None) => (pattern.clone(), None),
            Goal::Within(pattern, Some(generators)) => {
                let named = Group::on(puzzle, generators.iter().cloned());
                let within = cast_ref(&named)
                    .zip(cast_ref(pattern))
                    .map(|(named, pattern)| Tower::of_pattern(named, pattern));
                with_its_pattern(within.map_or(named, |tower| recast(tower.common)))
            }
            Goal::Centraliser(operator) => {
                with_its_pattern(Group::on(puzzle, conjugacy::centraliser(operator)))
            }
        };
        let keys = match (&rules.goal, &subgroup) {
            (Goal::Centraliser(operator), _) => Keys::Conjugates(operator.clone()),
            (_, Some(subgroup)) if !looks_suffice(&pattern, subgroup, &group, &rules) => {
                Keys::of_group(subgroup)
            }
            _ => Keys::of_pattern(pattern.clone()),
        };
        Space {
            targets: rules.endings.iter().map(|ending| keys.of(&ending.inverse())).collect(),
            towers: rules.endings.iter().map(|_| OnceLock::new()).collect(),
            orbits: SpotOrbits::new(puzzle, group.generators().iter()),
            rules,
            group,
            pattern,
            subgroup,
            keys,
            census: OnceLock::new(),
            steps: OnceLock::new(),
            alphabet: OnceLock::new(),
            packing: OnceLock::new(),
            stabiliser_words: OnceLock::new(),
            three_cycles: OnceLock::new(),
        }
    }

    pub fn steps(&self) -> Result<&Steps<P>, SearchError> {
        self.steps.get_or_init(|| Steps::new(&self.rules)).as_ref().ok_or(SearchError::TooManySteps)
    }

    /// How to write the keys in bytes, if they are the looks of a pattern and that can be done.
    pub(super) fn alphabet(&self) -> Option<&StepAlphabet> {
        let are_looks = matches!(self.keys, Keys::Exact | Keys::Looks(_));
        self.alphabet
            .get_or_init(|| are_looks.then(|| StepAlphabet::new(&self.rules, &self.pattern))?)
            .as_ref()
    }

    pub(super) fn packing<const LANES: usize>(&self, steps: &Steps<P>) -> &Packing<P, LANES> {
        let packing = self.packing.get_or_init(|| {
            let alphabet = self.alphabet().expect("only a space with an alphabet is packed");
            Box::new(Packing::<P, LANES>::new(alphabet.clone(), steps, &self.rules.endings))
        });
        packing.downcast_ref().expect("a space has one width")
    }

    pub fn stabiliser_words(&self, job: Job) -> Result<&StabiliserWords<P>, SearchError> {
        let build = || StabiliserWords::new(Speller::new(&self.rules), &self.group, job);
        kept_in(&self.stabiliser_words, build)?.as_ref().ok_or(SearchError::TooLargeToSpell)
    }

    pub fn three_cycles(&self, job: Job) -> Result<Option<&ThreeCycles<P>>, Halt> {
        let build = || ThreeCycles::new(Speller::new(&self.rules), &self.group, job);
        Ok(kept_in(&self.three_cycles, build)?.as_ref())
    }

    /// A number that is the same for spots that the goal does not tell apart, as they lie before this ending.
    pub fn colour(&self, spot: Spot, ending: usize) -> usize {
        match &self.keys {
            Keys::Looks(pattern) => pattern.colour(self.rules.endings[ending].carry(spot)).point(),
            _ => spot.point(),
        }
    }

    /// The graph whose keys are operators.
    pub fn graph<'a>(&'a self, steps: &'a Steps<P>, order: &'a MoveOrder) -> Graph<'a, Keys<P>> {
        Graph { coding: &self.keys, strides: &steps.strides, targets: &self.targets, order }
    }

    /// The cosets of the goal that the steps reach, as seen after this ending, unless they are past counting.
    pub fn tower(&self, ending: usize) -> Option<&Tower<P>> {
        let build = || {
            let exact = self.subgroup.as_ref().map(|subgroup| match self.keys {
                Keys::Conjugates(_) => self.keys.clone(),
                _ => Keys::of_group(subgroup),
            });
            Tower::new(&self.group.conjugate(&self.rules.endings[ending]), &self.pattern, exact).ok()
        };
        self.towers[ending].get_or_init(build).as_ref()
    }

    /// The steps reach at least two to this power of the goal's cosets. It is known without a tower.
    pub fn fewest_bits(&self) -> f64 {
        (self.group.order().bits() - 1) as f64 - self.orbits.bits_of_lookalikes(&self.pattern)
    }

    /// How many cosets the steps reach, unless those are clearly too many for any search to visit.
    pub fn cosets_if_few(&self) -> Option<u128> {
        const MOST_BITS: f64 = 50.0;
        (self.fewest_bits() <= MOST_BITS).then(|| self.tower(0)?.cosets().try_into().ok())?
    }

    /// Whether the steps of `solution` really take `start` into the goal.
    pub fn verifies(&self, start: &P, solution: &Solution) -> bool {
        let end = start.then(&self.rules.effect(solution));
        self.subgroup.as_ref().map_or_else(
            || self.keys.of(&end) == self.keys.of(&P::identity(self.rules.puzzle)),
            |subgroup| subgroup.contains(&end),
        )
    }

    /// Whether a state that the steps could reach meets the goal as it is.
    pub fn is_met_by(&self, state: &P) -> bool {
        self.keys.of(state) == self.targets[0]
    }

    /// Whether an answer may have an even number of steps, and whether an odd one. If each step permutes some kind of
    /// piece oddly, as quarter turns do, and the goal places all of those, then the start decides.
    pub fn possible_parities(&self, start: &P, steps: &Steps<P>) -> [bool; 2] {
        let is_odd = |state: &P, kind: Kind| cast_ref::<Operator>(state).is_some_and(|own| own.is_odd(kind));
        let decides = |&kind: &Kind| {
            P::IS_OF_THE_CUBE
                && steps.strides.iter().all(|step| is_odd(&step.effect, kind))
                && kind.cubicles().all(|piece| self.pattern.lookalikes(piece.into()).count() == 1)
        };
        let Some(kind) = Kind::ALL.into_iter().find(decides) else { return [true; 2] };
        let mut possible = [false; 2];
        for opening in &self.rules.openings {
            for ending in &self.rules.endings {
                possible[usize::from(is_odd(&start.then(opening).then(ending), kind))] = true;
            }
        }
        possible
    }

    /// Fails if no steps take `start` into the goal. This needs no search.
    pub fn way_in(&self, start: &P) -> Result<WayIn<P>, SearchError> {
        for (opening, first) in self.rules.openings.iter().enumerate() {
            for ending in 0..self.rules.endings.len() {
                if let Some(member) = self.way_between(&start.then(first), ending)? {
                    return Ok(WayIn { opening, ending, member });
                }
            }
        }
        Err(SearchError::Unreachable)
    }

    pub fn has_way_in(&self, start: &P) -> Result<bool, SearchError> {
        match self.way_in(start) {
            Err(SearchError::Unreachable) => Ok(false),
            way => way.map(|_| true),
        }
    }

    /// A member of the steps' group that takes `start` to where this ending meets the goal.
    fn way_between(&self, start: &P, ending: usize) -> Result<Option<P>, SearchError> {
        let last = &self.rules.endings[ending];
        let home = last.then(start).inverse();
        if self.group.contains(&home) {
            return Ok(Some(home));
        }
        // Only on other puzzles does a tower take long enough for this to be worth asking first.
        let colours = |state: &P| self.orbits.colours(&self.pattern, state);
        if matches!(self.keys, Keys::Exact)
            || !P::IS_OF_THE_CUBE && colours(start) != colours(&last.inverse())
        {
            return Ok(None);
        }
        // With the ending moved to the front, the steps are conjugated by it.
        let (state, undone) = (start.then(last), |way: P| way.conjugated(&last.inverse()));
        let forward = || self.tower(ending).map(|tower| tower.way_in(&state));
        // Where the goal is the smaller group, it is quicker to look there for a member that the steps reach.
        let backward = || {
            let undo = state.inverse();
            Some(self.reverse_tower(last)?.way_in(&undo).map(|member| undo.then(&member)))
        };
        let way = if self.has_the_smaller_goal() {
            backward().or_else(forward)
        } else {
            forward().or_else(backward)
        };
        Ok(way.ok_or(SearchError::TooManyCosets)?.map(undone))
    }

    /// The states that the steps reach and that meet the goal.
    pub fn states_that_meet_the_goal(&self) -> Result<Group<P>, SearchError> {
        let forward = || self.tower(0).map(|tower| tower.common.clone());
        let backward = || self.reverse_tower(&P::identity(self.rules.puzzle)).map(|tower| tower.common);
        if self.has_the_smaller_goal() { backward().or_else(forward) } else { forward().or_else(backward) }
            .ok_or(SearchError::TooManyCosets)
    }

    fn has_the_smaller_goal(&self) -> bool {
        self.subgroup.as_ref().is_some_and(|subgroup| subgroup.order() < self.group.order())
    }

    /// The cosets of the steps' group that the goal reaches.
    fn reverse_tower(&self, ending: &P) -> Option<Tower<P>> {
        let (subgroup, steps) = (self.subgroup.as_ref()?, self.group.conjugate(ending));
        let pattern = Pattern::kept_on(self.rules.puzzle, steps.generators());
        Tower::new(subgroup, &pattern, Some(Keys::of_group(&steps))).ok()
    }
}

/// The value of `cell`, which is built if need be. A build that is stopped leaves it empty.
fn kept_in<T>(cell: &OnceLock<T>, build: impl FnOnce() -> Result<T, Halt>) -> Result<&T, Halt> {
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    build().map(|value| cell.get_or_init(|| value))
}

fn with_its_pattern<P: Permutation>(subgroup: Group<P>) -> (Pattern<P>, Option<Group<P>>) {
    (Pattern::kept_on(subgroup.puzzle(), subgroup.generators()), Some(subgroup))
}

/// Whether, of all the states that a search can meet, only those of the subgroup have its look.
fn looks_suffice<P: Permutation>(
    pattern: &Pattern<P>,
    subgroup: &Group<P>,
    steps: &Group<P>,
    rules: &Rules<P>,
) -> bool {
    let mut all = steps.clone();
    all.extend([subgroup.generators(), &rules.openings, &rules.endings].concat());
    Tower::new(&all, pattern, None).is_ok_and(|tower| tower.common.order() == subgroup.order())
}
