//! What cases are called, and how they are drawn.

mod algorithm_case;
mod any_case;
mod case_card;
mod other_case;
mod recognition;
mod titles;
mod top_shape;
mod users_names;

pub use any_case::{AnyCase, hold_after, title_of};
pub use case_card::CaseCard;
pub use other_case::unsolved_below;
pub use recognition::{Comparison, Mislabelled, SheetRow, comparisons, finer_set, strays};
pub use titles::{Title, on_other_top, usual_title};
pub use top_shape::TopShape;
pub use users_names::NamesByCase;
