//! Cases. A case is relative to a goal: two states are one case if the same algorithm brings both to that goal,
//! with turns of U before and after it free. No table of cases is needed for that.

mod case_goal;
mod layers;
mod turns;

pub use case_goal::{AnyCaseGoal, Case, CaseGoal};
pub use layers::{Sighting, Stage, is_in_last_layer, sight, state_solved_by};
pub use turns::{free_turn, powers, turns_of_u};
