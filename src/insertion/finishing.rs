//! Tries each way to finish a skeleton, and keeps the shortest.

use std::collections::HashSet;

use super::algorithms::AlgorithmStore;
use super::beam::by_algorithms;
use super::leftover::cycles_needed;
use super::skeleton::{Insertion, each_gap};
use super::slices::{Slicing, Slots};
use crate::error::Error;
use crate::host::Job;
use crate::puzzle::{Cubicle, HOLDS, Kind, Operator, Sequence};
use crate::watch::Halt;

/// The most pieces that a skeleton may leave, unless they are only flipped.
pub const MOST_LEFT: usize = 10;
/// So many places of a skeleton are tried for one long algorithm.
const PLACES_FOR_A_LONG_ONE: usize = 24;

/// The insertions that finish a skeleton, in the order in which they are made.
pub type Finish = Vec<Insertion>;

/// A skeleton of face turns, after a scramble that leaves the centres at home.
pub struct Unfinished<'a> {
    scramble: Operator,
    skeleton: &'a Sequence,
    /// What would solve the cube at the end. Where the centres are the odd ones out, it moves them.
    needed: Operator,
}

impl<'a> Unfinished<'a> {
    /// There is none if the skeleton leaves too much.
    pub fn new(scramble: Operator, skeleton: &'a Sequence) -> Option<Unfinished<'a>> {
        let undone = (scramble * skeleton.operator()).inverse();
        let needed = HOLDS.iter().map(|hold| undone * hold.operator()).min_by_key(edges_and_corners_of)?;
        let has_only_flips = !needed.displaces() && needed == only(&[Kind::Edge], needed);
        (edges_and_corners_of(&needed) <= MOST_LEFT || has_only_flips).then_some(Unfinished {
            scramble,
            skeleton,
            needed,
        })
    }

    /// Up to `wanted` different ways, shortest first. `solve` gives face turns for any effect, though not the fewest.
    pub fn finishes(
        &self,
        wanted: usize,
        store: &AlgorithmStore,
        solve: impl Fn(&Operator) -> Result<Sequence, Error>,
        halted: impl Fn(Halt) -> Error,
        job: Job,
    ) -> Result<Vec<Finish>, Error> {
        let (needed, mut finishes) = (self.needed, Vec::new());
        // Each two pieces that are only turned cost two three-cycles, so for more of them one algorithm is shorter.
        let suits_a_long_one = !needed.displaces() && needed.disturbed() > 3;
        for beginning in self.beginnings(wanted, job).map_err(&halted)? {
            let skeleton = self.result(&beginning);
            if (self.scramble * skeleton.operator()).disturbed() as usize <= MOST_LEFT {
                let ends = by_algorithms(self.scramble, &skeleton, wanted, store, job).map_err(&halted)?;
                finishes.extend(ends.into_iter().map(|end| [&beginning[..], &end].concat()));
            }
        }
        if finishes.is_empty() || suits_a_long_one {
            finishes.extend(self.by_one_long_algorithm(solve)?);
        }
        let mut finishes = Vec::from_iter(finishes.into_iter().map(|finish| (self.result(&finish), finish)));
        finishes.sort_by_key(|(moves, _)| moves.len());
        let mut seen = HashSet::new();
        finishes.retain(|(moves, _)| seen.insert(moves.sorted()));
        Ok(finishes.into_iter().take(wanted).map(|(_, finish)| finish).collect())
    }

    pub fn result(&self, finish: &Finish) -> Sequence {
        finish.last().map_or_else(|| self.skeleton.clone(), Insertion::result)
    }

    /// The slice turns to insert before any algorithm. To insert none is one of the choices, if the centres allow.
    fn beginnings(&self, wanted: usize, job: Job) -> Result<Vec<Finish>, Halt> {
        let (needed, goal) = (self.needed, only(&[Kind::Edge, Kind::Centre], self.needed));
        let mut beginnings = Vec::from_iter((!needed.moves_centres()).then(Vec::new));
        let can_finish_the_edges = goal != Operator::IDENTITY && !needed.is_odd(Kind::Corner);
        if !can_finish_the_edges && !needed.moves_centres() {
            return Ok(beginnings);
        }
        let slots = Slots::of(self.skeleton);
        let shortest = |slicings: Vec<Slicing>, count: usize| {
            let mut finishes = Vec::from_iter(slicings.iter().map(|slicing| slots.insertions(slicing)));
            finishes.sort_by_cached_key(|finish| (self.result(finish).len(), finish.len()));
            finishes.into_iter().take(count)
        };
        let slicings = [slots.within_one_slice(goal, job)?, slots.doing(goal)].concat();
        // Where corners are left too, each beginning needs a search of its own.
        beginnings.extend(shortest(slicings, if goal == needed { 4 * wanted } else { 1 }));
        if needed.moves_centres() && (goal != needed || beginnings.is_empty()) {
            beginnings.extend(shortest(slots.doing(only(&[Kind::Centre], needed)), 1));
            let rests = slots.few().map(|(effect, slicing)| (effect.inverse() * needed, slicing));
            // A three-cycle costs about six turns.
            let cost = |(rest, slicing): &(Operator, Slicing)| {
                6 * cycles_needed(rest) as isize + slots.cost(slicing)
            };
            let best = rests.filter(|(rest, _)| !rest.moves_centres()).min_by_key(cost);
            beginnings.extend(best.map(|(_, slicing)| slots.insertions(&slicing)));
        }
        Ok(beginnings)
    }

    fn by_one_long_algorithm(
        &self,
        solve: impl Fn(&Operator) -> Result<Sequence, Error>,
    ) -> Result<Vec<Finish>, Error> {
        let mut gaps = Vec::new();
        each_gap(self.scramble, self.skeleton, |around| gaps.push((around.gap, around.needed)));
        gaps.truncate(PLACES_FOR_A_LONG_ONE);
        gaps.into_iter().map(|(gap, needed)| Ok(vec![gap.filled(self.skeleton, solve(&needed)?)])).collect()
    }
}

fn edges_and_corners_of(effect: &Operator) -> usize {
    Cubicle::all().filter(|&piece| piece.kind() != Kind::Centre && effect.disturbs(piece)).count()
}

/// What `effect` does to these kinds of piece.
fn only(kinds: &[Kind], effect: Operator) -> Operator {
    Operator::from_fn(
        |piece| if kinds.contains(&piece.kind()) { effect.image(piece) } else { piece.sticker(0) },
    )
}
