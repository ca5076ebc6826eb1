//! The tables that are in memory, and which of them give way when the budget is short.

use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::cache::Cache;
use crate::host::Job;
use crate::puzzle::Permutation;
use crate::search::general::PruningTable;
use crate::search::problem::{Key, Rules, Space};
use crate::search::whole_cube::{DistanceTable, Shape, WholeCube};
use crate::watch::{Halt, Watcher};

/// The bytes that all tables together may take, unless the user says otherwise.
const DEFAULT_BUDGET: usize = 512_000_000;
const BYTES_READ_IN_A_LOOKUP: f64 = 20.0;
/// How many spaces are kept, however small their tables are.
const MAX_SPACES: usize = 32;

/// Searches share this by reference, so that one can run while another waits to be asked for its next answer.
pub struct Tables {
    pub(in crate::search) budget: usize,
    /// The shapes that the whole cube's tables may have, the smallest first.
    pub(in crate::search) shapes: &'static [Shape],
    /// The bytes that running searches hold. No other search can take those away.
    claimed: AtomicUsize,
    kept: Mutex<Kept>,
    /// Its pruning tables are those of another, and it builds none.
    pub(in crate::search) is_shared: bool,
}

/// A [`Space`] of any puzzle.
type AnySpace = Arc<dyn Any + Send + Sync>;

/// A [`PruningTable`] with any kind of key, which no search is using.
#[derive(Clone)]
struct IdleTable {
    table: Arc<dyn Any + Send + Sync>,
    bytes: usize,
}

#[derive(Default)]
struct Kept {
    /// The one that was used last comes last. Its pruning table is here unless a search has it.
    spaces: Vec<(AnySpace, Option<IdleTable>)>,
    whole_cube: Option<Arc<WholeCube>>,
    cache: Cache,
}

impl Kept {
    fn bytes_of_idle_pruning_tables(&self) -> usize {
        self.spaces.iter().flat_map(|(_, table)| table).map(|idle| idle.bytes).sum()
    }

    fn whole_cube_in_use(&self) -> Option<&Arc<WholeCube>> {
        self.whole_cube.as_ref().filter(|shared| Arc::strong_count(shared) > 1)
    }

    /// Makes this space the one that was used last, and gives the place for its pruning table.
    fn touch(&mut self, space: AnySpace) -> &mut Option<IdleTable> {
        let known = self.spaces.iter().rposition(|(own, _)| Arc::ptr_eq(own, &space));
        let table = known.and_then(|place| self.spaces.remove(place).1);
        if self.spaces.len() == MAX_SPACES {
            self.spaces.remove(0);
        }
        &mut self.spaces.push_mut((space, table)).1
    }
}

impl Default for Tables {
    fn default() -> Tables {
        Tables {
            budget: DEFAULT_BUDGET,
            shapes: &Shape::ALL,
            claimed: 0.into(),
            kept: Mutex::default(),
            is_shared: false,
        }
    }
}

impl Tables {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The same tables, for searches on another thread. One that would build or grow a table is interrupted.
    pub fn shared(&self) -> Tables {
        let kept = Kept { spaces: self.kept().spaces.clone(), ..Kept::default() };
        Tables { claimed: 0.into(), kept: Mutex::new(kept), is_shared: true, ..*self }
    }

    pub fn set_budget(&mut self, bytes: usize) {
        self.budget = bytes;
        self.make_room(0);
    }

    /// What is known of these rules, which is worked out only the first time.
    pub fn space<P: Permutation>(&self, rules: &Rules<P>) -> Arc<Space<P>> {
        self.used(
            self.known_space(rules).unwrap_or_else(|| Arc::new(Space::new(rules.clone(), rules.group()))),
        )
    }

    /// The same, but the work on the group can be stopped, and a group that is too large is refused.
    pub fn space_watched<P: Permutation>(
        &self,
        rules: &Rules<P>,
        watcher: &dyn Watcher,
    ) -> Result<Arc<Space<P>>, Halt> {
        Ok(self.used(match self.known_space(rules) {
            Some(space) => space,
            None => Arc::new(Space::new(rules.clone(), rules.group_watched(watcher)?)),
        }))
    }

    fn known_space<P: Permutation>(&self, rules: &Rules<P>) -> Option<Arc<Space<P>>> {
        let kept = self.kept();
        let mut alike = kept.spaces.iter().filter_map(|(space, _)| space.clone().downcast::<Space<P>>().ok());
        alike.rfind(|space| space.rules == *rules)
    }

    fn used<P: Permutation>(&self, space: Arc<Space<P>>) -> Arc<Space<P>> {
        self.kept().touch(space.clone());
        space
    }

    /// Reports tables that could not be written to the cache. With `waits`, it first lets all writing end.
    pub fn tend_cache(&self, waits: bool, job: Job) {
        self.kept().cache.tend(waits, job);
    }

    pub(super) fn take_pruning_table<K: Key>(
        &self,
        space: AnySpace,
    ) -> Result<Option<Arc<PruningTable<K>>>, Halt> {
        let mut kept = self.kept();
        let place = kept.touch(space);
        let idle = if self.is_shared { Some(place.clone().ok_or(Halt::Interrupted)?) } else { place.take() };
        Ok(idle.and_then(|idle| idle.table.downcast().ok()))
    }

    pub(super) fn keep_pruning_table(&self, space: AnySpace, table: Arc<PruningTable<impl Key>>) {
        *self.kept().touch(space) = Some(IdleTable { bytes: table.bytes(), table });
    }

    /// How many more bytes a search can get, if all the tables that are idle give way.
    pub(in crate::search) fn room(&self) -> usize {
        let whole_cube = self.kept().whole_cube_in_use().map_or(0, |tables| tables.bytes());
        self.budget.saturating_sub(self.claimed.load(Relaxed) + whole_cube)
    }

    /// If room for `bytes` more would cost the whole cube's tables, the lookups that take as long as reading those again.
    pub(super) fn work_to_restore(&self, bytes: usize) -> f64 {
        let whole_cube = self.kept().whole_cube.as_ref().map_or(0, |tables| tables.bytes());
        let fits = bytes.saturating_add(self.claimed.load(Relaxed) + whole_cube) <= self.budget;
        if fits { 0.0 } else { whole_cube as f64 / BYTES_READ_IN_A_LOOKUP }
    }

    /// Drops idle tables, the oldest first, until `bytes` more fit in the budget.
    pub(in crate::search) fn make_room(&self, bytes: usize) {
        let mut kept = self.kept();
        let whole_cube = kept.whole_cube.as_ref().map_or(0, |tables| tables.bytes());
        let needed = bytes.saturating_add(self.claimed.load(Relaxed) + whole_cube);
        for oldest in 0..kept.spaces.len() {
            if needed + kept.bytes_of_idle_pruning_tables() > self.budget {
                kept.spaces[oldest].1 = None;
            }
        }
        if needed > self.budget && kept.whole_cube_in_use().is_none() {
            kept.whole_cube = None;
        }
    }

    /// The shapes of the whole cube's tables for a search of this length, the smallest first. There are none
    /// if no table is worth having, or if none fits. The search that asks holds `own_bytes`, and can give them up.
    pub(in crate::search) fn shapes_for(&self, length: usize, own_bytes: usize, job: Job) -> Vec<Shape> {
        let kept = self.kept();
        if let Some(in_use) = kept.whole_cube_in_use() {
            return in_use.shapes();
        }
        let in_memory = kept.whole_cube.as_ref().map_or(Vec::new(), |tables| tables.shapes());
        let is_worth_having = |shape: &Shape| {
            in_memory.contains(shape)
                || length > shape.built_past
                || length > shape.loaded_past && Cache::has(shape, job)
        };
        let room = self.budget.saturating_sub(self.claimed.load(Relaxed) - own_bytes);
        let [smallest, larger @ ..] = self.shapes else { return Vec::new() };
        let pairs =
            larger.iter().rev().filter(|shape| is_worth_having(shape)).map(|&shape| vec![*smallest, shape]);
        let alone = is_worth_having(smallest).then(|| vec![*smallest]);
        pairs.chain(alone).find(|shapes| WholeCube::bytes_with(shapes) <= room as u64).unwrap_or_default()
    }

    /// The whole cube's tables with these shapes, from memory, from the cache, or else newly built.
    pub(in crate::search) fn whole_cube(&self, shapes: &[Shape], job: Job) -> Result<Arc<WholeCube>, Halt> {
        if let Some(tables) = self.kept().whole_cube.as_ref().filter(|tables| tables.shapes() == shapes) {
            return Ok(tables.clone());
        }
        if self.is_shared {
            return Err(Halt::Interrupted);
        }
        let known = self.kept().whole_cube.take().and_then(Arc::into_inner);
        self.make_room(WholeCube::bytes_with(shapes) as usize);
        let mut whole_cube = match known {
            Some(whole_cube) => whole_cube,
            None => WholeCube::new(shapes[0], job)?,
        };
        let mut kept = self.kept();
        // The tables that are complete are kept, even if the work on the next one is stopped.
        let completed = complete(&mut whole_cube, shapes, &mut kept.cache, job);
        let shared = kept.whole_cube.insert(Arc::new(whole_cube)).clone();
        completed.map(|()| shared)
    }
}

/// Gives `whole_cube` just the tables with these shapes.
fn complete(whole_cube: &mut WholeCube, shapes: &[Shape], cache: &mut Cache, job: Job) -> Result<(), Halt> {
    if whole_cube.tables.iter().any(|table| !shapes.contains(&table.shape)) {
        // A table stays in memory for as long as it is being written.
        cache.tend(true, job);
        whole_cube.tables.retain(|table| shapes.contains(&table.shape));
    }
    for &shape in &shapes[whole_cube.tables.len()..] {
        let mut table = DistanceTable::new(shape, job)?;
        let is_cached = Cache::load(&mut table, job)?;
        if !is_cached {
            whole_cube.fill(&mut table, job)?;
        }
        let table = Arc::new(table);
        if !is_cached {
            cache.store(table.clone(), job);
        }
        whole_cube.tables.push(table);
    }
    Ok(())
}

/// Some bytes of the budget, which a running search holds until this is dropped.
pub struct Claim<'a> {
    tables: &'a Tables,
    bytes: usize,
}

impl<'a> Claim<'a> {
    pub fn new(tables: &'a Tables) -> Claim<'a> {
        Claim { tables, bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn set(&mut self, bytes: usize) {
        self.tables.claimed.fetch_add(bytes, Relaxed);
        self.tables.claimed.fetch_sub(self.bytes, Relaxed);
        self.bytes = bytes;
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.set(0);
    }
}
