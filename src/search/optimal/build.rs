//! Fills a pruning table by breadth-first search, sixteen entries at a time.
//!
//! A turn and a symmetry take the 16 flips of one placing to the 16 flips of another, so a whole
//! word of the frontier moves with two small lookups.

use std::collections::HashMap;

use super::corners::{Class, Corners};
use super::table::{Table, by_planes};
use crate::puzzle::{Move, Operator, UPRIGHT};
use crate::search::parallel;
use crate::watch::{Halt, Progress, Watcher};

/// Placings whose neighbours are gathered, in parallel, between two updates of the table.
const WAVE: usize = 1 << 20;

/// Where a neighbour's placing leads back to, and which shuffle puts its flips in order.
#[derive(Clone, Copy, Default)]
struct Link {
    placing: u16,
    shuffle: u16,
}

/// How the table's entries neighbour one another.
struct Neighbours {
    /// By row and turn.
    rows: Vec<Vec<Class>>,
    /// By turn and symmetry, then by the neighbour's placing.
    links: Vec<Vec<Link>>,
    /// Permutations of 16 bits, as what the low byte and the high byte each give.
    shuffles: Vec<[[u16; 256]; 2]>,
}

pub fn fill(table: &mut Table, corners: &Corners, watcher: &dyn Watcher) -> Result<(), Halt> {
    let (shape, row_len, placings) = (table.shape, table.row_len(), table.edges.placings.len());
    let bytes = size_of_val(&*table.words);
    watcher.report(Progress::Building { bytes, done: 0.0 });
    let neighbours = Neighbours::new(table, corners, watcher)?;

    // Every entry starts with the last code, which means "not reached yet".
    for row in table.words.chunks_mut(row_len) {
        watcher.check()?;
        row.fill(u16::MAX);
    }
    let solved = table.edges.entry(table.edges.key(table.edges.codes(&Operator::IDENTITY, 0), 0, 0)) as usize;
    table.words[solved / 16 * shape.planes..][..shape.planes].fill(!(1 << (solved % 16)));
    let mut in_frontier = vec![false; neighbours.rows.len()];
    in_frontier[0] = true;

    let (distances, wave_rows) = (shape.base + shape.last_code() - 1, WAVE / placings);
    let mut reached = vec![0; wave_rows * placings];
    for distance in 1..=distances {
        // Up to the base, the new entries get code 1 for one pass, and then join the others at 0.
        let code = distance.saturating_sub(shape.base).max(1);
        let mut grown = Vec::with_capacity(in_frontier.len());
        for first in (0..in_frontier.len()).step_by(wave_rows) {
            watcher.check()?;
            let done = (distance - 1) as f64 + first as f64 / in_frontier.len() as f64;
            watcher.report(Progress::Building { bytes, done: done / distances as f64 });
            parallel::each((first..in_frontier.len()).zip(reached.chunks_mut(placings)), |(row, reached)| {
                neighbours.gather(table, row, code - 1, &in_frontier, reached);
                true
            });
            let rows = table.words[first * row_len..].chunks_mut(row_len).zip(reached.chunks(placings));
            grown.extend(rows.map(|(row, reached)| by_planes!(shape, mark(row, reached, code))));
        }
        if distance <= shape.base {
            for row in table.words.chunks_mut(row_len) {
                watcher.check()?;
                by_planes!(shape, merge_into_base(row));
            }
            grown.iter_mut().zip(&in_frontier).for_each(|(new, old)| *new |= old);
        }
        in_frontier = grown;
    }
    Ok(())
}

/// The flips of a placing that have this code.
#[inline]
fn having<const PLANES: usize>(planes: &[u16; PLANES], code: usize) -> u16 {
    (0..PLANES)
        .fold(u16::MAX, |all, plane| all & (planes[plane] ^ (code as u16 >> plane & 1).wrapping_sub(1)))
}

/// Gives `code` to the entries that are reached for the first time, and says whether there were any.
fn mark<const PLANES: usize>(row: &mut [u16], reached: &[u16], code: usize) -> bool {
    let mut any = 0;
    for (planes, reached) in row.as_chunks_mut::<PLANES>().0.iter_mut().zip(reached) {
        let new = reached & having(planes, usize::MAX);
        (0..PLANES).for_each(|plane| planes[plane] ^= new & (code as u16 >> plane & 1).wrapping_sub(1));
        any |= new;
    }
    any != 0
}

/// Turns code 1 into code 0.
fn merge_into_base<const PLANES: usize>(row: &mut [u16]) {
    for planes in row.as_chunks_mut::<PLANES>().0 {
        planes[0] ^= having(planes, 1);
    }
}

impl Neighbours {
    fn new(table: &Table, corners: &Corners, watcher: &dyn Watcher) -> Result<Neighbours, Halt> {
        let classes = |state: &Operator| {
            Move::face_turns()
                .map(|turn| corners.class_of_raw(corners.raw(&(*state * turn.operator()), 0)))
                .collect()
        };
        let rows = corners.representatives.iter().map(classes).collect();
        let (mut links, mut shuffles, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for turn in Move::face_turns().map(Move::operator) {
            for symmetry in 0..UPRIGHT.len() as u8 {
                watcher.check()?;
                let mut back = vec![Link::default(); table.edges.placings.len()];
                for (placing, places) in table.edges.placings.iter().enumerate() {
                    let codes = places.map(|place| [0, 1].map(|side| turn.carry(place.sticker(side)).code()));
                    let entries: [_; 16] = std::array::from_fn(|flips| {
                        table.edges.entry(table.edges.key(
                            [0, 1, 2, 3].map(|edge| codes[edge][flips >> edge & 1]),
                            0,
                            symmetry,
                        ))
                    });
                    let shuffle =
                        *known.entry(entries.map(|entry| entry as u8 % 16)).or_insert_with_key(|sources| {
                            shuffles.push(shuffle(sources));
                            shuffles.len() as u16 - 1
                        });
                    back[entries[0] as usize / 16] = Link { placing: placing as u16, shuffle };
                }
                links.push(back);
            }
        }
        Ok(Neighbours { rows, links, shuffles })
    }

    /// Sets `reached` to the entries of `row` that are one turn from an entry with this code.
    fn gather(&self, table: &Table, row: usize, code: usize, in_frontier: &[bool], reached: &mut [u16]) {
        reached.fill(0);
        for (turn, class) in
            self.rows[row].iter().enumerate().filter(|(_, class)| in_frontier[usize::from(class.row)])
        {
            let source = &table.words[usize::from(class.row) * table.row_len()..][..table.row_len()];
            let links = &self.links[turn * UPRIGHT.len() + usize::from(class.symmetry)];
            by_planes!(table.shape, spread(source, code, links, &self.shuffles, reached));
        }
    }
}

fn spread<const PLANES: usize>(
    source: &[u16],
    code: usize,
    links: &[Link],
    shuffles: &[[[u16; 256]; 2]],
    reached: &mut [u16],
) {
    for (planes, link) in source.as_chunks::<PLANES>().0.iter().zip(links) {
        let [low, high] = having(planes, code).to_le_bytes().map(usize::from);
        let shuffle = &shuffles[usize::from(link.shuffle)];
        reached[usize::from(link.placing)] |= shuffle[0][low] | shuffle[1][high];
    }
}

/// The lookups that move bit `sources[bit]` of a word to `bit`.
fn shuffle(sources: &[u8; 16]) -> [[u16; 256]; 2] {
    let moved = |word: usize| (0..16).map(|bit| (word as u16 >> sources[bit] & 1) << bit).sum();
    [0, 8].map(|shift| std::array::from_fn(|byte| moved(byte << shift)))
}
