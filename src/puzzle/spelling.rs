//! The cycles of any puzzle as text.

use super::layout::{Layout, Spot};
use super::permutation::{Cycle, Form, Permutation};
use super::value::Origin;

/// The cycles that do something, or `Identity`. Those of plain points are written as GAP writes them.
pub fn spelled(operator: &impl Permutation, form: Form) -> String {
    let puzzle = operator.puzzle();
    let [within, between] = if puzzle.origin == Origin::Points { [",", ""] } else { [" ", " "] };
    let written = |Cycle { stops, twist }: Cycle| {
        // The exact form follows the spot that the first name spells, which for `fr` is not the principal one.
        let lead = puzzle.layout.spot_spelled(puzzle.layout.name(stops[0].place)).map_or(0, |spot| spot.side);
        let name = |stop: &Spot| match form {
            Form::Short => puzzle.layout.name(stop.place).to_owned(),
            Form::Exact => exact_name(&puzzle.layout, stop.twisted(lead)),
        };
        let names: Vec<String> = stops.iter().map(name).collect();
        format!("({}){}", names.join(within), signs(stops[0].place.spot(twist)))
    };
    let cycles = operator.cycles().into_iter().filter(|cycle| cycle.order() > 1);
    let text = cycles.map(written).collect::<Vec<_>>().join(between);
    if text.is_empty() { "Identity".into() } else { text }
}

/// A spot that has no spelling of its own is the name of its place, with signs for its twist.
fn exact_name(layout: &Layout, spot: Spot) -> String {
    layout.spelling(spot).map_or_else(|| format!("{}{}", layout.name(spot.place), signs(spot)), String::from)
}

/// A `+` for each step clockwise or, if they are fewer, a `-` for each step back.
fn signs(Spot { place, side }: Spot) -> String {
    let back = place.sides() - side;
    if side <= back { "+".repeat(side.into()) } else { "-".repeat(back.into()) }
}
