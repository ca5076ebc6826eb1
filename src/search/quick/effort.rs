//! The search for a shortest answer, with a bound on its work.

use crate::host::Job;
use crate::puzzle::Permutation;
use crate::search::error::SearchError;
use crate::search::problem::{Rules, Solution, Space};
use crate::search::query::Wanted;
use crate::search::shortest::Solutions;
use crate::search::tables::Tables;

/// The most words that each half of a proof may try.
pub const EFFORT_FOR_A_PROOF: f64 = 6e5;
/// A whole puzzle with no more states than this is expected to be solved in the fewest moves, and so gets this
/// many times the effort. The Pyraminx with its tips has 76 million.
const SMALL_PUZZLE: u32 = 100_000_000;
const EFFORT_FOR_A_SMALL_PUZZLE: f64 = 20.0;

/// The greatest length at which each half of a solution can be no more than `words` different words.
/// There is none if the steps are too many to search.
pub fn longest_within<P: Permutation>(words: f64, space: &Space<P>) -> Option<usize> {
    let (steps, order) = (space.steps().ok()?, space.group.order());
    let cosets = if order <= (words as u64).into() { Some(1) } else { space.cosets_if_few() };
    // A pruning table can hold all of a small space, and then any length is quick.
    let is_small = cosets.is_some_and(|cosets| cosets as f64 * steps.strides.len() as f64 <= 10.0 * words);
    let is_small_puzzle = !P::IS_OF_THE_CUBE && order <= SMALL_PUZZLE.into();
    let words = if is_small_puzzle { EFFORT_FOR_A_SMALL_PUZZLE * words } else { words };
    let half = (1..100).take_while(|&half| steps.tight_order.words(half) <= words).last().unwrap_or(0);
    Some(if is_small { usize::MAX } else { 2 * half })
}

/// The shortest solution, unless it is longer than [`longest_within`] allows.
pub fn shortest_within<P: Permutation>(
    words: f64,
    rules: &Rules<P>,
    start: &P,
    tables: &Tables,
    job: Job,
) -> Result<Option<Solution>, SearchError> {
    let Some(longest) = longest_within(words, &tables.space(rules)) else { return Ok(None) };
    Solutions::new(rules, start, Wanted::First, tables, job)?.at_most(longest).next().transpose()
}
