//! The files of `sym/`, which are part of the program.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::format;
use super::symbol::Symbol;

pub const LIBRARY: &[(&str, &str)] = &[
    ("cmll.sym", include_str!("../../sym/cmll.sym")),
    ("coll.sym", include_str!("../../sym/coll.sym")),
    ("f2l.sym", include_str!("../../sym/f2l.sym")),
    ("oll.sym", include_str!("../../sym/oll.sym")),
    ("patterns.sym", include_str!("../../sym/patterns.sym")),
    ("pll.sym", include_str!("../../sym/pll.sym")),
    ("test.sym", include_str!("../../sym/test.sym")),
    ("zbll.sym", include_str!("../../sym/zbll.sym")),
];

pub fn file(name: &str) -> Option<&'static [u8]> {
    let name = name.strip_prefix("sym/").unwrap_or(name);
    LIBRARY.iter().find(|(own, _)| *own == name).map(|(_, text)| text.as_bytes())
}

pub fn symbols(name: &str) -> Vec<Arc<Symbol>> {
    file(name).and_then(|bytes| format::read(bytes).ok()).unwrap_or_default().symbols
}

/// The built-in name that `word` spells, whatever its case and its `_` or `perm`, and the file that has it.
pub fn find_name(word: &str) -> Option<(&'static str, &'static str)> {
    fn key(name: &str) -> String {
        name.to_lowercase().replace('_', "").replace("perm", "")
    }
    static NAMES: LazyLock<HashMap<String, (String, &str)>> = LazyLock::new(|| {
        let mut names = HashMap::new();
        // The names of the 1992 session are nobody's algorithms.
        for &(file, _) in LIBRARY.iter().filter(|(file, _)| *file != "test.sym") {
            names.extend(symbols(file).iter().map(|symbol| (key(&symbol.name), (symbol.name.clone(), file))));
        }
        names
    });
    NAMES.get(&key(word)).map(|(name, file)| (name.as_str(), *file))
}
