//! The order of a set. That of `list` is no guide to it, as a name comes first there whenever it is defined again.

use std::collections::HashMap;

use crate::catalogue::CaseCard;

/// Gathers the names that remember one goal where the first of them stands, and sorts them if their names say how.
pub fn with_sets_in_order(cards: Vec<CaseCard>) -> Vec<CaseCard> {
    let (mut firsts, mut placed) = (HashMap::new(), Vec::new());
    for (place, card) in cards.into_iter().enumerate() {
        let first = card.symbol.goal.clone().map_or(place, |goal| *firsts.entry(goal).or_insert(place));
        placed.push((first, card));
    }
    placed.sort_by_key(|(first, _)| *first);
    let mut cards: Vec<CaseCard> = placed.into_iter().map(|(_, card)| card).collect();
    let is_one_set = |a: &CaseCard, b: &CaseCard| a.symbol.goal.is_some() && a.symbol.goal == b.symbol.goal;
    cards.chunk_by_mut(is_one_set).for_each(sort);
    cards
}

fn sort(set: &mut [CaseCard]) {
    let stem = |card: &CaseCard| numbered(&card.symbol.name).map(|(stem, _)| stem.to_owned());
    if set.iter().all(is_named_for_its_case) {
        set.sort_by(|first, second| first.case.title().cmp(&second.case.title()));
    } else if let Some(stems) = set.iter().map(stem).collect::<Option<Vec<String>>>() {
        // Of the places that a stem has, the first is put in last, and so stays.
        let firsts: HashMap<&str, usize> =
            stems.iter().map(String::as_str).zip(0..stems.len()).rev().collect();
        set.sort_by_cached_key(|card| {
            numbered(&card.symbol.name).map(|(stem, number)| (firsts[stem], number))
        });
    }
}

/// `COLL_T_3` and `T_3` both are, for the case `COLL T 3`.
fn is_named_for_its_case(card: &CaseCard) -> bool {
    let is_in_the_name = |word: &str| card.symbol.name.split('_').any(|own| own == word);
    card.caption().is_some_and(|caption| caption.split(' ').skip(1).all(is_in_the_name))
}

fn numbered(name: &str) -> Option<(&str, u64)> {
    let stem = name.trim_end_matches(|sign: char| sign.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?))
}
