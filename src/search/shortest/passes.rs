//! A search that makes one pass after another. Behind [`Passes`], neither its puzzle nor its keys can be seen.

use std::sync::Arc;

use super::pass::{Pass, Prepared, Workload};
use super::search::{Harvest, Search};
use super::{general_pass, whole_cube_pass};
use crate::group::Keys;
use crate::host::Job;
use crate::puzzle::cast;
use crate::search::error::SearchError;
use crate::search::problem::{Solution, Space, SpaceCoding};
use crate::search::query::Wanted;
use crate::search::tables::Tables;
use crate::watch::Halt;

pub trait Passes: Sync {
    /// Makes the tables ready for this length.
    fn begin(&mut self, length: usize, has_shorter_answers: bool) -> Result<Workload, SearchError>;
    /// Runs a task of the length that was begun last.
    fn run(&self, task: usize, harvest: &mut Harvest) -> Result<(), Halt>;
    /// Whether the steps really lead into the goal.
    fn verifies(&self, solution: &Solution) -> bool;
}

pub fn passes<'a, C: SpaceCoding>(
    space: Arc<Space<C::State>>,
    start: &C::State,
    wanted: Wanted,
    tables: &'a Tables,
    job: Job<'a>,
) -> Result<Box<dyn Passes + 'a>, SearchError> {
    Ok(Box::new(Searching::<C> { search: Search::new(space, start, wanted, tables, job)?, pass: None }))
}

struct Searching<'a, C: SpaceCoding> {
    search: Search<'a, C>,
    pass: Option<Box<dyn Pass<C>>>,
}

type Prepare<C> = fn(&mut Search<C>, usize) -> Prepared<C>;

fn prepare_for_the_cube(search: &mut Search, length: usize) -> Prepared<Keys> {
    if whole_cube_pass::suits(search, length) {
        whole_cube_pass::prepare(search, length)
    } else {
        general_pass::prepare(search, length)
    }
}

impl<C: SpaceCoding> Passes for Searching<'_, C> {
    fn begin(&mut self, length: usize, has_shorter_answers: bool) -> Result<Workload, SearchError> {
        // The pass before may hold tables that have to give way.
        self.pass = None;
        self.search.has_shorter_answers = has_shorter_answers;
        let prepare: Prepare<C> =
            cast(prepare_for_the_cube as Prepare<Keys>).unwrap_or(general_pass::prepare);
        Ok(self.pass.insert(prepare(&mut self.search, length)?).workload())
    }

    fn run(&self, task: usize, harvest: &mut Harvest) -> Result<(), Halt> {
        self.pass.as_ref().expect("a length has been begun").run(&self.search, task, harvest)
    }

    fn verifies(&self, solution: &Solution) -> bool {
        self.search.space.verifies(&self.search.start, solution)
    }
}
