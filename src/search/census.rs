//! How many cosets lie at each distance from a goal: breadth-first search at two bits a state.
//!
//! The goal's tower numbers the cosets without gaps. Its first floors pick a block, and its last floors a place
//! in that block. So one step takes a whole block to another, and each state costs only a product and a lookup.

use std::f64::consts::LOG10_2;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::error::SearchError;
use super::problem::{Census, Coding, Graph, Key, Rules, Solution, Space, SpaceCoding, Steps, with_coding};
use super::tables::Tables;
use crate::group::{Floor, Tower};
use crate::host::Job;
use crate::puzzle::{Permutation, vectorised};
use crate::watch::{Halt, Progress};

/// A block has no more states than this, unless one floor does.
const BLOCK: usize = 1 << 12;
/// The bits that hold a place in a block.
const PLACE: u64 = (1 << 20) - 1;
const PER_WORD: usize = 32;
/// The low bit of each state in a word.
const LOW: u64 = 0x5555_5555_5555_5555;

pub fn census<P: Permutation>(rules: &Rules<P>, tables: &Tables, job: Job) -> Result<Census, SearchError> {
    let space = tables.space(rules);
    with_coding!(space: P => census_of(&space, tables, job))
}

fn census_of<C: SpaceCoding>(
    space: &Space<C::State>,
    tables: &Tables,
    job: Job,
) -> Result<Census, SearchError> {
    // A byte has four entries, and on a 32-bit machine their numbers must not overflow.
    let budget = tables.room().min(usize::MAX / 4);
    let countless = |bits: f64| SearchError::CountlessStates { digits: (bits * LOG10_2) as usize, budget };
    if space.fewest_bits() >= f64::from(u128::BITS) {
        return Err(countless(space.fewest_bits()));
    }
    let tower = space.tower(0).ok_or(SearchError::TooManyCosets)?;
    let states: u128 = tower.cosets().try_into().map_err(|_| countless(u128::BITS.into()))?;
    let too_many = SearchError::TooManyStates { states, budget };
    if states / 4 > budget as u128 {
        return Err(too_many);
    }
    let numbering = Numbering::new(tower, C::tight_graph(space)?, C::State::identity(space.rules.puzzle));
    if numbering.bytes() > budget as u128 {
        return Err(too_many);
    }
    tables.make_room(numbering.bytes() as usize);
    Ok(numbering.count(space.steps()?, job)?)
}

/// Gives each coset an entry in the table of distances.
struct Numbering<'a, C: Coding> {
    /// The floors that pick the block.
    outer: &'a [Floor<C::State>],
    /// A member of each coset of the first block, the identity first.
    members: Vec<C::State>,
    coding: &'a C,
    /// The key of each of those members.
    member_keys: Vec<C::Key>,
    /// A hash table that finds a member by its key. A slot has the high bits of the hash above the member's place.
    places: Vec<u64>,
    words_in_block: usize,
}

/// The number of the coset of `state` on these floors, and what is left of it.
fn climb<P: Permutation>(floors: &[Floor<P>], mut state: P) -> (usize, P) {
    let mut number = 0;
    for floor in floors {
        let digit = floor.number(&state).expect("the steps stay within their group");
        number = number * floor.size() + digit;
        state = state.then(&floor.members()[digit].undo);
    }
    (number, state)
}

/// The slot where this hash is, or where it would go.
#[inline(always)]
fn slot(places: &[u64], hash: u64) -> usize {
    let mut slot = hash as usize & (places.len() - 1);
    while places[slot] ^ hash > PLACE && places[slot] != 0 {
        slot = (slot + 1) & (places.len() - 1);
    }
    slot
}

/// This is `first`, and then a member of the coset that has this number on these floors.
fn member<P: Permutation>(first: &P, floors: &[Floor<P>], mut number: usize) -> P {
    floors.iter().rev().fold(first.clone(), |member, floor| {
        let digit = number % floor.size();
        number /= floor.size();
        member.then(&floor.members()[digit].effect)
    })
}

fn size(floors: &[Floor<impl Permutation>]) -> u128 {
    floors.iter().map(|floor| floor.size() as u128).product()
}

/// The two bits for a state at this distance. They go round from 1 to 3, and 0 is a state that is not reached yet.
fn code(distance: usize) -> u64 {
    distance as u64 % 3 + 1
}

impl<'a, C: Coding> Numbering<'a, C> {
    fn new(
        Tower { floors, .. }: &'a Tower<C::State>,
        Graph { coding, .. }: Graph<'a, C>,
        identity: C::State,
    ) -> Self {
        let first_inner = (0..floors.len())
            .find(|&first| size(&floors[first..]) <= BLOCK as u128)
            .unwrap_or(floors.len().saturating_sub(1));
        let (outer, inner) = floors.split_at(first_inner);
        let members: Vec<C::State> =
            (0..size(inner) as usize).map(|number| member(&identity, inner, number)).collect();
        let member_keys: Vec<C::Key> = members.iter().map(|member| coding.key_of(member)).collect();
        let mut places = vec![0; 8 * members.len().next_power_of_two()];
        for (place, key) in member_keys.iter().enumerate() {
            let slot = slot(&places, key.hashed());
            places[slot] = key.hashed() & !PLACE | place as u64;
        }
        Numbering {
            outer,
            words_in_block: members.len().div_ceil(PER_WORD),
            members,
            coding,
            member_keys,
            places,
        }
    }

    #[inline(always)]
    fn place(&self, key: &C::Key) -> usize {
        (self.places[slot(&self.places, key.hashed())] & PLACE) as usize
    }

    fn bytes(&self) -> u128 {
        size(self.outer) * (self.words_in_block * size_of::<u64>()) as u128
    }

    fn entry(&self, state: C::State) -> usize {
        let (block, rest) = climb(self.outer, state);
        block * self.words_in_block * PER_WORD + self.place(&self.coding.key_of(&rest))
    }

    /// The caller has made sure that [`Numbering::bytes`] may be had.
    fn count(&self, steps: &Steps<C::State>, job: Job) -> Result<Census, Halt> {
        let mut pages = job.pages(self.bytes() as usize / size_of::<u64>())?;
        let (table, total) = (pages.shared(), (size(self.outer) * self.members.len() as u128) as u64);
        table[0].store(code(0), Relaxed);
        let mut counts = vec![1];
        let mut farthest = 0;
        while let unreached @ 1.. = total - counts.iter().sum::<u64>() {
            job.report(Progress::Counting {
                distance: counts.len(),
                done: 1.0 - unreached as f64 / total as f64,
            });
            // Going out from the frontier tries every step. Looking back for it stops at the first that is there.
            let (frontier, branches) =
                (counts.iter().rev().step_by(3).sum::<u64>() as f64, steps.strides.len() as f64);
            let looks_back = unreached as f64 * branches.min(1.5 * (unreached as f64 / frontier + 1.0))
                < frontier * branches;
            let (count, first) = (AtomicU64::new(0), AtomicUsize::new(usize::MAX));
            job.threads().each(0..size(self.outer) as usize, |block| {
                let (found, least) = self.sweep(table, block, steps, counts.len(), looks_back);
                count.fetch_add(found, Relaxed);
                first.fetch_min(least, Relaxed);
                job.check().is_ok()
            });
            job.check()?;
            counts.push(count.into_inner());
            farthest = first.into_inner();
        }
        Ok(Census { farthest: self.way_out(table, farthest, counts.len() - 1, steps), counts })
    }

    /// Marks states at this distance: the neighbours of one block's frontier or, if it `looks_back`, those
    /// of the block that have a neighbour in the frontier. It gives their number, and the first of their entries.
    fn sweep(
        &self,
        table: &[AtomicU64],
        block: usize,
        steps: &Steps<C::State>,
        distance: usize,
        looks_back: bool,
    ) -> (u64, usize) {
        let wanted = if looks_back { 0 } else { code(distance - 1) };
        let mut places = Vec::new();
        for (number, word) in table[block * self.words_in_block..][..self.words_in_block].iter().enumerate() {
            let differs = word.load(Relaxed) ^ (LOW * wanted);
            let mut alike = !(differs | differs >> 1) & LOW;
            while alike != 0 {
                places.push(number * PER_WORD + alike.trailing_zeros() as usize / 2);
                alike &= alike - 1;
            }
        }
        places.truncate(places.partition_point(|&place| place < self.members.len()));
        let (own, mut found, mut first) = (block * self.words_in_block * PER_WORD, 0, usize::MAX);
        let mut mark = |entry: usize| {
            let shift = entry % PER_WORD * 2;
            let before = table[entry / PER_WORD].fetch_or(code(distance) << shift, Relaxed);
            found += u64::from(before >> shift & 3 == 0);
            first = first.min(entry);
        };
        let (start, mut neighbours, mut reached) =
            (member(&self.members[0], self.outer, block), Vec::new(), Vec::new());
        for stride in &steps.strides {
            if places.is_empty() {
                break;
            }
            let (next, rest) = climb(self.outer, start.then(&stride.effect));
            let (next, rest) = (next * self.words_in_block * PER_WORD, self.coding.stride_of(rest));
            neighbours.resize(places.len(), 0);
            vectorised(
                #[inline(always)]
                |vector| {
                    for (neighbour, &place) in neighbours.iter_mut().zip(&places) {
                        *neighbour =
                            next + self.place(&self.coding.stepped(vector, &self.member_keys[place], &rest));
                    }
                },
            );
            if looks_back {
                retain(
                    &mut places,
                    |number, _| read(table, neighbours[number]) != code(distance - 1),
                    &mut reached,
                );
                for place in &reached {
                    mark(own + place);
                }
            } else {
                retain(&mut neighbours, |_, entry| read(table, entry) != 0, &mut reached);
                for &entry in &reached {
                    mark(entry);
                }
            }
        }
        (found, first)
    }

    /// The steps from the goal to this entry: those that lead back from it, undone.
    fn way_out(
        &self,
        table: &[AtomicU64],
        entry: usize,
        distance: usize,
        steps: &Steps<C::State>,
    ) -> Solution {
        let in_block = self.words_in_block * PER_WORD;
        let mut state = member(&self.members[entry % in_block], self.outer, entry / in_block);
        let step_back = |nearer: usize| {
            let step = steps
                .strides
                .iter()
                .position(|stride| read(table, self.entry(state.then(&stride.undo))) == code(nearer));
            let step = step.expect("a state has a neighbour that is nearer");
            state = state.then(&steps.strides[step].undo);
            steps.labels[step]
        };
        let mut steps: Vec<_> = (0..distance).rev().map(step_back).collect();
        steps.reverse();
        Solution { opening: 0, steps, ending: 0 }
    }
}

/// Moves the items that are not kept to `rest`, with no branch on which: that could not be predicted.
fn retain(items: &mut Vec<usize>, is_kept: impl Fn(usize, usize) -> bool, rest: &mut Vec<usize>) {
    rest.resize(items.len(), 0);
    let mut kept = 0;
    for number in 0..items.len() {
        let item = items[number];
        items[kept] = item;
        rest[number - kept] = item;
        kept += usize::from(is_kept(number, item));
    }
    rest.truncate(items.len() - kept);
    items.truncate(kept);
}

#[inline(always)]
fn read(table: &[AtomicU64], entry: usize) -> u64 {
    table[entry / PER_WORD].load(Relaxed) >> (entry % PER_WORD * 2) & 3
}
