//! Finds the names that form a grid, as blindfold solvers keep one.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::catalogue::CaseCard;

pub struct Grid<'a> {
    /// What its names start with, if anything.
    pub prefix: String,
    /// Each card is found by its row and its column.
    pub cells: BTreeMap<[&'a str; 2], &'a CaseCard>,
}

impl<'a> Grid<'a> {
    /// The headings of its rows and of its columns.
    pub fn headings(&self) -> [Vec<&'a str>; 2] {
        [0, 1].map(|axis| Vec::from_iter(BTreeSet::from_iter(self.cells.keys().map(|place| place[axis]))))
    }
}

/// The grids, and the cards that are in none. A grid has two rows and two columns at least.
pub fn grids_and_the_rest(cards: &[CaseCard]) -> (Vec<Grid<'_>>, Vec<&CaseCard>) {
    let mut by_prefix = BTreeMap::<String, BTreeMap<_, _>>::new();
    for card in cards {
        if let Some(place) = card.place_in_a_grid() {
            by_prefix.entry(place.prefix).or_default().entry([place.row, place.column]).or_insert(card);
        }
    }
    let mut grids = Vec::from_iter(by_prefix.into_iter().map(|(prefix, cells)| Grid { prefix, cells }));
    grids.retain(|grid| grid.headings().iter().all(|headings| headings.len() > 1));
    let cells = grids.iter().flat_map(|grid| grid.cells.values());
    let taken: HashSet<&str> = cells.map(|card| card.symbol.name.as_str()).collect();
    let rest = cards.iter().filter(|card| !taken.contains(card.symbol.name.as_str())).collect();
    (grids, rest)
}
