//! What a group is made of: its composition factors, and its name if it has one.

use std::fmt;

use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::guard::Guard;
use super::naming::KnownSort;
use super::primitive::{Blocks, Simple, Sort};
use super::summary::prime_factors;
use super::{Group, Quotient, Tower};
use crate::error::ErrorKind;
use crate::puzzle::{Pattern, Permutation, Place};
use crate::watch::{Halt, Watcher};

#[derive(Debug, thiserror::Error)]
pub enum StructureError {
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error("this group has a part of order {0} whose simple factors cannot be proved")]
    Unproved(BigUint),
}

impl StructureError {
    pub fn kind(&self) -> ErrorKind {
        match self {
            StructureError::Halted(halt) => halt.kind(),
            StructureError::Unproved(_) => ErrorKind::Limit,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Structure {
    /// Each factor with the number of times that it occurs, the largest first.
    pub factors: Vec<(String, u32)>,
    pub family: Option<KnownSort>,
}

impl<P: Permutation> Quotient<P> {
    pub fn structure(&self, watcher: &dyn Watcher) -> Result<Structure, StructureError> {
        let mut simple = self.whole.simple_factors(watcher)?;
        for lost in self.normal.simple_factors(watcher)? {
            simple.remove(
                simple.iter().position(|own| *own == lost).expect("a group has those of a normal subgroup"),
            );
        }
        simple.sort_by(|one, other| other.cmp(one));
        let cyclic = prime_factors(simple.iter().fold(self.order(), |left, own| left / &own.order));
        let named = simple.chunk_by(PartialEq::eq).map(|alike| (alike[0].name.clone(), alike.len() as u32));
        let factors =
            named.chain(cyclic.into_iter().rev().map(|(prime, count)| (format!("Z{prime}"), count)));
        let family = self.sort(simple.first().and_then(Simple::alternated), watcher)?;
        Ok(Structure { factors: factors.collect(), family })
    }
}

impl<P: Permutation> Group<P> {
    /// The composition factors that are not cyclic. They are taken off one primitive action at a time.
    fn simple_factors(&self, watcher: &dyn Watcher) -> Result<Vec<Simple>, StructureError> {
        let puzzle = self.puzzle();
        // Twists alone commute, and so add only cyclic factors.
        let generators: Vec<P> = self.generators().iter().map(P::untwisted).collect();
        let mut rest = if generators == self.generators() {
            self.perfect_part(watcher)?
        } else {
            Group::watched(puzzle, generators, watcher)?.perfect_part(watcher)?
        };
        let mut simple = Vec::new();
        while let Some(orbit) = rest.orbits().into_iter().next() {
            let blocks = Blocks::new(orbit, rest.generators());
            let keeping = |is_kept: &dyn Fn(usize) -> bool| {
                let kept = |place: Place| blocks.number(place).filter(|&block| is_kept(block));
                let pattern = if blocks.are_single() {
                    Pattern::pinning_on(puzzle, |place| kept(place).is_some())
                } else {
                    Pattern::painted_on(puzzle, |spot| kept(spot.place))
                };
                Tower::guarded(&rest, &pattern, None, Guard::of(watcher)).map(|tower| tower.common)
            };
            let mut below = keeping(&|_| true)?;
            let order = rest.order() / below.order();
            match blocks.sort(&order).ok_or(StructureError::Unproved(order))? {
                Sort::Product(factors) => simple.extend(factors),
                Sort::Affine => below = keeping(&|block| block == 0)?,
            }
            rest = below.perfect_part(watcher)?;
        }
        Ok(simple)
    }

    /// The last group of the derived series. All the factors above it are cyclic.
    fn perfect_part(&self, watcher: &dyn Watcher) -> Result<Group<P>, Halt> {
        let (mut order, mut derived) = (self.order(), self.derived(watcher)?);
        while derived.order() < order {
            (order, derived) = (derived.order(), derived.derived(watcher)?);
        }
        Ok(derived)
    }
}

impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = |(name, count): &(String, u32)| {
            if *count == 1 { name.clone() } else { format!("{name}^{count}") }
        };
        match &self.family {
            _ if self.factors.is_empty() => f.write_str("none, as the group is trivial"),
            family => {
                f.write_str(&self.factors.iter().map(power).collect::<Vec<_>>().join(" "))?;
                family.iter().try_for_each(|family| write!(f, "\n{family}"))
            }
        }
    }
}

impl Serialize for Structure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("factors", &self.factors)?;
        if let Some(family) = &self.family {
            fields.serialize_entry("family", &family.to_string())?;
            fields.serialize_entry("name", &family.name())?;
        }
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::group::primitive::simple_of_order;
    use crate::group::testing::{members, small_group};
    use crate::puzzle::Operator;

    /// The smallest normal subgroup of `whole` that has `below` and `member` in it.
    fn closure(whole: &[Operator], below: &Group, member: Operator) -> Group {
        let mut closure = below.clone();
        closure.extend(whole.iter().map(|&by| by.inverse() * member * by));
        closure
    }

    #[test]
    fn the_factors_are_those_of_a_chief_series_found_by_enumeration() {
        let (rng, mut with_simple_factors) = (&mut StdRng::seed_from_u64(2), 0);
        for group in std::iter::repeat_with(|| small_group(rng))
            .filter(|group| group.order() <= 400u32.into())
            .take(40)
        {
            let (all, mut below, mut expected) = (members(group.generators()), Group::new([]), Vec::new());
            while below.order() < group.order() {
                let above = all
                    .iter()
                    .filter(|member| !below.contains(member))
                    .map(|&member| closure(&all, &below, member));
                let next = above.min_by_key(Group::order).unwrap();
                let index = next.order() / below.order();
                match prime_factors(index.clone())[..] {
                    [(prime, count)] => expected.extend(vec![format!("Z{prime}"); count as usize]),
                    _ => expected.push(simple_of_order(&index).unwrap().name),
                }
                below = next;
            }
            let Structure { factors, family } = Quotient::from(group.clone()).structure(&()).unwrap();
            let mut found: Vec<String> =
                factors.into_iter().flat_map(|(name, count)| vec![name; count as usize]).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected);
            with_simple_factors += usize::from(found[0].starts_with('A'));

            let involutions = || all.iter().copied().filter(|&member| Operator::order(&member) == 2);
            let is_dihedral = involutions().any(|a| {
                involutions()
                    .any(|b| 2 * (a * b).order() as usize == all.len() && !Group::new([a * b]).contains(&a))
            });
            match family {
                Some(KnownSort::Abelian(orders)) => {
                    assert_eq!(orders.iter().product::<BigUint>(), group.order());
                    assert_eq!(
                        all.iter().map(|member| BigUint::from(member.order())).max().as_ref(),
                        orders.first()
                    );
                }
                family => assert_eq!(matches!(family, Some(KnownSort::Dihedral(_))), is_dihedral),
            }
        }
        assert!(with_simple_factors > 0);
    }
}
