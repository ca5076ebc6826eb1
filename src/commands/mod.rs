//! The words of the language, and what statements do.
//!
//! Each part uses only those that are listed after it.
//!
//! | Part | Its job |
//! |---|---|
//! | `topics` | the table of commands, functions and options, with the handlers beside their entries |
//! | `reads` | what a statement reads of its scope |
//! | `statement` | parses a statement, finds its handler, and runs that |
//! | `forms` | the statements that have no command word, such as `A == B` |
//! | `cells` | reads the cells of a sheet, and the written forms of names, as the language would |
//! | `name_goals` | writes and reads the goal that a name remembers |
//! | `selecting` | the names that a selection stands for |
//! | `searching` | from the clauses of a search to a problem, and from a solution back to text |
//! | `vocabulary` | tells the parser what each word is |
//! | `context` | what a handler is, and what it has to work with |
//! | `state`, `dictionary` | what lasts between statements; a table of words with their help |
//! | `goals` | the conditions of a goal, on the 3×3×3 and on other puzzles |
//! | `values` | the value of an expression |

mod cells;
mod context;
mod dictionary;
mod forms;
mod goals;
mod name_goals;
mod reads;
mod searching;
mod selecting;
mod state;
mod statement;
mod topics;
mod values;
mod vocabulary;

pub use cells::{check_written_forms, read_cell, with_readable_form};
pub use goals::GOAL_WORDS;
pub use name_goals::any_goal_of_name;
pub use reads::{Reads, reads};
pub use state::State;
pub use statement::{Parsed, is_a_reading_search, parse};
pub use topics::{built_in, language};
pub use values::{Last, Scope, Value};
