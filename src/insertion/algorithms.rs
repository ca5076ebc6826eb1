//! Every short algorithm that moves few pieces, found by what it does.
//!
//! `algorithms.txt` has one line for each that differs by more than symmetry and inversion. The test in
//! `discovery.rs` finds them again.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::skeleton::Runs;
use crate::puzzle::{Cubicle, Face, Kind, Move, Operator, Symmetry};

pub const LIST: &str = include_str!("algorithms.txt");
pub const MOST_PIECES: u32 = 6;

/// A set of edges and corners, one bit each.
pub type Pieces = u32;

pub fn pieces_of(effect: &Operator) -> Pieces {
    Cubicle::all().map(|piece| Pieces::from(effect.disturbs(piece)) << piece.index()).sum()
}

/// Which kinds of piece an effect moves: 1 for edges, 2 for corners, and 3 for both.
fn kinds_of(effect: &Operator) -> usize {
    let moves = |kind: Kind| usize::from(kind.cubicles().any(|piece| effect.disturbs(piece)));
    moves(Kind::Edge) + 2 * moves(Kind::Corner)
}

/// What a symmetry makes of the turn of each face.
pub struct MoveImages([Move; 6]);

impl MoveImages {
    pub fn of(&self, turn: Move) -> Move {
        self.0[turn.face() as usize].times(turn.quarters())
    }
}

pub fn images_of_moves() -> Vec<MoveImages> {
    Symmetry::all()
        .map(|symmetry| MoveImages(Face::ALL.map(|face| symmetry.image_of(Move::of(face)))))
        .collect()
}

fn read(line: &str) -> Vec<Move> {
    let turn = |word: &str| {
        let quarters = if word.ends_with('2') {
            2
        } else if word.ends_with('\'') {
            3
        } else {
            1
        };
        Some(Move::from_letter(word.chars().next()?)?.times(quarters))
    };
    line.split(' ').filter_map(turn).collect()
}

/// The algorithms that have one effect, shortest first.
pub struct Effect {
    pub operator: Operator,
    algorithms: Range<u32>,
}

/// All the algorithms that move the same kinds of piece.
pub struct Shelf {
    algorithms: Vec<Runs>,
    effects: Vec<Effect>,
    /// Each set of pieces that some effects move, and the places of those.
    by_pieces: Vec<(Pieces, Range<usize>)>,
    by_operator: HashMap<Operator, usize>,
}

impl Shelf {
    fn new(kinds: usize) -> Shelf {
        let images = images_of_moves();
        let mut numbers: HashMap<Operator, u32> = HashMap::new();
        let (mut operators, mut numbered) = (Vec::new(), Vec::new());
        for moves in LIST.lines().map(read).filter(|moves| kinds_of(&Move::product(moves)) == kinds) {
            let undone: Vec<Move> = moves.iter().rev().map(|turn| turn.inverse()).collect();
            let mut form = moves.clone();
            for (image, original) in images.iter().flat_map(|image| [(image, &moves), (image, &undone)]) {
                form.iter_mut().zip(original).for_each(|(turn, &original)| *turn = image.of(original));
                let number = numbers.entry(Move::product(&form)).or_insert_with_key(|&operator| {
                    operators.push(operator);
                    operators.len() as u32 - 1
                });
                numbered.push((*number, Runs::of(&form)));
            }
        }
        numbered.sort_unstable();
        numbered.dedup();

        let mut end = 0;
        let effect = |alike: &[(u32, Runs)]| {
            let start = end;
            end += alike.len() as u32;
            let operator = operators[alike[0].0 as usize];
            (pieces_of(&operator), Effect { operator, algorithms: start..end })
        };
        let mut effects: Vec<(Pieces, Effect)> =
            numbered.chunk_by(|first, second| first.0 == second.0).map(effect).collect();
        effects.sort_by_key(|(pieces, _)| *pieces);
        let mut by_pieces: Vec<(Pieces, Range<usize>)> = Vec::new();
        for alike in effects.chunk_by(|first, second| first.0 == second.0) {
            let start = by_pieces.last().map_or(0, |(_, earlier)| earlier.end);
            by_pieces.push((alike[0].0, start..start + alike.len()));
        }
        Shelf {
            algorithms: numbered.into_iter().map(|(_, algorithm)| algorithm).collect(),
            by_operator: effects
                .iter()
                .enumerate()
                .map(|(place, (_, effect))| (effect.operator, place))
                .collect(),
            effects: effects.into_iter().map(|(_, effect)| effect).collect(),
            by_pieces,
        }
    }

    pub fn algorithms(&self, effect: &Effect) -> &[Runs] {
        &self.algorithms[effect.algorithms.start as usize..effect.algorithms.end as usize]
    }

    /// The effects that move at most `others` pieces beside these.
    pub fn near(&self, pieces: Pieces, others: u32) -> impl Iterator<Item = &Effect> {
        let near = self.by_pieces.iter().filter(move |(own, _)| (own & !pieces).count_ones() <= others);
        near.flat_map(|(_, places)| &self.effects[places.clone()])
    }
}

/// Each shelf is filled when it is first needed.
#[derive(Default)]
pub struct AlgorithmStore([OnceLock<Shelf>; 3]);

impl AlgorithmStore {
    fn shelf(&self, kinds: usize) -> &Shelf {
        self.0[kinds - 1].get_or_init(|| Shelf::new(kinds))
    }

    /// The shelves whose algorithms move only such kinds of piece as `leftover` does.
    pub fn shelves_for(&self, leftover: &Operator) -> impl Iterator<Item = &Shelf> {
        let kinds = kinds_of(leftover);
        (1..=3).filter(move |own| own & !kinds == 0).map(|own| self.shelf(own))
    }

    /// The algorithms with just this effect, which is not the identity.
    pub fn doing(&self, operator: &Operator) -> &[Runs] {
        let shelf = self.shelf(kinds_of(operator));
        shelf.by_operator.get(operator).map_or(&[], |&place| shelf.algorithms(&shelf.effects[place]))
    }
}
