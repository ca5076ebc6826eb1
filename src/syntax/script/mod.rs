//! Cuts text into statements as it arrives, and remembers where each came from.

mod gap_lines;
mod markers;
mod source;
mod splitter;

pub use gap_lines::with_permutations_rejoined;
pub use source::Source;
pub use splitter::{LineBreak, MAX_NESTING, Splitter, too_deep};
