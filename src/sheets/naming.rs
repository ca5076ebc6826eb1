//! From labels to names.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::syntax::{check_name, is_word_char};

/// The names that are taken. Each has the number to try next if another row wants it too.
#[derive(Default)]
pub struct Names(HashMap<String, usize>);

impl Names {
    /// With `is_ours`, the label is a name that `export` wrote.
    pub fn unique(
        &mut self,
        label: Option<&str>,
        heading: Option<&str>,
        line: usize,
        is_ours: bool,
    ) -> String {
        let name = match label.filter(|label| is_ours && check_name(label).is_ok()) {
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
                if check_name(&name).is_err() { format!("alg_{name}") } else { name }
            }
        };
        let mut free = name.clone();
        while self.0.contains_key(&free) {
            let number = self.0.get_mut(&name).expect("the name itself was taken first");
            free = format!("{name}_{number}");
            *number += 1;
        }
        self.0.insert(free.clone(), 2);
        free
    }
}

/// The label with `_` for each run of other characters between words, and its letters composed however they were saved.
fn underscored(label: &str) -> String {
    let composed: String = label.nfc().filter(|&sign| !crate::text::is_invisible(sign)).collect();
    composed.split(|sign| !is_word_char(sign)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}
