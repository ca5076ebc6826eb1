//! Chooses several insertions in turn.
//!
//! Skeletons wait on levels, by how many three-cycles they still need. From the highest level down, the
//! shortest few are given every insertion that brings them lower. A last insertion needs no search, as its
//! effect is known, so far more skeletons are tried for that.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use super::algorithms::{AlgorithmStore, MOST_PIECES, pieces_of};
use super::leftover::cycles_needed;
use super::skeleton::{Gap, Insertion, Runs, Surroundings, each_gap};
use crate::host::{Job, Task};
use crate::puzzle::{Operator, Sequence};
use crate::watch::{Halt, Progress};

/// How many skeletons of a level are given every helpful insertion.
const WIDENED: usize = 12;
/// How many are tried for a last insertion.
const FINISHED: usize = 1000;
/// How many skeletons are in one task, when only their last insertions are tried.
const IN_A_TASK: usize = 100;

struct Skeleton {
    moves: Sequence,
    /// The offer that made it. The first skeleton has none.
    origin: Option<Offer>,
}

/// An insertion that has not been made yet.
#[derive(Clone, Copy)]
struct Offer {
    skeleton: usize,
    gap: Gap,
    algorithm: Runs,
    length: usize,
}

/// The offers that lead to one level. Only about `room` of the shortest are kept.
struct OfferLevel {
    offers: Vec<Offer>,
    room: usize,
    /// No offer of this length or more is wanted.
    too_long: usize,
}

impl OfferLevel {
    fn add(&mut self, offer: Offer) {
        if offer.length < self.too_long {
            self.offers.push(offer);
        }
        if self.offers.len() > 2 * self.room {
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.offers.sort_by_key(|offer| offer.length);
        if let Some(first_dropped) = self.offers.get(self.room) {
            self.too_long = first_dropped.length;
            self.offers.truncate(self.room);
        }
    }
}

struct Beam<'a> {
    scramble: Operator,
    store: &'a AlgorithmStore,
    job: Job<'a>,
    skeletons: Vec<Skeleton>,
    seen: HashSet<Sequence>,
    levels: Vec<OfferLevel>,
}

/// Up to `wanted` ways to finish the skeleton, shortest first. It must be face turns, and leave few pieces.
pub fn by_algorithms(
    scramble: Operator,
    skeleton: &Sequence,
    wanted: usize,
    store: &AlgorithmStore,
    job: Job,
) -> Result<Vec<Vec<Insertion>>, Halt> {
    let top = cycles_needed(&(scramble * skeleton.operator()));
    if top == 0 {
        return Ok(vec![Vec::new()]);
    }
    // Many offers give the same moves, so there is room for more than are wanted.
    let room = |level: usize| 4 * if level == 0 { wanted + 10 } else { FINISHED };
    let mut beam = Beam {
        scramble,
        store,
        job,
        skeletons: vec![Skeleton { moves: skeleton.clone(), origin: None }],
        seen: HashSet::from([skeleton.sorted()]),
        levels: (0..=top)
            .map(|level| OfferLevel { offers: Vec::new(), room: room(level), too_long: usize::MAX })
            .collect(),
    };
    beam.work_on(0, top, top + 1)?;
    for level in (1..=top).rev() {
        job.report(Progress::Working { what: "inserting", done: (top - level) as f64 / top as f64 });
        let first = beam.accept(level, FINISHED);
        beam.work_on(first, level, level)?;
    }
    let first = beam.accept(0, usize::MAX);
    let mut finished: Vec<usize> = (first..beam.skeletons.len()).collect();
    finished.sort_by_key(|&number| beam.skeletons[number].moves.len());
    Ok(finished.into_iter().take(wanted).map(|number| beam.insertions(number)).collect())
}

impl Beam<'_> {
    /// Makes new skeletons of the shortest offers on a level, and gives the number of the first.
    fn accept(&mut self, level: usize, most: usize) -> usize {
        let first = self.skeletons.len();
        self.levels[level].sort();
        for offer in std::mem::take(&mut self.levels[level].offers) {
            if self.skeletons.len() - first == most {
                break;
            }
            let moves = offer.gap.result(&self.skeletons[offer.skeleton].moves, &offer.algorithm.moves());
            if self.seen.insert(moves.sorted()) {
                self.skeletons.push(Skeleton { moves, origin: Some(offer) });
            }
        }
        first
    }

    /// Collects the offers of the skeletons from `first` on, which are on `level`, for the levels below `ceiling`.
    fn work_on(&mut self, first: usize, level: usize, ceiling: usize) -> Result<(), Halt> {
        let end = self.skeletons.len();
        let widened = if ceiling > 1 { end.min(first + WIDENED) } else { first };
        let singles = (first..widened).map(|number| number..number + 1);
        let tasks: Vec<_> = singles
            .chain((widened..end).step_by(IN_A_TASK).map(|start| start..end.min(start + IN_A_TASK)))
            .collect();
        let limits: Vec<(usize, usize)> =
            self.levels[..ceiling].iter().map(|level| (level.room, level.too_long)).collect();
        let mut levels = std::mem::take(&mut self.levels);
        let work = |task: &Task| {
            let empty =
                |&(room, too_long): &(usize, usize)| OfferLevel { offers: Vec::new(), room, too_long };
            let mut found: Vec<OfferLevel> = limits.iter().map(empty).collect();
            for number in tasks[task.number].clone() {
                self.job.check()?;
                self.finish(number, &mut found[0]);
                // Where no algorithm helps with one more piece, some does with more.
                for others in (1..=4).take_while(|_| number < widened) {
                    if self.widen(number, level, others, &mut found) {
                        break;
                    }
                }
            }
            Ok(found)
        };
        let ended = self.job.threads().in_order(0..tasks.len(), work, |found: Result<_, Halt>| {
            for (level, found) in levels.iter_mut().zip(found.map_or_else(Break, Continue)?) {
                found.offers.into_iter().for_each(|offer| level.add(offer));
            }
            Continue(())
        });
        self.levels = levels;
        ended.break_value().map_or(Ok(()), Err)
    }

    /// Offers each insertion that solves the cube.
    fn finish(&self, skeleton: usize, solved: &mut OfferLevel) {
        each_gap(self.scramble, &self.skeletons[skeleton].moves, |around| {
            if around.needed.disturbed() <= MOST_PIECES {
                offer(skeleton, around, self.store.doing(&around.needed), solved);
            }
        });
    }

    /// Offers each insertion that leads to one of `levels` but the lowest, and that moves at most so many `others`
    /// beside the pieces that are left. It says whether any leads below `level`.
    fn widen(&self, skeleton: usize, level: usize, others: u32, levels: &mut [OfferLevel]) -> bool {
        let mut helps = level == 1;
        each_gap(self.scramble, &self.skeletons[skeleton].moves, |around| {
            let leftover = around.needed.inverse();
            // Counting pieces is quicker than counting cycles, and no cycle solves more than three.
            let most_left = (3 * levels.len() as u32 - 3).min(leftover.disturbed() + others - 1).max(3);
            for drawer in self.store.near(pieces_of(&leftover), others) {
                for (&effect, algorithms) in drawer.effects() {
                    let left = effect * leftover;
                    if left.disturbed() > most_left {
                        continue;
                    }
                    let next = cycles_needed(&left);
                    helps |= next < level;
                    if let Some(offers) = levels.get_mut(next).filter(|_| next > 0) {
                        offer(skeleton, around, algorithms, offers);
                    }
                }
            }
        });
        helps
    }

    fn insertions(&self, mut skeleton: usize) -> Vec<Insertion> {
        let mut insertions = Vec::new();
        while let Some(offer) = self.skeletons[skeleton].origin {
            skeleton = offer.skeleton;
            insertions.insert(0, offer.gap.filled(&self.skeletons[skeleton].moves, offer.algorithm.moves()));
        }
        insertions
    }
}

fn offer(skeleton: usize, around: &Surroundings, algorithms: &[Runs], level: &mut OfferLevel) {
    for algorithm in algorithms {
        level.add(Offer {
            skeleton,
            gap: around.gap,
            algorithm: *algorithm,
            length: around.length_with(algorithm),
        });
    }
}
