//! The plain facts about a group.

use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Group;
use crate::puzzle::{Pattern, Permutation, Place, Puzzle};

/// What a user wants to know about a group.
#[derive(Clone, Debug)]
pub struct Summary {
    pub order: BigUint,
    /// The order's prime factors, with their exponents.
    pub factors: Vec<(u32, u32)>,
    /// A quotient has none.
    pub pieces: Option<AffectedPieces>,
    pub abelian: bool,
}

#[derive(Clone, Debug)]
pub struct AffectedPieces {
    pub puzzle: &'static Puzzle,
    /// Those that can leave their place.
    pub moving: Vec<Place>,
    /// Those that can be flipped or twisted in their own place.
    pub turning: Vec<Place>,
}

impl<P: Permutation> Group<P> {
    pub fn summary(&self) -> Summary {
        let (puzzle, order) = (self.puzzle(), self.order());
        let (kept, places) =
            (Pattern::kept_on(puzzle, self.generators()), puzzle.layout.places.iter().copied());
        let leaves = |&place: &Place| self.generators().iter().any(|own| own.image(place).place != place);
        let moving = places.clone().filter(leaves).collect();
        let turning = places.filter(|&place| !kept.shows_twist(place)).collect();
        Summary {
            factors: prime_factors(order.clone()),
            order,
            pieces: Some(AffectedPieces { puzzle, moving, turning }),
            abelian: self.generators().iter().all(|generator| self.is_centralised_by(generator)),
        }
    }
}

/// The prime factors of a group's order, with their exponents. None passes the number of spots, so trial is quick.
pub fn prime_factors(mut order: BigUint) -> Vec<(u32, u32)> {
    let (mut factors, mut divisor) = (Vec::new(), 2u32);
    while order.bits() > 1 {
        let mut exponent = 0;
        while &order % divisor == BigUint::ZERO {
            order /= divisor;
            exponent += 1;
        }
        factors.extend((exponent > 0).then_some((divisor, exponent)));
        divisor += 1;
    }
    factors
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        // The order is a string, as it can pass 2^53.
        fields.serialize_entry("order", &self.order.to_string())?;
        fields.serialize_entry("factors", &self.factors)?;
        if let Some(AffectedPieces { puzzle, moving, turning }) = &self.pieces {
            let names =
                |places: &[Place]| Vec::from_iter(places.iter().map(|&place| puzzle.layout.name(place)));
            fields.serialize_entry("moving", &names(moving))?;
            fields.serialize_entry("turning", &names(turning))?;
        }
        fields.serialize_entry("abelian", &self.abelian)?;
        fields.end()
    }
}
