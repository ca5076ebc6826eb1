//! The user's names, and the `.sym` files that keep them.

mod backup;
mod format;
pub mod library;
mod store;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::puzzle::{Form, Operator, Sequence};
pub use format::{read, write};
pub use store::{Loaded, StoreError, load, save};

/// The most moves that a name remembers.
pub const MAX_REMEMBERED: usize = 10_000;

/// The most moves that all the names together remember. Each takes a byte.
pub const MAX_REMEMBERED_IN_ALL: usize = 100_000_000;

#[derive(Debug, thiserror::Error)]
#[error("the names would have more moves than the limit of 100,000,000 for all of them together")]
pub struct TooManyMoves;

/// A name and what it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub name: String,
    pub operator: Operator,
    pub moves: Option<Sequence>,
    /// The moves that were done on the inverse. Those above end by undoing them.
    pub inverse_side: Sequence,
    /// A group has at least one of these, which have no names. It has no operator or moves of its own.
    pub generators: Vec<Symbol>,
}

impl Symbol {
    pub fn new(name: String, operator: Operator, moves: Option<Sequence>) -> Symbol {
        Symbol { name, operator, moves, inverse_side: Sequence::default(), generators: Vec::new() }
    }

    pub fn group(name: String, generators: Vec<Symbol>) -> Symbol {
        Symbol { generators, ..Symbol::new(name, Operator::IDENTITY, None) }
    }

    pub fn is_group(&self) -> bool {
        !self.generators.is_empty()
    }

    /// Its moves if they are known, and otherwise its exact cycles. Either can be typed back.
    pub fn spelling(&self) -> String {
        self.moves.as_ref().map_or_else(|| self.operator.spelled(Form::Exact), Sequence::to_string)
    }

    fn remembered(&self) -> usize {
        let of_generators = self.generators.iter().map(|own| own.remembered() + size_of::<Symbol>());
        self.moves.as_ref().map_or(0, Sequence::len) + self.inverse_side.len() + of_generators.sum::<usize>()
    }

    /// Whether this has all that `old` has.
    fn covers(&self, old: &Symbol) -> bool {
        let has_its_moves = self.moves == old.moves && self.inverse_side == old.inverse_side;
        self.means(old) && (old.moves.is_none() || has_its_moves)
    }

    /// Whether this is the same operator as `other`, or a group with the same generators.
    fn means(&self, other: &Symbol) -> bool {
        self.operator == other.operator && self.generators == other.generators
    }
}

struct Definition {
    symbol: Arc<Symbol>,
    /// This is larger for a later definition.
    age: u64,
    /// A file holds this definition.
    saved: bool,
}

#[derive(Default)]
pub struct Symbols {
    entries: BTreeMap<String, Definition>,
    definitions: u64,
    /// The names with letters beyond ASCII, past and present, indexed by their form with composed accents.
    composed: HashMap<String, BTreeSet<String>>,
    /// The hashes of values that this run loaded or saved, and has since changed or forgotten.
    replaced: HashSet<u64>,
    hasher: RandomState,
    /// How many moves the names have together.
    remembered: usize,
}

impl Symbols {
    pub fn get(&self, name: &str) -> Option<&Symbol> {
        self.entries.get(name).map(|entry| &*entry.symbol)
    }

    /// The one name that differs from `word` only in how its letters are composed.
    pub fn composed_otherwise(&self, word: &str) -> Option<&Symbol> {
        let mut twins =
            self.composed.get(&word.nfc().collect::<String>())?.iter().filter_map(|name| self.get(name));
        twins.next().filter(|_| twins.next().is_none())
    }

    /// A number that changes whenever a name does.
    pub fn version(&self) -> u64 {
        self.definitions
    }

    /// Puts a name on top.
    pub fn define(&mut self, symbol: Arc<Symbol>) -> Result<(), TooManyMoves> {
        self.check_room(std::slice::from_ref(&symbol))?;
        self.insert(symbol, false);
        Ok(())
    }

    fn check_room(&self, symbols: &[Arc<Symbol>]) -> Result<(), TooManyMoves> {
        let wanted = self.remembered + symbols.iter().map(|symbol| symbol.remembered()).sum::<usize>();
        let freed =
            || symbols.iter().filter_map(|new| self.get(&new.name)).map(Symbol::remembered).sum::<usize>();
        let fits = wanted <= MAX_REMEMBERED_IN_ALL || wanted - freed() <= MAX_REMEMBERED_IN_ALL;
        if fits { Ok(()) } else { Err(TooManyMoves) }
    }

    /// Puts a file's names on top in its order, and gives those whose unsaved value that replaced.
    pub fn adopt<'a>(&mut self, symbols: &'a [Arc<Symbol>]) -> Result<Vec<&'a str>, TooManyMoves> {
        self.check_room(symbols)?;
        let lost = |symbol: &&Arc<Symbol>| {
            self.insert((*symbol).clone(), true).is_some_and(|old| !old.saved && !old.symbol.means(symbol))
        };
        Ok(symbols.iter().rev().filter(lost).map(|symbol| symbol.name.as_str()).collect())
    }

    fn insert(&mut self, symbol: Arc<Symbol>, saved: bool) -> Option<Definition> {
        self.definitions += 1;
        if !symbol.name.is_ascii() {
            self.composed.entry(symbol.name.nfc().collect()).or_default().insert(symbol.name.clone());
        }
        self.remembered += symbol.remembered();
        let name = symbol.name.clone();
        let old = self.entries.insert(name, Definition { symbol, age: self.definitions, saved });
        old.inspect(|old| self.release(old))
    }

    fn release(&mut self, old: &Definition) {
        self.remembered -= old.symbol.remembered();
        if old.saved {
            self.replaced.insert(self.hasher.hash_one(&*old.symbol));
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.definitions += 1;
        if let Some(old) = self.entries.remove(name) {
            self.release(&old);
        }
    }

    /// Whether saving over `old` would drop its name, or a value that this run has never seen in a file.
    fn would_lose(&self, old: &Symbol) -> bool {
        let was_seen = || self.replaced.contains(&self.hasher.hash_one(old));
        self.get(&old.name).is_none_or(|new| !new.covers(old) && !was_seen())
    }

    pub fn newest_first(&self) -> Vec<Arc<Symbol>> {
        self.defined_since(0)
    }

    /// The same, without the groups.
    pub fn operators(&self) -> Vec<Arc<Symbol>> {
        self.newest_first().into_iter().filter(|symbol| !symbol.is_group()).collect()
    }

    /// The names that were defined after this [`Symbols::version`], newest first.
    pub fn defined_since(&self, version: u64) -> Vec<Arc<Symbol>> {
        let mut entries: Vec<&Definition> =
            self.entries.values().filter(|entry| entry.age > version).collect();
        entries.sort_unstable_by_key(|entry| std::cmp::Reverse(entry.age));
        entries.into_iter().map(|entry| entry.symbol.clone()).collect()
    }

    pub fn mark_saved(&mut self) {
        for entry in self.entries.values_mut() {
            entry.saved = true;
        }
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|(_, entry)| !entry.saved).map(|(name, _)| name.as_str())
    }

    /// The names from `word` on, in alphabetical order.
    pub fn from(&self, word: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.entries.range::<str, _>((Included(word), Unbounded)).map(|(name, _)| name.as_str())
    }

    /// The names nearest to `word` in the alphabet: all of them, unless there are very many.
    pub fn around(&self, word: &str) -> impl Iterator<Item = &str> + use<'_> {
        const EACH_SIDE: usize = 500;
        let before = self.entries.range::<str, _>((Unbounded, Excluded(word))).rev();
        before.map(|(name, _)| name.as_str()).take(EACH_SIDE).chain(self.from(word).take(EACH_SIDE))
    }
}
