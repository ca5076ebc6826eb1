//! An array of single moves, such as `["R", "U", "R'"]`, is one algorithm.

use std::collections::HashSet;

use super::tree::DataTree;
use crate::puzzle::Puzzle;
use crate::sheets::text::{single_move, words};

/// Puts one text in the place of each such array.
pub fn join_moves(tree: &mut DataTree, puzzle: &'static Puzzle) {
    match tree {
        DataTree::List(items) => match joined(items, puzzle) {
            Some(moves) => *tree = DataTree::Text(moves),
            None => items.iter_mut().for_each(|item| join_moves(item, puzzle)),
        },
        DataTree::Object(fields) => fields.iter_mut().for_each(|(_, value)| join_moves(value, puzzle)),
        DataTree::Text(_) | DataTree::Number(_) | DataTree::Other => {}
    }
}

/// The items as one text, if most are single moves. A mistyped one then spoils the whole, so that no part loads.
pub fn joined(items: &[DataTree], puzzle: &'static Puzzle) -> Option<String> {
    let texts: Vec<&str> = items.iter().map(|item| item.text().map(str::trim)).collect::<Option<_>>()?;
    let are_words = texts.iter().all(|text| words(text).nth(1).is_none());
    let layers: Vec<&str> =
        texts.iter().filter_map(|text| single_move(words(text).next()?, puzzle)).collect();
    // Different turns of one layer, as in `["U", "U2", "U'"]`, are to choose from.
    let are_choices = || {
        layers.len() == texts.len()
            && layers.iter().all(|&layer| layer == layers[0])
            && HashSet::<&&str>::from_iter(&texts).len() == texts.len()
    };
    (are_words && 2 * layers.len() > texts.len() && !are_choices()).then(|| texts.join(" "))
}
