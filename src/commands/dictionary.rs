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
    by_word: BTreeMap<&'static str, Vec<&'static Entry<Action>>>,
}

impl<Action> Dictionary<Action> {
    pub fn new(topics: &'static [Topic<Action>]) -> Dictionary<Action> {
        let mut dictionary = Dictionary { topics, words: Vec::new(), by_word: BTreeMap::new() };
        for entry in topics.iter().flat_map(|(_, entries)| *entries) {
            let meanings = dictionary.by_word.entry(entry.word).or_default();
            dictionary.words.extend(meanings.is_empty().then_some(entry.word));
            meanings.push(entry);
        }
        dictionary
    }

    pub fn find(&self, word: &str) -> Option<&'static Entry<Action>> {
        self.meanings(word).first().copied()
    }

    /// A word may have several entries, as `niss` is a function and an option.
    pub fn meanings(&self, word: &str) -> &[&'static Entry<Action>] {
        self.by_word.get(word).map_or(&[], Vec::as_slice)
    }
}
