//! The orders of a large group's members, counted by their cycles and not one by one.
//!
//! This serves a group that is as large as its [`ceiling`]. Whether an operator that keeps its orbits is a member
//! then depends only on the sign and the total twist on each orbit. So all operators with the same sums and the same
//! order are counted together, and one of them is asked whether it is a member.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use num_bigint::BigUint;

use super::ceiling::ceiling;
use super::orbits::orbit;
use super::{MemberCount, Quotient};
use crate::puzzle::{Permutation, Spot};
use crate::watch::Watcher;

/// The most pairs of tallies that are joined. That many take about a second.
const MOST_PAIRS: usize = 1_000_000;

/// A larger orbit would surely pass that.
const LARGEST_ORBIT: usize = 48;

/// Tallies by their order, and by the sign and the total twist on each orbit.
type Counts<P> = BTreeMap<(BigUint, Vec<[usize; 2]>), MemberCount<P>>;

impl<P: Permutation> Quotient<P> {
    /// How many members have each order, by rising order, if this method serves the group, is quick, and is not stopped.
    pub fn orders_by_cycle_types(&self, watcher: &dyn Watcher) -> Option<Vec<MemberCount<P>>> {
        let (group, puzzle) = (&self.whole, self.whole.puzzle());
        if group.orbits().iter().any(|orbit| orbit.len() > LARGEST_ORBIT)
            || self.order() != ceiling(puzzle, group.generators())
        {
            return None;
        }
        let (mut counts, mut pairs_left) = (only_the_identity(P::identity(puzzle), Vec::new()), MOST_PAIRS);
        let mut spend = |pairs: usize| {
            pairs_left = pairs_left.checked_sub(pairs)?;
            watcher.check().ok()
        };
        let mut is_done = vec![false; puzzle.layout.places.len()];
        for first in &puzzle.layout.places {
            let mut spots = orbit(first.spot(0), group.generators());
            let twists = spots.iter().filter(|spot| spot.place == *first).count();
            spots.sort_by_key(|spot| spot.place);
            spots.retain(|spot| !std::mem::replace(&mut is_done[spot.place.index()], true));
            if spots.len() * twists > 1 {
                let (own, earlier) = (
                    on_one_orbit(P::identity(puzzle), &spots, twists, &mut spend)?,
                    std::mem::take(&mut counts),
                );
                spend(earlier.len() * own.len())?;
                for ((_, earlier_sums), one) in &earlier {
                    for ((_, sums), other) in &own {
                        add(&mut counts, [&earlier_sums[..], sums].concat(), joined(one, other));
                    }
                }
            }
        }
        let mut orders = Counts::new();
        for tally in counts.into_values().filter(|tally| group.contains(&tally.member)) {
            add(&mut orders, Vec::new(), tally);
        }
        Some(orders.into_values().collect())
    }
}

fn only_the_identity<P>(member: P, sums: Vec<[usize; 2]>) -> Counts<P> {
    Counts::from([((1u8.into(), sums), MemberCount { count: 1u8.into(), order: 1u8.into(), member })])
}

/// Counts all ways to arrange the pieces at some `spots`, each of which can have so many `twists`. The ways for the
/// first n pieces are a cycle through the last few of them, with any way for the others.
fn on_one_orbit<P: Permutation>(
    identity: P,
    spots: &[Spot],
    twists: usize,
    spend: &mut dyn FnMut(usize) -> Option<()>,
) -> Option<Counts<P>> {
    let (puzzle, step) = (identity.puzzle(), usize::from(spots[0].place.sides()) / twists);
    let mut by_pieces = vec![only_the_identity(identity, vec![[0, 0]])];
    for pieces in 1..=spots.len() {
        // `count` is the number of cycles through the last piece that have one length and one net twist.
        let (mut counts, mut count) = (Counts::new(), BigUint::from(1u8));
        for others in (0..pieces).rev() {
            let stops = &spots[others..pieces];
            for twist in 0..twists {
                let nexts = stops[1..].iter().copied().chain([stops[0].twisted((twist * step) as u8)]);
                let member = P::taking(puzzle, stops.iter().copied().zip(nexts));
                let cycle = MemberCount { count: count.clone(), order: member.order(), member };
                spend(by_pieces[others].len())?;
                for ((_, sums), rest) in &by_pieces[others] {
                    let [sign, total] = sums[0];
                    add(
                        &mut counts,
                        vec![[(sign + stops.len() - 1) % 2, (total + twist) % twists]],
                        joined(rest, &cycle),
                    );
                }
            }
            count *= others * twists;
        }
        by_pieces.push(counts);
    }
    by_pieces.pop()
}

/// The products of two tallies that move different pieces.
fn joined<P: Permutation>(one: &MemberCount<P>, other: &MemberCount<P>) -> MemberCount<P> {
    MemberCount {
        count: &one.count * &other.count,
        order: num_integer::Integer::lcm(&one.order, &other.order),
        member: one.member.then(&other.member),
    }
}

/// Of two members, the tally keeps the one that disturbs fewer pieces.
fn add<P: Permutation>(counts: &mut Counts<P>, sums: Vec<[usize; 2]>, tally: MemberCount<P>) {
    let disturbed = |own: &P| own.puzzle().layout.places.iter().filter(|&&place| own.disturbs(place)).count();
    match counts.entry((tally.order.clone(), sums)) {
        Entry::Vacant(entry) => _ = entry.insert(tally),
        Entry::Occupied(entry) => {
            let known = entry.into_mut();
            known.count += tally.count;
            if disturbed(&tally.member) < disturbed(&known.member) {
                known.member = tally.member;
            }
        }
    }
}
