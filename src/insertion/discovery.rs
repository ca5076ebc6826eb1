//! Finds the algorithms of `algorithms.txt`. Only the tests need this, as it takes too long for every start.
//!
//! An algorithm `A B'` leaves a piece alone just when `A` and `B` take it to one place. So all the words of half
//! the length are sorted by what they do to ten pieces, and those that agree are paired. Any six pieces lie,
//! up to symmetry, outside one of a few such sets of ten.

use std::collections::{BTreeSet, HashMap, HashSet};

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use super::algorithms::{LIST, MOST_PIECES, Pieces, images_of_moves};
use crate::puzzle::{Cubicle, Kind, Move, Operator, Sequence, Symmetry};

/// Up to this many turns, every algorithm with this effect is listed. Those for edges are shorter, and far more.
fn longest_for(effect: Operator) -> usize {
    match (Kind::Corner.cubicles().any(|corner| effect.disturbs(corner)), effect.disturbed()) {
        (false, ..=4) => 10,
        (false, _) => 9,
        (true, 3) => 11,
        (true, ..=4) => 12,
        (true, _) => 10,
    }
}

/// Keeps the algorithms that are short enough. The shortest for three pieces are kept however long they are.
fn worth_listing(mut algorithms: Vec<Sequence>) -> Vec<Sequence> {
    let (mut fewest, symmetries) = (HashMap::new(), Vec::from_iter(Symmetry::all()));
    algorithms.retain(|algorithm| {
        let effect = algorithm.operator();
        if effect.disturbed() == 3 {
            for image in symmetries.iter().map(|symmetry| symmetry.conjugate(&effect)) {
                fewest.entry(image).or_insert(algorithm.len());
                fewest.entry(image.inverse()).or_insert(algorithm.len());
            }
        }
        algorithm.len() <= longest_for(effect) || fewest.get(&effect) == Some(&algorithm.len())
    });
    algorithms
}

fn pieces() -> Vec<Cubicle> {
    Cubicle::all().filter(|piece| piece.sides() > 1).collect()
}

/// Sets of ten pieces, such that every algorithm has a symmetric image that leaves one of them alone.
fn sets_to_keep() -> Vec<Vec<Cubicle>> {
    let (rng, symmetries) = (&mut StdRng::seed_from_u64(1), Vec::from_iter(Symmetry::all()));
    let mask = |set: &mut dyn Iterator<Item = Cubicle>| set.map(|piece| 1 << piece.index()).sum::<Pieces>();
    let mut uncovered: Vec<Pieces> =
        (0..1 << 20).filter(|set: &Pieces| set.count_ones() == MOST_PIECES).collect();
    let mut sets = Vec::new();
    while !uncovered.is_empty() {
        let left_by = |set: &Vec<Cubicle>| {
            let image =
                |own: &Symmetry| mask(&mut set.iter().map(|piece| own.carry(piece.sticker(0)).cubicle));
            let images: Vec<Pieces> = symmetries.iter().map(image).collect();
            Vec::from_iter(
                uncovered.iter().copied().filter(|moved| images.iter().all(|kept| kept & moved != 0)),
            )
        };
        let free: Vec<Cubicle> =
            pieces().into_iter().filter(|piece| uncovered[0] >> piece.index() & 1 == 0).collect();
        let candidates = (0..40).map(|_| free.choose_multiple(rng, 10).copied().collect());
        let best = candidates.min_by_key(|set| left_by(set).len()).unwrap();
        uncovered = left_by(&best);
        sets.push(best);
    }
    sets
}

/// Every word of at most `length` face turns, filled up with turns of nothing.
fn halves(length: usize) -> Vec<[Move; 6]> {
    let nothing = Move::face_turns().next().unwrap().times(0);
    let (mut words, mut start) = (vec![[nothing; 6]], 0);
    for place in 0..length {
        for word in std::mem::replace(&mut start, words.len())..words.len() {
            let last = place.checked_sub(1).map(|last| words[word][last]);
            let follows = |turn: &Move| last.is_none_or(|last| turn.may_follow(last));
            for turn in Move::face_turns().filter(follows) {
                let mut longer = words[word];
                longer[place] = turn;
                words.push(longer);
            }
        }
    }
    words
}

/// The algorithms of at most `length` turns, each as the first of those that symmetry or inversion makes of it.
fn discover(length: usize) -> Vec<Sequence> {
    let (halves, images) = (halves(length.div_ceil(2)), images_of_moves());
    let (mut seen, mut found) = (HashSet::new(), BTreeSet::new());
    for kept in sets_to_keep() {
        let key = |half: &[Move; 6]| {
            let effect = Move::product(half);
            kept.iter().fold(0, |key, &piece| key << 6 | u64::from(effect.code(piece)))
        };
        let mut sorted: Vec<(u64, [Move; 6])> = halves.iter().map(|half| (key(half), *half)).collect();
        sorted.sort_unstable_by_key(|(key, _)| *key);
        for alike in sorted.chunk_by(|first, second| first.0 == second.0).filter(|alike| alike.len() > 1) {
            let effects: Vec<Operator> = alike.iter().map(|(_, half)| Move::product(half)).collect();
            for (first, second) in
                (0..alike.len()).flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                let effect = effects[first] * effects[second].inverse();
                if !(1..=MOST_PIECES).contains(&effect.disturbed()) {
                    continue;
                }
                let word =
                    Sequence::from_iter(alike[first].1).then(&Sequence::from_iter(alike[second].1).inverse());
                if word.len() <= length
                    && (word.len() <= longest_for(effect) || effect.disturbed() == 3)
                    && seen.insert(word.sorted())
                {
                    let forms =
                        images.iter().map(|image| word.moves().iter().map(|&turn| image.of(turn)).collect());
                    let both_ways = forms.flat_map(|form: Sequence| [form.inverse(), form]);
                    found.extend(both_ways.map(|form| (form.len(), Vec::from(form.sorted()))).min());
                }
            }
        }
    }
    worth_listing(found.into_iter().map(|(_, moves)| moves.into_iter().collect()).collect())
}

fn as_lines(algorithms: &[Sequence]) -> Vec<String> {
    algorithms.iter().map(Sequence::to_string).collect()
}

#[test]
fn the_list_has_every_algorithm_of_up_to_ten_turns() {
    let listed: Vec<&str> = LIST.lines().take_while(|line| line.split(' ').count() <= 10).collect();
    assert_eq!(as_lines(&discover(10)), listed);
}

/// With `CUBE_ALGORITHMS` set to a file's name, this also writes the list there.
#[test]
#[ignore = "it takes two minutes in a release build"]
fn the_list_has_every_algorithm() {
    let found = as_lines(&discover(12));
    if let Some(file) = std::env::var_os("CUBE_ALGORITHMS") {
        std::fs::write(file, found.join("\n") + "\n").unwrap();
    }
    assert_eq!(found, Vec::from_iter(LIST.lines()));
}
