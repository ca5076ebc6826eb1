//! Which entries of a distance table are one turn apart.
//!
//! A turn and a symmetry take the eight entries of one cell to those of another, so a whole byte of
//! the frontier moves with one small lookup.

use std::collections::HashMap;
use std::hash::Hash;

use super::classes::Class;
use super::corners::Corners;
use super::edges::{Edges, INNER};
use crate::host::Job;
use crate::puzzle::{Move, Operator, UPRIGHT};
use crate::watch::Halt;

/// No row has more cells, and no turn has more maps of inner bits. As powers of two, they spare bounds checks.
pub const MOST_CELLS: usize = 1 << 17;
const MOST_INNER_MAPS: usize = 1 << 10;

/// For each parity of the outer bits, what each byte of a neighbour's cell is in the order of our own entries.
type InnerMap = [[u8; 256]; 2];

/// Where the cells of one placing go.
#[derive(Clone, Copy, Default)]
struct CellLink {
    /// The neighbour of the placing's first cell.
    first: u32,
    /// The numbers of its maps of the outer and the inner bits.
    outer: u16,
    inner: u16,
}

pub struct Neighbours {
    /// For each row and each turn, the class of the corners after that turn.
    rows: Vec<Vec<Class>>,
    /// For each pair of a turn and a symmetry, the link of each placing.
    links: Vec<Vec<CellLink>>,
    outer_bits: usize,
    /// What the low four and the high four of the outer bits each change in the neighbour's.
    outers: Vec<[[u8; 16]; 2]>,
    inners: Box<[InnerMap; MOST_INNER_MAPS]>,
}

/// The row that one turn leads to from another.
pub struct Neighbour<'a> {
    pub row: usize,
    links: &'a [CellLink],
    all: &'a Neighbours,
}

impl Neighbours {
    pub fn new(edges: &Edges, corners: &Corners, job: Job) -> Result<Neighbours, Halt> {
        let classes = |state: &Operator| {
            Move::face_turns().map(|turn| corners.class(&(*state * turn.operator()))).collect()
        };
        let (placings, outer_bits) = (edges.detail.placings(), edges.detail.outer_bits());
        let mut links = vec![Vec::with_capacity(placings); 18 * UPRIGHT.len()];
        let (mut outers, mut inners) = (Interner::default(), Interner::default());
        for placing in 0..placings {
            job.check()?;
            // Flips map affinely, so the first entry and those that differ from it in one bit tell all.
            let first = (placing << outer_bits) * INNER;
            let bits = [0].into_iter().chain((0..3 + outer_bits).map(|bit| 1 << bit));
            let states: Vec<Operator> = bits.map(|bit| edges.state(first + bit)).collect();
            for (turn, links) in Move::face_turns().zip(links.chunks_mut(UPRIGHT.len())) {
                let turned: Vec<Operator> = states.iter().map(|&state| state * turn.operator()).collect();
                for (symmetry, links) in (0..).zip(links) {
                    let mut images = [0; 12];
                    for (image, state) in images.iter_mut().zip(&turned) {
                        *image = edges.entry(state, 0, symmetry);
                    }
                    let change =
                        |bit: usize| ((images[4 + bit] ^ images[0]) / INNER % (1 << outer_bits)) as u8;
                    links.push(CellLink {
                        first: (images[0] / INNER) as u32,
                        outer: outers.number(std::array::from_fn(|bit| {
                            if bit < outer_bits { change(bit) } else { 0 }
                        })),
                        inner: inners.number(std::array::from_fn(|place| (images[place] % INNER) as u8)),
                    });
                }
            }
        }
        let mut inners: Vec<InnerMap> = inners.keys.iter().map(inner_map).collect();
        assert!(inners.len() <= MOST_INNER_MAPS);
        inners.resize(MOST_INNER_MAPS, [[0; 256]; 2]);
        Ok(Neighbours {
            rows: corners.classes.representatives.iter().map(classes).collect(),
            links,
            outer_bits,
            outers: outers.keys.iter().map(outer_map).collect(),
            inners: inners.try_into().expect("it has just been given that length"),
        })
    }

    pub fn of(&self, row: usize) -> impl Iterator<Item = Neighbour<'_>> {
        self.rows[row].iter().zip(self.links.chunks(UPRIGHT.len())).map(|(class, links)| Neighbour {
            row: class.row.into(),
            links: &links[usize::from(class.symmetry)],
            all: self,
        })
    }
}

impl Neighbour<'_> {
    /// Adds to `reached` the entries whose neighbours are in `frontier`. Both have one bit for each entry of a row.
    ///
    /// It visits every cell: with no branch to guess, that is quicker than picking out those in the frontier.
    pub fn pull(&self, frontier: &[u8; MOST_CELLS], reached: &mut [u8]) {
        let Neighbours { outer_bits, outers, inners, .. } = self.all;
        let pulled = |link: &CellLink, parity: u32, change: u8| {
            let entries = frontier[(link.first ^ u32::from(change)) as usize % MOST_CELLS];
            inners[usize::from(link.inner) % MOST_INNER_MAPS][parity as usize % 2][usize::from(entries)]
        };
        if *outer_bits == 1 {
            for (link, cells) in self.links.iter().zip(reached.as_chunks_mut().0) {
                *cells = [cells[0] | pulled(link, 0, 0), cells[1] | pulled(link, 1, 1)];
            }
            return;
        }
        for (link, cells) in self.links.iter().zip(reached.chunks_mut(1 << outer_bits)) {
            let [lows, highs] = outers[usize::from(link.outer)];
            for (cells, high) in cells.as_chunks_mut::<16>().0.iter_mut().zip(highs) {
                // A map keeps the parity of the outer bits.
                let parity = high.count_ones();
                for (low, cell) in cells.iter_mut().enumerate() {
                    *cell |= pulled(link, parity ^ low.count_ones(), high ^ lows[low]);
                }
            }
        }
    }
}

/// Gives each different key a number of its own.
struct Interner<K> {
    numbers: HashMap<K, u16>,
    keys: Vec<K>,
}

impl<K> Default for Interner<K> {
    fn default() -> Interner<K> {
        Interner { numbers: HashMap::new(), keys: Vec::new() }
    }
}

impl<K: Copy + Eq + Hash> Interner<K> {
    fn number(&mut self, key: K) -> u16 {
        *self.numbers.entry(key).or_insert_with(|| {
            self.keys.push(key);
            (self.keys.len() - 1).try_into().expect("there are few kinds of link")
        })
    }
}

/// What some `bits` change together, from what each changes alone.
fn combined(changes: impl Iterator<Item = u8>, bits: usize) -> u8 {
    changes.enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).fold(0, |all, (_, change)| all ^ change)
}

fn outer_map(changes: &[u8; 8]) -> [[u8; 16]; 2] {
    [0, 4].map(|shift| std::array::from_fn(|bits| combined(changes.iter().copied(), bits << shift)))
}

/// `images` has the neighbours of the first entry, and of those that differ from it in an inner bit or in parity.
fn inner_map(images: &[u8; 5]) -> InnerMap {
    let image = |bits: usize| images[0] ^ combined(images[1..].iter().map(|image| image ^ images[0]), bits);
    [0, 1].map(|parity| {
        std::array::from_fn(|entries| {
            (0..INNER).map(|inner| (entries as u8 >> image(inner | parity << 3) & 1) << inner).sum()
        })
    })
}
