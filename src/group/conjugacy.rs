//! Conjugates and centralisers among all rearrangements of the pieces, read off the cycles.

use std::collections::HashMap;

use num_bigint::BigUint;

use crate::puzzle::{Cycle, Permutation, Spot};

/// Two cycles can be renamed into one another just when they agree in kind, length and net twist.
fn shape(cycle: &Cycle) -> (usize, usize, u8) {
    (cycle.stops[0].place.kind(), cycle.stops.len(), cycle.twist)
}

fn paired<'a>(from: &'a Cycle, to: &'a Cycle) -> impl Iterator<Item = (Spot, Spot)> + use<'a> {
    from.stops.iter().copied().zip(to.stops.iter().copied())
}

/// Some `s` for which `s * a * s.inverse()` is `b`.
pub fn conjugator<P: Permutation>(a: &P, b: &P) -> Option<P> {
    let (mut unmatched, mut pairs) = (a.cycles(), Vec::new());
    for cycle in b.cycles() {
        let twin = unmatched.remove(unmatched.iter().position(|twin| shape(twin) == shape(&cycle))?);
        pairs.extend(paired(&cycle, &twin));
    }
    Some(P::taking(a.puzzle(), pairs))
}

/// Generators of all that commutes with `operator`: to turn a cycle, to twist one, and to swap two alike.
pub fn centraliser<P: Permutation>(operator: &P) -> Vec<P> {
    let (puzzle, cycles) = (operator.puzzle(), operator.cycles());
    let generators = cycles.iter().enumerate().flat_map(|(place, cycle)| {
        let turn = P::taking(puzzle, cycle.stops.iter().map(|&stop| (stop, operator.carry(stop))));
        let twist = P::taking(puzzle, cycle.stops.iter().map(|&stop| (stop, stop.twisted(1))));
        let twin = cycles[place + 1..].iter().find(|twin| shape(twin) == shape(cycle));
        let swap = twin.map(|twin| P::taking(puzzle, paired(cycle, twin).chain(paired(twin, cycle))));
        [turn, twist].into_iter().chain(swap)
    });
    generators.collect()
}

/// The order of the group of [`centraliser`]. Each cycle's first spot can go to any spot of a cycle that is alike.
pub fn centraliser_order(operator: &impl Permutation) -> BigUint {
    let mut alike = HashMap::new();
    let choices = operator.cycles().into_iter().map(|cycle| {
        let count = *alike.entry(shape(&cycle)).and_modify(|count| *count += 1).or_insert(1);
        count * cycle.stops.len() * usize::from(cycle.stops[0].place.sides())
    });
    choices.product()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::group::Group;
    use crate::puzzle::testing::{any_operator, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_conjugator_is_the_one_found_times_a_member_of_the_centraliser(a in any_operator(), power in 1..13i64, s in any_operator()) {
            let a = a.pow(power);
            let found = conjugator(&a, &(s * a * s.inverse())).unwrap();
            prop_assert_eq!(found * a * found.inverse(), s * a * s.inverse());
            prop_assert!(centraliser(&a).iter().all(|&member| member * a == a * member));
            prop_assert!(Group::new(centraliser(&a)).contains(&(found.inverse() * s)));
            prop_assert_eq!(Group::new(centraliser(&a)).order(), centraliser_order(&a));
            prop_assert!(a.order() == s.order() || conjugator(&a, &s).is_none());
        }
    }
}
