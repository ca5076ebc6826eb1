//! An answer at once: the shortest where that is cheap to prove, and otherwise a short one.
//!
//! All effort is counted in words, never in time or in what is cached, so the answers never vary.

use super::sifting::{self, Sieve};
use super::space::Space;
use super::{Generator, Goal, Rules, SearchError, Solution, Solver, Step, Wanted};
use crate::puzzle::{Axis, Face, Move, Operator, Pattern, Vector};
use crate::watch::{Unwatched, Watcher};

/// The most words that each half of a proof may try.
const PROOF: f64 = 6e5;
/// The same for a stage of an answer that is not proved.
const STAGE: f64 = 3e7;

/// Whether a solution is known to have the fewest steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Shortest,
    None,
}

impl Solver {
    pub fn quick(
        &mut self,
        rules: &Rules,
        start: Operator,
        watcher: &dyn Watcher,
    ) -> Result<(Solution, Proof), SearchError> {
        if let Some(solution) = self.within_effort(rules, start, PROOF, watcher)? {
            return Ok((solution, Proof::Shortest));
        }
        let (opening, way, ending) = self.with_space(rules, |_, space| space.way_in(start))?;
        let steps = match self.in_two_stages(rules, way, watcher)? {
            Some(steps) => steps,
            None => self.any_word(rules, way, watcher)?,
        };
        self.with_space(rules, |_, space| {
            Ok((trimmed(space, start, Solution { opening, steps, ending })?, Proof::None))
        })
    }

    /// A solution that takes only a moment to find, for a search that was stopped.
    pub fn any(&mut self, rules: &Rules, start: Operator) -> Result<Solution, SearchError> {
        let (opening, way, ending) = self.with_space(rules, |_, space| space.way_in(start))?;
        let steps = self.any_word(rules, way, &Unwatched)?;
        self.with_space(rules, |_, space| trimmed(space, start, Solution { opening, steps, ending }))
    }

    /// The shortest solution, unless it is so long that half of it could be more than `words` words.
    fn within_effort(
        &mut self,
        rules: &Rules,
        start: Operator,
        words: f64,
        watcher: &dyn Watcher,
    ) -> Result<Option<Solution>, SearchError> {
        self.with_space(rules, |solver, space| {
            space.way_in(start)?;
            let Ok(steps) = space.steps() else { return Ok(None) };
            let cosets = if space.group.order() as f64 <= words {
                Some(1)
            } else {
                space.tower(0).map(|tower| tower.cosets())
            };
            let is_small =
                cosets.is_some_and(|cosets| cosets as f64 * steps.strides.len() as f64 <= 10.0 * words);
            let half = (1..100).take_while(|&half| steps.tight.words(half) <= words).last().unwrap_or(0);
            let mut found = None;
            let longest = if is_small { usize::MAX } else { 2 * half };
            solver.plan(space, start, Wanted::First, longest, watcher, &mut |solution| {
                found = Some(solution)
            })?;
            Ok(found)
        })
    }

    /// Kociemba's idea for any moves: first into the group of one axis's moves and the others' half turns.
    fn in_two_stages(
        &mut self,
        rules: &Rules,
        member: Operator,
        watcher: &dyn Watcher,
    ) -> Result<Option<Vec<Step>>, SearchError> {
        let generators = &rules.generators;
        let turns: Option<Vec<Move>> = generators.iter().map(|generator| generator.turn).collect();
        let Some(turns) = turns.filter(|_| !has_every_face(rules) || member.moves_centres()) else {
            return Ok(None);
        };
        let main = (0..3).rev().max_by_key(|&axis: &Axis| {
            turns.iter().filter(|turn| turn.axis() == axis && turn.quarters() != 2).count()
        });
        let factors: Vec<u8> = turns
            .iter()
            .map(|turn| if Some(turn.axis()) == main || turn.quarters() == 2 { 1 } else { 2 })
            .collect();
        let inner: Vec<Generator> =
            turns.iter().zip(&factors).map(|(turn, &factor)| turn.times(factor).into()).collect();
        let subgroup =
            Goal::Within(Pattern::blank(), Some(inner.iter().map(|generator| generator.effect).collect()));

        let Some(Solution { mut steps, .. }) =
            self.within_effort(&Rules::new(subgroup, generators.to_vec()), member.inverse(), STAGE, watcher)?
        else {
            return Ok(None);
        };
        let rest = steps
            .iter()
            .fold(member.inverse(), |state, step| state * generators[step.generator].effect.pow(step.power));
        let Some(second) = self.within_effort(&Rules::new(Goal::solved(), inner), rest, STAGE, watcher)?
        else {
            return Ok(None);
        };
        for Step { generator, power } in second.steps {
            let step = Step { generator, power: power * i64::from(factors[generator]) };
            sifting::push(&mut steps, step, generators[generator].effect.order().into());
        }
        Ok(Some(steps))
    }

    fn any_word(
        &mut self,
        rules: &Rules,
        member: Operator,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Step>, SearchError> {
        if has_every_face(rules) && member.check_reachable().is_ok() {
            return rules
                .spelled_by(self.face_turns(member)?.moves())
                .map(|solution| solution.steps)
                .ok_or(SearchError::Wrong);
        }
        self.with_space(rules, |_, space| {
            let sieve = space
                .sieve
                .take()
                .map_or_else(|| Sieve::new(&rules.generators, &space.group, watcher), Ok)?;
            Ok(space.sieve.insert(sieve).word(member))
        })
    }
}

fn has_every_face(rules: &Rules) -> bool {
    rules.spelled_by(&Face::ALL.map(Move::of)).is_some()
}

/// Up to where it first meets the goal, and without a first step that an opening gives for free.
fn trimmed(
    space: &Space,
    start: Operator,
    Solution { mut opening, mut steps, .. }: Solution,
) -> Result<Solution, SearchError> {
    let Rules { openings, generators, .. } = &space.rules;
    let effect = |step: &Step| generators[step.generator].effect.pow(step.power);
    if let Some(free) = steps
        .first()
        .and_then(|first| openings.iter().position(|&free| free == openings[opening] * effect(first)))
    {
        (opening, _) = (free, steps.remove(0));
    }
    let first = space.keys.of(start * openings[opening]);
    let keys = steps.iter().scan(first, |key, step| {
        *key = space.keys.after(Vector::NARROW, *key, &effect(step).into());
        Some(*key)
    });
    let ending_for = |(length, key)| Some((length, space.targets.iter().position(|&target| target == key)?));
    let (length, ending) =
        [first].into_iter().chain(keys).enumerate().find_map(ending_for).ok_or(SearchError::Wrong)?;
    steps.truncate(length);
    Some(Solution { opening, steps, ending })
        .filter(|solution| space.verifies(start, solution))
        .ok_or(SearchError::Wrong)
}
