//! Cuts text into statements as it arrives, and remembers where each came from.

mod source;
mod splitter;

pub use source::Source;
pub use splitter::{LineBreak, MAX_NESTING, Splitter};
