//! How hard some moves are for two hands.
//!
//! Each move has a cost, which grows if it is a half turn, by the move before it, and by how far the right wrist
//! has turned. The weights are fitted to the votes of SpeedCubeDB's users; `docs/sets.md` has the method.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::puzzle::Move;

/// A cost, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ease(pub u32);

/// For each letter, its cost and its kind. Wide turns are of their face's kind.
#[rustfmt::skip]
const LETTERS: [(char, u32, usize); 18] = [
    ('R', 28, 0), ('U', 49, 1), ('F', 56, 2), ('D', 69, 3), ('L', 92, 4), ('B', 169, 5),
    ('r', 53, 0), ('u', 166, 1), ('f', 129, 2), ('d', 163, 3), ('l', 111, 4), ('b', 163, 5),
    ('M', 82, 6), ('E', 161, 6), ('S', 117, 6), ('x', 159, 7), ('y', 167, 7), ('z', 170, 7),
];
/// The kinds are R, U, F, D, L, B, slices and rotations.
const KINDS: usize = 8;
const RIGHT: usize = 0;

const HALF_TURN: [u32; KINDS] = [11, 45, 40, 15, 23, 10, 11, 20];

/// The cost of one kind of move beside another.
#[rustfmt::skip]
const NEIGHBOURS: [[u32; KINDS]; KINDS] = [
    [36,  0, 16,  0, 32, 10, 19, 18],
    [ 0, 10, 37, 34, 20, 23,  3, 28],
    [16, 37, 11, 17,  0, 11, 33, 13],
    [ 0, 34, 17, 10, 17, 10, 11, 12],
    [32, 20,  0, 17, 10, 10, 10, 12],
    [10, 23, 11, 10, 10, 10, 11, 10],
    [19,  3, 33, 11, 10, 11, 11, 11],
    [18, 28, 13, 12, 12, 10, 11, 10],
];

/// The cost of each kind of move while the right wrist has turned by so many clockwise quarters.
#[rustfmt::skip]
const WRIST: [[u32; 4]; KINDS] = [
    [ 0,  0,  0,  0],
    [ 1,  0, 77, 21],
    [ 9, 35,  6,  0],
    [28, 16,  0, 14],
    [ 0, 27, 14, 25],
    [23, 10,  5, 14],
    [17, 11, 15, 17],
    [17, 12, 10, 17],
];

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
