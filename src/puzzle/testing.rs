//! Seeded inputs for property tests.

use std::ops::Range;

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use super::{Kind, Move, Operator, Sticker};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1992), failure_persistence: None, ..Config::default() }
}

/// Any arrangement of the pieces, reachable or not.
pub fn any_operator() -> impl Strategy<Value = Operator> {
    any::<u64>().prop_map(|seed| Operator::assembled(&Kind::ALL, &mut StdRng::seed_from_u64(seed)))
}

pub fn any_moves(count: Range<usize>) -> impl Strategy<Value = Vec<Move>> {
    proptest::collection::vec(proptest::sample::select(Move::all().collect::<Vec<_>>()), count)
}

/// Moves and cycles with spaces between them, such as `R U' (uf ur) (urf)+`.
pub fn operator(text: &str) -> Operator {
    let (mut product, mut cycle) = (Operator::IDENTITY, Vec::new());
    for word in text.split_whitespace() {
        if cycle.is_empty() && !word.starts_with('(') {
            let quarters = if word.ends_with('\'') { 3 } else { word.len() as u8 };
            product = product * word.chars().find_map(Move::from_letter).unwrap().times(quarters).operator();
            continue;
        }
        cycle.push(Sticker::from_name(word).unwrap());
        if word.contains(')') {
            let twist = i8::from(word.ends_with('+')) - i8::from(word.ends_with('-'));
            product = product * Operator::from_cycle(&std::mem::take(&mut cycle), twist).unwrap();
        }
    }
    product
}
