//! How much work one search of a staged solve may do, and how that is cut into tasks.
//!
//! The work is reckoned for a pruning table of a fixed radius, whatever the real one has grown to. So the
//! answers depend neither on the memory nor on earlier searches.

use super::attempt::Start;
use crate::search::both_sides::Split;
use crate::search::general::LOOKUPS_IN_A_TASK;
use crate::search::problem::MoveOrder;

/// No group of face turns is nearly this wide.
pub const LONGEST: usize = 40;
/// The lookups that a stage may take, for each unit of effort.
const LOOKUPS: f64 = 1e6;
/// A stage that has too few answers yet may take so many times as long.
const PATIENCE: f64 = 300.0;
/// The work is reckoned for the largest table that has no more keys than this.
const TABLE_KEYS: f64 = 7e5;

/// One task: some starts that have the same total, and the words that are tried from them.
pub struct Batch<'a> {
    pub starts: &'a [Start],
    pub split: Split,
}

impl Batch<'_> {
    /// The lookups that it takes with a pruning table of this radius.
    pub fn lookups(&self, order: &MoveOrder, radius: usize) -> f64 {
        let Split { shorter, longer, .. } = self.split;
        self.starts.len() as f64 * order.words(shorter) * order.words(longer.saturating_sub(radius)).max(1.0)
    }
}

pub struct WorkBudget<'a> {
    order: &'a MoveOrder,
    radius: usize,
    allowance: f64,
    spent: f64,
    /// Some batch had to be left out.
    pub has_run_out: bool,
}

impl<'a> WorkBudget<'a> {
    pub fn new(order: &'a MoveOrder, effort: usize) -> WorkBudget<'a> {
        let radius = (1..LONGEST).take_while(|&radius| order.words(radius) <= TABLE_KEYS).count();
        WorkBudget { order, radius, allowance: LOOKUPS * effort as f64, spent: 0.0, has_run_out: false }
    }

    /// Cuts the starts into batches that are each worth a task.
    pub fn batches<'s>(
        &self,
        starts: &'s [Start],
        split: Split,
    ) -> impl Iterator<Item = Batch<'s>> + use<'s> {
        let for_one = Batch { starts: &starts[..1], split }.lookups(self.order, self.radius);
        let size = (LOOKUPS_IN_A_TASK / for_one).clamp(1.0, LOOKUPS_IN_A_TASK) as usize;
        starts.chunks(size).map(move |starts| Batch { starts, split })
    }

    /// Pays for as many of the first batches as it can, and drops the rest. A search that `is_short` of the
    /// answers that it needs is allowed more.
    pub fn pay_for(&mut self, batches: &mut Vec<Batch>, is_short: bool) {
        let limit = if is_short { PATIENCE * self.allowance } else { self.allowance };
        batches.retain(|batch| {
            self.spent += batch.lookups(self.order, self.radius);
            self.spent <= limit
        });
        self.has_run_out = self.spent > limit;
    }
}
