//! One depth-limited pass of IDA*, a batch of nodes at a time.
//!
//! A table is asked about a state and its inverse along three axes. Turns about an axis do not
//! leave its subgroup, so a distance that equals the turns left rules that axis out for the far
//! end of the sequence. Each node is then extended at the end that has fewer turns open.

use super::table::{Lookups, Table};
use super::{NEAR, Oracle};
use crate::puzzle::{Face, Move, Operator};

/// Nodes whose children are looked up together.
const BATCH: usize = 32;

/// One bit for each face, by its place in [`Face::ALL`].
type Faces = u8;
const ALL_FACES: Faces = 0b111_111;
/// The two faces of axis 0.
const AXIS: Faces = 0b001_001;

/// The faces that may come after `face`. Opposite faces commute, so only one of their orders is tried.
fn open_after(face: usize) -> Faces {
    ALL_FACES & !if face < 3 { 1 << face } else { AXIS << (face - 3) }
}

#[derive(Clone, Copy)]
struct Node {
    /// What is left to solve, and its inverse: it is as good to solve either. The first was turned last.
    sides: [Operator; 2],
    /// The faces that may be turned next on each side.
    open: [Faces; 2],
    /// The axis of the latest turn.
    axis: u8,
}

/// Room that a thread uses again for each batch.
#[derive(Default)]
struct Scratch {
    children: Vec<Node>,
    /// Which of the children are still alive.
    alive: Vec<u16>,
    lookups: Lookups,
}

pub struct Search<'a> {
    oracle: &'a Oracle,
    /// By face, its three turns, each with its inverse.
    turns: [[[Operator; 2]; 3]; 6],
}

impl<'a> Search<'a> {
    pub fn new(oracle: &'a Oracle) -> Search<'a> {
        let turns = Face::ALL.map(|face| {
            [1, 2, 3]
                .map(|quarters| Move::of(face).times(quarters))
                .map(|turn| [turn.operator(), turn.inverse().operator()])
        });
        Search { oracle, turns }
    }

    pub fn finds(
        &self,
        target: Operator,
        firsts: impl Iterator<Item = Move>,
        length: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> bool {
        let open = [firsts.fold(0, |faces, turn| faces | 1 << turn.face() as usize), ALL_FACES];
        self.solves(
            &[Node { sides: [target.inverse(), target], open, axis: 0 }],
            length,
            &mut Scratch::default(),
            should_stop,
        )
    }

    /// Whether one of `nodes` is solved in `left` turns.
    fn solves(
        &self,
        nodes: &[Node],
        left: usize,
        scratch: &mut Scratch,
        should_stop: &dyn Fn() -> bool,
    ) -> bool {
        // The tables cannot see edges that are only shuffled within their slices.
        if left == NEAR {
            return nodes.iter().any(|node| self.oracle.near.has(&node.sides[0]));
        }
        let mut batches = nodes.chunks(BATCH).take_while(|_| !should_stop());
        batches.any(|batch| {
            self.solves(&self.survivors(batch, left - 1, scratch), left - 1, scratch, should_stop)
        })
    }

    /// The children of `parents` that the tables allow to be solved in `left` more turns.
    fn survivors(&self, parents: &[Node], left: usize, scratch: &mut Scratch) -> Vec<Node> {
        scratch.children.clear();
        parents.iter().for_each(|parent| self.expand(parent, &mut scratch.children));
        scratch.alive.clear();
        scratch.alive.extend(0..scratch.children.len() as u16);
        for table in &self.oracle.tables {
            // A turn changes the other side most, so that is likeliest to prune, except about the turn's own axis.
            for (side, axis_offset) in [(1, 1), (1, 2), (0, 0), (0, 1), (0, 2), (1, 0)] {
                self.prune(table, side, axis_offset, left as u32, scratch);
            }
            // A weaker table adds something only where this one's codes say nothing.
            if left > table.shape.base {
                break;
            }
        }
        scratch.alive.iter().map(|&child| scratch.children[usize::from(child)]).collect()
    }

    fn expand(&self, parent: &Node, children: &mut Vec<Node>) {
        let near = usize::from(parent.open[1].count_ones() < parent.open[0].count_ones());
        let (turned, other) = (parent.sides[near], parent.sides[1 - near]);
        for face in (0..Face::ALL.len()).filter(|face| parent.open[near] >> face & 1 == 1) {
            let (open, axis) = ([open_after(face), parent.open[1 - near]], face as u8 % 3);
            let child =
                |&[turn, undo]: &[Operator; 2]| Node { sides: [turned * turn, undo * other], open, axis };
            children.extend(self.turns[face].iter().map(child));
        }
    }

    /// Makes one lookup for each child that is alive.
    fn prune(&self, table: &Table, side: usize, axis_offset: usize, left: u32, scratch: &mut Scratch) {
        let Scratch { children, alive, lookups } = scratch;
        let axes = [0, 1, 2].map(|axis| (axis + axis_offset) % 3);
        let axis = |node: &Node| axes[usize::from(node.axis)];
        let nodes = alive.iter().map(|&child| &children[usize::from(child)]);
        table.look_up(&self.oracle.corners, nodes.map(|node| (&node.sides[side], axis(node))), lookups);
        // No branch depends on a distance: it could not be predicted.
        for (distance, &child) in lookups.distances.iter_mut().zip(&*alive) {
            let node = &mut children[usize::from(child)];
            node.open[1 - side] &= !((AXIS << axis(node)) * u8::from(*distance == left));
            *distance += u32::from(node.open[1 - side] == 0);
        }
        let mut kept = 0;
        for (place, &distance) in lookups.distances.iter().enumerate() {
            alive[kept] = alive[place];
            kept += usize::from(distance <= left);
        }
        alive.truncate(kept);
    }
}
