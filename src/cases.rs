//! Which case of the last pair or the last layer an algorithm solves, judged by the state alone.

use std::collections::HashMap;

use crate::puzzle::{Cubicle, Face, Kind, Move, Operator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    F2l,
    Oll,
    Pll,
    Solved,
}

/// Two states are one case just when these are equal for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub stage: Stage,
    /// What can be seen of the pieces that matter at that stage, in the least of its turns of U.
    look: [u8; 8],
}

/// A case, and how the cube is held for it.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub case: Case,
    /// The turn of the cube that brings an open slot to the front right.
    pub view: Operator,
}

pub fn is_in_last_layer(place: Cubicle) -> bool {
    place.faces()[0] == Face::U && place.kind() != Kind::Centre
}

/// The edge and the corner of the front-right slot.
pub fn is_in_slot(place: Cubicle) -> bool {
    matches!(place.name(), "fr" | "drf")
}

fn powers(letter: char) -> impl Iterator<Item = Operator> + Clone {
    (0..4).filter_map(move |quarters| Some(Move::from_letter(letter)?.times(quarters).operator()))
}

pub fn turns_of_u() -> impl Iterator<Item = Operator> + Clone {
    powers('U')
}

/// The state that `algorithm` solves, without any rotation that it ends in.
pub fn state_solved_by(algorithm: Operator) -> Option<Operator> {
    Some(algorithm.rotation().ok()?.operator() * algorithm.inverse())
}

/// The case of a state, if all but its last layer and one slot is solved. No table of cases is needed for that.
pub fn sight(state: Operator) -> Option<Sighting> {
    let is_solved_but = |state: Operator, is_open: fn(Cubicle) -> bool| {
        Cubicle::all().all(|place| is_in_last_layer(place) || is_open(place) || !state.disturbs(place))
    };
    let view = powers('y').find(|&view| is_solved_but(state.seen_after(view), is_in_slot))?;
    let held = state.seen_after(view);
    let layer = || Cubicle::all().filter(|&place| is_in_last_layer(place));
    let stage = if !is_solved_but(state, |_| false) {
        Stage::F2l
    } else if layer().any(|piece| state.image(piece).side != 0) {
        Stage::Oll
    } else if turns_of_u().any(|turn| turn == state) {
        Stage::Solved
    } else {
        Stage::Pll
    };
    let look = |state: Operator| {
        let (mut look, inverse) = ([0; 8], state.inverse());
        let seen: Vec<u8> = match stage {
            Stage::F2l => {
                Cubicle::all().filter(|&piece| is_in_slot(piece)).map(|piece| state.code(piece)).collect()
            }
            Stage::Oll => layer().map(|place| inverse.image(place).side).collect(),
            Stage::Pll | Stage::Solved => layer().map(|piece| state.code(piece)).collect(),
        };
        look[..seen.len()].copy_from_slice(&seen);
        look
    };
    // Only a permutation shows a turn of U that comes after the algorithm.
    let befores = turns_of_u().take(if matches!(stage, Stage::Pll | Stage::Solved) { 4 } else { 1 });
    let least =
        befores.flat_map(|before| turns_of_u().map(move |after| before * held * after)).map(look).min()?;
    Some(Sighting { case: Case { stage, look: least }, view })
}

/// The customary name of each case.
pub struct Catalogue(HashMap<Case, String>);

impl Catalogue {
    /// Takes the cases from algorithms with names such as `OLL_27`, `F2L_3` and `T_perm`.
    pub fn new<'a>(algorithms: impl Iterator<Item = (&'a str, Operator)>) -> Catalogue {
        let title = |name: &str| {
            name.strip_suffix("_perm").map_or(name.replace('_', " "), |letter| format!("PLL {letter}"))
        };
        let named = algorithms.chain([("solved", Operator::IDENTITY)]);
        Catalogue(
            named
                .filter_map(|(name, algorithm)| Some((sight(state_solved_by(algorithm)?)?.case, title(name))))
                .collect(),
        )
    }

    /// A state that no turning reaches is no case.
    pub fn find(&self, state: Operator) -> Option<(&str, Sighting)> {
        let sighting = sight(state).filter(|_| state.check_reachable().is_ok())?;
        Some((self.0.get(&sighting.case)?, sighting))
    }

    /// The simplest case that the state is with another face on top, and that face.
    pub fn find_on_other_top(&self, state: Operator) -> Option<(&str, Face)> {
        let rotations = powers('x').skip(1).chain(powers('z').skip(1).step_by(2));
        let found = rotations.filter_map(|rotation| {
            let top = Kind::Centre.cubicles().find(|&centre| rotation.image(centre).face() == Face::U)?;
            Some((self.find(state.seen_after(rotation))?, top.faces()[0]))
        });
        found.max_by_key(|((_, sighting), _)| sighting.case.stage as u8).map(|((title, _), top)| (title, top))
    }
}
