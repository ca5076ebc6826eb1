//! An array of single moves, such as `["R", "U", "R'"]`, is one algorithm.

use std::collections::HashSet;

use super::tree::DataTree;
use crate::puzzle::Move;
use crate::sheets::text::{is_move_word, words};

/// Puts one text in the place of each such array.
pub fn join_moves(tree: &mut DataTree) {
    match tree {
        DataTree::List(items) => match joined(items) {
            Some(moves) => *tree = DataTree::Text(moves),
            None => items.iter_mut().for_each(join_moves),
        },
        DataTree::Object(fields) => fields.iter_mut().for_each(|(_, value)| join_moves(value)),
        DataTree::Text(_) | DataTree::Number(_) | DataTree::Other => {}
    }
}

/// The items as one text, if most are single moves. A mistyped one then spoils the whole, so that no part loads.
pub fn joined(items: &[DataTree]) -> Option<String> {
    let texts: Vec<&str> = items.iter().map(|item| item.text().map(str::trim)).collect::<Option<_>>()?;
    let are_words = texts.iter().all(|text| words(text).nth(1).is_none());
    let letters: Vec<char> = texts.iter().filter_map(|text| letter_of_a_single_move(text)).collect();
    // Different turns of one layer, as in `["U", "U2", "U'"]`, are to choose from.
    let are_choices = || {
        letters.len() == texts.len()
            && letters.iter().all(|&letter| letter == letters[0])
            && HashSet::<&&str>::from_iter(&texts).len() == texts.len()
    };
    (are_words && 2 * letters.len() > texts.len() && !are_choices()).then(|| texts.join(" "))
}

fn letter_of_a_single_move(text: &str) -> Option<char> {
    let word = words(text).next().filter(|word| is_move_word(word))?;
    let mut letters = word.chars().filter(|&sign| Move::from_letter(sign).is_some());
    letters.next().filter(|_| letters.next().is_none())
}
