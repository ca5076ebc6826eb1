//! A table of words, each described once for parsing, `help`, completion and errors.

use std::collections::BTreeMap;

pub struct Entry<Action> {
    pub word: &'static str,
    pub usage: &'static str,
    pub summary: &'static str,
    /// Statements that run as they stand.
    pub example: &'static str,
    pub action: Action,
}

/// Some entries that `help` lists together, after their title.
pub type Topic<Action> = (&'static str, &'static [Entry<Action>]);

pub struct Dictionary<Action: 'static> {
    pub topics: &'static [Topic<Action>],
    /// All the words, in the order of the topics.
    pub words: Vec<&'static str>,
    by_word: BTreeMap<&'static str, &'static Entry<Action>>,
}

impl<Action> Dictionary<Action> {
    pub fn new(topics: &'static [Topic<Action>]) -> Dictionary<Action> {
        let entries = || topics.iter().flat_map(|(_, entries)| *entries);
        Dictionary {
            topics,
            words: entries().map(|entry| entry.word).collect(),
            by_word: entries().map(|entry| (entry.word, entry)).collect(),
        }
    }

    pub fn find(&self, word: &str) -> Option<&'static Entry<Action>> {
        self.by_word.get(word).copied()
    }
}
