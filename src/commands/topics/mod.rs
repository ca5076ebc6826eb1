//! The table of commands.

pub mod cases;
pub mod groups;
mod help;
pub mod looking;
pub mod names;
mod operators;
mod paper;
pub mod sheets;
mod solving;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Command;

/// In the order of `help`.
const TOPICS: &[(&str, &[Command])] = &[
    ("Operators", operators::COMMANDS),
    ("Looking", looking::COMMANDS),
    ("Names", names::COMMANDS),
    ("Sheets", sheets::COMMANDS),
    ("Cases", cases::COMMANDS),
    ("Groups", groups::COMMANDS),
    ("Solving", solving::COMMANDS),
    ("Options", solving::OPTIONS),
    ("Paper", paper::COMMANDS),
    ("Session", help::COMMANDS),
];

fn all() -> impl Iterator<Item = &'static Command> {
    TOPICS.iter().flat_map(|(_, commands)| *commands)
}

pub fn find(word: &str) -> Option<&'static Command> {
    static BY_WORD: LazyLock<BTreeMap<&str, &Command>> =
        LazyLock::new(|| all().map(|command| (command.word, command)).collect());
    BY_WORD.get(word).copied()
}

pub fn words<'a>() -> impl Iterator<Item = &'a str> {
    all().map(|command| command.word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::RESERVED;

    #[test]
    fn every_reserved_word_is_in_the_table_and_no_word_is_there_twice() {
        assert!(RESERVED.iter().all(|word| find(word).is_some()));
        assert!(all().all(|command| std::ptr::eq(find(command.word).unwrap(), command)));
    }
}
