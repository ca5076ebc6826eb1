//! The last pair and the last layer, and the goals that cubers set for them.

use std::sync::LazyLock;

use super::case_goal::CaseGoal;
use super::turns::powers;
use crate::puzzle::{Cubicle, Face, Kind, Move, Operator, Pattern, Sticker};

/// A goal whose cases have customary names. Those that a state can be seen to be at come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    F2l,
    Oll,
    Solved,
    Coll,
    Cmll,
}

impl Stage {
    pub const ALL: [Stage; 5] = [Stage::F2l, Stage::Oll, Stage::Solved, Stage::Coll, Stage::Cmll];

    /// The word that names it after `to`.
    pub fn word(self) -> &'static str {
        match self {
            Stage::F2l => "f2l",
            Stage::Oll => "oll",
            Stage::Solved => "solved",
            Stage::Coll => "coll",
            Stage::Cmll => "cmll",
        }
    }

    pub fn goal(self) -> &'static CaseGoal {
        static GOALS: LazyLock<[CaseGoal; 5]> = LazyLock::new(|| {
            Stage::ALL.map(|stage| CaseGoal::of_pattern(Pattern::painted(|sticker| stage.colour(sticker))))
        });
        &GOALS[self as usize]
    }

    pub fn of(goal: &CaseGoal) -> Option<Stage> {
        Stage::ALL.into_iter().find(|stage| goal.is(&stage.goal().pattern))
    }

    /// Stickers for which this is equal are alike to the goal.
    fn colour(self, sticker: Sticker) -> (Option<Sticker>, bool) {
        let (piece, is_on_top) = (sticker.cubicle, sticker.face() == Face::U);
        let is_pinned = match self {
            Stage::F2l | Stage::Oll => !is_in_last_layer(piece),
            Stage::Solved => true,
            Stage::Coll => !is_in_last_layer(piece) || piece.kind() == Kind::Corner,
            Stage::Cmll => self.needs_home(piece) || piece.kind() == Kind::Corner,
        };
        (is_pinned.then_some(sticker), is_on_top && matches!(self, Stage::Oll | Stage::Coll))
    }

    /// Whether its customary cases all have this piece solved already.
    pub fn needs_home(self, piece: Cubicle) -> bool {
        let is_on_a_side = piece.faces().iter().any(|face| face.axis() == Face::R.axis());
        match self {
            _ if is_in_last_layer(piece) => false,
            Stage::F2l => !matches!(piece.name(), "fr" | "drf"),
            Stage::Cmll => is_on_a_side,
            Stage::Oll | Stage::Solved | Stage::Coll => true,
        }
    }

    pub fn is_next_for(self, state: Operator) -> bool {
        Cubicle::all().all(|piece| !self.needs_home(piece) || !state.disturbs(piece))
    }
}

/// The next goal for a state, and how the cube is held for it.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub stage: Stage,
    /// The turn of the cube that brings an open slot to the front right.
    pub view: Operator,
}

pub fn is_in_last_layer(place: Cubicle) -> bool {
    place.faces()[0] == Face::U && place.kind() != Kind::Centre
}

/// The state that `algorithm` solves, without any rotation that it ends in.
pub fn state_solved_by(algorithm: Operator) -> Option<Operator> {
    Some(algorithm.rotation().ok()?.operator() * algorithm.inverse())
}

/// The step of CFOP that comes next, if all but the last layer and one slot is solved.
pub fn sight(state: Operator) -> Option<Sighting> {
    let view =
        powers(Move::rotation_like(Face::U)).find(|&view| Stage::F2l.is_next_for(state.seen_after(view)))?;
    let stage = if !Stage::Oll.is_next_for(state) {
        Stage::F2l
    } else if Cubicle::all().any(|piece| state.image(piece).side != 0) {
        Stage::Oll
    } else {
        Stage::Solved
    };
    Some(Sighting { stage, view })
}
