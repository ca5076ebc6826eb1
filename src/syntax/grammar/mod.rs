//! The rules of `grammar/*.pest`, and the ways to match them.

mod common_notation;
mod forecast;
mod piece_stream;
mod pieces;
mod plain_run;
mod tokens;
mod words;

pub use piece_stream::PieceStream;
pub use pieces::{Piece, Rule, items, matched_length, pieces, skip_gap};
pub use tokens::{Token, tokens};
pub use words::{
    RESERVED, check_name, exponent, is_cubicle, is_moves, is_prime, is_word_char, plain_moves, read_moves,
    split_power,
};
