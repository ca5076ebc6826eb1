//! A pruning table: for each corner class and edge entry, the fewest turns that solve both.

use super::corners::Corners;
use super::edges::Edges;
use crate::puzzle::{Axis, Operator};
use crate::search::Halt;
use crate::search::pages::Pages;

/// What a table tells apart, and how it stores distances.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub name: &'static str,
    distinct_edges: bool,
    /// Bits in a code.
    pub planes: usize,
    /// Code 0 is any distance up to this one. Each other code is one more, and the last is a lower bound.
    pub base: usize,
}

impl Shape {
    /// 39 MB of exact distances.
    pub const SMALL: Shape = Shape { name: "small", distinct_edges: false, planes: 4, base: 0 };
    /// 472 MB of the distances that prune most.
    pub const LARGE: Shape = Shape { name: "large", distinct_edges: true, planes: 2, base: 9 };

    pub fn last_code(&self) -> usize {
        (1 << self.planes) - 1
    }
}

/// Calls a function with the shape's number of planes as a constant, so that its loops unroll.
macro_rules! by_planes {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        if $shape.planes == 2 { $function::<2>($($argument),*) } else { $function::<4>($($argument),*) }
    };
}
pub(super) use by_planes;

pub struct Table {
    pub shape: Shape,
    pub edges: Edges,
    /// A row for each corner class. In it, each placing has one word per plane, with a bit for each of its flips.
    pub words: Pages<u16>,
}

impl Table {
    /// A table with no distances yet.
    pub fn new(shape: Shape, corners: &Corners) -> Result<Table, Halt> {
        let edges = Edges::new(shape.distinct_edges);
        let words = Pages::zeroed(corners.representatives.len() * edges.placings.len() * shape.planes)?;
        Ok(Table { shape, edges, words })
    }

    pub fn row_len(&self) -> usize {
        self.edges.placings.len() * self.shape.planes
    }

    /// Where the distance of `state` about `axis` is kept: the placing's number, above four bits of flips.
    #[inline]
    pub fn address(&self, corners: &Corners, state: &Operator, axis: Axis) -> u32 {
        let class = corners.class(state, axis);
        let entry = self.edges.entry(state, axis, class.symmetry);
        ((usize::from(class.row) * self.edges.placings.len() + entry.placing) * 16 + entry.flips) as u32
    }

    /// Replaces each address by a lower bound on its distance.
    ///
    /// Nothing else happens in this loop, so the processor has many cache misses under way at once.
    pub fn look_up(&self, addresses: &mut [u32]) {
        fn codes<const PLANES: usize>(words: &[u16], addresses: &mut [u32]) {
            let (placings, _) = words.as_chunks::<PLANES>();
            for address in addresses {
                let planes = placings[*address as usize / 16];
                *address =
                    (0..PLANES).map(|plane| u32::from(planes[plane] >> (*address % 16) & 1) << plane).sum();
            }
        }
        by_planes!(self.shape, codes(&self.words, addresses));
        let base = self.shape.base as u32;
        addresses.iter_mut().for_each(|code| *code += if *code == 0 { 0 } else { base });
    }
}
