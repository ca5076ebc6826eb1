//! The tables that serve one search together.

use std::sync::Arc;

use super::build;
use super::corners::Corners;
use super::ida_star::{IdaStar, NEAR};
use super::table::{DistanceTable, Shape};
use crate::group::Keys;
use crate::host::Job;
use crate::puzzle::{Move, Operator};
use crate::search::general::SearchTree;
use crate::search::problem::{Generator, Goal, Graph, Rules, SearchNode, Steps};
use crate::watch::Halt;

/// The bytes that are needed beside the distance tables.
const OVERHEAD: u64 = 5_000_000;

/// Says whether some number of face turns can have an effect, faster than the general engine could.
pub struct WholeCube {
    corners: Corners,
    /// Every state within [`NEAR`] turns of solved.
    near: SearchTree,
    /// The smallest comes first. There must be one at least before anything is asked.
    pub tables: Vec<Arc<DistanceTable>>,
}

impl WholeCube {
    /// Makes all but the distance tables, which must tell corners apart as `shape` does.
    pub fn new(shape: Shape, job: Job) -> Result<WholeCube, Halt> {
        let steps = Steps::new(&Rules::new(Goal::solved(), Generator::faces())).expect("18 steps are few");
        let graph = Graph { keys: &Keys::Exact, strides: &steps.strides, order: &steps.tight_order };
        let mut near = SearchTree::new([SearchNode::root(Operator::IDENTITY)]);
        near.drop_duplicates(job)?;
        for _ in 0..NEAR {
            near.grow(graph, &[], job.unwatched())?;
        }
        Ok(WholeCube { corners: Corners::new(shape.corners), near, tables: Vec::new() })
    }

    /// Works out the distances of a new table.
    pub fn fill(&self, table: &mut DistanceTable, job: Job) -> Result<(), Halt> {
        build::fill(table, &self.corners, job)
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.tables.iter().map(|table| table.shape).collect()
    }

    pub fn bytes_with(shapes: &[Shape]) -> u64 {
        OVERHEAD + shapes.iter().map(Shape::bytes).sum::<u64>()
    }

    pub fn bytes(&self) -> usize {
        WholeCube::bytes_with(&self.shapes()) as usize
    }

    /// Gives `true` if `length` face turns that start with one of `firsts` equal `target`, and `false` if
    /// no such turns do and no fewer do either.
    pub fn finds(
        &self,
        target: Operator,
        firsts: impl Iterator<Item = Move>,
        length: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> bool {
        IdaStar::new(&self.corners, &self.tables, &self.near).finds(target, firsts, length, should_stop)
    }
}
