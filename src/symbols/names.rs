//! The table of the user's names. Each puzzle has its own, and only those of the chosen one are in sight.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::symbol::Symbol;
use crate::puzzle::{Origin, Puzzle};
use crate::shelf;

/// The most moves that all the names together remember.
pub const MAX_REMEMBERED_IN_ALL: usize = 100_000_000;

#[derive(Debug, thiserror::Error)]
#[error("the names would have more moves than the limit of 100,000,000 for all of them together")]
pub struct TooManyMoves;

#[derive(Clone)]
pub(super) struct Definition {
    pub symbol: Arc<Symbol>,
    /// This is larger for a later definition, and so gives the order of the list.
    pub age: u64,
    /// A file holds this definition.
    pub is_saved: bool,
}

#[derive(Clone)]
struct Slot {
    definition: Definition,
    /// The [`Symbols::version`] at which it was put here. After an undo that is later than its age.
    version: u64,
}

/// A name, and the puzzle that has it.
pub type FullName = (&'static Puzzle, String);

#[derive(Clone)]
pub struct Symbols {
    pub(super) puzzle: &'static Puzzle,
    tables: BTreeMap<&'static Puzzle, BTreeMap<String, Slot>>,
    version: u64,
    /// The names with letters beyond ASCII, past and present, indexed by their form with composed accents.
    composed: HashMap<String, BTreeSet<String>>,
    /// How many moves the names have together.
    remembered: usize,
}

impl Default for Symbols {
    fn default() -> Symbols {
        let (tables, composed) = Default::default();
        Symbols { puzzle: Puzzle::cube(), tables, version: 0, composed, remembered: 0 }
    }
}

impl Symbols {
    /// The puzzle that is chosen.
    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    /// The puzzles that have names.
    pub fn puzzles(&self) -> impl Iterator<Item = &'static Puzzle> {
        self.tables.iter().filter(|(_, table)| !table.is_empty()).map(|(&puzzle, _)| puzzle)
    }

    /// What `puzzle` takes for one of those. A definition gets a number if another puzzle has its name.
    pub fn name_of(&self, puzzle: &Puzzle) -> String {
        let is_defined = |own: &&Puzzle| matches!(own.origin, Origin::Definition(_));
        let namesakes = Vec::from_iter(
            self.puzzles().filter(is_defined).filter(|own| own.name.eq_ignore_ascii_case(&puzzle.name)),
        );
        match namesakes.iter().position(|&own| own == puzzle) {
            Some(place) if namesakes.len() > 1 || shelf::named(&puzzle.name).is_ok() => {
                format!("{} {}", puzzle.name, place + 1)
            }
            _ => puzzle.name.clone(),
        }
    }

    fn in_sight(&self) -> &BTreeMap<String, Slot> {
        const NONE: &BTreeMap<String, Slot> = &BTreeMap::new();
        self.tables.get(self.puzzle).unwrap_or(NONE)
    }

    pub fn get(&self, name: &str) -> Option<&Symbol> {
        self.of_puzzle(self.puzzle, name)
    }

    pub fn of_puzzle(&self, puzzle: &Puzzle, name: &str) -> Option<&Symbol> {
        self.tables.get(puzzle)?.get(name).map(|entry| &*entry.definition.symbol)
    }

    /// The one name that differs from `word` only in how its letters are composed.
    pub fn composed_otherwise(&self, word: &str) -> Option<&Symbol> {
        let mut twins =
            self.composed.get(&word.nfc().collect::<String>())?.iter().filter_map(|name| self.get(name));
        twins.next().filter(|_| twins.next().is_none())
    }

    /// A number that grows whenever a name changes.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn check_room(&self, symbols: &[Arc<Symbol>]) -> Result<(), TooManyMoves> {
        let wanted = self.remembered + symbols.iter().map(|symbol| symbol.remembered()).sum::<usize>();
        let freed = || {
            symbols
                .iter()
                .filter_map(|new| self.of_puzzle(new.puzzle(), &new.name))
                .map(Symbol::remembered)
                .sum::<usize>()
        };
        let fits = wanted <= MAX_REMEMBERED_IN_ALL || wanted - freed() <= MAX_REMEMBERED_IN_ALL;
        if fits { Ok(()) } else { Err(TooManyMoves) }
    }

    /// Gives a name a definition or takes it away, and gives the one that it had.
    pub(super) fn exchange(
        &mut self,
        (puzzle, name): &FullName,
        new: Option<Definition>,
    ) -> Option<Definition> {
        self.version += 1;
        let table = self.tables.entry(puzzle).or_default();
        let old = match new {
            Some(definition) => {
                if !name.is_ascii() {
                    self.composed.entry(name.nfc().collect()).or_default().insert(name.to_owned());
                }
                self.remembered += definition.symbol.remembered();
                table.insert(name.to_owned(), Slot { definition, version: self.version })
            }
            None => table.remove(name),
        };
        old.map(|entry| entry.definition).inspect(|old| self.remembered -= old.symbol.remembered())
    }

    pub fn newest_first(&self) -> Vec<Arc<Symbol>> {
        by_age(self.in_sight().values())
    }

    /// The same, without the groups.
    pub fn operators(&self) -> Vec<Arc<Symbol>> {
        self.newest_first().into_iter().filter(|symbol| !symbol.is_group()).collect()
    }

    /// The names of every puzzle that got their values after this [`Symbols::version`], newest first.
    pub fn defined_since(&self, version: u64) -> Vec<Arc<Symbol>> {
        by_age(self.tables.values().flat_map(BTreeMap::values).filter(|entry| entry.version > version))
    }

    /// Those of `names` that are defined, newest first.
    pub fn newest_first_among<'a>(
        &self,
        names: impl Iterator<Item = (&'static Puzzle, &'a str)>,
    ) -> Vec<Arc<Symbol>> {
        by_age(names.filter_map(|(puzzle, name)| self.tables.get(puzzle)?.get(name)))
    }

    /// A table with no names, whose version is later than this one's.
    pub(super) fn emptied(&self) -> Symbols {
        Symbols { version: self.version + 1, ..Symbols::default() }
    }

    pub(super) fn mark_saved(&mut self, symbol: &Symbol) {
        if let Some(entry) = self.tables.get_mut(symbol.puzzle()).and_then(|own| own.get_mut(&symbol.name)) {
            entry.definition.is_saved = true;
        }
    }

    /// These may be of any puzzle.
    pub fn unsaved(&self) -> impl Iterator<Item = &str> {
        self.tables
            .values()
            .flatten()
            .filter(|(_, entry)| !entry.definition.is_saved)
            .map(|(name, _)| name.as_str())
    }

    /// The names from `word` on, in alphabetical order.
    pub fn from(&self, word: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.in_sight().range::<str, _>((Included(word), Unbounded)).map(|(name, _)| name.as_str())
    }

    pub fn starting_with<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
        self.from(start).take_while(move |name| name.starts_with(start))
    }

    /// The names nearest to `word` in the alphabet: all of them, unless there are very many.
    pub fn around(&self, word: &str) -> impl Iterator<Item = &str> + use<'_> {
        const EACH_SIDE: usize = 500;
        let before = self.in_sight().range::<str, _>((Unbounded, Excluded(word))).rev();
        before.map(|(name, _)| name.as_str()).take(EACH_SIDE).chain(self.from(word).take(EACH_SIDE))
    }
}

fn by_age<'a>(entries: impl Iterator<Item = &'a Slot>) -> Vec<Arc<Symbol>> {
    let mut definitions: Vec<&Definition> = entries.map(|entry| &entry.definition).collect();
    definitions.sort_unstable_by_key(|definition| std::cmp::Reverse(definition.age));
    definitions.into_iter().map(|definition| definition.symbol.clone()).collect()
}
