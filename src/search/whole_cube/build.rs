//! Fills a distance table by breadth-first search, eight entries at a time.

use super::corners::Corners;
use super::edges::INNER;
use super::neighbours::{MOST_CELLS, Neighbours};
use super::table::{DistanceTable, by_planes};
use crate::host::Job;
use crate::puzzle::{Operator, vectorised};
use crate::watch::{Halt, Progress};

/// How many cells have their neighbours gathered, in parallel, between two updates of the table.
const WAVE: usize = 1 << 22;
/// So many passes touch only a few rows. Each later one takes about as long as any other.
const QUICK_PASSES: usize = 5;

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
            if let Some(passes) = distance.checked_sub(QUICK_PASSES + 1) {
                let done =
                    (passes as f64 + first as f64 / row_count as f64) / (distances - QUICK_PASSES) as f64;
                job.report(Progress::Building { bytes, done });
            }
            job.threads().each(
                (first..row_count).zip(reached.chunks_mut(cells)).zip(&mut grown[first..]),
                |((row, reached), any)| {
                    *any = gather(table, &neighbours, row, (code - 1, &in_frontier), reached);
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

/// Sets `reached` to the entries of `row` that are one turn from an entry with this code, if there may be any.
fn gather(
    table: &DistanceTable,
    neighbours: &Neighbours,
    row: usize,
    (code, in_frontier): (usize, &[bool]),
    reached: &mut [u8],
) -> bool {
    let sources: Vec<_> = neighbours.of(row).filter(|source| in_frontier[source.row]).collect();
    if sources.is_empty() {
        return false;
    }
    reached.fill(0);
    let (mut frontier, row_len) = (Box::new([0; MOST_CELLS]), reached.len() * table.shape.planes());
    for source in sources {
        let cells = &table.bytes[source.row * row_len..][..row_len];
        vectorised(
            #[inline(always)]
            |_| by_planes!(table.shape, select(cells, code, &mut *frontier)),
        );
        source.pull(&frontier, reached);
    }
    true
}

/// Sets `chosen` to the entries of `row` that have this code.
#[inline(always)]
fn select<const PLANES: usize>(row: &[u8], code: usize, chosen: &mut [u8]) {
    for (entries, planes) in chosen.iter_mut().zip(row.as_chunks::<PLANES>().0) {
        *entries = having(planes, code);
    }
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
