//! What the text of one cell can be read as.

mod algorithm;
mod alternatives;
mod glance;
mod line;
mod markup;
mod scrambles;
mod set_off;
mod words;

pub use algorithm::{Certainty, Commas, Content};
pub use alternatives::read_all;
pub use glance::{Glance, Tally};
pub use line::{Line, Setting, read, without_bullet};
pub use markup::without_markup;
pub use scrambles::{is_a_time, numbered_scrambles};
pub use set_off::{LabelMark, LabelMarks, SetOff};
pub use words::{
    ALGORITHM_HEADINGS, LABEL_HEADINGS, has_a_run_of_moves, has_the_move, has_word, is_like_a_turn,
    is_move_word, is_one_of, single_move, words,
};
