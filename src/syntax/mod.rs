//! From text to statements, and from a statement to a typed tree.
//!
//! Each part uses only those that are listed after it.
//!
//! | Part | Its job |
//! |---|---|
//! | `parser` | builds the tree of one statement, and explains what it cannot read |
//! | `tree` | the types that a statement is read into |
//! | `script` | cuts text into statements as it arrives |
//! | `address` | reads and writes the addresses of sites that play algorithms |
//! | `grammar` | matches the rules of `grammar/*.pest`, and says what a single word is |
//!
//! The parser knows no command, option or function by name. It asks a [`Vocabulary`].

mod address;
mod grammar;
mod parser;
mod script;
mod tree;

pub use address::link;
pub use grammar::{
    RESERVED, Token, check_name, exponent_modulo, is_a_word, is_moves, is_prime, is_word_char, items,
    plain_moves, reads_as_moves, skip_gap, split_power, tokens,
};
pub use parser::testing;
pub use parser::{GAP_GROUP, Parser, Vocabulary, is_a_scan};
pub use script::{LineBreak, Source, Splitter, with_permutations_rejoined};
pub use tree::{
    Argument, Change, Clause, Expression, Folding, Function, Generators, GivenClause, GroupFunction,
    InputFile, Item, Link, MoveTime, Node, Operand, PuzzleChoice, Reading, SearchArguments, SearchForm,
    Selected, Selection, SubgroupFunction, Subject, Suffix, Target, Tree,
};
