//! The tests of the real program and of the public API. They are one crate, so that they are linked only once.

mod api;
mod architecture;
mod backups;
mod cards;
mod common;
mod course;
mod cubers_words;
mod exported;
mod files;
mod goals;
mod guidance;
mod holds;
mod json;
mod library;
mod limits;
mod lists;
mod mutations;
mod options;
mod practice;
#[cfg(unix)]
mod prompt;
mod properties;
mod puzzles;
mod readings;
mod remembering;
mod saving;
mod scripts;
mod search;
mod selections;
mod sets;
mod sheet_kinds;
mod sheet_layouts;
mod sheet_puzzles;
mod sheets;
mod solves;
mod top_cases;
#[cfg(unix)]
mod transcripts;
