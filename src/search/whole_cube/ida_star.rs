//! One depth-limited pass of IDA*, a batch of nodes at a time.
//!
//! A table is asked about a state and its inverse along three axes. Turns about an axis do not
//! leave its subgroup, so a distance that equals the turns left rules that axis out for the far
//! end of the sequence. Each node is then extended at the end that has fewer turns open.

use std::sync::Arc;

use super::bounds::{Bounds, Faces};
use super::lookup::{Child, Lookup, Probe};
use super::table::DistanceTable;
use super::table_set::{NEAR, WholeCube};
use crate::group::Stride;
use crate::puzzle::{Face, Move, Operator, Vector, vectorised};

/// With more turns to go than this, the table of edges alone prunes next to nothing.
const EDGES_ALONE: u8 = 8;
/// How many branches have their children looked up together.
const BATCH: usize = 512;
/// The turns of U, and then those of D.
const TURNS: usize = 6;

/// Whether some face turns equal `target`.
pub struct Question {
    number: usize,
    target: Operator,
    /// The faces that the first turn may have.
    firsts: Faces,
}

impl Question {
    pub fn new(number: usize, target: Operator, firsts: impl Iterator<Item = Move>) -> Question {
        Question { number, target, firsts: firsts.fold(0, |faces, turn| faces | 1 << turn.face() as usize) }
    }
}

impl WholeCube {
    /// The number of the first question that `length` turns answer. It may give one that only fewer turns do.
    pub fn first_answerable(
        &self,
        questions: impl Iterator<Item = Question>,
        length: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<usize> {
        let (mut search, mut branches) = (IdaStar::new(self), Vec::new());
        for Question { number, target, firsts } in questions {
            let (sides, bounds) = ([target.inverse(), target], Bounds::starting_with(firsts));
            search.branch(Vector::NARROW, Branch { sides, bounds, question: number }, &mut branches);
        }
        search.first_solved(&branches, length, should_stop)
    }
}

/// A node, held so that its next turn is about axis 0. So all children are looked up alike.
#[derive(Clone, Copy)]
struct Branch {
    /// What is left to solve, and its inverse: it is as good to solve either. Side 0 is the one that is turned.
    sides: [Operator; 2],
    bounds: Bounds,
    /// The number of the question that it comes from.
    question: usize,
}

struct IdaStar<'a> {
    cube: &'a WholeCube,
    turns: [Stride; TURNS],
    /// The rotation of the cube that takes each axis to the one before it.
    rotation: Stride,
    /// The children of the current batch that are not pruned yet.
    children: Vec<Child>,
    /// For each side, the probe of each child. A child's number is made of its branch and its turn.
    probes: [Vec<Probe>; 2],
}

impl<'a> IdaStar<'a> {
    fn new(cube: &'a WholeCube) -> IdaStar<'a> {
        let turn = |number: usize| Move::of([Face::U, Face::D][number / 3]).times(number as u8 % 3 + 1);
        let whole_cube = |letter| Move::from_letter(letter).expect("it is a rotation").operator();
        IdaStar {
            cube,
            turns: std::array::from_fn(|number| turn(number).operator().into()),
            rotation: (whole_cube('x') * whole_cube('y')).inverse().into(),
            children: Vec::new(),
            probes: Default::default(),
        }
    }

    /// The question of the first of `branches` that is solved in `left` turns. Children keep their parents' order.
    fn first_solved(
        &mut self,
        branches: &[Branch],
        left: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<usize> {
        // The tables cannot see edges that are only shuffled within their slices.
        if left == NEAR {
            return Some(branches.iter().find(|branch| self.cube.near.has(&branch.sides[0]))?.question);
        }
        let mut survivors = Vec::new();
        branches.chunks(BATCH).take_while(|_| !should_stop()).find_map(|batch| {
            survivors.clear();
            vectorised(
                #[inline(always)]
                |vector| self.advance(vector, batch, left as u8 - 1, &mut survivors),
            );
            self.first_solved(&survivors, left - 1, should_stop)
        })
    }

    /// Adds the branches of those children of `parents` that the tables allow to be solved in `left` more turns.
    #[inline(always)]
    fn advance(&mut self, vector: Vector, parents: &[Branch], left: u8, survivors: &mut Vec<Branch>) {
        self.list_children(parents, left);
        // A turn changes the other side most, so that is likeliest to prune. About axis 0 it changes nothing there.
        for (side, axes) in [(1, 1..3), (0, 0..3)] {
            self.make_probes(vector, parents, side);
            for table in tables_for(&self.cube.tables, left.into()) {
                for axis in axes.clone() {
                    let (corners, probes) = (&self.cube.corners, &self.probes[side]);
                    Lookup { corners, table, probes, side, axis }.prune(&mut self.children, left);
                }
            }
        }
        if left <= EDGES_ALONE
            && !self.children.is_empty()
            && let Some(edges) = self.cube.edges_alone()
        {
            for probes in &self.probes {
                self.children.retain(|child| edges.distance(&probes[child.number].state) <= left);
            }
        }
        for &Child { number, bounds } in &self.children {
            let first = bounds.better_side();
            let sides = [self.probes[first][number].state, self.probes[1 - first][number].state];
            let question = parents[number / TURNS].question;
            self.branch(vector, Branch { sides, bounds: bounds.with_first(first), question }, survivors);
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
        for number in self.children.iter().map(|child| child.number) {
            let (parent, turn) = (parents[number / TURNS].sides[side], self.turns[number % TURNS]);
            let state = if side == 0 {
                vector.compose(parent, turn.effect)
            } else {
                vector.compose(turn.undo, parent)
            };
            probes[number].set(state, &self.cube.corners);
        }
    }

    /// Adds a branch for each axis that is open on side 0.
    #[inline(always)]
    fn branch(&self, vector: Vector, mut node: Branch, branches: &mut Vec<Branch>) {
        let Stride { effect, undo } = self.rotation;
        for _ in 0..3 {
            if node.bounds.may_turn_upright() {
                branches.push(node);
            }
            for side in &mut node.sides {
                *side = vector.compose(vector.compose(undo, *side), effect);
            }
            node.bounds = node.bounds.rotated();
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
