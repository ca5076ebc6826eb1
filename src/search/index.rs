//! A hash table from states to their numbers that stores no states.

use super::Halt;
use super::pages::Pages;
use crate::puzzle::Operator;

/// A slot holds one more than a state's number in these low bits, and part of its fingerprint above.
const NUMBER_BITS: u32 = 25;
const NUMBER: u32 = (1 << NUMBER_BITS) - 1;

/// Open addressing, at most half full.
pub struct Index(Pages<u32>);

/// An empty slot, and the mark of the state that belongs in it.
pub struct Vacancy {
    slot: usize,
    mark: u32,
}

impl Index {
    /// With two slots here and four bytes in the tree for each, this many take 403 MB.
    pub const MAX_STATES: usize = NUMBER as usize;

    pub fn with_room_for(states: usize) -> Result<Index, Halt> {
        Pages::zeroed(2 * states.min(Self::MAX_STATES)).map(Index)
    }

    pub fn has_room_for(&self, states: usize) -> bool {
        self.0.len() >= 2 * states.min(Self::MAX_STATES)
    }

    /// Refills `batch` with `items` and their fingerprints, and brings their slots into the cache.
    /// Says whether there were any.
    pub fn fetch<T>(
        &self,
        batch: &mut Vec<(T, Operator, u64)>,
        items: impl Iterator<Item = (T, Operator)>,
    ) -> bool {
        batch.clear();
        batch.extend(items.map(|(label, state)| (label, state, 0)));
        batch.iter_mut().for_each(|(_, state, fingerprint)| *fingerprint = state.fingerprint());
        let slots = &*self.0;
        std::hint::black_box(batch.iter().fold(0, |all, item| all | slots[home(item.2, slots.len())]));
        !batch.is_empty()
    }

    /// The number of the state with this fingerprint that `is_it`, or else where to put one.
    #[inline]
    pub fn find(&self, fingerprint: u64, is_it: impl Fn(usize) -> bool) -> Result<usize, Vacancy> {
        let (slots, mark) = (&*self.0, fingerprint as u32 & !NUMBER);
        let mut slot = home(fingerprint, slots.len());
        while slots[slot] != 0 {
            let number = (slots[slot] & NUMBER) as usize - 1;
            if slots[slot] & !NUMBER == mark && is_it(number) {
                return Ok(number);
            }
            slot = if slot + 1 == slots.len() { 0 } else { slot + 1 };
        }
        Err(Vacancy { slot, mark })
    }

    pub fn fill(&mut self, vacancy: Vacancy, number: usize) {
        self.0[vacancy.slot] = vacancy.mark | (number as u32 + 1);
    }
}

fn home(fingerprint: u64, slots: usize) -> usize {
    (((fingerprint >> 32) * slots as u64) >> 32) as usize
}
