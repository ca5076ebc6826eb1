//! What a group is made of: its composition factors, and whether it is abelian or dihedral.
//!
//! No orbit has more than twelve pieces. A perfect group that is transitive on so few has just one simple factor
//! that is not cyclic, from a short list, and the rest of its order is a power of two.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Group, Tower, prime_factors};
use crate::puzzle::{Operator, Pattern};

/// The simple groups that act on at most twelve points and are not cyclic, by their orders.
const SIMPLE: [(&str, u128); 13] = [
    ("A5", 60),
    ("PSL(2,7)", 168),
    ("A6", 360),
    ("PSL(2,8)", 504),
    ("PSL(2,11)", 660),
    ("A7", 2520),
    ("M11", 7920),
    ("A8", 20_160),
    ("M12", 95_040),
    ("A9", 181_440),
    ("A10", 1_814_400),
    ("A11", 19_958_400),
    ("A12", 239_500_800),
];

/// Every operator's order divides this.
const EXPONENT: u128 = 55_440;

#[derive(Clone, Debug, Serialize)]
pub struct Structure {
    /// Each factor with the number of times that it occurs, the largest first.
    pub factors: Vec<(String, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<Family>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family {
    /// The product of cyclic groups with these orders, of which each divides the one before it.
    Abelian(Vec<u128>),
    /// The symmetries of a regular polygon with so many sides.
    Dihedral(u128),
}

impl Group {
    pub fn structure(&self) -> Structure {
        let (mut simple, mut rest) = (Vec::new(), self.perfect_part());
        while let Some(orbit) = rest.orbits().into_iter().next() {
            let places =
                Pattern::painted(|sticker| orbit.contains(&sticker.cubicle).then_some(sticker.cubicle));
            let kernel = Tower::of_pattern(&rest, &places).common;
            let order = rest.order() / kernel.order();
            let fits =
                |(_, own): &&(&str, u128)| order.is_multiple_of(*own) && (order / own).is_power_of_two();
            simple
                .push(*SIMPLE.iter().rfind(fits).expect("the list has every simple group on so few points"));
            rest = kernel.perfect_part();
        }
        simple.sort_by_key(|(_, order)| std::cmp::Reverse(*order));
        let cyclic = prime_factors(simple.iter().fold(self.order(), |left, (_, order)| left / order));
        let named = simple.chunk_by(PartialEq::eq).map(|alike| (alike[0].0.to_owned(), alike.len() as u32));
        let factors =
            named.chain(cyclic.into_iter().rev().map(|(prime, count)| (format!("Z{prime}"), count)));
        let family = if self.is_abelian() {
            Some(Family::Abelian(self.cyclic_orders()))
        } else {
            self.polygon().map(Family::Dihedral)
        };
        Structure { factors: factors.collect(), family }
    }

    /// The last group of the derived series. All the factors above it are cyclic.
    fn perfect_part(&self) -> Group {
        let derived = self.derived();
        if derived.order() == self.order() { derived } else { derived.perfect_part() }
    }

    /// For an abelian group. Each time that its members are raised to a prime, every cyclic factor whose order
    /// still has that prime shrinks by it.
    fn cyclic_orders(&self) -> Vec<u128> {
        let mut orders: Vec<u128> = Vec::new();
        for (prime, _) in prime_factors(self.order()) {
            let mut group = self.clone();
            while group.order().is_multiple_of(prime.into()) {
                let powers =
                    Group::new(group.generators().iter().map(|generator| generator.pow(prime.into())));
                let count = (group.order() / powers.order()).ilog(prime.into()) as usize;
                orders.resize(orders.len().max(count), 1);
                orders[..count].iter_mut().for_each(|order| *order *= u128::from(prime));
                group = powers;
            }
        }
        orders
    }

    /// For a group that is not abelian: the sides of the polygon whose symmetries it is, if there is one.
    fn polygon(&self) -> Option<u128> {
        let sides = Some(self.order() / 2)
            .filter(|&sides| EXPONENT.is_multiple_of(sides) && 2 * sides == self.order())?;
        let turn = self.members().into_iter().find(|member| u128::from(member.order()) == sides)?;
        let turns = Group::new([turn]);
        let &flip = self.generators().iter().find(|&&generator| !turns.contains(generator))?;
        (flip * flip == Operator::IDENTITY && flip * turn * flip == turn.inverse()).then_some(sides)
    }

    fn members(&self) -> Vec<Operator> {
        self.transversals().fold(vec![Operator::IDENTITY], |outer, (_, members)| {
            members.iter().flat_map(|&member| outer.iter().map(move |&rest| member * rest)).collect()
        })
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

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Family::Abelian(orders) if let [order] = orders[..] => write!(f, "abelian and cyclic: Z{order}"),
            Family::Abelian(orders) if orders.is_empty() => f.write_str("abelian and trivial"),
            Family::Abelian(orders) => {
                write!(
                    f,
                    "abelian: {}",
                    orders.iter().map(|order| format!("Z{order}")).collect::<Vec<_>>().join(" x ")
                )
            }
            Family::Dihedral(sides) => {
                write!(
                    f,
                    "dihedral of order {}: the symmetries of a regular polygon with {sides} sides",
                    2 * sides
                )
            }
        }
    }
}

impl Serialize for Family {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::group::testing::{members, small_group};

    /// The smallest normal subgroup of `whole` that has `below` and `member` in it.
    fn closure(whole: &[Operator], below: &Group, member: Operator) -> Group {
        let mut closure = below.clone();
        closure.extend(whole.iter().map(|&by| by.inverse() * member * by));
        closure
    }

    #[test]
    fn the_factors_are_those_of_a_chief_series_found_by_enumeration() {
        let (rng, mut with_simple_factors) = (&mut StdRng::seed_from_u64(2), 0);
        for group in std::iter::repeat_with(|| small_group(rng)).filter(|group| group.order() <= 400).take(40)
        {
            let (all, mut below, mut expected) = (members(&group), Group::new([]), Vec::new());
            while below.order() < group.order() {
                let above = all
                    .iter()
                    .filter(|&&member| !below.contains(member))
                    .map(|&member| closure(&all, &below, member));
                let next = above.min_by_key(Group::order).unwrap();
                let index = next.order() / below.order();
                match prime_factors(index)[..] {
                    [(prime, count)] => expected.extend(vec![format!("Z{prime}"); count as usize]),
                    _ => expected.push(SIMPLE.iter().find(|(_, order)| *order == index).unwrap().0.into()),
                }
                below = next;
            }
            let Structure { factors, family } = group.structure();
            let mut found: Vec<String> =
                factors.into_iter().flat_map(|(name, count)| vec![name; count as usize]).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected);
            with_simple_factors += usize::from(found[0].starts_with('A'));

            let involutions = || all.iter().copied().filter(|member| member.order() == 2);
            let is_dihedral = involutions().any(|a| {
                involutions()
                    .any(|b| 2 * (a * b).order() as usize == all.len() && !Group::new([a * b]).contains(a))
            });
            match family {
                Some(Family::Abelian(orders)) => {
                    assert_eq!(orders.iter().product::<u128>(), group.order());
                    assert_eq!(all.iter().map(|member| u128::from(member.order())).max(), Some(orders[0]));
                }
                family => assert_eq!(family.is_some(), is_dihedral),
            }
        }
        assert!(with_simple_factors > 0);
    }
}
