//! What a solve is cut into.

use std::ops::Range;

use serde::Serialize;

use crate::puzzle::Algorithm;

/// One stage of a solve, with its moves as they were written.
#[derive(Clone, Debug, Serialize)]
pub struct SolveStage {
    pub name: String,
    pub turns: Algorithm,
    /// This is there if the moves have times.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
}

/// How long some moves took: from the last move before them, or else from their own first, to their last.
pub fn seconds_of(milliseconds: &[Option<u64>], moves: Range<usize>) -> Option<f64> {
    let (before, own) = (&milliseconds[..moves.start], &milliseconds[moves]);
    let start = before.iter().rev().chain(own).flatten().next()?;
    Some((own.iter().flatten().next_back()? - start) as f64 / 1000.0)
}

impl SolveStage {
    pub const INSPECTION: &str = "inspection";
    /// The name for moves that belong to no stage.
    pub(super) const OTHER: &str = "other";
}
