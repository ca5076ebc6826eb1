//! How hard some moves are for two hands.
//!
//! Each move has a cost, which grows if it is a half turn, by the move before it, and by how far the right wrist
//! has turned. `fit.py` fits the weights to the votes of SpeedCubeDB's users.

mod weights;

use std::fmt;

use serde::{Serialize, Serializer};

use crate::puzzle::Move;
use weights::{HALF_TURN, LETTERS, NEIGHBOURS, RIGHT, WRIST};

/// A cost, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ease(pub u32);

/// What the model knows of one move.
#[derive(Clone, Copy)]
pub struct Effort {
    cost: u32,
    kind: usize,
    quarters: u8,
}

impl From<Move> for Effort {
    fn from(turn: Move) -> Effort {
        let is_its =
            |(letter, ..): &&(char, u32, usize)| Move::from_letter(*letter) == Some(turn.with_quarters(1));
        let &(_, cost, kind) = LETTERS.iter().find(is_its).expect("every move has a letter");
        let half = if turn.quarters() == 2 { HALF_TURN[kind] } else { 0 };
        Effort { cost: cost + half, kind, quarters: turn.quarters() }
    }
}

/// All of the moves so far that matters to the cost of the next.
#[derive(Clone, Copy, Default)]
pub struct Grip {
    last_kind: Option<usize>,
    wrist: u8,
}

impl Grip {
    pub fn wrist(self) -> usize {
        usize::from(self.wrist)
    }

    /// The grip just after a move that has left the wrist so.
    pub fn following(last: Effort, wrist: usize) -> Grip {
        Grip { last_kind: Some(last.kind), wrist: wrist as u8 }
    }

    /// What the move costs from this grip, and the grip after it.
    pub fn make(self, Effort { cost, kind, quarters }: Effort) -> (u32, Grip) {
        let beside = self.last_kind.map_or(0, |last| NEIGHBOURS[last][kind]);
        let wrist = if kind == RIGHT { (self.wrist + quarters) % 4 } else { self.wrist };
        (cost + beside + WRIST[kind][self.wrist()], Grip { last_kind: Some(kind), wrist })
    }
}

impl Ease {
    pub fn of(moves: impl Iterator<Item = Move>) -> Ease {
        let (mut total, mut grip) = (0, Grip::default());
        for turn in moves.filter(|turn| turn.quarters() != 0) {
            let (cost, next) = grip.make(turn.into());
            (total, grip) = (total + cost, next);
        }
        Ease(total)
    }
}

impl fmt::Display for Ease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl Serialize for Ease {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 100.0)
    }
}
