//! The plain facts about a group.

use num_bigint::BigUint;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Group;
use crate::puzzle::{Pattern, Permutation, Place, Puzzle};

/// What a user wants to know about a group.
#[derive(Clone, Debug)]
pub struct Summary {
    pub puzzle: &'static Puzzle,
    pub order: BigUint,
    /// The order's prime factors, with their exponents.
    pub factors: Vec<(u32, u32)>,
    /// The pieces that can leave their place.
    pub moving: Vec<Place>,
    /// The pieces that can be flipped or twisted in their own place.
    pub turning: Vec<Place>,
    pub abelian: bool,
}

impl<P: Permutation> Group<P> {
    pub fn summary(&self) -> Summary {
        let (puzzle, order) = (self.puzzle(), self.order());
        let (kept, places) =
            (Pattern::kept_on(puzzle, self.generators()), puzzle.layout.places.iter().copied());
        let leaves = |&place: &Place| self.generators().iter().any(|own| own.image(place).place != place);
        Summary {
            puzzle,
            factors: prime_factors(order.clone()),
            order,
            moving: places.clone().filter(leaves).collect(),
            turning: places.filter(|&place| !kept.shows_twist(place)).collect(),
            abelian: self.is_abelian(),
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
        let names =
            |places: &[Place]| Vec::from_iter(places.iter().map(|&place| self.puzzle.layout.name(place)));
        let mut fields = serializer.serialize_struct("Summary", 5)?;
        // The order is a string, as it can pass 2^53.
        fields.serialize_field("order", &self.order.to_string())?;
        fields.serialize_field("factors", &self.factors)?;
        fields.serialize_field("moving", &names(&self.moving))?;
        fields.serialize_field("turning", &names(&self.turning))?;
        fields.serialize_field("abelian", &self.abelian)?;
        fields.end()
    }
}
