//! The table of the language. Each file has some words, with their shapes of argument, their help and
//! their handlers side by side.

mod blindfold;
mod cases;
mod functions;
mod graph_labels;
mod groups;
mod help;
mod looking;
mod names;
mod options;
mod paper;
mod sets;
mod sheet_loading;
mod sheets;
mod solving;
mod subgroups;
mod whole_solves;

use std::sync::LazyLock;

use super::context::Language;

/// The topics are in the order of `help`.
pub static LANGUAGE: LazyLock<Language> = LazyLock::new(|| {
    Language::new(&[
        ("Operators", functions::COMMANDS),
        ("Looking", looking::COMMANDS),
        ("Names", names::COMMANDS),
        ("Sheets", sheets::COMMANDS),
        ("Cases", cases::COMMANDS),
        ("Sets", sets::COMMANDS),
        ("Groups", groups::COMMANDS),
        ("Subgroups", subgroups::COMMANDS),
        ("Solving", solving::COMMANDS),
        ("Options", options::COMMANDS),
        ("Solves", whole_solves::COMMANDS),
        ("Blindfold", blindfold::COMMANDS),
        ("Paper", paper::COMMANDS),
        ("Session", help::COMMANDS),
    ])
});

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::syntax::RESERVED;

    #[test]
    fn every_reserved_word_is_in_the_table_and_no_word_is_there_twice() {
        assert!(RESERVED.iter().all(|word| LANGUAGE.find(word).is_some()));
        assert_eq!(LANGUAGE.words.iter().collect::<HashSet<_>>().len(), LANGUAGE.words.len());
    }
}
