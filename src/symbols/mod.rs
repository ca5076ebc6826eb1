//! The user's names, and the `.sym` files that keep them.

mod backup;
mod format;
pub mod library;
mod store;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::puzzle::{Operator, Sequence};
pub use format::{read, write};
pub use store::{Loaded, StoreError, load, save};

/// The most moves that a name remembers.
pub const MAX_REMEMBERED: usize = 10_000;

/// A name and what it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub name: String,
    pub operator: Operator,
    pub moves: Option<Sequence>,
}

impl Symbol {
    /// Whether this has all that `old` has.
    fn covers(&self, old: &Symbol) -> bool {
        self.operator == old.operator && (old.moves.is_none() || self.moves == old.moves)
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
    /// Values that this run loaded or saved, and has since changed or forgotten.
    replaced: HashSet<Arc<Symbol>>,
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
    pub fn define(&mut self, symbol: Arc<Symbol>) {
        self.insert(symbol, false);
    }

    /// Puts a file's names on top in its order, and gives those whose unsaved value that replaced.
    pub fn adopt<'a>(&mut self, symbols: &'a [Arc<Symbol>]) -> Vec<&'a str> {
        let lost = |symbol: &&Arc<Symbol>| {
            self.insert((*symbol).clone(), true)
                .is_some_and(|old| !old.saved && old.symbol.operator != symbol.operator)
        };
        symbols.iter().rev().filter(lost).map(|symbol| symbol.name.as_str()).collect()
    }

    fn insert(&mut self, symbol: Arc<Symbol>, saved: bool) -> Option<Definition> {
        self.definitions += 1;
        if !symbol.name.is_ascii() {
            self.composed.entry(symbol.name.nfc().collect()).or_default().insert(symbol.name.clone());
        }
        let entry = Definition { symbol: symbol.clone(), age: self.definitions, saved };
        let old = self.entries.insert(symbol.name.clone(), entry);
        self.replaced
            .extend(old.iter().filter(|old| old.saved && old.symbol != symbol).map(|old| old.symbol.clone()));
        old
    }

    pub fn forget(&mut self, name: &str) {
        self.definitions += 1;
        self.replaced.extend(self.entries.remove(name).filter(|old| old.saved).map(|old| old.symbol));
    }

    /// Whether saving over `old` would drop its name, or a value that this run has never seen in a file.
    fn would_lose(&self, old: &Symbol) -> bool {
        self.get(&old.name).is_none_or(|new| !new.covers(old) && !self.replaced.contains(old))
    }

    pub fn newest_first(&self) -> Vec<Arc<Symbol>> {
        self.defined_since(0)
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
