//! One lookup for each of many nodes, with their waits for memory overlapped. A search spends its time here.

use super::bounds::Bounds;
use super::classes::Class;
use super::corners::{Corners, Raw};
use super::edges::EdgeDetail;
use super::table::DistanceTable;
use crate::puzzle::{Axis, Operator, vectorised};

/// How many children go through each stage of a lookup together.
const RUN: usize = 256;
/// How many entries are on their way from memory at once.
const AHEAD: usize = 48;
/// No table has more codes.
const CODES: usize = 8;

#[derive(Clone, Copy)]
pub struct Child {
    /// The place of its probes in their lists.
    pub number: usize,
    pub bounds: Bounds,
}

/// One side of a child, ready to be looked up about any axis.
#[derive(Clone, Copy)]
pub struct Probe {
    pub state: Operator,
    corners: Raw,
}

impl Probe {
    pub const BLANK: Probe = Probe { state: Operator::IDENTITY, corners: Raw::BLANK };

    #[inline(always)]
    pub fn set(&mut self, state: Operator, corners: &Corners) {
        self.state = state;
        self.corners = corners.raw(&self.state);
    }
}

/// What each child of a batch is asked.
pub struct Lookup<'a> {
    pub corners: &'a Corners,
    pub table: &'a DistanceTable,
    /// The probes of `side`, indexed by a child's number.
    pub probes: &'a [Probe],
    pub side: usize,
    pub axis: Axis,
}

impl Lookup<'_> {
    /// Keeps the children that the table allows to be solved in `left` turns.
    #[inline(never)]
    pub fn prune(&self, children: &mut Vec<Child>, left: u8) {
        // Each arm is compiled for its own constants.
        let kept = vectorised(
            #[inline(always)]
            |_| match (self.table.shape.edges, self.side) {
                (EdgeDetail::None, 0) => self.sift(EdgeDetail::None, 0, children, left),
                (EdgeDetail::None, _) => self.sift(EdgeDetail::None, 1, children, left),
                (EdgeDetail::Order, 0) => self.sift(EdgeDetail::Order, 0, children, left),
                (EdgeDetail::Order, _) => self.sift(EdgeDetail::Order, 1, children, left),
                (EdgeDetail::Flips, 0) => self.sift(EdgeDetail::Flips, 0, children, left),
                (EdgeDetail::Flips, _) => self.sift(EdgeDetail::Flips, 1, children, left),
            },
        );
        children.truncate(kept);
    }

    /// Moves the children that pass to the front, and counts them.
    ///
    /// Each stage is a loop of its own: the processor overlaps cache misses only if they are close together.
    #[inline(always)]
    fn sift(&self, edges: EdgeDetail, side: usize, children: &mut [Child], left: u8) -> usize {
        let Lookup { corners, table, probes, axis, .. } = *self;
        let reader = table.reader(edges, axis);
        let lessons: [Bounds; CODES] =
            std::array::from_fn(|code| Bounds::told(side, axis, table.shape.distance(code), left));
        let (mut classes, mut places, mut kept) = ([Class::default(); RUN], [0; RUN], 0);
        for start in (0..children.len()).step_by(RUN) {
            let run = &children[start..children.len().min(start + RUN)];
            for (class, child) in classes.iter_mut().zip(run) {
                *class = corners.classes.of(probes[child.number].corners.about(axis));
            }
            for ((place, child), &class) in places.iter_mut().zip(run).zip(&classes) {
                *place = reader.locate(&probes[child.number].state, class);
            }
            let places = &places[..run.len()];
            reader.preload(places);
            let mut unasked = places.iter();
            for &place in unasked.by_ref().take(AHEAD) {
                reader.prefetch(place);
            }
            for (number, &place) in (start..).zip(places) {
                if let Some(&later) = unasked.next() {
                    reader.prefetch(later);
                }
                let mut child = children[number];
                child.bounds = child.bounds.and(lessons[reader.code(place) % CODES]);
                children[kept] = child;
                kept += usize::from(child.bounds.may_turn(1 - side));
            }
        }
        kept
    }
}
