//! The table of the language. Each file has some words, with their shapes of argument, their help and
//! their handlers side by side.

mod blindfold;
mod cases;
mod functions;
mod groups;
mod help;
mod looking;
mod member_labels;
mod named_cases;
mod names;
mod options;
mod paper;
mod practice;
mod puzzles;
mod scrambles;
mod sets;
mod sheet_loading;
mod sheet_sets;
mod sheets;
mod small_groups;
mod solving;
mod subgroups;
mod whole_solves;

use std::sync::OnceLock;

use super::context::Language;
pub use puzzles::built_in;

/// A `LazyLock` would name every handler in a static, and so have them all compiled into the unit tests too.
pub fn language() -> &'static Language {
    static LANGUAGE: OnceLock<Language> = OnceLock::new();
    LANGUAGE.get_or_init(all_topics)
}

/// The topics are in the order of `help`.
fn all_topics() -> Language {
    Language::new(&[
        ("Operators", functions::COMMANDS),
        ("Looking", looking::COMMANDS),
        ("Puzzles", puzzles::COMMANDS),
        ("Names", names::COMMANDS),
        ("Sheets", sheets::COMMANDS),
        ("Cases", cases::COMMANDS),
        ("Sets", sets::COMMANDS),
        ("Groups", groups::COMMANDS),
        ("Subgroups", subgroups::COMMANDS),
        ("Members", small_groups::COMMANDS),
        ("Solving", solving::COMMANDS),
        ("Options", options::COMMANDS),
        ("Solves", whole_solves::COMMANDS),
        ("Blindfold", blindfold::COMMANDS),
        ("Paper", paper::COMMANDS),
        ("Session", help::COMMANDS),
    ])
}
