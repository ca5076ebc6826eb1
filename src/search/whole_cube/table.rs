//! A pruning table for the whole cube: for each class of corners and entry of edges, the fewest turns that
//! solve both.

use super::classes::Class;
use super::corners::CornerDetail;
use super::edges::{EdgeCoordinate, EdgeDetail, Edges, INNER};
use crate::host::{Job, Pages, prefetch, preload};
use crate::puzzle::{Axis, Operator};
use crate::watch::Halt;

/// What a table tells apart, how it stores distances, and when it is worth having.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub name: &'static str,
    pub(super) corners: CornerDetail,
    pub(super) edges: EdgeDetail,
    /// Code 0 is any distance up to this one. Each other code is one more, and the last is a lower bound.
    pub base: usize,
    /// It is worth building for a search of more turns than this.
    pub built_past: usize,
    /// It is worth reading from the cache for a search of more turns than this.
    pub loaded_past: usize,
}

impl Shape {
    /// The larger tables have only the distances that prune most, so the small one serves beside them for
    /// the last turns.
    pub const ALL: [Shape; 3] = {
        let corners = CornerDetail::LayersAndTwists;
        [
            Shape {
                name: "small",
                corners,
                edges: EdgeDetail::None,
                base: 4,
                built_past: 12,
                loaded_past: 11,
            },
            Shape {
                name: "large",
                corners,
                edges: EdgeDetail::Order,
                base: 8,
                built_past: 14,
                loaded_past: 14,
            },
            Shape {
                name: "huge",
                corners,
                edges: EdgeDetail::Flips,
                base: 9,
                built_past: 16,
                loaded_past: 14,
            },
        ]
    };

    /// The same shape with only 14 rows, as it is blind to the twists of corners. It is built
    /// for any search.
    #[cfg(test)]
    pub const fn miniature(self) -> Shape {
        let corners = CornerDetail::Layers;
        Shape { corners, base: self.base / 2 + 1, built_past: 0, loaded_past: 0, ..self }
    }

    /// The bits in a code.
    #[inline]
    pub const fn planes(&self) -> usize {
        if matches!(self.edges, EdgeDetail::None) { 3 } else { 2 }
    }

    pub const fn last_code(&self) -> usize {
        (1 << self.planes()) - 1
    }

    /// The lower bound that a code stands for.
    pub const fn distance(&self, code: usize) -> u8 {
        if code == 0 { 0 } else { (self.base + code) as u8 }
    }

    /// A cell holds the codes of eight entries. It has a byte for each plane, with one bit for each entry.
    #[inline]
    pub const fn cells_in_row(&self) -> usize {
        self.edges.placings() << self.edges.outer_bits()
    }

    pub const fn bytes(&self) -> u64 {
        self.corners.classes() as u64 * (self.cells_in_row() * self.planes()) as u64
    }
}

/// Calls a function with the shape's number of planes as a constant, so that its loops unroll.
macro_rules! by_planes {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        if $shape.planes() == 2 { $function::<2>($($argument),*) } else { $function::<3>($($argument),*) }
    };
}
pub(super) use by_planes;

pub struct DistanceTable {
    pub shape: Shape,
    pub(super) edges: Edges,
    /// A row of cells for each corner class.
    pub bytes: Pages<u8>,
}

impl DistanceTable {
    /// A table with no distances yet.
    pub fn new(shape: Shape, job: Job) -> Result<DistanceTable, Halt> {
        Ok(DistanceTable {
            shape,
            edges: Edges::new(shape.edges),
            bytes: job.pages(shape.bytes().try_into().unwrap_or(usize::MAX))?,
        })
    }

    /// `edges` must be the table's own detail. Given as a constant, it lets the compiler specialise the lookups.
    #[inline(always)]
    pub(super) fn reader(&self, edges: EdgeDetail, axis: Axis) -> TableReader<'_> {
        let shape = Shape { edges, ..self.shape };
        TableReader { shape, edges: self.edges.coordinate(shape.edges, axis), bytes: &self.bytes }
    }
}

/// Looks up states that are held with one axis upright.
pub struct TableReader<'a> {
    shape: Shape,
    edges: EdgeCoordinate<'a>,
    bytes: &'a [u8],
}

impl TableReader<'_> {
    /// The place of the distance of `state`, counted in bits.
    #[inline(always)]
    pub fn locate(&self, state: &Operator, class: Class) -> u64 {
        let entry = self.edges.entry(state, class.symmetry);
        let start =
            (usize::from(class.row) * self.shape.cells_in_row() + entry / INNER) * self.shape.planes();
        start as u64 * INNER as u64 + (entry % INNER) as u64
    }

    #[inline(always)]
    pub fn prefetch(&self, place: u64) {
        prefetch(self.bytes, (place / INNER as u64) as usize);
    }

    #[inline(always)]
    pub fn preload(&self, places: &[u64]) {
        let bytes = self.bytes;
        preload(places, move |place| bytes[(place / INNER as u64) as usize].into());
    }

    #[inline(always)]
    pub fn code(&self, place: u64) -> usize {
        let planes = &self.bytes[(place / INNER as u64) as usize..][..self.shape.planes()];
        let mut code = 0;
        for &plane in planes.iter().rev() {
            code = code << 1 | usize::from(plane) >> (place % INNER as u64) & 1;
        }
        code
    }
}
