//! What a move does, before there is a puzzle for an operator to belong to.

use num_integer::{gcd, lcm};

use super::sets::PieceSet;
use crate::puzzle::{Family, Layout};

/// The piece that comes to one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Incomer {
    /// The place that it leaves.
    pub from: u16,
    /// How far it is twisted on the way.
    pub twist: u8,
    sides: u8,
}

impl Incomer {
    fn twisted(self, steps: u8) -> Incomer {
        let twist = (u16::from(self.twist) + u16::from(steps)) % u16::from(self.sides);
        Incomer { twist: twist as u8, ..self }
    }
}

/// What comes to each place of the puzzle. Both formats write a move this way round.
#[derive(Clone, PartialEq, Eq)]
pub struct Rearrangement(Vec<Incomer>);

impl Rearrangement {
    pub fn identity(sets: &[PieceSet]) -> Rearrangement {
        let staying = |set: &PieceSet| {
            let sides = set.sides;
            set.places.clone().map(move |place| Incomer { from: place as u16, twist: 0, sides })
        };
        Rearrangement(sets.iter().flat_map(staying).collect())
    }

    /// For each place of `set`, `sources` has the place of the set that its piece leaves, and `twists` its twist.
    pub fn rearrange(&mut self, set: &PieceSet, sources: &[usize], twists: &[u8]) {
        for ((incomer, source), &twist) in self.0[set.places.clone()].iter_mut().zip(sources).zip(twists) {
            *incomer = Incomer { from: (set.places.start + source) as u16, twist, sides: set.sides };
        }
    }

    /// Counts the twists of `set` by its present number of sides, which must divide the earlier one.
    pub fn coarsen(&mut self, set: &PieceSet) {
        for incomer in &mut self.0[set.places.clone()] {
            *incomer = Incomer { twist: incomer.twist % set.sides, sides: set.sides, ..*incomer };
        }
    }

    pub fn within(&self, set: &PieceSet) -> &[Incomer] {
        &self.0[set.places.clone()]
    }

    pub fn disturbs(&self, place: usize) -> bool {
        usize::from(self.0[place].from) != place || self.0[place].twist != 0
    }

    pub fn twists(&self, set: &PieceSet) -> bool {
        self.within(set).iter().any(|incomer| incomer.twist != 0)
    }

    /// This, and then `next`.
    pub fn then(&self, next: &Rearrangement) -> Rearrangement {
        Rearrangement(next.0.iter().map(|&incomer| self.before(incomer)).collect())
    }

    /// Where the piece that a later move brings was before this one.
    fn before(&self, later: Incomer) -> Incomer {
        self.0[usize::from(later.from)].twisted(later.twist)
    }

    pub fn inverse(&self) -> Rearrangement {
        let mut inverse = self.clone();
        for (place, &Incomer { from, twist, sides }) in self.0.iter().enumerate() {
            inverse.0[usize::from(from)] =
                Incomer { from: place as u16, twist: (sides - twist) % sides, sides };
        }
        inverse
    }

    pub fn pow(&self, exponent: i32) -> Rearrangement {
        let (size, inverse) = (exponent.unsigned_abs(), self.inverse());
        let Some(top_bit) = size.checked_ilog2() else { return self.then(&inverse) };
        let base = if exponent < 0 { &inverse } else { self };
        (0..top_bit).rev().fold(base.clone(), |half, bit| {
            let even = half.then(&half);
            if size >> bit & 1 == 1 { even.then(base) } else { even }
        })
    }

    pub fn commutes_with(&self, other: &Rearrangement) -> bool {
        self.0.iter().zip(&other.0).all(|(&own, &others)| self.before(others) == other.before(own))
    }

    /// Its order, unless that is more than a family may have.
    pub fn order(&self) -> Option<u32> {
        let mut is_seen = vec![false; self.0.len()];
        let mut order = 1;
        for first in 0..self.0.len() {
            let (mut length, mut twist, mut at) = (0, 0, first);
            while !std::mem::replace(&mut is_seen[at], true) {
                length += 1;
                twist += u64::from(self.0[at].twist);
                at = self.0[at].from.into();
            }
            if length > 0 {
                let sides = u64::from(self.0[first].sides);
                order = lcm(order, length * sides / gcd(sides, twist));
            }
            if order > Family::MOST_ORDER.into() {
                return None;
            }
        }
        Some(order as u32)
    }

    /// Where each point goes.
    pub fn images(&self, layout: &Layout) -> Box<[u16]> {
        let mut images = vec![0; layout.spots.len()];
        for (incomer, place) in self.0.iter().zip(&layout.places) {
            for spot in layout.places[usize::from(incomer.from)].spots() {
                images[spot.point()] = place.spot(spot.side).twisted(incomer.twist).point() as u16;
            }
        }
        images.into()
    }
}
