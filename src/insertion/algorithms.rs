//! Every short algorithm that moves few pieces, found by what it does.
//!
//! `algorithms.txt` has one line for each that differs by more than symmetry and inversion. The test in
//! `discovery.rs` finds them again. The others are worked out for one set of pieces at a time, when it is first met.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::skeleton::{RunImages, Runs};
use crate::puzzle::{Cubicle, Face, Move, Operator, Symmetry};

pub const LIST: &str = include_str!("algorithms.txt");
pub const MOST_PIECES: u32 = 6;

/// A set of edges and corners, one bit each.
pub type Pieces = u32;

pub fn pieces_of(effect: &Operator) -> Pieces {
    Cubicle::all().fold(0, |pieces, piece| pieces | Pieces::from(effect.disturbs(piece)) << piece.index())
}

/// Which kinds of piece are in a set: 1 for edges, 2 for corners, and 3 for both.
fn kinds_of(pieces: Pieces) -> usize {
    const EDGES: Pieces = (1 << 12) - 1;
    usize::from(pieces & EDGES != 0) + 2 * usize::from(pieces & !EDGES != 0)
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

/// All the algorithms that move just one set of pieces.
#[derive(Default)]
pub struct Drawer {
    /// Each effect, with the places of its algorithms. They are in the order of their fingerprints.
    effects: Vec<(Operator, Range<usize>)>,
    algorithms: Vec<Runs>,
}

/// Some lines of the list that have one effect, as they are seen through a symmetry.
struct Forms<'a> {
    effect: Operator,
    lines: &'a [Runs],
    images: &'a RunImages,
    is_undone: bool,
}

impl Drawer {
    fn of(mut all: Vec<Forms>) -> Drawer {
        all.sort_by_cached_key(|forms| forms.effect.fingerprint());
        let (mut drawer, mut algorithms) = (Drawer::default(), Vec::new());
        for alike in all.chunk_by(|first, second| first.effect == second.effect) {
            for Forms { lines, images, is_undone, .. } in alike {
                let changed = lines.iter().map(|line| line.changed(images));
                algorithms.extend(changed.map(|runs| if *is_undone { runs.reversed() } else { runs }));
            }
            algorithms.sort_unstable();
            algorithms.dedup();
            let start = drawer.algorithms.len();
            drawer.algorithms.append(&mut algorithms);
            drawer.effects.push((alike[0].effect, start..drawer.algorithms.len()));
        }
        drawer
    }

    /// Each effect, with its algorithms, shortest first.
    pub fn effects(&self) -> impl Iterator<Item = (&Operator, &[Runs])> {
        self.effects.iter().map(|(effect, places)| (effect, &self.algorithms[places.clone()]))
    }

    fn doing(&self, effect: &Operator) -> &[Runs] {
        let place = self.effects.binary_search_by_key(&effect.fingerprint(), |(own, _)| own.fingerprint());
        let found = place.ok().map(|place| &self.effects[place]).filter(|(own, _)| own == effect);
        found.map_or(&[], |(_, places)| &self.algorithms[places.clone()])
    }
}

/// Lines of the list that move the same pieces, and a symmetry that takes those to the pieces of a drawer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Contribution {
    pieces: Pieces,
    lines: u16,
    symmetry: u8,
}

/// The drawers for the sets that have the same kinds of piece, in the order of those sets.
#[derive(Default)]
struct Shelf {
    sets: Vec<Pieces>,
    drawers: Vec<(Range<usize>, OnceLock<Drawer>)>,
}

pub struct AlgorithmStore {
    /// For each symmetry, what it makes of runs, and the inverses of those.
    images: Vec<[RunImages; 2]>,
    /// For each set of pieces that lines of the list move, those lines, with each effect in a list of its own.
    lines: Vec<Vec<Vec<Runs>>>,
    sources: Vec<Contribution>,
    /// They are indexed by [`kinds_of`].
    shelves: [Shelf; 4],
}

impl AlgorithmStore {
    pub fn new() -> AlgorithmStore {
        let (mut numbers, mut lines, mut sources) = (HashMap::new(), Vec::new(), Vec::new());
        let symmetries = Vec::from_iter(Symmetry::all());
        let mut all =
            Vec::from_iter(LIST.lines().map(read).map(|moves| (Move::product(&moves), Runs::of(&moves))));
        all.sort_by_cached_key(|(effect, _)| effect.fingerprint());
        for alike in all.chunk_by(|first, second| first.0 == second.0) {
            let number = *numbers.entry(pieces_of(&alike[0].0)).or_insert_with_key(|&pieces| {
                let moved = Vec::from_iter(Cubicle::all().filter(|piece| pieces >> piece.index() & 1 == 1));
                for (symmetry, motion) in (0..).zip(&symmetries) {
                    let images =
                        moved.iter().map(|piece| 1 << motion.carry(piece.sticker(0)).cubicle.index());
                    sources.push(Contribution { pieces: images.sum(), lines: lines.len() as u16, symmetry });
                }
                lines.push(Vec::new());
                lines.len() - 1
            });
            lines[number].push(Vec::from_iter(alike.iter().map(|&(_, runs)| runs)));
        }
        sources.sort_unstable();
        let (mut shelves, mut start) = (<[Shelf; 4]>::default(), 0);
        for alike in sources.chunk_by(|first, second| first.pieces == second.pieces) {
            let shelf = &mut shelves[kinds_of(alike[0].pieces)];
            shelf.sets.push(alike[0].pieces);
            shelf.drawers.push((start..start + alike.len(), OnceLock::new()));
            start += alike.len();
        }
        let both_ways =
            |own: &MoveImages| [1, 3].map(|count| RunImages::of(|turn| own.of(turn).times(count)));
        AlgorithmStore { images: images_of_moves().iter().map(both_ways).collect(), lines, sources, shelves }
    }

    fn drawer<'a>(&'a self, shelf: &'a Shelf, place: usize) -> &'a Drawer {
        let (sources, drawer) = &shelf.drawers[place];
        drawer.get_or_init(|| {
            let mut effects = Vec::new();
            for source in &self.sources[sources.clone()] {
                let images = &self.images[usize::from(source.symmetry)];
                for lines in &self.lines[usize::from(source.lines)] {
                    let effect = lines[0].changed(&images[0]).operator();
                    effects.extend([(effect, false), (effect.inverse(), true)].map(|(effect, is_undone)| {
                        Forms { effect, lines, images: &images[usize::from(is_undone)], is_undone }
                    }));
                }
            }
            Drawer::of(effects)
        })
    }

    /// The drawers whose algorithms move at most `others` pieces beside these, and only of the same kinds.
    pub fn near(&self, pieces: Pieces, others: u32) -> impl Iterator<Item = &Drawer> {
        let shelves =
            (1..=3).filter(move |kinds| kinds & !kinds_of(pieces) == 0).map(|kinds| &self.shelves[kinds]);
        shelves.flat_map(move |shelf| {
            let near =
                shelf.sets.iter().enumerate().filter(move |&(_, own)| (own & !pieces).count_ones() <= others);
            near.map(move |(place, _)| self.drawer(shelf, place))
        })
    }

    /// The algorithms with just this effect.
    pub fn doing(&self, effect: &Operator) -> &[Runs] {
        let pieces = pieces_of(effect);
        let shelf = &self.shelves[kinds_of(pieces)];
        shelf.sets.binary_search(&pieces).map_or(&[], |place| self.drawer(shelf, place).doing(effect))
    }
}
