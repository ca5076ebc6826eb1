//! The tables that serve one search together.

use std::sync::{Arc, OnceLock};

use super::build;
use super::corners::Corners;
use super::edges_alone::EdgesAlone;
use super::table::{DistanceTable, Shape};
use crate::group::Keys;
use crate::host::Job;
use crate::puzzle::Operator;
use crate::search::general::SearchTree;
use crate::search::problem::{Generator, Goal, Graph, Rules, SearchNode, Steps};
use crate::watch::Halt;

/// So many turns at the end are looked up whole, among the states that are near solved.
pub const NEAR: usize = 4;
/// The bytes that are needed beside the distance tables.
const OVERHEAD: u64 = 5_000_000;

/// Says whether some number of face turns can have an effect, faster than the general engine could.
pub struct WholeCube {
    pub(super) corners: Corners,
    /// Every state within [`NEAR`] turns of solved.
    pub(super) near: SearchTree,
    edges_alone: OnceLock<EdgesAlone>,
    /// The smallest comes first. There must be one at least before anything is asked.
    pub tables: Vec<Arc<DistanceTable>>,
}

impl WholeCube {
    /// Makes all but the distance tables, which must tell corners apart as `shape` does.
    pub fn new(shape: Shape, job: Job) -> Result<WholeCube, Halt> {
        let steps = Steps::new(&Rules::new(Goal::solved(), Generator::faces())).expect("18 steps are few");
        let graph = Graph {
            coding: &Keys::Exact,
            strides: &steps.strides,
            targets: &[Operator::IDENTITY],
            order: &steps.tight_order,
        };
        let mut near = SearchTree::new([SearchNode::root(Operator::IDENTITY)]);
        near.drop_duplicates(job)?;
        for _ in 0..NEAR {
            near.grow(graph, &[], job.unwatched())?;
        }
        let corners = Corners::new(shape.corners);
        Ok(WholeCube { corners, near, edges_alone: OnceLock::new(), tables: Vec::new() })
    }

    /// Works out the distances of a new table.
    pub fn fill(&self, table: &mut DistanceTable, job: Job) -> Result<(), Halt> {
        build::fill(table, &self.corners, job)
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.tables.iter().map(|table| table.shape).collect()
    }

    pub fn bytes_with(shapes: &[Shape]) -> u64 {
        let edges_alone = if shapes.len() > 1 { EdgesAlone::BYTES } else { 0 };
        OVERHEAD + edges_alone + shapes.iter().map(Shape::bytes).sum::<u64>()
    }

    pub fn bytes(&self) -> usize {
        WholeCube::bytes_with(&self.shapes()) as usize
    }

    /// It is worth building only for a search that is deep enough to have a second table.
    pub(super) fn edges_alone(&self) -> Option<&EdgesAlone> {
        (self.tables.len() > 1).then(|| self.edges_alone.get_or_init(EdgesAlone::new))
    }
}
