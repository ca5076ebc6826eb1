//! Each search against a plainer one.

use std::collections::HashMap;

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::*;

fn operators(texts: &[&str]) -> Vec<Operator> {
    texts.iter().map(|text| crate::puzzle::testing::operator(text)).collect()
}

/// The fewest powers of `generators` for every member of their group.
fn distances(generators: &[Operator]) -> HashMap<Operator, usize> {
    let powers = |generator: &Operator| {
        (1..generator.order()).map(|power| generator.pow(power.into())).collect::<Vec<_>>()
    };
    let steps: Vec<Operator> = generators.iter().flat_map(powers).collect();
    let mut known = HashMap::from([(Operator::IDENTITY, 0)]);
    let mut waiting = std::collections::VecDeque::from([Operator::IDENTITY]);
    while let Some(state) = waiting.pop_front() {
        let distance = known[&state] + 1;
        for next in steps.iter().map(|&step| state * step) {
            known.entry(next).or_insert_with(|| {
                waiting.push_back(next);
                distance
            });
        }
    }
    known
}

#[test]
fn words_are_as_short_as_breadth_first_search_finds_whatever_came_before() {
    let sets: [&[&str]; 5] = [
        &["M", "U"],
        &["R2", "U2", "F2", "U2"],
        &["x", "y", "", "x2"],
        &["(uf ul)", "(ul ub)", "(ub ur)", "(ur fr)", "(fr fl)", "(uf)+"],
        &["(uf ul ub ur fr)+ (urf)+", "(uf ul)"],
    ];
    for generators in sets.map(operators) {
        let mut members: Vec<_> = distances(&generators).into_iter().collect();
        members.sort_by_key(|(member, distance)| (usize::MAX - distance, member.fingerprint()));
        let mut used = Solver::default();
        for &(member, distance) in members.iter().step_by(members.len().div_ceil(20)) {
            let word = used.shortest_in(member, &generators, &Unwatched).unwrap();
            let product = word
                .iter()
                .fold(Operator::IDENTITY, |done, step| done * generators[step.generator].pow(step.power));
            assert_eq!((product, word.len()), (member, distance));
            assert_eq!(word, Solver::default().shortest_in(member, &generators, &Unwatched).unwrap());
        }
    }
}

/// The same turns and their inverse, mirror image and rotation, which the search treats quite differently.
fn twins(state: Operator) -> [Operator; 4] {
    let x = operators(&["x y"])[0];
    [state, state.inverse(), state.mirror(), x * state * x.inverse()]
}

/// Random turns, no two in a row about one axis.
fn scramble(length: usize, rng: &mut StdRng) -> Operator {
    let turns: Vec<Move> = Move::face_turns().collect();
    let mut moves: Vec<Move> =
        std::iter::repeat_with(|| *turns.choose(rng).unwrap()).take(3 * length).collect();
    moves.dedup_by_key(|turn| turn.axis());
    Move::product(&moves[..length])
}

#[test]
fn the_tables_never_prune_a_real_sequence() {
    let (mut solver, mut rng) = (Solver::default(), StdRng::seed_from_u64(1992));
    for length in [11, 12, 13].repeat(8) {
        let found = twins(scramble(length, &mut rng)).map(|state| {
            let moves = solver.shortest(state, &Unwatched).unwrap();
            assert_eq!(moves.operator(), state);
            moves.len()
        });
        assert!(found[0] <= length && found == [found[0]; 4], "{found:?} for {length}");
    }
    // Symmetric states skip some starts, and turns about one axis at the ends test the order of opposite faces.
    for (state, length) in [
        (&*"R U ".repeat(6), 12),
        (&"R2 U F ".repeat(4), 12),
        ("U D' R F2 L B L' F2 R' D U'", 11),
        ("U D R F L B R' F' L2 U D", 11),
    ] {
        for twin in twins(operators(&[state])[0]) {
            assert!(solver.shortest(twin, &Unwatched).unwrap().len() <= length, "{state}");
        }
    }
}

#[test]
#[ignore = "builds the large table"]
fn the_large_table_gives_the_answers_of_the_small_one() {
    let (mut small, mut large, mut rng) = (Solver::default(), Solver::default(), StdRng::seed_from_u64(1992));
    for length in [15, 16, 15, 16] {
        let found =
            twins(scramble(length, &mut rng)).map(|state| large.shortest(state, &Unwatched).unwrap().len());
        assert_eq!(found, [length; 4]);
    }
    for length in [11, 12, 13, 14].repeat(20) {
        let state = scramble(length, &mut rng);
        assert_eq!(large.shortest(state, &Unwatched).unwrap(), small.shortest(state, &Unwatched).unwrap());
    }
}
