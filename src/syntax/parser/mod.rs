//! Builds the tree of one statement.
//!
//! `cursor` has the [`Parser`] itself. Every other file teaches it one part of the language, and `statement`
//! is where reading starts. `messages` has the words for what is refused or could be misread.

mod arguments;
mod calls;
mod clauses;
mod cursor;
mod expression;
mod groups;
mod links;
mod literals;
mod messages;
mod other_puzzles;
mod scans;
mod selections;
mod statement;
pub mod testing;
mod times;
mod vocabulary;

pub use cursor::Parser;
pub use groups::GAP_GROUP;
pub use scans::is_a_scan;
pub use vocabulary::Vocabulary;
