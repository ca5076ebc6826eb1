//! An answer as the user does it.

use super::rules::Step;
use crate::ease::Ease;
use crate::puzzle::{Operator, Permutation, Sequence, Sides};

#[derive(Clone)]
pub struct Route<P: Permutation = Operator> {
    /// The free turn that comes first, if there is one.
    pub before: Vec<P::Move>,
    pub way: Way<P>,
    /// The rotations and the free turn that come last.
    pub after: Vec<P::Move>,
    /// The number of steps, in the metric of the search.
    pub length: usize,
    /// What the search found that all of it does.
    pub effect: P,
    /// With `any`, this is the rotation after which the goal holds.
    pub held: Option<&'static Sequence>,
    /// This is there if the answer was chosen for it.
    pub ease: Option<Ease>,
    pub proof: Proof,
}

/// The part of an answer that counts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Way<P: Permutation = Operator> {
    Moves(Sequence<P::Move>),
    /// Some generator is not a single move.
    Powers(Vec<Step>),
    BothSides(Sides),
    Stages(Vec<Sides>),
}

/// Whether it is known that no shorter answer was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Shortest,
    None,
}

impl<P: Permutation> Route<P> {
    /// An answer with nothing before or after it.
    pub fn new(way: Way<P>, length: usize, effect: P, held: Option<&'static Sequence>) -> Route<P> {
        let (before, after) = Default::default();
        Route { before, way, after, length, effect, held, ease: None, proof: Proof::Shortest }
    }

    /// Two answers count as one if this is equal. It ignores free turns, and the order of moves about one axis.
    pub fn likeness(&self) -> Way<P> {
        match &self.way {
            Way::Moves(moves) => Way::Moves(moves.sorted()),
            Way::BothSides(sides) => Way::BothSides(sides.map(Sequence::sorted)),
            Way::Powers(_) | Way::Stages(_) => self.way.clone(),
        }
    }
}
