//! A pruning table: for each corner class and edge entry, the fewest turns that solve both.

use super::corners::{CLASSES, Class};
use super::edges::{self, Detail, Edges, INNER};
use crate::puzzle::{Axis, Operator};
use crate::search::pages::{Pages, prefetch};
use crate::watch::Halt;

/// What a table tells apart, and how it stores distances.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub name: &'static str,
    detail: Detail,
    /// Bits in a code.
    pub planes: usize,
    /// Code 0 is any distance up to this one. Each other code is one more, and the last is a lower bound.
    pub base: usize,
}

impl Shape {
    /// For the last turns too, which the larger ones cannot see.
    pub const SMALL: Shape = Shape { name: "small", detail: Detail::None, planes: 3, base: 4 };
    /// These have only the distances that prune most.
    pub const LARGE: Shape = Shape { name: "large", detail: Detail::Order, planes: 2, base: 8 };
    pub const HUGE: Shape = Shape { name: "huge", detail: Detail::Flips, planes: 2, base: 9 };

    pub const fn last_code(&self) -> usize {
        (1 << self.planes) - 1
    }

    /// A cell has eight entries: a byte for each plane, with a bit for each.
    pub const fn cells_in_row(&self) -> usize {
        self.detail.placings() << self.detail.outer_bits()
    }

    pub const fn bytes(&self) -> u64 {
        CLASSES as u64 * (self.cells_in_row() * self.planes) as u64
    }
}

/// Calls a function with the shape's number of planes as a constant, so that its loops unroll.
macro_rules! by_planes {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        if $shape.planes == 2 { $function::<2>($($argument),*) } else { $function::<3>($($argument),*) }
    };
}
pub(super) use by_planes;

pub struct Table {
    pub shape: Shape,
    pub edges: Edges,
    /// A row of cells for each corner class.
    pub bytes: Pages<u8>,
}

impl Table {
    /// A table with no distances yet.
    pub fn new(shape: Shape) -> Result<Table, Halt> {
        Ok(Table {
            shape,
            edges: Edges::new(shape.detail),
            bytes: Pages::zeroed(shape.bytes().try_into().unwrap_or(usize::MAX))?,
        })
    }

    /// `shape` is the table's own. As a constant, it lets the compiler specialise the lookups.
    #[inline(always)]
    pub fn view(&self, shape: Shape, axis: Axis) -> View<'_> {
        View { shape, edges: self.edges.view(shape.detail, axis), bytes: &self.bytes }
    }
}

/// A table, for states held with one axis upright.
pub struct View<'a> {
    shape: Shape,
    edges: edges::View<'a>,
    bytes: &'a [u8],
}

impl View<'_> {
    /// Where the distance of `state` is.
    #[inline(always)]
    pub fn locate(&self, state: &Operator, class: Class) -> u64 {
        let entry = self.edges.entry(state, class.symmetry);
        let start = (usize::from(class.row) * self.shape.cells_in_row() + entry / INNER) * self.shape.planes;
        start as u64 * INNER as u64 + (entry % INNER) as u64
    }

    #[inline(always)]
    pub fn prefetch(&self, place: u64) {
        prefetch(self.bytes, (place / INNER as u64) as usize);
    }

    /// A lower bound, from what [`View::locate`] gave.
    #[inline(always)]
    pub fn distance(&self, place: u64) -> u8 {
        let planes = &self.bytes[(place / INNER as u64) as usize..][..self.shape.planes];
        let code = planes.iter().rev().fold(0, |code, plane| code << 1 | plane >> (place % INNER as u64) & 1);
        code + self.shape.base as u8 * u8::from(code != 0)
    }
}
