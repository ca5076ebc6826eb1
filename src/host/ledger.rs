//! What files hold, in terms that let two files be compared, and what this run has seen of that.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use smallvec::SmallVec;

/// This stands for one fact in a file, such as that a name has certain moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(fact: impl Hash) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        fact.hash(&mut hasher);
        Fingerprint(hasher.finish())
    }
}

/// One thing in a file that its owner could miss.
pub struct Part {
    pub(super) label: Label,
    pub facts: SmallVec<[Fingerprint; 4]>,
}

pub(super) enum Label {
    Name(String),
    /// Words that end the sentence "The old file had".
    Other(&'static str),
}

impl Part {
    pub fn named(name: &str, facts: impl IntoIterator<Item = Fingerprint>) -> Part {
        Part { label: Label::Name(name.to_owned()), facts: facts.into_iter().collect() }
    }

    pub fn other(words: &'static str, fact: Fingerprint) -> Part {
        Part { label: Label::Other(words), facts: [fact].into_iter().collect() }
    }

    pub(super) fn name(&self) -> Option<&str> {
        if let Label::Name(name) = &self.label { Some(name) } else { None }
    }
}

/// A set of facts. A session has one with all that it has loaded or written.
#[derive(Default)]
pub struct Ledger(HashSet<Fingerprint>);

impl Ledger {
    pub fn enter(&mut self, parts: &[Part]) {
        self.0.extend(parts.iter().flat_map(|part| &part.facts));
    }

    pub fn strike(&mut self, parts: &[Part]) {
        for fact in parts.iter().flat_map(|part| &part.facts) {
            self.0.remove(fact);
        }
    }

    pub(super) fn has(&self, fact: &Fingerprint) -> bool {
        self.0.contains(fact)
    }
}
