//! What a text looks like by itself, and what many texts look like together.

use super::algorithm::{Certainty, Content};
use super::alternatives::read_all;
use super::line::Setting;
use super::words::{ALGORITHM_HEADINGS, is_one_of};
use crate::sheets::error::SheetError;
use crate::sheets::reader::Reader;

#[derive(Clone, Copy, Default)]
pub struct Glance {
    /// This is of the line that is most surely an algorithm.
    certainty: Option<Certainty>,
    /// A line starts like an algorithm, but cannot be read.
    pub is_broken: bool,
    pub is_commutator: bool,
    /// A line reads as several algorithms with commas between them.
    pub has_alternatives: bool,
    /// A line has a label of its own.
    pub has_label: bool,
    /// That label says more than `2.` or `Algorithm:` does.
    pub has_name: bool,
}

impl Glance {
    pub fn at(text: &str, reader: &Reader) -> Result<Glance, SheetError> {
        let is_a_name =
            |label: &str| label.contains(char::is_alphabetic) && !is_one_of(label, &ALGORITHM_HEADINGS);
        let mut glance = Glance::default();
        for line in text.lines() {
            reader.go_on()?;
            let parts = read_all(line, Setting::UNKNOWN, reader);
            glance.has_alternatives |= parts.len() > 1;
            for part in parts {
                match part.content {
                    Content::Algorithm(algorithm) => {
                        glance.certainty = glance.certainty.max(Some(algorithm.certainty));
                        glance.is_commutator |= algorithm.is_commutator;
                        glance.has_label |= part.label.is_some();
                        glance.has_name |= part.label.as_deref().is_some_and(is_a_name);
                    }
                    Content::Broken(_) => glance.is_broken = true,
                    Content::Other => {}
                }
            }
        }
        Ok(glance)
    }

    /// Whether a line is at least so certainly an algorithm.
    pub fn has(self, least: Certainty) -> bool {
        self.certainty >= Some(least)
    }

    /// Whether it has more of an algorithm than a word could.
    pub fn has_moves(self) -> bool {
        self.has(Certainty::Short) || self.is_broken
    }
}

/// The texts of a column or a field, and how many of them have a line that is at least so certain, or is broken.
#[derive(Default)]
pub struct Tally {
    pub texts: usize,
    pub sure: usize,
    pub short: usize,
    pub wordlike: usize,
    pub broken: usize,
}

impl Tally {
    pub fn add(&mut self, glance: Glance) {
        self.texts += 1;
        self.sure += usize::from(glance.has(Certainty::Sure));
        self.short += usize::from(glance.has(Certainty::Short));
        self.wordlike += usize::from(glance.has(Certainty::Wordlike));
        self.broken += usize::from(glance.is_broken);
    }

    /// Whether one of the texts is surely an algorithm, and at least half of them may be.
    pub fn is_of_algorithms(&self) -> bool {
        self.sure > 0 && 2 * (self.short + self.broken) >= self.texts
    }
}
