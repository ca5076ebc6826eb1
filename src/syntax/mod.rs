//! From a stream of bytes to statements, and from a statement's text to a typed tree.

pub mod commands;
mod expression;
mod grammar;
mod reader;
mod refusals;
mod source;
mod splitter;
mod statement;
mod stray;
mod tokens;
mod tree;
mod words;

pub use expression::terms;
pub use reader::Reader;
pub use source::Source;
pub use splitter::{LineBreak, Splitter};
pub use statement::parse;
pub use tokens::{Token, tokens};
pub use tree::{Expression, Link, Node, Spanned, Statement, View};
pub use words::{check_name, is_moves, plain_moves, split_power};
