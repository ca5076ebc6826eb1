//! Where a group can take one piece, and by which members.

use super::stride::Stride;
use crate::puzzle::{Permutation, Place, Puzzle, Spot};

/// The order of the spots of one kind: by their twists, and then by their places.
#[inline]
pub fn rank(spot: Spot) -> (u8, usize) {
    (spot.side, spot.place.index())
}

/// A piece to follow. Each spot of its kind has a code, and the codes have the order of [`rank`].
#[derive(Clone, Copy)]
pub struct Anchor {
    pub place: Place,
    first_of_kind: usize,
    places_of_kind: usize,
}

impl Anchor {
    pub fn new(puzzle: &Puzzle, place: Place) -> Anchor {
        let alike = &puzzle.layout.kind_of(place).places;
        Anchor { place, first_of_kind: alike[0].index(), places_of_kind: alike.len() }
    }

    pub fn codes(&self) -> usize {
        self.places_of_kind * usize::from(self.place.sides())
    }

    #[inline(always)]
    pub fn code(&self, spot: Spot) -> usize {
        usize::from(spot.side) * self.places_of_kind + spot.place.index() - self.first_of_kind
    }

    /// The code of where `operator` takes the piece.
    #[inline(always)]
    pub fn code_after(&self, operator: &impl Permutation) -> usize {
        self.code(operator.image(self.place))
    }
}

/// One link of a chain: the subgroup that leaves the pieces of all earlier levels alone.
#[derive(Clone)]
pub struct Level<P> {
    pub anchor: Anchor,
    /// Where the piece can be, in the order of finding. Its home comes first.
    pub spots: Vec<Spot>,
    /// For the code of each of those but the home, a member that takes the piece there. This is empty while the
    /// piece cannot move, as most of a large puzzle's cannot in a small group.
    ways: Vec<Option<Stride<P>>>,
}

impl<P: Permutation> Level<P> {
    pub fn trivial(puzzle: &Puzzle, place: Place) -> Level<P> {
        Level { anchor: Anchor::new(puzzle, place), spots: vec![place.spot(0)], ways: Vec::new() }
    }

    /// The member that takes the piece from its home to another `spot` of its kind.
    #[inline(always)]
    pub fn way(&self, spot: Spot) -> Option<&Stride<P>> {
        self.ways.get(self.anchor.code(spot))?.as_ref()
    }

    pub fn reaches(&self, spot: Spot) -> bool {
        spot == self.spots[0] || spot.place.kind() == self.anchor.place.kind() && self.way(spot).is_some()
    }

    pub fn ranked_spots(&self) -> Vec<Spot> {
        let mut spots = self.spots.clone();
        spots.sort_unstable_by_key(|&spot| rank(spot));
        spots
    }

    /// The way to one of the level's spots, and then `next`.
    #[inline]
    pub fn by_way_of(&self, spot: Spot, next: &P) -> P {
        self.way(spot).map_or_else(|| next.clone(), |way| way.effect.then(next))
    }

    /// Notes a member that takes the piece to a new spot, and gives that spot.
    pub fn insert(&mut self, member: P) -> Spot {
        let spot = member.image(self.anchor.place);
        self.ways.resize_with(self.anchor.codes(), || None);
        self.spots.reserve_exact(self.ways.len() - self.spots.len());
        self.ways[self.anchor.code(spot)] = Some(member.into());
        self.spots.push(spot);
        spot
    }

    /// Follows `operator` by the member that brings the piece home, and says whether there is one.
    #[inline(always)]
    pub fn strip(&self, operator: &mut P) -> bool {
        if operator.disturbs(self.anchor.place) {
            let Some(way) = self.way(operator.image(self.anchor.place)) else { return false };
            *operator = operator.then(&way.undo);
        }
        true
    }
}
