//! A small table that sees no corners: the fewest turns that take each edge to its own slice, unflipped.
//!
//! The distance tables see four edges at a time. So they think well of a state whose corners are nearly solved and
//! whose edges are all flipped, and a search from the superflip would meet hundreds of millions of those.

use super::classes::Classes;
use crate::puzzle::{Cubicle, Kind, Move, Operator, Sticker, Symmetry};

const EDGES: usize = 12;
/// The last cubicle adds nothing to a coordinate, as the other eleven decide it.
const DIGITS: usize = EDGES - 1;
const FLIPS: usize = 1 << DIGITS;
/// One more than the largest code of an edge's sticker.
const CODES: usize = 32;
/// An affine map of flips is kept as what the low bits give, and what the high bits change in that.
const LOW: usize = 64;
/// This is more than any true distance.
const UNKNOWN: u8 = 20;

/// What each edge adds to a coordinate, indexed by the edge and the code of the sticker where it is.
type EdgeShares = [[u32; CODES]; EDGES];

/// An entry's row is its class: which slice the edge at each place belongs in, up to all 48 symmetries.
/// Its column is the flip at each place.
pub struct EdgesAlone {
    slices: EdgeShares,
    /// For each symmetry, the flips of a state as it is seen through that.
    flips: Vec<EdgeShares>,
    classes: Classes,
    distances: Vec<[u8; FLIPS]>,
}

/// Where one turn takes the entries of a row.
struct NextRow {
    row: usize,
    low: [u16; LOW],
    high: [u16; FLIPS / LOW],
}

impl NextRow {
    /// The neighbour's distances, in the order of the entries that they are next to.
    fn pull(&self, distances: &[[u8; FLIPS]]) -> [u8; FLIPS] {
        let (theirs, mut pulled) = (&distances[self.row], [0; FLIPS]);
        for (run, high) in pulled.as_chunks_mut::<LOW>().0.iter_mut().zip(self.high) {
            for (distance, low) in run.iter_mut().zip(self.low) {
                *distance = theirs[usize::from(low ^ high) % FLIPS];
            }
        }
        pulled
    }
}

impl EdgesAlone {
    pub const BYTES: u64 = 2_500_000;

    pub fn new() -> EdgesAlone {
        let symmetries: Vec<Symmetry> = Symmetry::all().collect();
        let slices = shares(&symmetries[0], 3, |piece, _| slice_of(piece));
        let mut table = EdgesAlone {
            slices,
            flips: symmetries
                .iter()
                .map(|symmetry| shares(symmetry, 2, |_, place| place.side.into()))
                .collect(),
            classes: Classes::new(&symmetries, 3usize.pow(DIGITS as u32), |state| sum(&slices, state)),
            distances: Vec::new(),
        };
        table.fill();
        table
    }

    /// A lower bound on the turns that solve `state`.
    #[inline(always)]
    pub fn distance(&self, state: &Operator) -> u8 {
        let (row, column) = self.entry(state);
        self.distances[row][column]
    }

    #[inline(always)]
    fn entry(&self, state: &Operator) -> (usize, usize) {
        let class = self.classes.of(sum(&self.slices, state));
        (class.row.into(), sum(&self.flips[usize::from(class.symmetry)], state) % FLIPS)
    }

    /// Lowers each distance to one more than a neighbour's, until none changes.
    fn fill(&mut self) {
        let neighbours_of = |state| Move::face_turns().map(|turn| self.neighbour(state, turn)).collect();
        let neighbours: Vec<Vec<NextRow>> = self.classes.representatives.iter().map(neighbours_of).collect();
        self.distances = vec![[UNKNOWN; FLIPS]; neighbours.len()];
        self.distances[0][0] = 0;
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (row, neighbours) in neighbours.iter().enumerate() {
                let mut lowered = self.distances[row];
                for neighbour in neighbours {
                    for (own, theirs) in lowered.iter_mut().zip(neighbour.pull(&self.distances)) {
                        *own = (*own).min(theirs + 1);
                    }
                }
                has_changed |= std::mem::replace(&mut self.distances[row], lowered) != lowered;
            }
        }
    }

    fn neighbour(&self, state: &Operator, turn: Move) -> NextRow {
        let entry = |flips: usize| self.entry(&(with_flips(state, flips) * turn.operator()));
        let (row, first) = entry(0);
        let changes: [usize; DIGITS] = std::array::from_fn(|bit| entry(1 << bit).1 ^ first);
        let change = |flips: usize| {
            (0..DIGITS).filter(|bit| flips >> bit & 1 == 1).fold(0, |all, bit| all ^ changes[bit])
        };
        NextRow {
            row,
            low: std::array::from_fn(|low| (first ^ change(low)) as u16),
            high: std::array::from_fn(|high| change(high * LOW) as u16),
        }
    }
}

/// The axis that the slice of an edge lies across.
fn slice_of(edge: Cubicle) -> u32 {
    3 - edge.faces().iter().map(|face| face.axis() as u32).sum::<u32>()
}

/// The shares of a number that has a `digit` for each place, in the state as it is seen through `symmetry`.
fn shares(symmetry: &Symmetry, base: u32, digit: impl Fn(Cubicle, Sticker) -> u32) -> EdgeShares {
    let mut shares = [[0; CODES]; EDGES];
    for (home, shares) in Kind::Edge.cubicles().zip(&mut shares) {
        for image in Kind::Edge.stickers() {
            let (piece, place) = symmetry.restate(home, image);
            if place.cubicle.index() < DIGITS {
                shares[usize::from(image.code())] =
                    digit(piece, place) * base.pow(place.cubicle.index() as u32);
            }
        }
    }
    shares
}

#[inline(always)]
fn sum(shares: &EdgeShares, state: &Operator) -> usize {
    shares
        .iter()
        .zip(state.edge_codes())
        .map(|(shares, &code)| shares[usize::from(code) % CODES])
        .sum::<u32>() as usize
}

/// The edges where `state` has them, with these flips at the first eleven places.
fn with_flips(state: &Operator, flips: usize) -> Operator {
    let flips = flips | (flips.count_ones() as usize % 2) << DIGITS;
    Operator::from_fn(|piece| {
        let place = state.image(piece).cubicle;
        place.sticker((flips >> place.index() & 1) as u8)
    })
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::search::tests::scramble;

    /// A table is right if only solved edges are at 0, and each other entry is one more than its nearest neighbour.
    #[test]
    fn each_distance_is_the_one_that_its_neighbours_imply() {
        let (table, mut rng) = (EdgesAlone::new(), StdRng::seed_from_u64(1992));
        for state in (0..3000).map(|number| scramble(number % 20, &mut rng)) {
            let is_home =
                |edge| slice_of(edge) == slice_of(state.image(edge).cubicle) && state.image(edge).side == 0;
            let nearest = Move::face_turns().map(|turn| table.distance(&(state * turn.operator()))).min();
            let expected = if Kind::Edge.cubicles().all(is_home) { 0 } else { nearest.unwrap() + 1 };
            assert_eq!(table.distance(&state), expected, "{state:?}");
        }
    }
}
