//! The groups that have a name: abelian, symmetric, alternating and dihedral ones, and the quaternions.

use std::fmt;

use num_bigint::BigUint;

use super::Quotient;
use super::summary::prime_factors;
use crate::puzzle::Permutation;
use crate::watch::{Halt, Watcher};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KnownSort {
    /// The product of cyclic groups with these orders, of which each divides the one before it.
    Abelian(Vec<BigUint>),
    /// The symmetries of a regular polygon with so many sides.
    Dihedral(BigUint),
    /// All permutations of so many things, which are four at least.
    Symmetric(usize),
    Alternating(usize),
    Quaternion,
}

impl<P: Permutation> Quotient<P> {
    /// `alternating` is the n of any composition factor A(n) that is not cyclic.
    pub(super) fn sort(
        &self,
        alternating: Option<usize>,
        watcher: &dyn Watcher,
    ) -> Result<Option<KnownSort>, Halt> {
        if self.is_abelian() {
            return Ok(Some(KnownSort::Abelian(self.cyclic_orders(watcher)?)));
        }
        if let Some(sides) = self.polygon() {
            return Ok(Some(KnownSort::Dihedral(sides)));
        }
        let (order, things) = (self.order(), alternating.unwrap_or(4));
        let even: BigUint = (3..=things).product();
        Ok(if order == 8u8.into() {
            Some(KnownSort::Quaternion)
        } else if order == even && (things > 4 || self.has_no_centre(watcher)?) {
            Some(KnownSort::Alternating(things))
        } else {
            // Only A6 has automorphisms that S6 lacks. The two other groups that they give have members of order 8.
            let is_symmetric = order == even * 2u8
                && self.has_no_centre(watcher)?
                && (things != 6 || !self.has_order(8, watcher)?);
            is_symmetric.then_some(KnownSort::Symmetric(things))
        })
    }

    /// Whether only the identity commutes with all members. For a large quotient that is not known, and so is denied.
    fn has_no_centre(&self, watcher: &dyn Watcher) -> Result<bool, Halt> {
        if self.normal.is_trivial() {
            return Ok(self.whole.centre(watcher)?.is_trivial());
        }
        Ok(self.is_small()
            && !self.members(self.generators(), watcher)?.list[1..].iter().any(|own| self.is_central(own)))
    }

    fn has_order(&self, order: u8, watcher: &dyn Watcher) -> Result<bool, Halt> {
        Ok(self
            .members(self.generators(), watcher)?
            .list
            .iter()
            .any(|own| self.order_of(own) == order.into()))
    }

    /// For an abelian group. Each time that its members are raised to a prime, every cyclic factor whose order
    /// still has that prime shrinks by it.
    fn cyclic_orders(&self, watcher: &dyn Watcher) -> Result<Vec<BigUint>, Halt> {
        let mut orders: Vec<BigUint> = Vec::new();
        for (prime, _) in prime_factors(self.order()) {
            let (mut order, mut powers) = (self.order(), self.generators().to_vec());
            while &order % prime == BigUint::ZERO {
                powers.iter_mut().for_each(|power| *power = power.pow(prime.into()));
                let left = self.subgroup(powers.clone(), watcher)?.order();
                let count = prime_factors(order / &left)[0].1 as usize;
                orders.resize(orders.len().max(count), 1u8.into());
                orders[..count].iter_mut().for_each(|order| *order *= prime);
                order = left;
            }
        }
        Ok(orders)
    }

    /// For a group that is not abelian: the sides of the polygon whose symmetries it is, if there is one.
    fn polygon(&self) -> Option<BigUint> {
        let is_flip = |own: &P| self.normal.contains(&own.then(own)) && !self.is_central(own);
        let flip = self.generators().iter().find(|own| is_flip(own))?;
        let as_turn = |own: &P| if is_flip(own) { own.then(flip) } else { own.clone() };
        let turns: Vec<P> = self.generators().iter().map(as_turn).collect();
        let is_a_turn = |turn: &P| {
            self.are_equal(&turn.conjugated(flip), &turn.inverse())
                && turns.iter().all(|other| self.commute(turn, other))
        };
        // An abelian group has a member whose order is the least common multiple of those of its generators.
        let sides = turns.iter().map(|turn| self.order_of(turn)).reduce(num_integer::lcm)?;
        (&sides * 2u8 == self.order() && turns.iter().all(is_a_turn)).then_some(sides)
    }
}

impl KnownSort {
    pub fn name(&self) -> String {
        match self {
            KnownSort::Abelian(orders) if orders.is_empty() => "Z1".into(),
            KnownSort::Abelian(orders) => {
                Vec::from_iter(orders.iter().map(|order| format!("Z{order}"))).join(" x ")
            }
            KnownSort::Dihedral(sides) if *sides == 3u8.into() => "S3".into(),
            KnownSort::Dihedral(sides) => format!("dihedral {}", sides * 2u8),
            KnownSort::Symmetric(things) => format!("S{things}"),
            KnownSort::Alternating(things) => format!("A{things}"),
            KnownSort::Quaternion => "Q8".into(),
        }
    }
}

impl fmt::Display for KnownSort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name();
        match self {
            KnownSort::Abelian(orders) if orders.is_empty() => f.write_str("abelian and trivial"),
            KnownSort::Abelian(orders) if orders.len() == 1 => write!(f, "abelian and cyclic: {name}"),
            KnownSort::Abelian(_) => write!(f, "abelian: {name}"),
            KnownSort::Dihedral(sides) => {
                write!(
                    f,
                    "dihedral of order {}: the symmetries of a regular polygon with {sides} sides",
                    sides * 2u8
                )?;
                f.write_str(if name == "S3" { ", or S3" } else { "" })
            }
            KnownSort::Symmetric(things) => {
                write!(f, "symmetric: {name}, all permutations of {things} things")
            }
            KnownSort::Alternating(things) => {
                write!(f, "alternating: {name}, the even permutations of {things} things")
            }
            KnownSort::Quaternion => {
                write!(f, "quaternion: {name}, the group of 1, i, j, k and their negatives")
            }
        }
    }
}
