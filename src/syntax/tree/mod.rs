//! The types that a statement is read into.

mod expression;
mod function;
mod search;
mod statement;

pub use expression::{Call, Expression, Link, MoveTime, Node, Suffix, Tree};
pub use function::{Change, Function, GroupFunction, SubgroupFunction};
pub use search::{Argument, Clause, GivenClause, SearchArguments, SearchForm, Subject, Target};
pub use statement::{
    Folding, Generators, InputFile, Item, Operand, PuzzleChoice, Reading, Selected, Selection,
};
