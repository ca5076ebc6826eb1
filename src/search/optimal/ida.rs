//! One depth-limited pass of IDA*, a batch of nodes at a time.
//!
//! A table is asked about a state and its inverse along three axes. Turns about an axis do not
//! leave its subgroup, so a distance that equals the turns left rules that axis out for the far
//! end of the sequence. Each node is then extended at the end that has fewer turns open.

use super::table::Table;
use super::{NEAR, Oracle};
use crate::puzzle::{Face, Move, Operator, Vector, vectorised};

/// Nodes whose children are looked up together.
const BATCH: usize = 96;
/// How many lookups are under way between finding a corner class and using it, and likewise for a distance.
const AHEAD: [usize; 2] = [8, 24];

/// One bit for each face, by its place in [`Face::ALL`].
type Faces = u8;
const ALL_FACES: Faces = 0b111_111;
/// The two faces of axis 0.
const AXIS: Faces = 0b001_001;

/// The faces that may come after `face`. Opposite faces commute, so only one of their orders is tried.
fn open_after(face: usize) -> Faces {
    ALL_FACES & !if face < 3 { 1 << face } else { AXIS << (face - 3) }
}

/// What is known of a node. Side 0 is the one that is turned.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// The faces that may be turned next on each side.
    open: [Faces; 2],
    /// By side and axis, a lower bound.
    distances: [[u8; 3]; 2],
}

#[derive(Clone, Copy)]
struct Node {
    /// What is left to solve, and its inverse: it is as good to solve either.
    sides: [Operator; 2],
    bounds: Bounds,
}

/// Most are pruned at once, so a child's states are worked out only as they are needed.
#[derive(Clone, Copy)]
struct Child {
    parent: u16,
    turn: u8,
    axis: u8,
    bounds: Bounds,
}

pub struct Search<'a> {
    oracle: &'a Oracle,
    /// By face and amount, each turn with its inverse.
    turns: [[Operator; 2]; 18],
    children: Vec<Child>,
}

impl<'a> Search<'a> {
    pub fn new(oracle: &'a Oracle) -> Search<'a> {
        let turn = |number: usize| Move::of(Face::ALL[number / 3]).times(number as u8 % 3 + 1);
        Search {
            oracle,
            turns: std::array::from_fn(|number| [turn(number).operator(), turn(number).inverse().operator()]),
            children: Vec::new(),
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
        self.solves(
            &[Node { sides: [target.inverse(), target], bounds: Bounds { open, ..Bounds::default() } }],
            length,
            should_stop,
        )
    }

    /// Whether one of `nodes` is solved in `left` turns.
    fn solves(&mut self, nodes: &[Node], left: usize, should_stop: &dyn Fn() -> bool) -> bool {
        // The tables cannot see edges that are only shuffled within their slices.
        if left == NEAR {
            return nodes.iter().any(|node| self.oracle.near.has(&node.sides[0]));
        }
        nodes.chunks(BATCH).take_while(|_| !should_stop()).any(|batch| {
            let survivors = self.survivors(batch, left as u8 - 1);
            self.solves(&survivors, left - 1, should_stop)
        })
    }

    /// The children of `parents` that the tables allow to be solved in `left` more turns.
    fn survivors(&mut self, parents: &[Node], left: u8) -> Vec<Node> {
        self.children.clear();
        parents.iter().enumerate().for_each(|(number, parent)| self.expand(number, &parent.bounds, left));
        for table in &self.oracle.tables {
            let largest = table.shape.base + table.shape.last_code();
            // A turn changes the other side most, so that is likeliest to prune. About the turn's own axis it
            // changes nothing there, and the parent's distance stands if it was looked up.
            let lookups = [(1, 1), (1, 2), (0, 0), (0, 1), (0, 2), (1, 0)];
            let count = match usize::from(left) {
                left if left > largest => 0,
                left if left < largest && left > table.shape.base => 5,
                _ => 6,
            };
            for &(side, axis_offset) in &lookups[..count] {
                vectorised(
                    #[inline(always)]
                    |vector| match side {
                        0 => self.prune::<0>(vector, table, parents, axis_offset, left),
                        _ => self.prune::<1>(vector, table, parents, axis_offset, left),
                    },
                );
            }
            // A weaker table adds something only where this one's codes say nothing.
            if usize::from(left) > table.shape.base {
                break;
            }
        }
        self.children.iter().map(|child| self.node(child, &parents[usize::from(child.parent)])).collect()
    }

    fn expand(&mut self, parent: usize, Bounds { open, distances }: &Bounds, left: u8) {
        for face in (0..Face::ALL.len()).filter(|face| open[0] >> face & 1 == 1) {
            let (axis, mut bounds) =
                (face % 3, Bounds { open: [open_after(face), open[1]], ..Bounds::default() });
            bounds.learn(1, axis, distances[1][axis], left);
            let child = |amount: usize| Child {
                parent: parent as u16,
                turn: (3 * face + amount) as u8,
                axis: axis as u8,
                bounds,
            };
            self.children.extend([0, 1, 2].map(child));
        }
    }

    #[inline(always)]
    fn side<const SIDE: usize>(&self, vector: Vector, child: &Child, parent: &Node) -> Operator {
        let [turn, undo] = self.turns[usize::from(child.turn)];
        if SIDE == 0 { vector.compose(parent.sides[0], turn) } else { vector.compose(undo, parent.sides[1]) }
    }

    /// With the side first that has fewer turns open or, in a tie, that is further from solved.
    fn node(&self, child: &Child, parent: &Node) -> Node {
        let Bounds { mut open, mut distances } = child.bounds;
        let mut sides =
            [self.side::<0>(Vector::NARROW, child, parent), self.side::<1>(Vector::NARROW, child, parent)];
        let cost =
            |side: usize| 64 * open[side].count_ones() as i32 - i32::from(distances[side].iter().sum::<u8>());
        if cost(1) < cost(0) {
            sides.reverse();
            open.reverse();
            distances.reverse();
        }
        Node { sides, bounds: Bounds { open, distances } }
    }

    /// Makes one lookup for each child, and keeps those that pass.
    ///
    /// A lookup waits for memory twice. So each round starts one, goes on with an earlier one and finishes a
    /// still earlier one, and no branch depends on a distance.
    #[inline(always)]
    fn prune<const SIDE: usize>(
        &mut self,
        vector: Vector,
        table: &Table,
        parents: &[Node],
        axis_offset: usize,
        left: u8,
    ) {
        const RING: usize = (AHEAD[0] + AHEAD[1] + 1).next_power_of_two();
        let (mut started, mut places) = ([(Operator::IDENTITY, 0); RING], [0; RING]);
        let (corners, count, mut kept) = (&self.oracle.corners, self.children.len(), 0);
        let axes = [0, 1, 2, 0].map(|axis| (axis + axis_offset) % 3);
        let axis = |child: &Child| axes[usize::from(child.axis) % 4];
        for round in 0..count + (AHEAD[0] + AHEAD[1]) * count.min(1) {
            if let Some(child) = self.children.get(round) {
                let state = self.side::<SIDE>(vector, child, &parents[usize::from(child.parent)]);
                started[round % RING].0 = state;
                started[round % RING].1 =
                    corners.prefetch(corners.raw(&started[round % RING].0, axis(child)));
            }
            let middle = round.wrapping_sub(AHEAD[0]);
            if let Some(child) = self.children.get(middle) {
                let (state, raw) = &started[middle % RING];
                places[middle % RING] = table.locate(state, axis(child), corners.class(*raw));
            }
            let last = middle.wrapping_sub(AHEAD[1]);
            if let Some(&child) = self.children.get(last) {
                self.children[kept] = child;
                let passes = self.children[kept].bounds.learn(
                    SIDE,
                    axis(&child),
                    table.distance(places[last % RING]),
                    left,
                );
                kept += usize::from(passes);
            }
        }
        self.children.truncate(kept);
    }
}

impl Bounds {
    /// Says whether the node may still be solved in `left` turns.
    #[inline(always)]
    fn learn(&mut self, side: usize, axis: usize, distance: u8, left: u8) -> bool {
        self.distances[side][axis] = self.distances[side][axis].max(distance);
        self.open[1 - side] &= !((AXIS << axis) * u8::from(distance == left));
        (distance <= left) & (self.open[1 - side] != 0)
    }
}
