//! The ways to hold a puzzle.

use std::collections::HashSet;

use super::permutation::{Permutation, Turning};
use super::value::{Origin, Puzzle};
use super::{HOLDS, Sequence, recast};

/// A rotation of the whole puzzle.
pub struct Hold<P: Permutation> {
    /// The fewest moves that make it.
    pub moves: Sequence<P::Move>,
    pub effect: P,
}

impl<P: Permutation> Hold<P> {
    /// All that its rotations reach, the identity first. A puzzle from a definition has only that.
    pub fn all(puzzle: &'static Puzzle) -> Vec<Hold<P>> {
        if P::IS_OF_THE_CUBE {
            let hold = |moves: &Sequence| Hold { moves: moves.clone(), effect: moves.operator() };
            return recast(Vec::from_iter(HOLDS.iter().map(hold)));
        }
        let families = (0..puzzle.moves.families.len()).map(|family| P::Move::of_family(puzzle, family));
        let rotations = families.filter(|turn| turn.is_rotation() && puzzle.origin == Origin::Solid);
        let powers = rotations
            .flat_map(|turn| (1..turn.period()).map(move |count| turn.power(i64::from(count).into())));
        let steps: Vec<(P::Move, P)> = powers.map(|turn| (turn, turn.operator())).collect();
        let mut holds = vec![Hold { moves: Sequence::default(), effect: P::identity(puzzle) }];
        let (mut seen, mut done) = (HashSet::from([P::identity(puzzle)]), 0);
        while done < holds.len() {
            for (turn, step) in &steps {
                let effect = holds[done].effect.then(step);
                if seen.insert(effect.clone()) {
                    let moves = holds[done].moves.moves().iter().copied().chain([*turn]).collect();
                    holds.push(Hold { moves, effect });
                }
            }
            done += 1;
        }
        holds
    }

    /// The same, but first comes the one in which `moves` leave the puzzle, whose effect is `state`. Pieces that only
    /// rotations can move show which that is, as centres do. Without such pieces, the rotations among the moves do.
    pub fn likeliest_first(state: &P, moves: &[P::Move]) -> Vec<Hold<P>> {
        let puzzle = state.puzzle();
        let mut holds = Hold::<P>::all(puzzle);
        if holds.len() == 1 {
            return holds;
        }
        let generators: Vec<P> =
            puzzle.generators.iter().map(|&own| P::Move::of_family(puzzle, own).operator()).collect();
        let stays = |&place: &_| generators.iter().all(|generator| generator.image(place).place == place);
        let kinds = puzzle.layout.kinds.iter().filter(|kind| kind.places.iter().all(stays));
        let anchors: Vec<_> = kinds.flat_map(|kind| kind.places.clone()).collect();
        let rotations: Vec<P::Move> = moves.iter().copied().filter(|turn| turn.is_rotation()).collect();
        let typed = P::Move::product(puzzle, &rotations);
        holds.sort_by_cached_key(|Hold { effect, .. }| {
            (
                anchors.iter().any(|&place| effect.image(place).place != state.image(place).place),
                *effect != typed,
            )
        });
        holds
    }
}
