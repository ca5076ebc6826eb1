//! Conjugates and centralisers among all rearrangements of the pieces, read off the cycles.

use crate::puzzle::{Cubicle, Kind, Operator, Sticker};

/// A cycle of pieces, as where one sticker goes.
struct Cycle {
    stops: Vec<Sticker>,
    /// Two cycles can be renamed into one another just when they agree in kind, length and net twist.
    shape: (Kind, usize, u8),
}

fn cycles(operator: Operator) -> Vec<Cycle> {
    let mut cycles: Vec<Cycle> = Vec::new();
    for first in Cubicle::all() {
        if cycles.iter().flat_map(|cycle| &cycle.stops).all(|stop| stop.cubicle != first) {
            let next = |stop: &Sticker| Some(operator.carry(*stop)).filter(|next| next.cubicle != first);
            let stops: Vec<Sticker> = std::iter::successors(Some(first.sticker(0)), next).collect();
            let shape = (first.kind(), stops.len(), operator.carry(stops[stops.len() - 1]).side);
            cycles.push(Cycle { stops, shape });
        }
    }
    cycles
}

/// Takes the first sticker of each pair to the second, and leaves other pieces alone.
pub fn taking(pairs: impl Iterator<Item = (Sticker, Sticker)>) -> Operator {
    let mut images: Vec<Sticker> = Cubicle::all().map(|cubicle| cubicle.sticker(0)).collect();
    for (from, to) in pairs {
        images[from.cubicle.index()] = to.twisted(from.cubicle.sides() - from.side);
    }
    Operator::from_fn(|cubicle| images[cubicle.index()])
}

fn paired<'a>(from: &'a Cycle, to: &'a Cycle) -> impl Iterator<Item = (Sticker, Sticker)> + use<'a> {
    from.stops.iter().copied().zip(to.stops.iter().copied())
}

/// Some `s` for which `s * a * s.inverse()` is `b`.
pub fn conjugator(a: Operator, b: Operator) -> Option<Operator> {
    let (mut unmatched, mut pairs) = (cycles(a), Vec::new());
    for cycle in cycles(b) {
        let twin = unmatched.remove(unmatched.iter().position(|twin| twin.shape == cycle.shape)?);
        pairs.extend(paired(&cycle, &twin));
    }
    Some(taking(pairs.into_iter()))
}

/// Generators of all that commutes with `operator`: to turn a cycle, to twist one, and to swap two alike.
pub fn centraliser(operator: Operator) -> Vec<Operator> {
    let cycles = cycles(operator);
    let generators = cycles.iter().enumerate().flat_map(|(place, cycle)| {
        let turn = taking(cycle.stops.iter().map(|&stop| (stop, operator.carry(stop))));
        let twist = taking(cycle.stops.iter().map(|&stop| (stop, stop.twisted(1))));
        let twin = cycles[place + 1..].iter().find(|twin| twin.shape == cycle.shape);
        [turn, twist]
            .into_iter()
            .chain(twin.map(|twin| taking(paired(cycle, twin).chain(paired(twin, cycle)))))
    });
    generators.collect()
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
            let found = conjugator(a, s * a * s.inverse()).unwrap();
            prop_assert_eq!(found * a * found.inverse(), s * a * s.inverse());
            prop_assert!(centraliser(a).iter().all(|&member| member * a == a * member));
            prop_assert!(Group::new(centraliser(a)).contains(found.inverse() * s));
            prop_assert!(a.order() == s.order() || conjugator(a, s).is_none());
        }
    }
}
