//! Chooses the quickest coding that fits the keys of a space. The hot loops are compiled once for each.

use super::graph::{Coding, Graph};
use super::move_order::MoveOrder;
use super::packing::Packing;
use super::space::Space;
use super::steps::Steps;
use crate::group::Keys;
use crate::puzzle::{Permutation, Row};
use crate::search::error::SearchError;

/// How large the keys of a space are, once they are packed.
pub enum Width {
    TwoLanes,
    FourLanes,
    Unpacked,
}

impl Width {
    pub fn of<P: Permutation>(space: &Space<P>) -> Width {
        match space.alphabet().map(|alphabet| alphabet.places.len()) {
            Some(bytes) if bytes <= size_of::<Row<2>>() => Width::TwoLanes,
            Some(bytes) if bytes <= size_of::<Row<4>>() => Width::FourLanes,
            _ => Width::Unpacked,
        }
    }
}

/// Calls a function that is generic in a [`SpaceCoding`], with the one for this space. The keys of the 3×3×3 are
/// packed as they are, so nothing else is compiled for it.
macro_rules! with_coding {
    ($space:ident: $P:ty => $work:ident $arguments:tt) => {{
        use $crate::group::Keys;
        use $crate::search::problem::{Packing, Width};
        if <$P>::IS_OF_THE_CUBE {
            $work::<Keys<$P>> $arguments
        } else {
            match Width::of(&$space) {
                Width::TwoLanes => $work::<Packing<$P, 2>> $arguments,
                Width::FourLanes => $work::<Packing<$P, 4>> $arguments,
                Width::Unpacked => $work::<Keys<$P>> $arguments,
            }
        }
    }};
}
pub(in crate::search) use with_coding;

/// A coding that a space keeps. It must be the one that [`with_coding`] chooses for that space.
pub trait SpaceCoding: Coding + Sized {
    fn graph<'a>(
        space: &'a Space<Self::State>,
        steps: &'a Steps<Self::State>,
        order: &'a MoveOrder,
    ) -> Graph<'a, Self>;

    /// The graph with the fewest words, which is the one that pruning tables are built from.
    fn tight_graph(space: &Space<Self::State>) -> Result<Graph<'_, Self>, SearchError> {
        let steps = space.steps()?;
        Ok(Self::graph(space, steps, &steps.tight_order))
    }
}

impl<P: Permutation> SpaceCoding for Keys<P> {
    fn graph<'a>(space: &'a Space<P>, steps: &'a Steps<P>, order: &'a MoveOrder) -> Graph<'a, Self> {
        space.graph(steps, order)
    }
}

impl<P: Permutation, const LANES: usize> SpaceCoding for Packing<P, LANES> {
    fn graph<'a>(space: &'a Space<P>, steps: &'a Steps<P>, order: &'a MoveOrder) -> Graph<'a, Self> {
        space.packing(steps).graph(order)
    }
}
