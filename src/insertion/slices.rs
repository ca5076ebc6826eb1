//! Slice turns among the moves of a skeleton. One costs two face turns, and nothing where those cancel.
//!
//! A slice turn leaves the corners alone. Wherever it stands, it changes the end of the solve by one operator that
//! moves four edges and four centres. So a choice of slice turns does the product of those, from left to right.

use std::collections::HashSet;

use super::algorithms::{Pieces, pieces_of};
use super::skeleton::Insertion;
use crate::host::Job;
use crate::puzzle::{Kind, Move, Operator, Sequence};
use crate::watch::Halt;

/// Of a long skeleton, only so many of the cheapest slots are paired.
const PAIRED: usize = 300;
/// So many choices that look cheap are written out, which shows all that cancels.
const WRITTEN_OUT: usize = 100;
/// So many prefixes are kept while a skeleton is gone through.
const PREFIXES: usize = 2000;

/// A slice turn before one of the skeleton's moves, or at its end.
#[derive(Clone, Copy)]
struct PlacedSlice {
    place: usize,
    turn: Move,
    /// What it changes at the end.
    effect: Operator,
    /// How many turns it adds if it is the only one. That is negative where it saves some.
    cost: isize,
}

/// Some slots in their order, by their numbers.
pub type Slicing = Vec<usize>;

pub struct Slots<'a> {
    skeleton: &'a Sequence,
    slots: Vec<PlacedSlice>,
    /// Each choice of up to two slots, with its effect. They are in the order of the fingerprints of those.
    pairs: Vec<(u64, Operator, [Option<u16>; 2])>,
}

impl<'a> Slots<'a> {
    pub fn of(skeleton: &'a Sequence) -> Slots<'a> {
        let (moves, mut rest, mut slots) = (skeleton.moves(), skeleton.operator(), Vec::new());
        for place in 0..=moves.len() {
            // Turns about its own axis commute with a slice, so it need only be tried before them.
            let last = place.checked_sub(1).map(|last| moves[last].axis());
            for turn in slice_turns().filter(|turn| Some(turn.axis()) != last) {
                let cost = cost_before(turn, &moves[place..]);
                slots.push(PlacedSlice { place, turn, effect: turn.operator().seen_after(rest), cost });
            }
            rest = moves.get(place).map_or(rest, |turn| turn.inverse().operator() * rest);
        }
        let pairs = pairs_of(&slots);
        Slots { skeleton, slots, pairs }
    }

    /// The choices of up to four slice turns that have this effect, those that look cheapest first.
    pub fn doing(&self, needed: Operator) -> Vec<Slicing> {
        let mut found = Vec::new();
        for (_, effect, first) in &self.pairs {
            let rest = effect.inverse() * needed;
            let start = self.pairs.partition_point(|(own, ..)| *own < rest.fingerprint());
            for (.., second) in self.pairs[start..].iter().take_while(|(_, own, _)| *own == rest) {
                let is_in_order = match (first[1], second[0]) {
                    (Some(last), Some(next)) => {
                        may_follow(&self.slots[usize::from(next)], &self.slots[usize::from(last)])
                    }
                    (_, next) => next.is_none(),
                };
                found.extend(is_in_order.then(|| slicing_of([*first, *second].as_flattened())));
            }
        }
        found.sort_by_cached_key(|slicing| (self.cost(slicing), slicing.len()));
        found.truncate(WRITTEN_OUT);
        found
    }

    /// Each choice of up to two slice turns, with its effect.
    pub fn few(&self) -> impl Iterator<Item = (Operator, Slicing)> {
        self.pairs.iter().map(|(_, effect, slots)| (*effect, slicing_of(slots)))
    }

    /// About how many turns a choice adds.
    pub fn cost(&self, slicing: &Slicing) -> isize {
        slicing.iter().map(|&slot| self.slots[slot].cost).sum()
    }

    /// Where `needed` moves only the edges of one slice, the cheapest choices of any number of turns of just those
    /// four edges. They have few states, so this keeps the shortest way to each, move by move.
    pub fn within_one_slice(&self, needed: Operator, job: Job) -> Result<Vec<Slicing>, Halt> {
        let mut found = Vec::new();
        let slices = slice_turns().filter(|turn| turn.quarters() == 1).map(|turn| edges_of(&turn.operator()));
        for edges in slices.filter(|edges| edges_of(&needed) & !edges == 0) {
            let mut slots =
                (0..self.slots.len()).filter(|&slot| edges_of(&self.slots[slot].effect) == edges).peekable();
            let mut prefixes = vec![SlicedStart::empty()];
            for place in 0..=self.skeleton.len() {
                job.check()?;
                let plain = prefixes.len();
                while let Some(slot) = slots.next_if(|&slot| self.slots[slot].place == place) {
                    for earlier in 0..plain {
                        prefixes.push(prefixes[earlier].with(slot, &self.slots[slot]));
                    }
                }
                for (prefix, &turn) in
                    prefixes.iter_mut().zip(self.skeleton.moves().get(place).into_iter().cycle())
                {
                    prefix.add(turn);
                }
                prefixes = the_shortest(prefixes);
            }
            found.extend(prefixes.into_iter().filter(|own| own.effect == needed).map(|own| own.slicing));
        }
        Ok(found)
    }

    /// The slice turns go in from the last to the first, since each renames the moves after it.
    pub fn insertions(&self, slicing: &Slicing) -> Vec<Insertion> {
        let moves = self.skeleton.moves();
        let (mut insertions, mut end, mut tail) = (Vec::new(), moves.len(), Sequence::default());
        for &PlacedSlice { place, turn, .. } in slicing.iter().rev().map(|&slot| &self.slots[slot]) {
            let [before, between] =
                [&moves[..place], &moves[place..end]].map(|part| Sequence::from_iter(part.iter().copied()));
            let insertion =
                Insertion { turns: Sequence::from_iter([turn]), before, after: between.then(&tail) };
            let [_, turns, after] = insertion.parts();
            (end, tail) = (place, turns.then(&after));
            insertions.push(insertion);
        }
        insertions
    }
}

fn slice_turns() -> impl Iterator<Item = Move> {
    "EMS"
        .chars()
        .filter_map(Move::from_letter)
        .flat_map(|slice| [1, 2, 3].map(|quarters| slice.times(quarters)))
}

fn edges_of(effect: &Operator) -> Pieces {
    pieces_of(effect) & ((1 << Kind::Edge.cubicles().count()) - 1)
}

/// How many turns a slice adds before these moves.
fn cost_before(slice: Move, moves: &[Move]) -> isize {
    let run = Sequence::from_iter(moves.iter().copied().take_while(|turn| turn.axis() == slice.axis()));
    Sequence::from_iter([slice]).in_face_turns().then(&run).len() as isize - run.len() as isize
}

fn may_follow(next: &PlacedSlice, last: &PlacedSlice) -> bool {
    next.place > last.place || next.place == last.place && next.turn.axis() != last.turn.axis()
}

fn slicing_of(slots: &[Option<u16>]) -> Slicing {
    slots.iter().flatten().map(|&slot| slot.into()).collect()
}

fn pairs_of(slots: &[PlacedSlice]) -> Vec<(u64, Operator, [Option<u16>; 2])> {
    let mut cheapest = Vec::from_iter((0..).zip(slots));
    // Those at the start are always kept, as four of them can make any pattern of centres.
    cheapest.sort_by_key(|(_, slot)| (slot.place > 0, slot.cost));
    cheapest.truncate(PAIRED);
    let mut pairs = vec![(Operator::IDENTITY, [None; 2])];
    for &(first, slot) in &cheapest {
        pairs.push((slot.effect, [Some(first), None]));
        let later = cheapest.iter().filter(|(_, next)| may_follow(next, slot));
        pairs.extend(later.map(|&(second, next)| (slot.effect * next.effect, [Some(first), Some(second)])));
    }
    let mut pairs =
        Vec::from_iter(pairs.into_iter().map(|(effect, slots)| (effect.fingerprint(), effect, slots)));
    pairs.sort_unstable_by_key(|&(fingerprint, _, slots)| (fingerprint, slots));
    pairs
}

/// The skeleton up to some place, with some slice turns in it.
#[derive(Clone)]
struct SlicedStart {
    slicing: Slicing,
    effect: Operator,
    /// Its moves as face turns, and the rotation that its slices have made of the centres.
    turns: Sequence,
    hold: Operator,
}

impl SlicedStart {
    fn empty() -> SlicedStart {
        SlicedStart {
            slicing: Vec::new(),
            effect: Operator::IDENTITY,
            turns: Sequence::default(),
            hold: Operator::IDENTITY,
        }
    }

    fn add(&mut self, turn: Move) {
        self.turns.extend([turn.without(self.hold)]);
    }

    fn with(&self, number: usize, slot: &PlacedSlice) -> SlicedStart {
        let mut longer = SlicedStart { effect: self.effect * slot.effect, ..self.clone() };
        longer.slicing.push(number);
        Sequence::from_iter([slot.turn]).in_face_turns().moves().iter().for_each(|&turn| longer.add(turn));
        longer.hold = self.hold * slot.turn.operator().hold();
        longer
    }
}

/// Of those with one effect and the same last turns, which is what later moves can cancel, this keeps the shortest.
fn the_shortest(mut prefixes: Vec<SlicedStart>) -> Vec<SlicedStart> {
    const TAIL: usize = 3;
    prefixes.sort_by_key(|own| (own.turns.len(), own.slicing.len()));
    let mut seen = HashSet::new();
    prefixes.retain(|own| {
        seen.insert((own.effect, Vec::from_iter(own.turns.moves().iter().rev().take(TAIL).copied())))
    });
    prefixes.truncate(PREFIXES);
    prefixes
}
