//! A group in which the members of a normal subgroup count as the identity.
//!
//! Any group is the quotient of itself by the trivial group, so what is written here serves plain groups too.

use num_bigint::BigUint;

use super::Group;
use super::summary::{Summary, prime_factors};
use crate::puzzle::Permutation;
use crate::watch::{Halt, Watcher};

/// Each member of `whole` stands for its coset.
pub struct Quotient<P> {
    pub(super) whole: Group<P>,
    pub(super) normal: Group<P>,
}

impl<P: Permutation> From<Group<P>> for Quotient<P> {
    fn from(whole: Group<P>) -> Quotient<P> {
        Quotient { normal: Group::trivial(whole.puzzle()), whole }
    }
}

impl<P: Permutation> Quotient<P> {
    /// There is none unless the second group is a normal subgroup of the first.
    pub fn new(whole: Group<P>, normal: Group<P>) -> Option<Quotient<P>> {
        (whole.includes(&normal) && normal.is_normalised_by(&whole)).then_some(Quotient { whole, normal })
    }

    pub fn generators(&self) -> &[P] {
        self.whole.generators()
    }

    pub fn order(&self) -> BigUint {
        self.whole.order() / self.normal.order()
    }

    pub(super) fn are_equal(&self, one: &P, other: &P) -> bool {
        self.normal.contains(&one.then(&other.inverse()))
    }

    pub(super) fn commute(&self, one: &P, other: &P) -> bool {
        self.are_equal(&one.then(other), &other.then(one))
    }

    pub(super) fn is_central(&self, member: &P) -> bool {
        self.generators().iter().all(|generator| self.commute(generator, member))
    }

    pub fn is_abelian(&self) -> bool {
        self.generators().iter().all(|generator| self.is_central(generator))
    }

    pub fn summary(&self) -> Summary {
        if self.normal.is_trivial() {
            return self.whole.summary();
        }
        Summary {
            order: self.order(),
            factors: prime_factors(self.order()),
            pieces: None,
            abelian: self.is_abelian(),
        }
    }

    /// The least power of `member` that lies in the normal subgroup.
    pub(super) fn order_of(&self, member: &P) -> BigUint {
        let mut order = member.order();
        if !self.normal.is_trivial() {
            for (prime, _) in prime_factors(order.clone()) {
                while &order % prime == BigUint::ZERO
                    && self.normal.contains(&member.large_power(&(&order / prime)))
                {
                    order /= prime;
                }
            }
        }
        order
    }

    /// The subgroup of the quotient that some `members` generate.
    pub(super) fn subgroup(
        &self,
        members: impl IntoIterator<Item = P>,
        watcher: &dyn Watcher,
    ) -> Result<Quotient<P>, Halt> {
        let mut whole = self.normal.clone();
        whole.extend_watched(members, watcher)?;
        Ok(Quotient { whole, normal: self.normal.clone() })
    }
}
