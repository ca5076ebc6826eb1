//! The library's door: it takes text and gives typed outcomes. It prints nothing.

mod card;
mod choosing;
mod editor;
mod from_str;
mod guide;
mod haste;
mod inputs;
mod instruction;
mod journal;
mod keeping;
mod outcome;
mod parallel;
mod placing;
mod playback;
mod puzzle_operator;
mod running;
mod scene;
mod script;
mod top_case;

pub use card::Card;
pub use guide::{Guide, NextStep};
pub use inputs::Inputs;
pub use instruction::{Instruction, quotable};
pub use outcome::Outcome;
pub use playback::{Playback, Turn};
pub use puzzle_operator::PuzzleOperator;
pub use running::Session;
pub use scene::{Scene, ScenePart, SceneTurn};
pub use script::{Script, Statement};
pub use top_case::TopCase;
