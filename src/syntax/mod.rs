//! From a stream of bytes to statements, and from a statement's text to a typed tree.

mod address;
mod arguments;
mod clauses;
mod expression;
mod fast;
mod grammar;
mod groups;
mod literals;
mod parser;
mod pasted;
mod reader;
mod refusals;
mod source;
mod splitter;
mod stray;
mod stream;
#[cfg(any(test, fuzzing))]
pub mod testing;
mod tokens;
mod tree;
mod words;

pub use address::link;
pub use arguments::Folding;
pub use clauses::{Search, SearchForm, Subject, Target};
pub use fast::read_run;
pub use grammar::{items, skip_gap};
pub use groups::{Generators, GroupKind, Item};
pub use parser::{Parser, Statement, Vocabulary};
pub use reader::Reader;
pub use source::Source;
pub use splitter::{LineBreak, Splitter};
pub use tokens::{Token, tokens};
pub use tree::{Expression, Link, Node, Suffix, Tree};
pub use words::{RESERVED, check_name, is_moves, is_prime, is_word_char, plain_moves, split_power};
