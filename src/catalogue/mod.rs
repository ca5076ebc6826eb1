//! What cases are called, and how they are drawn.

mod algorithm_case;
mod recognition;
mod titles;
mod users_names;

pub use algorithm_case::AlgorithmCase;
pub use recognition::{Comparison, Mislabelled, SheetRow, comparisons, finer_set};
pub use titles::{Title, goal_in_name, on_other_top, title, usual_title};
pub use users_names::NamesByCase;
