//! Groups that are small enough for a test to list.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Group;
use crate::puzzle::{Kind, Layout, MoveTable, Operator, Origin, Permutation, Puzzle, Spot, Sticker, Wide};
use crate::shelf::keep;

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

/// A puzzle without moves. Each kind has so many pieces, with so many sides.
pub fn rings(kinds: &[(usize, u8)]) -> &'static Puzzle {
    let mut layout = Layout::default();
    for (kind, &(pieces, sides)) in kinds.iter().enumerate() {
        layout.add_kind("beads", sides, (0..pieces).map(|piece| format!("{kind}:{piece}")));
    }
    keep(Puzzle {
        name: format!("{kinds:?}"),
        origin: Origin::Points,
        colours: layout.spots.iter().map(|spot| spot.point() as u16).collect(),
        layout,
        moves: MoveTable::default(),
        generators: Vec::new(),
        top: None,
        shape: None,
    })
}

/// One cycle among the pieces of each kind, which may be twisted.
pub fn twisted_cycles(puzzle: &'static Puzzle, rng: &mut impl Rng) -> Wide {
    let mut pairs = Vec::new();
    for places in puzzle.layout.kinds.iter().map(|kind| &kind.places) {
        let length = rng.gen_range(1..=places.len());
        let cycle: Vec<Spot> = places.choose_multiple(rng, length).map(|place| place.spot(0)).collect();
        let ends = cycle[1..].iter().copied().chain([cycle[0].twisted(rng.gen_range(0..4))]);
        pairs.extend(cycle.iter().copied().zip(ends));
    }
    Wide::taking(puzzle, pairs)
}

/// Every product of some generators, the identity first. They are found without a chain.
pub fn members<P: Permutation>(generators: &[P]) -> Vec<P> {
    products(P::identity(generators[0].puzzle()), generators).collect()
}

/// The same on the 3×3×3, unless there are more than 3,000.
pub fn enumerate(generators: &[Operator]) -> Option<HashSet<Operator>> {
    let members: HashSet<Operator> = products(Operator::IDENTITY, generators).take(3_001).collect();
    (members.len() <= 3_000).then_some(members)
}

fn products<P: Permutation>(identity: P, generators: &[P]) -> impl Iterator<Item = P> {
    let (mut seen, mut waiting) = (HashSet::from([identity.clone()]), vec![identity]);
    std::iter::from_fn(move || {
        let member = waiting.pop()?;
        waiting
            .extend(generators.iter().map(|next| member.then(next)).filter(|new| seen.insert(new.clone())));
        Some(member)
    })
}
