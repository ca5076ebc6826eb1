//! A definition in our own spelling: twsearch's text, with every move written out and no needless row.

use super::effect::Rearrangement;
use super::families::DefinedMoves;
use super::sets::{PieceLook, PieceSet};
use crate::puzzle::MoveName;

pub fn spelled(name: &str, sets: &[PieceSet], moves: &DefinedMoves) -> String {
    let mut lines = vec![format!("Name {name}")];
    lines.extend(sets.iter().map(|set| format!("Set {} {} {}", set.name, set.size(), set.sides)));
    lines.push("StartState".into());
    lines.extend(sets.iter().flat_map(solved_rows));
    lines.push("End".into());
    for family in &moves.families {
        lines.push(format!("MoveTransformation {}", family.name));
        lines.extend(sets.iter().flat_map(|set| move_rows(set, &family.effect)));
        lines.push("End".into());
    }
    for (alias, MoveName { family, amount, .. }) in &moves.aliases {
        let prime = if *amount < 0 { "'" } else { "" };
        lines.push(format!("MoveAlias {alias} {}^{}{prime}", moves.families[*family].name, amount.abs()));
    }
    lines.join("\n") + "\n"
}

fn solved_rows(set: &PieceSet) -> Vec<String> {
    let orientation = |&PieceLook { twist, period, .. }: &PieceLook| match period {
        _ if period == set.sides => twist.to_string(),
        1 => "?".into(),
        _ => format!("{twist}%{period}"),
    };
    let is_oriented = set.solved.iter().any(|look| look.twist != 0 || look.period != set.sides);
    if !is_oriented && set.solved.iter().zip(0..).all(|(look, place)| look.piece == place) {
        return Vec::new();
    }
    let mut rows = vec![set.name.clone(), row(set.solved.iter().map(|look| look.piece))];
    rows.extend(is_oriented.then(|| row(set.solved.iter().map(orientation))));
    rows
}

fn move_rows(set: &PieceSet, effect: &Rearrangement) -> Vec<String> {
    if !set.places.clone().any(|place| effect.disturbs(place)) {
        return Vec::new();
    }
    let incomers = effect.within(set);
    let sources = incomers.iter().map(|incomer| usize::from(incomer.from) - set.places.start);
    let mut rows = vec![set.name.clone(), row(sources)];
    rows.extend(effect.twists(set).then(|| row(incomers.iter().map(|incomer| incomer.twist))));
    rows
}

fn row(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
