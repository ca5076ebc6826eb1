//! The commutators for a three-cycle that are easiest for the hands.

use std::collections::HashMap;

use super::listing::{depth_within, each_word};
use super::table::{CommutatorTable, SETUPS};
use super::word::Word;
use crate::ease::Ease;
use crate::puzzle::{Move, Operator, Sequence};
use crate::watch::{Halt, Watcher};

/// A setup and its core are tried together only if their own costs come within this of the answers so far. It allows
/// for moves that cancel, and for a setup that leaves the wrist better placed.
const SAVING: u32 = 200;

fn ease(moves: &Sequence) -> Ease {
    Ease::of(moves.moves().iter().copied())
}

impl CommutatorTable {
    /// The moves of up to `wanted` commutators for `cycle`, the easiest that it finds.
    pub fn easiest(
        &self,
        cycle: Operator,
        wanted: usize,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Sequence>, Halt> {
        let mut found = self.moves(cycle, wanted, watcher)?;
        found.sort_by_cached_key(ease);
        let mut cores_by_ease = HashMap::new();
        for depth in 0..=depth_within(&self.turns, SETUPS) {
            let mut try_setup = |setup: &[Move], prefixes: &[Operator]| {
                let Some(&done) = prefixes.get(depth) else { return Ok(()) };
                watcher.check()?;
                let bound = found.get(wanted - 1).map_or(u32::MAX, |last| ease(last).0 + SAVING);
                let there_and_back = 2 * Ease::of(setup.iter().copied()).0;
                let inner = done.inverse() * cycle * done;
                let cores = cores_by_ease.entry(inner).or_insert_with(|| self.cores_by_ease(inner));
                for (_, core) in cores.iter().take_while(|(own, _)| own.0 + there_and_back <= bound) {
                    let Some(moves) = self.alphabet.spell(&core.conjugate(&Word::of(setup))) else {
                        continue;
                    };
                    let rank = (ease(&moves), moves.len());
                    let place = found.partition_point(|known| (ease(known), known.len()) <= rank);
                    if place < wanted && !found.contains(&moves) {
                        found.insert(place, moves);
                        found.truncate(wanted);
                    }
                }
                Ok(())
            };
            each_word(&self.turns, &mut Vec::new(), &mut vec![Operator::IDENTITY], depth, &mut try_setup)?;
        }
        Ok(found)
    }

    fn cores_by_ease(&self, cycle: Operator) -> Vec<(Ease, &Word)> {
        let cores = self.cores.get(&cycle).into_iter().flatten();
        let mut cores =
            Vec::from_iter(cores.filter_map(|(_, core)| Some((ease(&self.alphabet.spell(core)?), core))));
        cores.sort_by_key(|(ease, _)| *ease);
        cores
    }
}
