//! The words for text that is wrong, or that could be misread.

pub mod refusals;
mod second_readings;
pub mod unexpected;
