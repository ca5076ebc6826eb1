//! The group that some operators generate, by deterministic Schreier–Sims in Knuth's form.

pub mod conjugacy;
mod factors;
mod intersection;
mod key;
mod orbits;
mod structure;
#[cfg(test)]
mod testing;
mod tower;

use std::sync::LazyLock;

use rand::Rng;
use serde::{Serialize, Serializer};

use crate::puzzle::{Cubicle, Face, Move, Operator, Sticker};
pub use factors::Structure;
pub use key::{Keys, Stride};
pub use orbits::OrbitFinder;
pub use tower::{Floor, Tower};

/// One link of the stabiliser chain: the subgroup that leaves all earlier cubicles alone.
#[derive(Clone)]
struct Level {
    generators: Vec<Operator>,
    /// For each place that this level's cubie can go, by sticker code, a member that brings it back.
    returns: [Option<Operator>; Sticker::CODES],
}

/// A subgroup of all rearrangements of the cube.
#[derive(Clone)]
pub struct Group {
    /// One level for each cubicle.
    chain: Vec<Level>,
}

/// What a user wants to know about a group.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// In JSON this is a string, as it can pass 2^53.
    #[serde(serialize_with = "as_text")]
    pub order: u128,
    /// The order's prime factors, with their exponents.
    pub factors: Vec<(u32, u32)>,
    /// The cubies that can leave their place.
    pub moving: Vec<Cubicle>,
    /// The cubies that can be flipped or twisted in their own place.
    pub turning: Vec<Cubicle>,
    pub abelian: bool,
}

fn as_text<S: Serializer>(number: &u128, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

/// The prime factors of a group's order, with their exponents.
fn prime_factors(order: u128) -> Vec<(u32, u32)> {
    // No piece has more than twelve places, so no larger prime divides the order.
    let factors = [2, 3, 5, 7, 11].into_iter().filter_map(|prime: u32| {
        let exponents = (1..).take_while(|&exponent| order.is_multiple_of(u128::from(prime).pow(exponent)));
        Some((prime, exponents.last()?))
    });
    factors.collect()
}

impl Group {
    /// All that the turns of the six faces reach.
    pub fn of_faces() -> &'static Group {
        static FACES: LazyLock<Group> =
            LazyLock::new(|| Group::new(Face::ALL.map(|face| Move::of(face).operator())));
        &FACES
    }

    pub fn new(generators: impl IntoIterator<Item = Operator>) -> Group {
        let trivial = |cubicle: Cubicle| {
            let mut returns = [None; Sticker::CODES];
            returns[usize::from(cubicle.sticker(0).code())] = Some(Operator::IDENTITY);
            Level { generators: Vec::new(), returns }
        };
        let mut group = Group { chain: Cubicle::all().map(trivial).collect() };
        group.extend(generators);
        group
    }

    pub fn extend(&mut self, generators: impl IntoIterator<Item = Operator>) {
        for generator in generators {
            self.add(generator);
        }
    }

    /// Adds a generator, and says whether the group grew.
    pub fn add(&mut self, generator: Operator) -> bool {
        let known = self.generators().len();
        self.add_generator(0, generator);
        self.generators().len() > known
    }

    /// The generators that it was given, without any that the earlier ones generate already.
    pub fn generators(&self) -> &[Operator] {
        &self.chain[0].generators
    }

    pub fn order(&self) -> u128 {
        self.chain.iter().map(|level| level.returns.iter().flatten().count() as u128).product()
    }

    pub fn is_abelian(&self) -> bool {
        self.generators().iter().all(|&a| self.generators().iter().all(|&b| a * b == b * a))
    }

    pub fn includes(&self, other: &Group) -> bool {
        other.generators().iter().all(|&generator| self.contains(generator))
    }

    /// The group of `by.inverse() * member * by`.
    pub fn conjugate(&self, by: Operator) -> Group {
        if self.contains(by) {
            self.clone()
        } else {
            Group::new(self.generators().iter().map(|&member| by.inverse() * member * by))
        }
    }

    /// For each cubicle, members that take its piece to each place that it can go once earlier ones are fixed.
    pub fn transversals(&self) -> impl Iterator<Item = (Cubicle, Vec<Operator>)> {
        Cubicle::all().zip(
            self.chain
                .iter()
                .map(|level| level.returns.iter().flatten().map(|back| back.inverse()).collect()),
        )
    }

    /// Draws a member, each as likely as any other.
    pub fn random(&self, rng: &mut impl Rng) -> Operator {
        self.transversals().fold(Operator::IDENTITY, |rest, (_, members)| {
            members[rng.gen_range(0..members.len() as u32) as usize] * rest
        })
    }

    pub fn contains(&self, operator: Operator) -> bool {
        self.sifts(0, operator)
    }

    /// Whether the levels from `depth` on reduce `operator` to the identity.
    fn sifts(&self, depth: usize, operator: Operator) -> bool {
        let mut levels = Cubicle::all().zip(&self.chain).skip(depth);
        let step = |rest: Operator, (cubicle, level): (Cubicle, &Level)| {
            Some(rest * level.returns[usize::from(rest.code(cubicle))]?)
        };
        operator == Operator::IDENTITY || levels.try_fold(operator, step).is_some()
    }

    fn add_generator(&mut self, depth: usize, generator: Operator) {
        if !self.sifts(depth, generator) {
            self.chain[depth].generators.push(generator);
            for back in self.chain[depth].returns.into_iter().flatten() {
                self.add_member(depth, back.inverse() * generator);
            }
        }
    }

    /// A member either takes this level's cubie somewhere new, or gives a Schreier generator for the next level.
    fn add_member(&mut self, depth: usize, member: Operator) {
        let cubicle = Cubicle::from_index(depth).expect("only the identity passes the last level");
        let place = usize::from(member.code(cubicle));
        if let Some(back) = self.chain[depth].returns[place] {
            return self.add_generator(depth + 1, member * back);
        }
        self.chain[depth].returns[place] = Some(member.inverse());
        for generator in self.chain[depth].generators.clone() {
            self.add_member(depth, member * generator);
        }
    }

    pub fn summary(&self) -> Summary {
        let (generators, order) = (self.generators(), self.order());
        let reaches = |home: Cubicle, wanted: fn(Cubicle, Sticker) -> bool| {
            home.sticker(0).orbit(generators).into_iter().any(|place| wanted(home, place))
        };
        Summary {
            order,
            factors: prime_factors(order),
            moving: Cubicle::all()
                .filter(|&home| reaches(home, |home, place| place.cubicle != home))
                .collect(),
            turning: Cubicle::all()
                .filter(|&home| reaches(home, |home, place| place.cubicle == home && place.side != 0))
                .collect(),
            abelian: self.is_abelian(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::prelude::*;
    use std::collections::HashSet;

    /// Every member, unless there are more than 3,000.
    pub fn enumerate(generators: &[Operator]) -> Option<HashSet<Operator>> {
        let (mut members, mut waiting) = (HashSet::from([Operator::IDENTITY]), vec![Operator::IDENTITY]);
        while let Some(member) = waiting.pop() {
            waiting.extend(
                generators.iter().map(|&generator| member * generator).filter(|&new| members.insert(new)),
            );
            if members.len() > 3_000 {
                return None;
            }
        }
        Some(members)
    }

    /// A power of `operator` whose order is its smallest prime factor.
    fn of_prime_order(operator: Operator) -> Operator {
        let order = operator.order();
        operator.pow(
            (2..=order).find(|&prime| order.is_multiple_of(prime)).map_or(1, |prime| order / prime).into(),
        )
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn order_and_membership_match_plain_enumeration(a in any_operator(), b in any_operator(), c in any_operator()) {
            let generators = [of_prime_order(a), of_prime_order(b)];
            let group = Group::new(generators);
            match enumerate(&generators) {
                None => prop_assert!(group.summary().order > 3_000),
                Some(members) => {
                    prop_assert_eq!(group.summary().order, members.len() as u128);
                    prop_assert!(members.iter().all(|&member| group.contains(member)));
                    prop_assert_eq!(group.contains(of_prime_order(c)), members.contains(&of_prime_order(c)));
                }
            }
        }
    }
}
