//! The cycles of any puzzle as text.

use super::layout::{Layout, Spot};
use super::permutation::{Cycle, Form, Permutation};
use super::value::Origin;

/// The cycles that do something, or else `Identity`. Those of plain points are one word, as GAP writes them.
pub fn cycles_in(operator: &impl Permutation, form: Form) -> Vec<String> {
    let (puzzle, are_points) = (operator.puzzle(), operator.puzzle().origin == Origin::Points);
    let written = |Cycle { stops, twist }: Cycle| {
        // The exact form follows the spot that the first name spells, which for `fr` is not the principal one.
        let lead = puzzle.layout.spot_spelled(puzzle.layout.name(stops[0].place)).map_or(0, |spot| spot.side);
        let name = |stop: &Spot| match form {
            Form::Short => puzzle.layout.name(stop.place).to_owned(),
            Form::Exact => exact_name(&puzzle.layout, stop.twisted(lead)),
        };
        let names: Vec<String> = stops.iter().map(name).collect();
        format!("({}){}", names.join(if are_points { "," } else { " " }), signs(stops[0].place.spot(twist)))
    };
    match Vec::from_iter(operator.cycles().into_iter().filter(|cycle| cycle.order() > 1).map(written)) {
        cycles if cycles.is_empty() => vec!["Identity".into()],
        cycles if are_points => vec![cycles.concat()],
        cycles => cycles,
    }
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
