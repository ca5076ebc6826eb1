//! The stretches in which a solve is played, each with what it is for.

use std::iter::repeat_n;

use crate::puzzle::{Algorithm, Face, Kind, Move, Operator, Sequence, Sides};

pub const ON_THE_INVERSE: &str = "on the inverse of the scramble";
const MERGED: &str = "merged with the turns before it";

/// What some turns are for, and what else there is to say of them. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    pub remark: &'static str,
}

impl Heading {
    pub fn new(title: &str, remark: &'static str) -> Heading {
        Heading { title: title.into(), remark }
    }
}

impl From<&str> for Heading {
    fn from(title: &str) -> Heading {
        Heading::new(title, "")
    }
}

/// Some turns of the 3×3×3, and the state that they are done on.
#[derive(Clone, Debug)]
pub struct Passage {
    pub heading: Heading,
    pub start: Operator,
    pub turns: Algorithm,
    /// The face on which they leave a cross, if that is what they are for.
    pub cross: Option<Face>,
}

impl Passage {
    pub fn new(heading: impl Into<Heading>, start: Operator, turns: Algorithm) -> Passage {
        Passage { heading: heading.into(), start, turns, cross: None }
    }

    /// The same for a stage. If its name is that of a cross, the title says which colour that has.
    pub fn of_stage(heading: impl Into<Heading>, start: Operator, turns: Algorithm) -> Passage {
        let plain = Passage::new(heading, start, turns);
        let is_a_cross =
            plain.heading.title.split([',', ' ']).next().is_some_and(|word| word.ends_with("cross"));
        let faces = [Face::D, Face::U, Face::R, Face::F, Face::L, Face::B];
        match faces.into_iter().find(|&face| is_a_cross && has_a_cross(plain.end(), face)) {
            Some(face) => plain.with_cross(face),
            None => plain,
        }
    }

    pub fn with_cross(mut self, face: Face) -> Passage {
        let colour = self.end().colours()[face as usize * 9 + 4].colour().name();
        self.heading.title = format!("{colour} {}", self.heading.title);
        Passage { cross: Some(face), ..self }
    }

    /// The moves on the inverse, done there, and then the others, done on the state that this leaves.
    pub fn of_sides(name: &str, scramble: Operator, moves: &Sides) -> Vec<Passage> {
        let Sides { normal, inverse } = moves;
        if inverse.is_empty() {
            return vec![Passage::of_stage(name, scramble, normal.into())];
        }
        let first = Passage::new(Heading::new(name, ON_THE_INVERSE), scramble.inverse(), inverse.into());
        let second =
            Passage::new(Heading::new(name, "back on the scramble"), first.end().inverse(), normal.into());
        [first, second].into_iter().filter(|passage| passage.turns.len() > 0).collect()
    }

    pub fn end(&self) -> Operator {
        self.start * Move::product(&self.turns.0)
    }
}

fn has_a_cross(state: Operator, face: Face) -> bool {
    let named = state.hold().inverse() * state;
    Kind::Edge.cubicles().all(|edge| !edge.faces().contains(&face) || !named.disturbs(edge))
}

/// A row of moves that grows by stages or insertions, and what each of its moves has come from.
#[derive(Default)]
pub struct TitledRow {
    moves: Sequence,
    headings: Vec<Heading>,
}

impl TitledRow {
    /// Puts some moves between two halves of the row. A move that merges with one of them takes their heading.
    pub fn insert(&mut self, mut heading: Heading, [before, added, after]: [&Sequence; 3]) {
        self.moves = before.clone().then(added).then(after);
        let (new, most) = (self.moves.moves(), self.moves.len().min(self.headings.len()));
        let is_kept = |(own, old): &(&Move, &Move)| own == old;
        let start = new.iter().zip(before.moves()).take_while(is_kept).take(most).count();
        let end =
            new.iter().rev().zip(after.moves().iter().rev()).take_while(is_kept).take(most - start).count();
        if start < before.len() && heading.remark.is_empty() {
            heading.remark = MERGED;
        }
        self.headings.splice(start..self.headings.len() - end, repeat_n(heading, new.len() - start - end));
    }

    pub fn append(&mut self, heading: Heading, added: &Sequence) {
        self.insert(heading, [&self.moves.clone(), added, &Sequence::default()]);
    }

    pub fn passages(&self, mut state: Operator) -> Vec<Passage> {
        let mut moves = self.moves.moves().iter().map(|&turn| turn.into());
        let passage = |headings: &[Heading]| {
            let passage =
                Passage::of_stage(headings[0].clone(), state, moves.by_ref().take(headings.len()).collect());
            state = passage.end();
            passage
        };
        self.headings.chunk_by(|first, second| first == second).map(passage).collect()
    }
}
