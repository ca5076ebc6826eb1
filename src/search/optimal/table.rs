//! A pruning table: for each corner class and edge entry, the fewest turns that solve both.

use super::corners::{Class, Corners};
use super::edges::Edges;
use crate::puzzle::{Axis, Operator};
use crate::search::pages::Pages;
use crate::watch::Halt;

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
    /// 29 MB, for the distances beyond the ball.
    pub const SMALL: Shape = Shape { name: "small", distinct_edges: false, planes: 3, base: 5 };
    /// 472 MB of the distances that prune most.
    pub const LARGE: Shape = Shape { name: "large", distinct_edges: true, planes: 2, base: 9 };

    pub fn last_code(&self) -> usize {
        (1 << self.planes) - 1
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

    /// Sets `distances` to a lower bound for each state, held with the axis beside it upright.
    ///
    /// Each loop takes one short step for every state, so the processor has many cache misses under
    /// way at once. One loop that did all the steps would wait for each miss in turn.
    pub fn look_up<'a>(
        &self,
        corners: &Corners,
        states: impl Iterator<Item = (&'a Operator, Axis)> + Clone,
        lookups: &mut Lookups,
    ) {
        let Lookups { classes, distances: steps } = lookups;
        steps.clear();
        steps.extend(states.clone().map(|(state, axis)| corners.raw(state, axis) as u32));
        classes.clear();
        classes.extend(steps.iter().map(|&raw| corners.class_of_raw(raw as usize)));
        for ((key, class), (state, axis)) in steps.iter_mut().zip(&*classes).zip(states) {
            *key = self.edges.key(self.edges.codes(state, axis), axis, class.symmetry);
        }
        let entries_in_row = self.edges.placings.len() as u32 * 16;
        for (step, class) in steps.iter_mut().zip(&*classes) {
            *step = u32::from(class.row) * entries_in_row + self.edges.entry(*step);
        }
        by_planes!(self.shape, read_codes(&self.words, steps));
        let base = self.shape.base as u32;
        steps.iter_mut().for_each(|code| *code += if *code == 0 { 0 } else { base });
    }
}

/// The results of [`Table::look_up`], and room for it to work in.
#[derive(Default)]
pub struct Lookups {
    classes: Vec<Class>,
    pub distances: Vec<u32>,
}

fn read_codes<const PLANES: usize>(words: &[u16], entries: &mut [u32]) {
    let (placings, _) = words.as_chunks::<PLANES>();
    for entry in entries {
        let planes = placings[*entry as usize / 16];
        *entry = (0..PLANES).map(|plane| u32::from(planes[plane] >> (*entry % 16) & 1) << plane).sum();
    }
}
