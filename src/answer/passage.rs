//! The stretches in which a solve is played, each with what it is for.

use std::iter::repeat_n;

use crate::puzzle::{Algorithm, Face, Kind, Move, Operator, Sequence, Sides};

pub const ON_THE_INVERSE: &str = "on the inverse of the scramble";

/// Some turns of the 3×3×3, and the state that they are done on.
#[derive(Clone, Debug)]
pub struct Passage {
    /// It is empty if there is nothing to say.
    pub title: String,
    pub start: Operator,
    pub turns: Algorithm,
    /// The face on which they leave a cross, if that is what they are for.
    pub cross: Option<Face>,
}

impl Passage {
    pub fn new(title: impl Into<String>, start: Operator, turns: Algorithm) -> Passage {
        Passage { title: title.into(), start, turns, cross: None }
    }

    /// The same for a stage. If its name is that of a cross, the title says which colour that has.
    pub fn of_stage(name: &str, start: Operator, turns: Algorithm) -> Passage {
        let plain = Passage::new(name, start, turns);
        let is_a_cross = name.split([',', ' ']).next().is_some_and(|word| word.ends_with("cross"));
        let faces = [Face::D, Face::U, Face::R, Face::F, Face::L, Face::B];
        match faces.into_iter().find(|&face| is_a_cross && has_a_cross(plain.end(), face)) {
            Some(face) => plain.with_cross(face),
            None => plain,
        }
    }

    pub fn with_cross(self, face: Face) -> Passage {
        let colour = self.end().colours()[face as usize * 9 + 4].colour().name();
        Passage { title: format!("{colour} {}", self.title), cross: Some(face), ..self }
    }

    /// The moves on the inverse, done there, and then the others, done on the state that this leaves.
    pub fn of_sides(name: &str, scramble: Operator, moves: &Sides) -> Vec<Passage> {
        let Sides { normal, inverse } = moves;
        if inverse.is_empty() {
            return vec![Passage::of_stage(name, scramble, normal.into())];
        }
        let first = Passage::new(titled(name, ON_THE_INVERSE), scramble.inverse(), inverse.into());
        let second = Passage::new(titled(name, "back on the scramble"), first.end().inverse(), normal.into());
        [first, second].into_iter().filter(|passage| passage.turns.len() > 0).collect()
    }

    pub fn end(&self) -> Operator {
        self.start * Move::product(&self.turns.0)
    }
}

pub fn titled(name: &str, side: &str) -> String {
    if name.is_empty() { side.into() } else { format!("{name}, {side}") }
}

fn has_a_cross(state: Operator, face: Face) -> bool {
    let named = state.hold().inverse() * state;
    Kind::Edge.cubicles().all(|edge| !edge.faces().contains(&face) || !named.disturbs(edge))
}

/// A row of moves that grows by stages or insertions, and what each of its moves has come from.
#[derive(Default)]
pub struct TitledRow {
    moves: Sequence,
    titles: Vec<String>,
}

impl TitledRow {
    /// Puts some moves between two halves of the row. A move that merges with one of them takes their title.
    pub fn insert(&mut self, title: &str, [before, added, after]: [&Sequence; 3]) {
        self.moves = before.clone().then(added).then(after);
        let (new, most) = (self.moves.moves(), self.moves.len().min(self.titles.len()));
        let is_kept = |(own, old): &(&Move, &Move)| own == old;
        let start = new.iter().zip(before.moves()).take_while(is_kept).take(most).count();
        let end =
            new.iter().rev().zip(after.moves().iter().rev()).take_while(is_kept).take(most - start).count();
        self.titles
            .splice(start..self.titles.len() - end, repeat_n(title.to_owned(), new.len() - start - end));
    }

    pub fn append(&mut self, title: &str, added: &Sequence) {
        self.insert(title, [&self.moves.clone(), added, &Sequence::default()]);
    }

    pub fn passages(&self, mut state: Operator) -> Vec<Passage> {
        let mut moves = self.moves.moves().iter().map(|&turn| turn.into());
        let passage = |titles: &[String]| {
            let passage = Passage::of_stage(&titles[0], state, moves.by_ref().take(titles.len()).collect());
            state = passage.end();
            passage
        };
        self.titles.chunk_by(|first, second| first == second).map(passage).collect()
    }
}
