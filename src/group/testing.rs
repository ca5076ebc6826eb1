//! Groups that are small enough for a test to list.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Group;
use crate::puzzle::{Kind, Operator, Sticker};

/// A group of at most 20,000 members, from twisted cycles among a few edges and corners.
pub fn small_group(rng: &mut impl Rng) -> Group {
    loop {
        let pools = [Kind::Edge, Kind::Corner].map(|kind| {
            let size = rng.gen_range(2..=6);
            kind.cubicles().choose_multiple(rng, size)
        });
        let mut generator = || {
            pools.iter().fold(Operator::IDENTITY, |done, pool| {
                let (length, twists) = (rng.gen_range(1..=pool.len()), rng.gen_bool(0.3));
                let cycle: Vec<Sticker> =
                    pool.choose_multiple(rng, length).map(|piece| piece.sticker(0)).collect();
                done * Operator::from_cycle(&cycle, i8::from(twists)).unwrap()
            })
        };
        let group = Group::new([generator(), generator()]);
        if u32::try_from(group.order()).is_ok_and(|order| (6..=20_000).contains(&order)) {
            return group;
        }
    }
}

/// Every member, found by multiplying generators and not from the chain.
pub fn members(group: &Group) -> Vec<Operator> {
    let (mut all, mut seen, mut done) = (vec![Operator::IDENTITY], HashSet::from([Operator::IDENTITY]), 0);
    while let Some(&member) = all.get(done) {
        all.extend(
            group.generators().iter().map(|&next| member * next).filter(|&product| seen.insert(product)),
        );
        done += 1;
    }
    all
}
