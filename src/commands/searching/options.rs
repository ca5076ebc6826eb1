//! The options of a search, as the parser needs them. Their help is in the table of the language.

use crate::syntax::{Argument, Clause};

const ONE_GOAL: &str = "each says what to look for";
const ONE_COUNT: &str = "each says how many answers to give";
const ONE_LIMIT: &str = "each says how long the answers may be";
const ONE_METRIC: &str = "each says what a step is";
const ONE_SET_OF_STEPS: &str = "list the slices among the generators, as in `in R, U, M`";
const ONE_SOURCE: &str = "each says which states to draw from";
const ONE_CHOICE: &str = "each says what to practise";
const ONE_HOLD: &str = "each says how the cube may be held";
const STEPS_BY_STAGE: &str = "give each stage its own steps with `using`";
const ONE_END: &str = "a free turn of U needs an end to stand at, and moves on the inverse leave none";

pub const TO: Clause = Clause::new("to", Argument::Goal, &[ONE_GOAL]);
pub const IGNORING: Clause = Clause::new("ignoring", Argument::Places, &[ONE_GOAL]);
pub const IN: Clause =
    Clause::new("in", Argument::Generators, &[ONE_SET_OF_STEPS, ONE_SOURCE, STEPS_BY_STAGE]);
pub const ALL: Clause = Clause::new("all", Argument::None, &[ONE_COUNT, ONE_LIMIT]);
pub const TOP: Clause = Clause::new("top", Argument::Count, &[ONE_COUNT]);
pub const AUF: Clause = Clause::new("auf", Argument::None, &[ONE_END]);
pub const HTM: Clause = Clause::new("htm", Argument::None, &[ONE_METRIC]);
pub const QTM: Clause = Clause::new("qtm", Argument::None, &[ONE_METRIC]);
pub const STM: Clause = Clause::new("stm", Argument::None, &[ONE_METRIC, ONE_SET_OF_STEPS]);
pub const ANY: Clause = Clause::new("any", Argument::None, &[ONE_HOLD]);
pub const ON: Clause = Clause::new("on", Argument::Colours, &[ONE_HOLD]).yielding();
pub const MAX: Clause = Clause::new("max", Argument::Length, &[ONE_LIMIT]);
pub const CLOCKWISE: Clause = Clause::new("clockwise", Argument::None, &[]);
pub const NISS: Clause = Clause::new("niss", Argument::None, &[ONE_END]);
pub const EASIEST: Clause = Clause::new("easiest", Argument::None, &[]);
pub const FOR: Clause = Clause::new("for", Argument::OperatorOrSelection, &[ONE_SOURCE, ONE_CHOICE]);
pub const FROM: Clause = Clause::new("from", Argument::DistantGoal, &[ONE_GOAL, ONE_CHOICE]).yielding();
pub const WITH: Clause = Clause::new("with", Argument::Selection, &[]).yielding();
pub const BEFORE: Clause = Clause::new("before", Argument::Operator, &[]).yielding();
pub const AS: Clause = Clause::new("as", Argument::Prefix, &[]).yielding();
pub const THEN: Clause = Clause::new("then", Argument::NextGoal, &[]);
pub const USING: Clause = Clause::new("using", Argument::StepsOfAStage, &[STEPS_BY_STAGE]).yielding();
pub const EFFORT: Clause = Clause::new("effort", Argument::Count, &[]);
