//! One depth-limited pass of IDA*, a batch of nodes at a time.
//!
//! A table is asked about a state and its inverse along three axes. Turns about an axis do not
//! leave its subgroup, so a distance that equals the turns left rules that axis out for the far
//! end of the sequence. Each node is then extended at the end that has fewer turns open.

use std::sync::Arc;

use super::corners::Corners;
use super::table::Table;
use crate::puzzle::{Face, Move, Operator, Sequence};
use crate::search::{Halt, Watcher, parallel};

/// No state needs more face turns (Rokicki, Kociemba, Davidson and Dethridge, 2010).
const GODS_NUMBER: usize = 20;
/// Turns that are made before the work is shared out.
const SHARED_DEPTH: usize = 2;
/// Nodes whose children are looked up together.
const BATCH: usize = 32;

/// One bit for each face, by its place in [`Face::ALL`].
type Faces = u8;
const ALL_FACES: Faces = 0b111_111;
/// The two faces of axis 0.
const AXIS: Faces = 0b001_001;

#[derive(Clone, Copy)]
struct Node {
    /// What is left to solve and its inverse. Turns are added to one of them, which is then put first.
    sides: [Operator; 2],
    /// The faces that may be turned next on each side.
    open: [Faces; 2],
    /// Whether the inverse is first.
    swapped: bool,
    /// The axis of the latest turn.
    axis: u8,
    /// By turns left after it: each turn's number, doubled, plus one if it was added to the inverse.
    path: [u8; GODS_NUMBER],
}

struct Pass<'a> {
    corners: &'a Corners,
    /// The strongest first.
    tables: &'a [Arc<Table>],
    /// By face, its three turns, each with its inverse.
    turns: [[[Operator; 2]; 3]; 6],
    watcher: &'a dyn Watcher,
}

/// Room that a thread uses again for each batch.
#[derive(Default)]
struct Scratch {
    children: Vec<Node>,
    /// Which of the children are still alive.
    alive: Vec<u16>,
    distances: Vec<u32>,
}

pub fn find(
    corners: &Corners,
    tables: &[Arc<Table>],
    target: Operator,
    length: usize,
    watcher: &dyn Watcher,
) -> Result<Option<Sequence>, Halt> {
    let turns: Vec<Move> = Move::face_turns().collect();
    let with_inverse = |turn: Move| [turn.operator(), turn.inverse().operator()];
    let by_face =
        std::array::from_fn(|face| std::array::from_fn(|amount| with_inverse(turns[face * 3 + amount])));
    let pass = Pass { corners, tables, turns: by_face, watcher };

    let sides = [target.inverse(), target];
    let mut roots =
        vec![Node { sides, open: [ALL_FACES; 2], swapped: false, axis: 0, path: [0; GODS_NUMBER] }];
    let left = length.saturating_sub(SHARED_DEPTH);
    for left in (left..length).rev() {
        roots = pass.survivors(&roots, left, &mut Scratch::default());
    }
    let solved = parallel::first(roots.len(), |task, pointless| {
        pass.descend(&roots[task..=task], left, &mut Scratch::default(), pointless)
    })?;
    Ok(solved.map(|node| {
        let side = |side: u8| node.path[..length].iter().filter(move |&step| step % 2 == side);
        let turn = |step: &u8| turns[usize::from(step / 2)];
        side(0).rev().map(turn).chain(side(1).map(turn).map(Move::inverse)).collect()
    }))
}

impl Pass<'_> {
    /// The first solved node that is `left` turns below one of `nodes`.
    fn descend(
        &self,
        nodes: &[Node],
        left: usize,
        scratch: &mut Scratch,
        pointless: &dyn Fn() -> bool,
    ) -> Result<Option<Node>, Halt> {
        if left == 0 {
            return Ok(nodes.iter().find(|node| node.sides[0] == Operator::IDENTITY).copied());
        }
        for batch in nodes.chunks(BATCH).take_while(|_| !pointless()) {
            self.watcher.check()?;
            let survivors = self.survivors(batch, left - 1, scratch);
            if let Some(solved) = self.descend(&survivors, left - 1, scratch, pointless)? {
                return Ok(Some(solved));
            }
        }
        Ok(None)
    }

    /// The children of `parents` that the tables allow to be solved in `left` more turns.
    fn survivors(&self, parents: &[Node], left: usize, scratch: &mut Scratch) -> Vec<Node> {
        scratch.children.clear();
        parents.iter().for_each(|parent| self.expand(parent, left, &mut scratch.children));
        scratch.alive.clear();
        scratch.alive.extend(0..scratch.children.len() as u16);
        for table in self.tables.iter().take_while(|_| left > 0) {
            // The inverse changes most with a turn, and so is the likeliest to prune, except about the turn's own axis.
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

    fn expand(&self, parent: &Node, left: usize, children: &mut Vec<Node>) {
        let near = usize::from(parent.open[1].count_ones() < parent.open[0].count_ones());
        let swapped = parent.swapped != (near == 1);
        for face in (0..Face::ALL.len()).filter(|face| parent.open[near] >> face & 1 == 1) {
            // Opposite faces commute, so only one of their two orders is tried.
            let closed = if face < 3 { 1 << face } else { AXIS << (face - 3) };
            children.extend(self.turns[face].iter().enumerate().map(|(amount, [turn, undo])| {
                let mut path = parent.path;
                path[left] = (face * 3 + amount) as u8 * 2 + u8::from(swapped);
                Node {
                    sides: [parent.sides[near] * *turn, *undo * parent.sides[1 - near]],
                    open: [ALL_FACES & !closed, parent.open[1 - near]],
                    swapped,
                    axis: face as u8 % 3,
                    path,
                }
            }));
        }
    }

    /// Makes one lookup for each child that is alive.
    fn prune(&self, table: &Table, side: usize, axis_offset: usize, left: u32, scratch: &mut Scratch) {
        let Scratch { children, alive, distances } = scratch;
        let axis = |node: &Node| [0, 1, 2, 0, 1][usize::from(node.axis) + axis_offset];
        let nodes = alive.iter().map(|&child| &children[usize::from(child)]);
        distances.clear();
        distances.extend(nodes.map(|node| table.address(self.corners, &node.sides[side], axis(node))));
        table.look_up(distances);
        // No branch depends on a distance: it could not be predicted.
        let mut kept = 0;
        for (place, &distance) in distances.iter().enumerate() {
            let node = &mut children[usize::from(alive[place])];
            node.open[1 - side] &= !((AXIS << axis(node)) * u8::from(distance == left));
            alive[kept] = alive[place];
            kept += usize::from((distance <= left) & (node.open[1 - side] != 0));
        }
        alive.truncate(kept);
    }
}
