//! What somebody has changed in a file since it was exported.

/// The words for that, in the note on a backup.
pub const EDITS: &str = "changes that `export` did not make";
