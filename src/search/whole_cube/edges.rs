//! The edge coordinate: where the four edges of the middle layer are, and how edges are flipped.
//!
//! An entry is a placing of those four, then a few outer bits, then three inner bits. The inner bits are
//! three of their flips. The outer bits give the parity of all four, and so the fourth: they are either
//! just that, or the flips of the eight other edges.

use crate::puzzle::{Axis, Cubicle, Kind, Operator, RAISING, Sticker, UPRIGHT};

/// One more than the largest code of an edge's sticker.
const CODES: usize = 32;
const EDGES: usize = 12;
/// The entries that share their placing and outer bits.
pub const INNER: usize = 8;

/// What is known beyond the set of the four edges' places and their flips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeDetail {
    None,
    /// It is known which of the four is which.
    Order,
    /// It is known how all the other edges are flipped.
    Flips,
}

impl EdgeDetail {
    #[inline]
    pub const fn placings(self) -> usize {
        if matches!(self, EdgeDetail::Order) { 12 * 11 * 10 * 9 } else { 495 }
    }

    #[inline]
    pub const fn outer_bits(self) -> usize {
        if matches!(self, EdgeDetail::Flips) { 8 } else { 1 }
    }
}

/// The edges, with the four between the faces of an axis first.
struct Slice {
    homes: [u8; EDGES],
    /// What each edge adds to the key, indexed by the symmetry, the edge and the code of the sticker where it is.
    shares: Box<[[[u32; CODES]; EDGES]; 16]>,
}

/// An entry is worked out through a key, which has the places of the edges in its high bits and their flips in
/// its low ones. With [`EdgeDetail::Order`], the places are four digits in base 12 and the flips are four bits.
/// Otherwise each half has one bit for each cubicle.
pub struct Edges {
    pub detail: EdgeDetail,
    slices: [Slice; 3],
    /// The number of the placing, indexed by the high part of a key.
    placing: Vec<u16>,
    /// For each placing, the places of its edges.
    places: Vec<[Cubicle; 4]>,
    /// Indexed by a mask and a value of six bits each, the bits of the value that the mask picks, closed up.
    picked: [[u8; 64]; 64],
}

impl Edges {
    pub fn new(detail: EdgeDetail) -> Edges {
        let cubicles: Vec<Cubicle> = Kind::Edge.cubicles().collect();
        let is_placing = |places: &[Cubicle; 4]| match detail {
            EdgeDetail::Order => (1..4).all(|edge| !places[..edge].contains(&places[edge])),
            _ => places.is_sorted_by(|a, b| a < b),
        };
        let places: Vec<[Cubicle; 4]> = (0..EDGES.pow(4))
            .map(|key| [1, 12, 144, 1728].map(|unit| cubicles[key / unit % 12]))
            .filter(is_placing)
            .collect();
        let mut placing = vec![0; EDGES.pow(4)];
        for (number, places) in places.iter().enumerate() {
            let key: u32 = (0..4).map(|edge| share(detail, edge, places[edge].sticker(0))).sum();
            placing[key as usize >> if detail == EdgeDetail::Order { 4 } else { EDGES }] = number as u16;
        }
        let pick = |mask: usize, bits: usize| {
            (0..6)
                .rev()
                .filter(|bit| mask >> bit & 1 == 1)
                .fold(0, |picked, bit| picked << 1 | (bits >> bit & 1) as u8)
        };
        let picked = std::array::from_fn(|mask| std::array::from_fn(|bits| pick(mask, bits)));
        Edges { detail, slices: [0, 1, 2].map(|axis| Slice::new(detail, axis)), placing, places, picked }
    }

    /// `detail` must be their own. Given as a constant, it lets the compiler specialise the coordinate.
    #[inline(always)]
    pub fn coordinate(&self, detail: EdgeDetail, axis: Axis) -> EdgeCoordinate<'_> {
        let Slice { homes, shares } = &self.slices[axis];
        EdgeCoordinate { detail, homes: *homes, shares, placing: &self.placing, picked: &self.picked }
    }

    /// The entry of `state`, once the cube is held with `axis` upright and then moved by a symmetry.
    pub fn entry(&self, state: &Operator, axis: Axis, symmetry: u8) -> usize {
        self.coordinate(self.detail, axis).entry(state, symmetry)
    }

    /// Some state that has this entry.
    pub fn state(&self, entry: usize) -> Operator {
        let (cell, inner) = (entry / INNER, entry % INNER);
        let (places, outer) =
            (self.places[cell >> self.detail.outer_bits()], cell % (1 << self.detail.outer_bits()));
        let flips = inner | ((inner.count_ones() + outer.count_ones()) as usize % 2) << 3 | outer << 4;
        let others = Kind::Edge.cubicles().filter(|place| !places.contains(place));
        let mut images: Vec<Sticker> = Cubicle::all().map(|cubicle| cubicle.sticker(0)).collect();
        for (edge, place) in places.into_iter().chain(others).enumerate() {
            images[usize::from(self.slices[0].homes[edge])] = place.sticker((flips >> edge & 1) as u8);
        }
        Operator::from_fn(|piece| images[piece.index()])
    }
}

/// The coordinate of states held with one axis upright.
pub struct EdgeCoordinate<'a> {
    detail: EdgeDetail,
    homes: [u8; EDGES],
    shares: &'a [[[u32; CODES]; EDGES]; 16],
    placing: &'a [u16],
    picked: &'a [[u8; 64]; 64],
}

impl EdgeCoordinate<'_> {
    #[inline(always)]
    pub fn entry(&self, state: &Operator, symmetry: u8) -> usize {
        /// Four flips, with their parity in place of the last.
        const WITH_PARITY: [u8; 16] = [0, 9, 10, 3, 12, 5, 6, 15, 8, 1, 2, 11, 4, 13, 14, 7];
        let (shares, codes) = (&self.shares[usize::from(symmetry) % 16], state.edge_codes());
        let share = |edge: usize| {
            shares[edge][usize::from(codes[usize::from(self.homes[edge]) % codes.len()]) % CODES] as usize
        };
        let key = share(0) + share(1) + share(2) + share(3);
        if self.detail == EdgeDetail::Order {
            return usize::from(self.placing[key / 16]) * 16 + usize::from(WITH_PARITY[key % 16]);
        }
        let (placing, mask) = (usize::from(self.placing[key >> EDGES]), key >> EDGES);
        let flips = self.pick(mask, key);
        if self.detail == EdgeDetail::None {
            return placing * 16 + usize::from(WITH_PARITY[flips % 16]);
        }
        (placing << 8 | self.pick(!mask, (4..EDGES).map(share).sum())) * INNER + flips % INNER
    }

    #[inline(always)]
    fn pick(&self, mask: usize, bits: usize) -> usize {
        let half = |shift: usize| usize::from(self.picked[mask >> shift & 63][bits >> shift & 63]);
        half(0) | half(6) << (mask & 63).count_ones()
    }
}

/// What the edge with this number in the upright slice adds to a key, when it is at `place`.
fn share(detail: EdgeDetail, edge: usize, place: Sticker) -> u32 {
    let (index, flip) = (place.cubicle.index() as u32, u32::from(place.side));
    match detail {
        EdgeDetail::Order if edge < 4 => index * 12u32.pow(edge as u32) * 16 + (flip << edge),
        _ => (u32::from(edge < 4) << EDGES | flip) << index,
    }
}

impl Slice {
    fn new(detail: EdgeDetail, axis: Axis) -> Slice {
        let (homes, upright) = (slice_first(axis), slice_first(0));
        let by_edge = |symmetry| {
            let motion = RAISING[axis].then(symmetry);
            homes.map(|home| {
                let mut shares = [0; CODES];
                for image in Kind::Edge.stickers() {
                    let (piece, place) = motion.restate(home, image);
                    shares[usize::from(image.code())] = share(
                        detail,
                        upright.iter().position(|&own| own == piece).expect("it is an edge"),
                        place,
                    );
                }
                shares
            })
        };
        Slice {
            homes: homes.map(|home| home.index() as u8),
            shares: Box::new(std::array::from_fn(|symmetry| by_edge(&UPRIGHT[symmetry]))),
        }
    }
}

fn slice_first(axis: Axis) -> [Cubicle; EDGES] {
    let mut edges: Vec<Cubicle> = Kind::Edge.cubicles().collect();
    edges.sort_by_key(|edge| edge.faces().iter().any(|face| face.axis() == axis));
    std::array::from_fn(|edge| edges[edge])
}
