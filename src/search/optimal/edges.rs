//! The edge coordinate: where the four edges of the middle layer are, and how they are flipped.

use crate::puzzle::{Axis, Cubicle, Kind, Operator, RAISING, Sticker, UPRIGHT};

/// One more than the largest code of an edge's sticker.
const CODES: usize = 32;

/// The four edges between the faces of an axis.
struct Slice {
    homes: [Cubicle; 4],
    /// By symmetry, edge and sticker code, its share of the key: places in base 12, above four flip bits.
    shares: [[[u32; CODES]; 4]; 16],
}

pub struct Edges {
    slices: [Slice; 3],
    /// By the places in a key, the placing, and the row of `flips` that goes with it.
    by_places: Vec<(u16, u8)>,
    /// Rearranges flip bits from the order of the edges to the order of the placing.
    flips: Vec<[u8; 16]>,
    /// For each placing, the places of its edges.
    pub placings: Vec<[Cubicle; 4]>,
}

impl Edges {
    /// Unless the edges are `distinct`, only the set of their places counts.
    pub fn new(distinct: bool) -> Edges {
        let cubicles: Vec<Cubicle> = Kind::Edge.cubicles().collect();
        let mut edges = Edges {
            slices: [0, 1, 2].map(Slice::new),
            by_places: vec![(0, 0); 12usize.pow(4)],
            flips: Vec::new(),
            placings: Vec::new(),
        };
        let mut numbers = std::collections::BTreeMap::new();
        for key in 0..edges.by_places.len() {
            let places = [1, 12, 144, 1728].map(|unit| cubicles[key / unit % 12]);
            if (1..4).any(|edge| places[..edge].contains(&places[edge])) {
                continue;
            }
            let mut order = [0, 1, 2, 3];
            if !distinct {
                order.sort_by_key(|&edge| places[edge]);
            }
            let placing = *numbers.entry(order.map(|edge| places[edge])).or_insert_with_key(|placing| {
                edges.placings.push(*placing);
                edges.placings.len() - 1
            });
            let flips =
                std::array::from_fn(|bits| (0..4).map(|rank| (bits as u8 >> order[rank] & 1) << rank).sum());
            let row = edges.flips.iter().position(|known| *known == flips).unwrap_or_else(|| {
                edges.flips.push(flips);
                edges.flips.len() - 1
            });
            edges.by_places[key] = (placing as u16, row as u8);
        }
        edges
    }

    /// The sticker codes of the edges that are in the middle layer when `axis` is upright.
    #[inline(always)]
    pub fn codes(&self, state: &Operator, axis: Axis) -> [u8; 4] {
        let codes = state.edge_codes();
        self.slices[axis].homes.map(|home| codes[home.index() % codes.len()])
    }

    /// Those edges' places and flips, once the cube is held so and then moved by a symmetry.
    #[inline(always)]
    pub fn key(&self, codes: [u8; 4], axis: Axis, symmetry: u8) -> u32 {
        let shares = &self.slices[axis].shares[usize::from(symmetry) % 16];
        (0..4).map(|edge| shares[edge][usize::from(codes[edge]) % CODES]).sum()
    }

    /// A key's place in a row of the table: one of 495 or 11,880 placings, above four bits of flips.
    #[inline(always)]
    pub fn entry(&self, key: u32) -> u32 {
        let (placing, row) = self.by_places[key as usize / 16];
        u32::from(placing) * 16 + u32::from(self.flips[usize::from(row)][key as usize % 16])
    }
}

impl Slice {
    fn new(axis: Axis) -> Slice {
        let (homes, middle) = (between(axis), between(0));
        let share = |(piece, place): (Cubicle, Sticker)| {
            let digit = middle.iter().position(|&edge| edge == piece).expect("the axis was raised") as u32;
            place.cubicle.index() as u32 * 12u32.pow(digit) * 16 + (u32::from(place.side) << digit)
        };
        let shares = std::array::from_fn(|symmetry| {
            let motion = RAISING[axis].then(&UPRIGHT[symmetry]);
            homes.map(|home| {
                let mut shares = [0; CODES];
                for image in Kind::Edge.stickers() {
                    shares[usize::from(image.code())] = share(motion.restate(home, image));
                }
                shares
            })
        });
        Slice { homes, shares }
    }
}

fn between(axis: Axis) -> [Cubicle; 4] {
    let mut edges = Kind::Edge.cubicles().filter(|edge| edge.faces().iter().all(|face| face.axis() != axis));
    std::array::from_fn(|_| edges.next().expect("four edges touch neither face of an axis"))
}
