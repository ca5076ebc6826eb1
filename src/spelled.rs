//! Moves as an answer gives them. An error can hold them too, as a search that is stopped keeps what it found.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::ease::Ease;
use crate::puzzle::{AnyOperator, AnySequence, Colour, Either, Face, Move, Puzzle, Sequence, Sides, Turning};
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
    pub turns: Option<AnySequence>,
    /// This is there if some of the moves could have been on the inverse.
    #[serde(flatten)]
    pub sides: Option<Sides>,
    /// This is there if the goal could hold however the cube is held. It is a rotation after which it does.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_text")]
    pub held: Option<&'static Sequence>,
    /// This is there if the goal is a cross, or if its colours were chosen.
    #[serde(rename = "colour", skip_serializing_if = "Option::is_none")]
    pub base: Option<Base>,
    /// This is there if the moves were chosen for it. It leaves any free turns out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ease: Option<Ease>,
    /// This is there if the moves are for one of several names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What the moves do.
    #[serde(skip)]
    pub operator: AnyOperator,
    /// The state that they are meant to be done on, such as the scramble that they solve.
    #[serde(skip)]
    pub start: AnyOperator,
}

/// The side of the 3×3×3 that a goal is built on. Its JSON is the name of its colour.
#[derive(Clone, Copy, Debug)]
pub struct Base {
    pub colour: Colour,
    /// If the goal is a cross, this is the face that shows it after the moves.
    pub cross: Option<Face>,
    /// The statement listed the colours that would do, so the comment names this one.
    pub was_chosen: bool,
}

impl Serialize for Base {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.colour.name())
    }
}

fn as_text<S: Serializer>(held: &Option<&Sequence>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .serialize_str(&held.filter(|held| !held.is_empty()).map(ToString::to_string).unwrap_or_default())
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
    pub fn of<M: Turning>(moves: &Sequence<M>) -> Length {
        let [htm, qtm, stm] = moves.lengths();
        Length::Turns { htm, qtm, stm }
    }
}

impl Spelled {
    /// The moves, written one by one and meant for the solved puzzle.
    pub fn of<M: Turning>(puzzle: &'static Puzzle, moves: Sequence<M>) -> Spelled {
        Spelled {
            text: moves.to_string(),
            length: Length::of(&moves),
            operator: Either::new(M::product(puzzle, moves.moves())),
            start: AnyOperator::identity(puzzle),
            turns: Some(Either::new(moves)),
            sides: None,
            held: None,
            base: None,
            ease: None,
            name: None,
        }
    }
}

impl From<Sequence> for Spelled {
    fn from(moves: Sequence) -> Spelled {
        Spelled::of(Puzzle::cube(), moves)
    }
}

impl From<Sides> for Spelled {
    fn from(sides: Sides) -> Spelled {
        let [htm, qtm, stm] = Move::total_lengths(&[sides.normal.moves(), sides.inverse.moves()].concat());
        let joined = Spelled::from(sides.joined());
        Spelled {
            text: sides.to_string(),
            length: Length::Turns { htm, qtm, stm },
            sides: Some(sides),
            ..joined
        }
    }
}

impl fmt::Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            Length::Turns { htm, qtm, stm } => {
                write!(f, "{}  /* {htm} HTM, {qtm} QTM, {stm} STM", self.text)?
            }
            Length::Steps { steps } => write!(f, "{}  /* {}", self.text, counted(steps, "step"))?,
        }
        if let Some(rotation) = self.held.filter(|rotation| !rotation.is_empty()) {
            write!(f, "; held {rotation}")?;
        }
        if let Some(base) = self.base.filter(|base| base.was_chosen) {
            write!(f, "; on {}", base.colour.name())?;
        }
        if let Some(ease) = self.ease {
            write!(f, "; ease {ease}")?;
        }
        f.write_str(" */")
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
