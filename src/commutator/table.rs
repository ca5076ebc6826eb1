//! Every short commutator that is a three-cycle, and the search for a setup into one.

use std::collections::{HashMap, HashSet};

use super::word::{Alphabet, Word};
use crate::puzzle::{Move, Operator, Sequence, Symmetry, Vector, vectorised};
use crate::watch::{Halt, Watcher};

/// The most words that are tried for half of a commutator, with each set of moves.
const HALVES: usize = 1_500_000;
/// The most setups that are tried for one cycle.
const SETUPS: usize = 300_000;
/// No half and no setup is longer, however few the moves.
const LONGEST: usize = 12;

/// Three pieces go round, and nothing else changes.
pub fn is_three_cycle(operator: Operator) -> bool {
    operator.disturbed() == 3
        && operator * operator * operator == Operator::IDENTITY
        && !operator.moves_centres()
        && operator.displaces()
}

pub struct Table {
    pub alphabet: Alphabet,
    /// Those of the alphabet that are not rotations.
    turns: Vec<Move>,
    /// By cycle, each with its length, the shortest first.
    cores: HashMap<Operator, Vec<(usize, Word)>>,
}

impl Table {
    pub fn new(alphabet: Alphabet, watcher: &dyn Watcher) -> Result<Table, Halt> {
        let turns: Vec<Move> = alphabet.moves.iter().copied().filter(|turn| turn.lengths()[0] > 0).collect();
        let images = |symmetry: Symmetry| {
            turns
                .iter()
                .map(|turn| {
                    Move::with_effect(symmetry.conjugate(&turn.operator()))
                        .filter(|image| turns.contains(image))
                })
                .collect()
        };
        let symmetries: Vec<Vec<Move>> = Symmetry::all().filter_map(images).collect();
        let place = |turn: &Move| turns.iter().position(|own| own == turn).unwrap_or(0);
        let mut table = Table { alphabet, turns: turns.clone(), cores: HashMap::new() };
        // With fewer kinds of move, longer halves can be tried.
        let mut sets = [3, 2, 1]
            .map(|kinds| Vec::from_iter(turns.iter().copied().filter(|turn| kind(*turn) < kinds)))
            .to_vec();
        sets.dedup();
        let mut seen = HashSet::new();
        for set in sets {
            let firsts: Vec<Move> = set
                .iter()
                .copied()
                .filter(|turn| symmetries.iter().all(|images| place(&images[place(turn)]) >= place(turn)))
                .collect();
            let mut halves = Vec::new();
            for first in &firsts {
                watcher.check()?;
                let longest = depth_within(&set, HALVES / firsts.len()) + 1;
                each_word(
                    &set,
                    &mut vec![*first],
                    &mut vec![Operator::IDENTITY, first.operator()],
                    longest,
                    &mut |word, prefixes| split(word, prefixes, &mut halves),
                );
            }
            for moves in halves.iter().filter(|moves| !moves.is_empty()) {
                if !seen.contains(&Word::of(moves).peeled().1) {
                    for images in &symmetries {
                        table.add(
                            Word::of(&moves.iter().map(|turn| images[place(turn)]).collect::<Vec<_>>())
                                .peeled()
                                .1,
                            &mut seen,
                        );
                    }
                }
            }
        }
        table.cores.values_mut().for_each(|cores| cores.sort_by_key(|(length, _)| *length));
        Ok(table)
    }

    /// Adds a core and its inverse, each in all its rotations.
    fn add(&mut self, core: Word, seen: &mut HashSet<Word>) {
        let length = self.alphabet.length(core.forward());
        for mut core in [Word(core.undone().collect()), core] {
            while seen.insert(core.clone()) {
                if let Some(cycle) = self.alphabet.effect(&core) {
                    self.cores.entry(cycle).or_default().push((length, core.clone()));
                }
                core.0.rotate_left(1);
            }
        }
    }

    /// The moves of a commutator for `cycle`, the fewest that it finds after cancelling.
    pub fn moves(&self, cycle: Operator) -> Option<Sequence> {
        let shortest_core = self.cores.values().map(|cores| cores[0].0).min()?;
        let (mut best, mut found) = ([usize::MAX; 2], None);
        for depth in 0..=depth_within(&self.turns, SETUPS) {
            // Since the cores come in all their rotations, a setup saves at most one move by cancelling.
            let is_too_long = |core: usize, [cancelled, merged]: [usize; 2]| {
                (core + 2 * depth).saturating_sub(usize::from(depth > 0)) + usize::from(cancelled == merged)
                    > cancelled
            };
            if is_too_long(shortest_core, best) {
                break;
            }
            each_word(
                &self.turns,
                &mut Vec::new(),
                &mut vec![Operator::IDENTITY],
                depth,
                &mut |setup, prefixes| {
                    let cores = prefixes
                        .get(depth)
                        .and_then(|&done| self.cores.get(&(done.inverse() * cycle * done)));
                    for (length, core) in cores.into_iter().flatten() {
                        if is_too_long(*length, best) {
                            break;
                        }
                        let whole = core.conjugate(&Word::of(setup));
                        let length = self.alphabet.length(whole.forward());
                        // In a tie, it is plainer if only turns of the same layers cancel, as they do in `moves`.
                        let merged = || {
                            let setup = Sequence::from_iter(setup.iter().copied());
                            self.alphabet.spell(core).map_or(usize::MAX, |core| {
                                setup.clone().then(&core).then(&setup.inverse()).len()
                            })
                        };
                        if let Some(lengths) =
                            (length <= best[0]).then(|| [length, merged()]).filter(|lengths| *lengths < best)
                        {
                            (best, found) = (lengths, Some(whole));
                        }
                    }
                },
            );
        }
        self.alphabet.spell(&found?)
    }
}

/// 0 for a face turn, 1 for a slice and 2 for a wide turn.
fn kind(turn: Move) -> usize {
    if turn.is_face_turn() { 0 } else { 3 - turn.lengths()[0] }
}

/// Two moves about one axis come in one order only, and three never.
fn may_follow(word: &[Move], next: Move) -> bool {
    match word {
        [.., last] if last.axis() != next.axis() => true,
        [.., before, _] if before.axis() == next.axis() => false,
        [.., last] => last.merged(next).is_none() && kind(*last).max(kind(next)) < 2 && *last < next,
        [] => true,
    }
}

/// The length at which there are no more than about `words` words.
fn depth_within(moves: &[Move], words: usize) -> usize {
    let followers = |&first: &Move| moves.iter().filter(|&&next| may_follow(&[first], next)).count();
    let branching = moves.iter().map(followers).sum::<usize>() as f64 / moves.len() as f64;
    (0..=LONGEST).take_while(|&depth| branching.powi(depth as i32) <= words as f64).last().unwrap_or(0)
}

/// Visits `word` and all that go on from it up to this length, each with the effects of its prefixes.
fn each_word(
    moves: &[Move],
    word: &mut Vec<Move>,
    prefixes: &mut Vec<Operator>,
    longest: usize,
    visit: &mut impl FnMut(&[Move], &[Operator]),
) {
    visit(word, prefixes);
    for &next in if word.len() < longest { moves } else { &[] } {
        if may_follow(word, next) {
            word.push(next);
            prefixes.push(prefixes[prefixes.len() - 1] * next.operator());
            each_word(moves, word, prefixes, longest, visit);
            word.pop();
            prefixes.pop();
        }
    }
}

/// Every commutator is a conjugate of `A B C A' B' C'`. This finds those with `A B C` as `word` that are three-cycles.
fn split(word: &[Move], prefixes: &[Operator], found: &mut Vec<Vec<Move>>) {
    vectorised(
        #[inline(always)]
        |vector: Vector| {
            let mut undone = [Operator::IDENTITY; LONGEST + 2];
            for (place, turn) in word.iter().enumerate() {
                undone[place + 1] = vector.compose(turn.inverse().operator(), undone[place]);
            }
            let whole = prefixes[word.len()];
            for a in 1..word.len() {
                let start = vector.compose(whole, undone[a]);
                for b in a + 1..=word.len() {
                    let rest = [undone[b], prefixes[a], undone[word.len()], prefixes[b]];
                    let commutator = rest.into_iter().fold(start, |done, next| vector.compose(done, next));
                    if commutator.disturbed() == 3 && is_three_cycle(commutator) {
                        let undo =
                            |part: &[Move]| part.iter().rev().map(|turn| turn.inverse()).collect::<Vec<_>>();
                        found.push([word, &undo(&word[..a]), &undo(&word[a..b]), &undo(&word[b..])].concat());
                    }
                }
            }
        },
    );
}
