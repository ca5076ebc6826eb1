//! The search for a shortest answer, with a bound on its work.

use crate::host::Job;
use crate::puzzle::Operator;
use crate::search::error::SearchError;
use crate::search::problem::{Rules, Solution};
use crate::search::shortest::{Solutions, Wanted};
use crate::search::tables::Tables;

/// The shortest solution, unless it is so long that each half of it could be more than `words` different words.
pub fn shortest_within(
    words: f64,
    rules: &Rules,
    start: Operator,
    tables: &Tables,
    job: Job,
) -> Result<Option<Solution>, SearchError> {
    let space = tables.space(rules);
    let Ok(steps) = space.steps() else { return Ok(None) };
    let cosets = if space.group.order() as f64 <= words {
        Some(1)
    } else {
        space.tower(0).map(|tower| tower.cosets())
    };
    // A pruning table can hold all of a small space, and then any length is quick.
    let is_small = cosets.is_some_and(|cosets| cosets as f64 * steps.strides.len() as f64 <= 10.0 * words);
    let half = (1..100).take_while(|&half| steps.tight_order.words(half) <= words).last().unwrap_or(0);
    let longest = if is_small { usize::MAX } else { 2 * half };
    Solutions::new(rules, start, Wanted::First, tables, job)?.at_most(longest).next().transpose()
}
