//! What one line of one cell can be read as.

mod algorithm;
mod line;
mod markup;
mod set_off;
mod words;

pub use algorithm::{Certainty, Content};
pub use line::{Line, Setting, read, without_bullet};
pub use markup::without_markup;
pub use set_off::{LabelMark, LabelMarks, SetOff};
pub use words::{
    ALGORITHM_HEADINGS, LABEL_HEADINGS, has_a_run_of_moves, has_word, is_for_another_puzzle, is_move_word,
    is_one_of, words,
};
