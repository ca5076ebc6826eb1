//! What a solve is cut into.

use serde::Serialize;

use crate::puzzle::Algorithm;

/// One stage of a solve, with its moves as they were written.
#[derive(Clone, Debug, Serialize)]
pub struct SolveStage {
    pub name: String,
    pub turns: Algorithm,
}

impl SolveStage {
    pub const INSPECTION: &str = "inspection";
    /// The name for moves that belong to no stage.
    pub(super) const OTHER: &str = "other";
}
