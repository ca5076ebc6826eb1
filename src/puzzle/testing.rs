//! Seeded inputs for property tests.

use std::ops::Range;

use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use super::{Kind, Move, Operator};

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
