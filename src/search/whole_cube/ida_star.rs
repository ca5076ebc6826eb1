//! One depth-limited pass of IDA*, a batch of nodes at a time.
//!
//! A table is asked about a state and its inverse along three axes. Turns about an axis do not
//! leave its subgroup, so a distance that equals the turns left rules that axis out for the far
//! end of the sequence. Each node is then extended at the end that has fewer turns open.

use std::sync::Arc;

use super::bounds::{ALL_FACES, Bounds};
use super::corners::Corners;
use super::lookup::{Child, Lookup, Probe};
use super::table::DistanceTable;
use crate::group::Stride;
use crate::puzzle::{Face, Move, Operator, Vector, vectorised};
use crate::search::general::SearchTree;

/// So many turns at the end are looked up whole, among the states that are near solved.
pub const NEAR: usize = 4;
/// How many branches have their children looked up together.
const BATCH: usize = 512;
/// The turns of U, and then those of D.
const TURNS: usize = 6;

/// A node, held so that its next turn is about axis 0. So all children are looked up alike.
#[derive(Clone, Copy)]
struct Branch {
    /// What is left to solve, and its inverse: it is as good to solve either. Side 0 is the one that is turned.
    sides: [Operator; 2],
    bounds: Bounds,
}

pub struct IdaStar<'a> {
    corners: &'a Corners,
    /// The smallest comes first.
    tables: &'a [Arc<DistanceTable>],
    near: &'a SearchTree,
    turns: [Stride; TURNS],
    /// The rotation of the cube that takes each axis to the one before it.
    rotation: Stride,
    /// The children of the current batch that are not pruned yet.
    children: Vec<Child>,
    /// For each side, the probe of each child. A child's number is made of its branch and its turn.
    probes: [Vec<Probe>; 2],
}

impl<'a> IdaStar<'a> {
    pub fn new(corners: &'a Corners, tables: &'a [Arc<DistanceTable>], near: &'a SearchTree) -> IdaStar<'a> {
        let turn = |number: usize| Move::of([Face::U, Face::D][number / 3]).times(number as u8 % 3 + 1);
        let whole_cube = |letter| Move::from_letter(letter).expect("it is a rotation").operator();
        IdaStar {
            corners,
            tables,
            near,
            turns: std::array::from_fn(|number| turn(number).operator().into()),
            rotation: (whole_cube('x') * whole_cube('y')).inverse().into(),
            children: Vec::new(),
            probes: Default::default(),
        }
    }

    pub fn finds(
        &mut self,
        target: Operator,
        firsts: impl Iterator<Item = Move>,
        length: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> bool {
        let open = [firsts.fold(0, |faces, turn| faces | 1 << turn.face() as usize), ALL_FACES];
        let mut branches = Vec::new();
        self.branch(Vector::NARROW, [target.inverse(), target], Bounds::new(open), &mut branches);
        self.solves(&branches, length, should_stop)
    }

    /// Whether one of `branches` is solved in `left` turns.
    fn solves(&mut self, branches: &[Branch], left: usize, should_stop: &dyn Fn() -> bool) -> bool {
        // The tables cannot see edges that are only shuffled within their slices.
        if left == NEAR {
            return branches.iter().any(|branch| self.near.has(&branch.sides[0]));
        }
        let mut survivors = Vec::new();
        branches.chunks(BATCH).take_while(|_| !should_stop()).any(|batch| {
            survivors.clear();
            vectorised(
                #[inline(always)]
                |vector| self.advance(vector, batch, left as u8 - 1, &mut survivors),
            );
            self.solves(&survivors, left - 1, should_stop)
        })
    }

    /// Adds the branches of those children of `parents` that the tables allow to be solved in `left` more turns.
    #[inline(always)]
    fn advance(&mut self, vector: Vector, parents: &[Branch], left: u8, survivors: &mut Vec<Branch>) {
        self.list_children(parents, left);
        // A turn changes the other side most, so that is likeliest to prune. About axis 0 it changes nothing there.
        for (side, axes) in [(1, 1..3), (0, 0..3)] {
            self.make_probes(vector, parents, side);
            for table in tables_for(self.tables, left.into()) {
                for axis in axes.clone() {
                    let (corners, probes) = (self.corners, &self.probes[side]);
                    Lookup { corners, table, probes, side, axis }.prune(&mut self.children, left);
                }
            }
        }
        for &Child { number, bounds } in &self.children {
            let (first, number) = (bounds.better_side(), usize::from(number));
            let sides = [self.probes[first][number].state, self.probes[1 - first][number].state];
            self.branch(vector, sides, bounds.with_first(first), survivors);
        }
    }

    #[inline(always)]
    fn list_children(&mut self, parents: &[Branch], left: u8) {
        self.children.clear();
        for (first, parent) in (0..).step_by(TURNS).zip(parents) {
            for (first, face) in [(first, Face::U), (first + 3, Face::D)] {
                if let Some(bounds) = parent.bounds.after(face, left) {
                    self.children.extend_from_slice(&[
                        Child { number: first, bounds },
                        Child { number: first + 1, bounds },
                        Child { number: first + 2, bounds },
                    ]);
                }
            }
        }
    }

    #[inline(always)]
    fn make_probes(&mut self, vector: Vector, parents: &[Branch], side: usize) {
        let probes = &mut self.probes[side];
        probes.resize(probes.len().max(TURNS * parents.len()), Probe::BLANK);
        for number in self.children.iter().map(|child| usize::from(child.number)) {
            let (parent, turn) = (parents[number / TURNS].sides[side], self.turns[number % TURNS]);
            let state = if side == 0 {
                vector.compose(parent, turn.effect)
            } else {
                vector.compose(turn.undo, parent)
            };
            probes[number].set(state, self.corners);
        }
    }

    /// Adds a branch for each axis that is open on side 0.
    #[inline(always)]
    fn branch(
        &self,
        vector: Vector,
        mut sides: [Operator; 2],
        mut bounds: Bounds,
        branches: &mut Vec<Branch>,
    ) {
        let Stride { effect, undo } = self.rotation;
        for _ in 0..3 {
            if bounds.may_turn_upright() {
                branches.push(Branch { sides, bounds });
            }
            for side in &mut sides {
                *side = vector.compose(vector.compose(undo, *side), effect);
            }
            bounds = bounds.rotated();
        }
    }
}

/// The tables that can tell something of a node with `left` turns to go, or of its children, the largest first.
fn tables_for(tables: &[Arc<DistanceTable>], left: usize) -> impl Iterator<Item = &DistanceTable> {
    // A smaller table adds something only where the codes of the largest say nothing.
    let count = if left > tables[tables.len() - 1].shape.base { 1 } else { tables.len() };
    let largest_first = tables.iter().rev().take(count).map(|table| &**table);
    largest_first.filter(move |table| left <= table.shape.base + table.shape.last_code() + 1)
}
