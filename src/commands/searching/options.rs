//! The options of a search, as the parser needs them. Their help is in the table of the language.

use crate::syntax::{Argument, Clause};

const ONE_GOAL: &str = "each says what to look for";
const ONE_COUNT: &str = "each says how many answers to give";
const ONE_METRIC: &str = "each says what a step is";
const ONE_SET_OF_STEPS: &str = "list the slices among the generators, as in `in R, U, M`";

pub const TO: Clause = Clause { word: "to", argument: Argument::Goal, conflicts: &[ONE_GOAL] };
pub const IGNORING: Clause = Clause { word: "ignoring", argument: Argument::Places, conflicts: &[ONE_GOAL] };
pub const IN: Clause = Clause { word: "in", argument: Argument::Generators, conflicts: &[ONE_SET_OF_STEPS] };
pub const ALL: Clause = Clause { word: "all", argument: Argument::None, conflicts: &[ONE_COUNT] };
pub const TOP: Clause = Clause { word: "top", argument: Argument::Count, conflicts: &[ONE_COUNT] };
pub const AUF: Clause = Clause { word: "auf", argument: Argument::None, conflicts: &[] };
pub const HTM: Clause = Clause { word: "htm", argument: Argument::None, conflicts: &[ONE_METRIC] };
pub const QTM: Clause = Clause { word: "qtm", argument: Argument::None, conflicts: &[ONE_METRIC] };
pub const STM: Clause =
    Clause { word: "stm", argument: Argument::None, conflicts: &[ONE_METRIC, ONE_SET_OF_STEPS] };
