//! Every short commutator that is a three-cycle, and the search for a setup into one.

use std::collections::{HashMap, HashSet};

use super::listing::{LONGEST, depth_within, each_word, kind};
use super::word::{Alphabet, Word};
use crate::puzzle::{Move, Operator, Sequence, Symmetry, Vector, vectorised};
use crate::watch::{Halt, Watcher};

/// The most words that are tried for half of a commutator, with each set of moves.
const HALVES: usize = 1_500_000;
/// The most setups that are tried for one cycle.
pub const SETUPS: usize = 300_000;

/// Three pieces go round, and nothing else changes.
pub fn is_three_cycle(operator: Operator) -> bool {
    operator.disturbed() == 3
        && operator * operator * operator == Operator::IDENTITY
        && !operator.moves_centres()
        && operator.displaces()
}

pub struct CommutatorTable {
    pub alphabet: Alphabet,
    /// The moves of the alphabet that are not rotations.
    pub(super) turns: Vec<Move>,
    /// For each three-cycle, the commutators that give it. Each comes after its length, and the shortest is first.
    pub(super) cores: HashMap<Operator, Vec<(usize, Word)>>,
}

impl CommutatorTable {
    pub fn new(alphabet: Alphabet, watcher: &dyn Watcher) -> Result<CommutatorTable, Halt> {
        let turns: Vec<Move> = alphabet.moves.iter().copied().filter(|turn| turn.lengths()[0] > 0).collect();
        let symmetries = symmetries_of(&turns);
        // With fewer kinds of move, longer halves can be tried.
        let mut sets = [3, 2, 1]
            .map(|kinds| Vec::from_iter(turns.iter().copied().filter(|turn| kind(*turn) < kinds)))
            .to_vec();
        sets.dedup();
        let place = |turn: &Move| turns.iter().position(|own| own == turn).unwrap_or(0);
        let is_least =
            |turn: &Move| symmetries.iter().all(|images| place(&images[place(turn)]) >= place(turn));
        let core = |moves: &[Move]| Word::of(moves).peeled().1;
        let mut table = CommutatorTable { alphabet, turns: turns.clone(), cores: HashMap::new() };
        let mut seen = HashSet::new();
        for set in sets {
            let firsts: Vec<Move> = set.iter().copied().filter(is_least).collect();
            for moves in three_cycles(&set, &firsts, watcher)? {
                if seen.contains(&core(&moves)) {
                    continue;
                }
                watcher.check()?;
                for images in &symmetries {
                    let image: Vec<Move> = moves.iter().map(|turn| images[place(turn)]).collect();
                    table.add(core(&image), &mut seen);
                }
            }
        }
        for cores in table.cores.values_mut() {
            cores.sort_by_key(|(length, _)| *length);
        }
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

    /// The moves of up to `wanted` commutators for `cycle`, the fewest that it finds after cancelling.
    pub fn moves(
        &self,
        cycle: Operator,
        wanted: usize,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Sequence>, Halt> {
        let Some(shortest_core) = self.cores.values().map(|cores| cores[0].0).min() else {
            return Ok(Vec::new());
        };
        // Once enough are found, `best` has the lengths of the longest of them.
        let (mut best, mut found) = ([usize::MAX; 2], Vec::<([usize; 2], Word)>::new());
        for depth in 0..=depth_within(&self.turns, SETUPS) {
            // Since the cores come in all their rotations, a setup saves at most one move by cancelling.
            let is_too_long = |core: usize, [cancelled, merged]: [usize; 2]| {
                (core + 2 * depth).saturating_sub(usize::from(depth > 0)) + usize::from(cancelled == merged)
                    > cancelled
            };
            if is_too_long(shortest_core, best) {
                break;
            }
            let mut try_setup = |setup: &[Move], prefixes: &[Operator]| {
                let cores =
                    prefixes.get(depth).and_then(|&done| self.cores.get(&(done.inverse() * cycle * done)));
                for (length, core) in cores.into_iter().flatten() {
                    if is_too_long(*length, best) {
                        break;
                    }
                    watcher.check()?;
                    let whole = core.conjugate(&Word::of(setup));
                    let length = self.alphabet.length(whole.forward());
                    if length <= best[0]
                        && let lengths = [length, self.plainly_merged(setup, core)]
                        && lengths < best
                    {
                        found.retain(|(known, word)| *word != whole || *known <= lengths);
                        if found.iter().all(|(_, word)| *word != whole) {
                            found.insert(
                                found.partition_point(|(known, _)| *known <= lengths),
                                (lengths, whole),
                            );
                            found.truncate(wanted);
                        }
                        best = found.get(wanted - 1).map_or(best, |(lengths, _)| *lengths);
                    }
                }
                Ok(())
            };
            each_word(&self.turns, &mut Vec::new(), &mut vec![Operator::IDENTITY], depth, &mut try_setup)?;
        }
        Ok(found.iter().filter_map(|(_, word)| self.alphabet.spell(word)).collect())
    }

    /// The length of `[setup: core]` if only turns of the same layers cancel, as in `moves`. It breaks ties.
    fn plainly_merged(&self, setup: &[Move], core: &Word) -> usize {
        let setup = Sequence::from_iter(setup.iter().copied());
        self.alphabet
            .spell(core)
            .map_or(usize::MAX, |core| setup.clone().then(&core).then(&setup.inverse()).len())
    }
}

/// For each symmetry that keeps the set of `turns`, their images.
fn symmetries_of(turns: &[Move]) -> Vec<Vec<Move>> {
    let image = |symmetry: &Symmetry, turn: &Move| {
        Some(symmetry.image_of(*turn)).filter(|image| turns.contains(image))
    };
    Symmetry::all().filter_map(|symmetry| turns.iter().map(|turn| image(&symmetry, turn)).collect()).collect()
}

/// The short commutators in `moves` that start with one of `firsts` and are three-cycles.
fn three_cycles(moves: &[Move], firsts: &[Move], watcher: &dyn Watcher) -> Result<Vec<Vec<Move>>, Halt> {
    let mut found = Vec::new();
    for &first in firsts {
        let longest = depth_within(moves, HALVES / firsts.len()) + 1;
        let (word, prefixes) = (&mut vec![first], &mut vec![Operator::IDENTITY, first.operator()]);
        each_word(moves, word, prefixes, longest, &mut |word, prefixes| {
            split(word, prefixes, &mut found);
            // Nearly all words are of the last two lengths, and take less time than asking would.
            if word.len() + 2 <= longest { watcher.check() } else { Ok(()) }
        })?;
    }
    Ok(found)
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
                    let mut commutator = start;
                    for next in [undone[b], prefixes[a], undone[word.len()], prefixes[b]] {
                        commutator = vector.compose(commutator, next);
                    }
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
