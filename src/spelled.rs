//! Moves as an answer gives them. An error can hold them too, as a search that is stopped keeps what it found.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::puzzle::{Operator, Sequence};
use crate::text::counted;

#[derive(Clone, Debug, Serialize)]
pub struct Spelled {
    /// What is printed, which can be typed back. It may have brackets, and the names of generators.
    #[serde(rename = "moves")]
    pub text: String,
    #[serde(flatten)]
    pub length: Length,
    /// The same as single moves, where those of every generator are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<Sequence>,
    /// What the moves do.
    #[serde(skip)]
    pub operator: Operator,
    /// The state that they are meant to be done on, such as the scramble that they solve.
    #[serde(skip)]
    pub start: Operator,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub enum Length {
    Turns {
        htm: usize,
        qtm: usize,
        stm: usize,
    },
    /// Some generator is not a single move, so only the steps are counted.
    Steps {
        steps: usize,
    },
}

impl Length {
    pub fn of(moves: &Sequence) -> Length {
        let [htm, qtm, stm] = moves.lengths();
        Length::Turns { htm, qtm, stm }
    }
}

/// The moves, written one by one and meant for a solved cube.
impl From<Sequence> for Spelled {
    fn from(moves: Sequence) -> Spelled {
        Spelled {
            text: moves.to_string(),
            length: Length::of(&moves),
            operator: moves.operator(),
            start: Operator::IDENTITY,
            turns: Some(moves),
        }
    }
}

impl fmt::Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            Length::Turns { htm, qtm, stm } => {
                write!(f, "{}  /* {htm} HTM, {qtm} QTM, {stm} STM */", self.text)
            }
            Length::Steps { steps } => write!(f, "{}  /* {} */", self.text, counted(steps, "step")),
        }
    }
}

/// Moves that are an answer by themselves. Their `type` in JSON says how they are counted.
#[derive(Clone, Debug)]
pub struct Found(pub Spelled);

impl Serialize for Found {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(tag = "type", rename_all = "lowercase")]
        enum Tagged<'a> {
            Moves(&'a Spelled),
            Steps(&'a Spelled),
        }
        match self.0.length {
            Length::Turns { .. } => Tagged::Moves(&self.0).serialize(serializer),
            Length::Steps { .. } => Tagged::Steps(&self.0).serialize(serializer),
        }
    }
}
