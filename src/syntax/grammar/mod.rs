//! The rules of `grammar/*.pest`, and the ways to match them.

mod common_notation;
mod forecast;
mod move_words;
mod naming;
mod piece_stream;
mod pieces;
mod plain_run;
mod tokens;
mod words;

pub use move_words::{MoveWord, WordReading, read_word, reads_as_moves};
pub use naming::{RESERVED, check_name, is_a_word};
pub use piece_stream::PieceStream;
pub use pieces::{Piece, Rule, items, matched_length, pieces, skip_gap};
pub use tokens::{Token, tokens};
pub use words::{
    exponent, exponent_modulo, is_cubicle, is_moves, is_prime, is_word_char, plain_moves, read_moves,
    split_power,
};
