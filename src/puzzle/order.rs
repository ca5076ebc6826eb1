//! The canonical order of moves. Of words that differ only trivially, such as `U D` and `D U`, it allows one.

use super::Axis;

/// What the order knows of a move, or of any other step of a search.
#[derive(Clone, Copy)]
pub struct Rank {
    /// Steps of one family merge into one, as `R R` is `R2`.
    pub family: usize,
    /// Steps about one axis can be done in either order. A step that is no single move has no axis.
    pub axis: Option<Axis>,
}

impl Rank {
    /// No step follows one of its own family, and of two about one axis, the lower family comes first.
    pub fn may_follow(self, last: Rank) -> bool {
        let shares_an_axis = self.axis.is_some() && self.axis == last.axis;
        if shares_an_axis { last.family < self.family } else { last.family != self.family }
    }
}
