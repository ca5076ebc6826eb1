//! From labels to names.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::puzzle::Puzzle;
use crate::syntax::{check_name, is_word_char};

pub struct Names {
    puzzle: &'static Puzzle,
    /// Each name that is taken has the number to try next if another row wants it too.
    taken: HashMap<String, usize>,
}

impl Names {
    pub fn new(puzzle: &'static Puzzle) -> Names {
        Names { puzzle, taken: HashMap::new() }
    }

    /// With `is_ours`, the label is a name that `export` wrote.
    pub fn unique(
        &mut self,
        label: Option<&str>,
        heading: Option<&str>,
        line: usize,
        is_ours: bool,
    ) -> String {
        let name = match label.filter(|label| is_ours && check_name(self.puzzle, label).is_ok()) {
            Some(name) => name.to_owned(),
            None => {
                let label = label
                    .map(underscored)
                    .filter(|label| !label.is_empty())
                    .unwrap_or_else(|| format!("alg_{line}"));
                let name = heading
                    .map(underscored)
                    .filter(|heading| !heading.is_empty())
                    .map_or(label.clone(), |heading| format!("{label}_{heading}"));
                if check_name(self.puzzle, &name).is_err() { format!("alg_{name}") } else { name }
            }
        };
        let mut free = name.clone();
        while self.taken.contains_key(&free) {
            let number = self.taken.get_mut(&name).expect("the name itself was taken first");
            free = format!("{name}_{number}");
            *number += 1;
        }
        self.taken.insert(free.clone(), 2);
        free
    }
}

/// The label with `_` for each run of other characters between words, and its letters composed however they were saved.
fn underscored(label: &str) -> String {
    let composed: String = label.nfc().filter(|&sign| !crate::text::is_invisible(sign)).collect();
    composed.split(|sign| !is_word_char(sign)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}
