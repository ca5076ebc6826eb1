//! Fills a distance table by breadth-first search, eight entries at a time.
//!
//! A turn and a symmetry take the eight entries of one cell to those of another, so a whole byte of
//! the frontier moves with one small lookup.

use std::collections::HashMap;
use std::hash::Hash;

use super::corners::{Class, Corners};
use super::edges::{Edges, INNER};
use super::table::{DistanceTable, by_planes};
use crate::host::Job;
use crate::puzzle::{Move, Operator, UPRIGHT};
use crate::watch::{Halt, Progress};

/// How many cells have their neighbours gathered, in parallel, between two updates of the table.
const WAVE: usize = 1 << 22;
/// How many cells are skipped together where none of them is in the frontier.
const RUN: usize = 32;

/// How a neighbour's placing leads back: to which placing, and by which maps of its outer and inner bits.
#[derive(Clone, Copy, Default)]
struct BackLink {
    placing: u16,
    outer: u16,
    inner: u16,
}

/// How the table's entries neighbour one another.
struct Neighbours {
    /// For each row and each turn, the class of the corners after that turn.
    rows: Vec<Vec<Class>>,
    /// For each pair of a turn and a symmetry, the link back from each placing of the neighbour.
    links: Vec<Vec<BackLink>>,
    outer_bits: usize,
    /// Maps of the outer bits, as what the low four and the high four each give.
    outers: Vec<[[u8; 16]; 2]>,
    /// Permutations of a cell's eight bits, by the parity of the outer bits.
    inners: Vec<[[u8; 256]; 2]>,
}

pub fn fill(table: &mut DistanceTable, corners: &Corners, job: Job) -> Result<(), Halt> {
    let (shape, cells, bytes) = (table.shape, table.shape.cells_in_row(), table.bytes.len());
    let row_count = shape.corners.classes();
    let row_len = cells * shape.planes();
    job.report(Progress::Building { bytes, done: 0.0 });
    let neighbours = Neighbours::new(&table.edges, corners, job)?;

    // Every entry starts with the last code, which means "not reached yet".
    job.threads().each(table.bytes.chunks_mut(row_len * 64), |rows| {
        rows.fill(u8::MAX);
        job.check().is_ok()
    });
    let solved = table.edges.entry(&Operator::IDENTITY, 0, 0);
    table.bytes[solved / INNER * shape.planes()..][..shape.planes()].fill(!(1 << (solved % INNER)));
    let mut in_frontier = vec![false; row_count];
    in_frontier[0] = true;

    let (distances, wave_rows) = (shape.base + shape.last_code() - 1, WAVE / cells);
    let mut reached = vec![0; wave_rows * cells];
    for distance in 1..=distances {
        // Up to the base, the new entries get code 1 for one pass, and then join the others at 0.
        let code = distance.saturating_sub(shape.base).max(1);
        let mut grown = vec![false; row_count];
        for first in (0..row_count).step_by(wave_rows) {
            job.check()?;
            // Each pass takes about half as long again as the one before.
            let done = 1.5f64.powf((distance - 1) as f64 + first as f64 / row_count as f64);
            job.report(Progress::Building {
                bytes,
                done: (done - 1.0) / (1.5f64.powi(distances as i32) - 1.0),
            });
            job.threads().each(
                (first..row_count).zip(reached.chunks_mut(cells)).zip(&mut grown[first..]),
                |((row, reached), any)| {
                    *any = neighbours.gather(table, row, code - 1, &in_frontier, reached);
                    true
                },
            );
            let rows = table.bytes[first * row_len..]
                .chunks_mut(row_len)
                .zip(reached.chunks(cells))
                .zip(&mut grown[first..]);
            job.threads().each(rows, |((row, reached), any)| {
                *any = *any && by_planes!(shape, mark(row, reached, code));
                true
            });
        }
        if distance <= shape.base {
            job.threads().each(table.bytes.chunks_mut(row_len).zip(&grown), |(row, &has_grown)| {
                by_planes!(shape, merge_into_base(if has_grown { row } else { &mut [] }));
                job.check().is_ok()
            });
            for (has_grown, was_in_frontier) in grown.iter_mut().zip(&in_frontier) {
                *has_grown |= was_in_frontier;
            }
        }
        in_frontier = grown;
    }
    job.check()
}

/// All ones where this plane of `code` is 0, and otherwise all zeros.
#[inline(always)]
fn zeros_of(code: usize, plane: usize) -> u8 {
    if code >> plane & 1 == 0 { u8::MAX } else { 0 }
}

/// The entries of a cell that have this code, one bit each.
#[inline(always)]
fn having<const PLANES: usize>(planes: &[u8; PLANES], code: usize) -> u8 {
    (0..PLANES).fold(u8::MAX, |all, plane| all & (planes[plane] ^ zeros_of(code, plane)))
}

/// Gives `code` to the entries that are reached for the first time, and says whether there were any.
fn mark<const PLANES: usize>(row: &mut [u8], reached: &[u8], code: usize) -> bool {
    let mut any = 0;
    for (planes, reached) in row.as_chunks_mut::<PLANES>().0.iter_mut().zip(reached) {
        let new = reached & having(planes, usize::MAX);
        for (plane, bits) in planes.iter_mut().enumerate() {
            *bits ^= new & zeros_of(code, plane);
        }
        any |= new;
    }
    any != 0
}

/// Turns code 1 into code 0.
fn merge_into_base<const PLANES: usize>(row: &mut [u8]) {
    for planes in row.as_chunks_mut::<PLANES>().0 {
        planes[0] ^= having(planes, 1);
    }
}

/// The number of the value for `key`. If the key is new, `make` makes its value.
fn interned<K: Hash + Eq, V>(
    known: &mut HashMap<K, u16>,
    values: &mut Vec<V>,
    key: K,
    make: impl FnOnce(&K) -> V,
) -> u16 {
    *known.entry(key).or_insert_with_key(|key| {
        values.push(make(key));
        (values.len() - 1).try_into().expect("there are few kinds of link")
    })
}

impl Neighbours {
    fn new(edges: &Edges, corners: &Corners, job: Job) -> Result<Neighbours, Halt> {
        let classes = |state: &Operator| {
            Move::face_turns()
                .map(|turn| corners.class(corners.raw(&(*state * turn.operator())).about(0)))
                .collect()
        };
        let (placings, outer_bits) = (edges.detail.placings(), edges.detail.outer_bits());
        let links = vec![vec![BackLink::default(); placings]; 18 * UPRIGHT.len()];
        let mut all = Neighbours {
            rows: corners.representatives.iter().map(classes).collect(),
            links,
            outer_bits,
            outers: Vec::new(),
            inners: Vec::new(),
        };
        let (mut outers, mut inners) = (HashMap::new(), HashMap::new());
        for placing in 0..placings {
            job.check()?;
            // Flips map affinely, so the first entry and those that differ from it in one bit tell all.
            let first = (placing << outer_bits) * INNER;
            let states: Vec<Operator> = [0]
                .into_iter()
                .chain((0..3 + outer_bits).map(|bit| 1 << bit))
                .map(|bit| edges.state(first + bit))
                .collect();
            for (number, turn) in Move::face_turns().map(Move::operator).enumerate() {
                for symmetry in 0..UPRIGHT.len() {
                    let mut images = [0; 12];
                    for (image, state) in images.iter_mut().zip(&states) {
                        *image = edges.entry(&(*state * turn), 0, symmetry as u8);
                    }
                    let [outer_images, inner_images] = [
                        images.map(|image| (image / INNER % (1 << outer_bits)) as u8),
                        images.map(|image| (image % INNER) as u8),
                    ];
                    let outer = interned(&mut outers, &mut all.outers, outer_images, |images| {
                        outer_map(images, outer_bits)
                    });
                    let key = (
                        std::array::from_fn::<u8, 5, _>(|place| inner_images[place]),
                        outer_images[0].count_ones() % 2,
                    );
                    let inner = interned(&mut inners, &mut all.inners, key, |(images, parity)| {
                        inner_maps(images, *parity)
                    });
                    all.links[number * UPRIGHT.len() + symmetry][(images[0] / INNER) >> outer_bits] =
                        BackLink { placing: placing as u16, outer, inner };
                }
            }
        }
        Ok(all)
    }

    /// Sets `reached` to the entries of `row` that are one turn from an entry with this code, if there may be any.
    fn gather(
        &self,
        table: &DistanceTable,
        row: usize,
        code: usize,
        in_frontier: &[bool],
        reached: &mut [u8],
    ) -> bool {
        let mut sources = self.rows[row]
            .iter()
            .enumerate()
            .filter(|(_, class)| in_frontier[usize::from(class.row)])
            .peekable();
        let (any, row_len) = (sources.peek().is_some(), reached.len() * table.shape.planes());
        if any {
            reached.fill(0);
        }
        for (turn, class) in sources {
            let source = &table.bytes[usize::from(class.row) * row_len..][..row_len];
            let links = &self.links[turn * UPRIGHT.len() + usize::from(class.symmetry)];
            by_planes!(table.shape, spread(self, source, code, links, reached));
        }
        any
    }
}

/// The parity of a byte. Not every x86-64 can count bits, so this looks it up in a constant.
#[inline(always)]
fn parity(byte: usize) -> usize {
    const PARITY_OF_FOUR_BITS: usize = 0b0110_1001_1001_0110;
    PARITY_OF_FOUR_BITS >> ((byte ^ byte >> 4) % 16) & 1
}

/// Follows the links from the entries of `source` that have this code, and marks where they lead in `reached`.
fn spread<const PLANES: usize>(
    all: &Neighbours,
    source: &[u8],
    code: usize,
    links: &[BackLink],
    reached: &mut [u8],
) {
    for (run, cells) in source.as_chunks::<PLANES>().0.chunks(RUN).enumerate() {
        let mut frontier = [0; RUN];
        for (entries, planes) in frontier.iter_mut().zip(cells) {
            *entries = having(planes, code);
        }
        let mut waiting =
            frontier.iter().rev().fold(0u32, |bits, &entries| bits << 1 | u32::from(entries != 0));
        while waiting != 0 {
            let (entries, cell) =
                (frontier[waiting.trailing_zeros() as usize], run * RUN + waiting.trailing_zeros() as usize);
            let (link, outer) = (links[cell >> all.outer_bits], cell % (1 << all.outer_bits));
            let [low, high] = &all.outers[usize::from(link.outer)];
            let back = usize::from(link.placing) << all.outer_bits
                | usize::from(low[outer % 16] ^ high[outer / 16 % 16]);
            reached[back] |= all.inners[usize::from(link.inner)][parity(outer)][usize::from(entries)];
            waiting &= waiting - 1;
        }
    }
}

/// What an affine map gives for `bits`, from what it gives for 0 and for each single bit.
fn affine(of_zero: u8, of_singles: &[u8], bits: usize) -> u8 {
    of_singles
        .iter()
        .enumerate()
        .filter(|(bit, _)| bits >> bit & 1 == 1)
        .fold(of_zero, |image, (_, single)| image ^ single ^ of_zero)
}

/// The inverse of the map with these images.
fn outer_map(images: &[u8; 12], bits: usize) -> [[u8; 16]; 2] {
    let mut back = [0; 256];
    for outer in 0..1 << bits {
        back[usize::from(affine(images[0], &images[4..4 + bits], outer))] = outer as u8;
    }
    [std::array::from_fn(|low| back[low]), std::array::from_fn(|high| back[high * 16] ^ back[0])]
}

/// The permutations of a cell's entries, for each parity of the neighbour's outer bits. That parity is
/// `first_parity` where our own is even.
fn inner_maps(images: &[u8; 5], first_parity: u32) -> [[u8; 256]; 2] {
    [0, 1].map(|parity| {
        let source =
            |inner: usize| affine(images[0], &images[1..], inner | ((parity ^ first_parity) as usize) << 3);
        std::array::from_fn(|entries| {
            (0..INNER).map(|inner| (entries as u8 >> source(inner) & 1) << inner).sum()
        })
    })
}
