//! The customary names of cases, which the built-in algorithms give, and the user's own names for them.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::cases::{self, Case, Catalogue, Sighting};
use crate::picture;
use crate::puzzle::Operator;
use crate::symbols::{Symbols, library};

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let algorithms = ["f2l.sym", "oll.sym", "pll.sym"].map(library::symbols).concat();
    Catalogue::new(algorithms.iter().map(|symbol| (symbol.name.as_str(), symbol.operator)))
});

/// The case that an algorithm solves, after its title.
pub fn find(algorithm: Operator) -> Option<(&'static str, Sighting)> {
    CATALOGUE.find(cases::state_solved_by(algorithm)?)
}

/// The name of the case that an algorithm solves, such as `OLL 27`, `solved` or `no case`.
pub fn title(algorithm: Operator) -> &'static str {
    find(algorithm).map_or("no case", |(title, _)| title)
}

/// The picture of the case that an algorithm solves, in SVG.
pub fn diagram(algorithm: Operator, caption: &str) -> String {
    let state = cases::state_solved_by(algorithm).unwrap_or(algorithm.inverse());
    picture::diagram(find(algorithm).map(|(_, sighting)| sighting), state, caption)
}

/// The user's names, grouped by the case that they solve. They are grouped again only when they have changed.
#[derive(Default)]
pub struct NamesByCase {
    version: u64,
    names: HashMap<Case, Vec<String>>,
}

impl NamesByCase {
    pub fn of(&mut self, case: Case, symbols: &Symbols) -> &[String] {
        if self.version != symbols.version() {
            *self = NamesByCase { version: symbols.version(), names: HashMap::new() };
            for symbol in symbols.newest_first() {
                if let Some((_, sighting)) = find(symbol.operator) {
                    self.names.entry(sighting.case).or_default().push(symbol.name.clone());
                }
            }
        }
        self.names.get(&case).map_or(&[], Vec::as_slice)
    }
}
